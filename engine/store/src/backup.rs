//! A backup is one SQLite file: a snapshot of the database, with the artifacts in a table of their own.

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OpenFlags};
use tempfile::{NamedTempFile, TempDir};
use wpdoctor_core::{
    Act, Action, ApprovalStatus, AuditCheck, Clock, Event, Filter, Position, StoreError, Stored, TaskResult,
    TaskStatus, digest,
};

use crate::audit::Within;
use crate::database::{Database, Sqlite, Use};
use crate::folder::Folder;
use crate::opening::{Opening, inspect};
use crate::sql::{Failure, Outcome, Tx, conflict};

impl Sqlite {
    /// The file appears whole or not at all, and never in place of another.
    pub async fn backup(&self, file: &Path, by: &str) -> Stored<()> {
        let (file, act) = (file.to_owned(), Act::new(Action::BackupMade, by, file.display().to_string()));
        self.on_thread(move |database| {
            database.write_backup(&file).map_err(|failure| about(&file, "can't be written", failure))?;
            // A backup is most wanted when the data folder can take no more, so this may fail.
            database.transact(Use::Write, |tx| tx.audit(Within::Tenant, act)).ok();
            Ok(())
        })
        .await
    }

    /// Fills a folder that has no database. The backup is checked and prepared beside it, and moved in last.
    pub fn restore(file: &Path, folder: &Path, clock: Arc<dyn Clock>, by: &str) -> Stored<()> {
        let folder = Folder(folder.into());
        let log = folder.database().with_extension("db-wal");
        if let Some(old) = [folder.database(), log].iter().find(|old| old.exists()) {
            let hint = "restore to a new folder, or move this one away";
            return Err(StoreError::Conflict(format!(
                "{} is already there, and is never overwritten; {hint}",
                old.display()
            )));
        }
        restore(file, &folder, clock, by).map_err(|failure| about(file, "can't be restored", failure))
    }
}

fn about(file: &Path, problem: &str, failure: Failure) -> StoreError {
    StoreError::Failed(format!("{} {problem}: {failure}", file.display()))
}

impl Database {
    fn write_backup(&self, file: &Path) -> Outcome<()> {
        if file.exists() {
            return conflict("it is already there, and is never overwritten".into());
        }
        let draft = draft_backup(&self.connection, &self.folder, file)?;
        Ok(draft.persist_noclobber(file).map(drop).map_err(|failure| failure.error)?)
    }
}

/// A whole backup, on the disk beside the file that it is to become.
pub(crate) fn draft_backup(connection: &Connection, folder: &Folder, file: &Path) -> Outcome<NamedTempFile> {
    let draft = NamedTempFile::new_in(std::path::absolute(file)?.parent().unwrap_or(file))?;
    connection.execute("VACUUM INTO ?", [draft.path().to_string_lossy()])?;
    let copy = Connection::open(draft.path())?;
    copy.execute_batch("BEGIN; CREATE TABLE backup_artifacts (bytes BLOB NOT NULL) STRICT")?;
    for name in copy.prepare("SELECT digest FROM artifacts")?.query_map([], |row| row.get::<_, String>("digest"))? {
        match std::fs::read(folder.artifacts().join(name?)) {
            // One that has been lost must not keep the rest from being saved.
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            bytes => _ = copy.execute("INSERT INTO backup_artifacts VALUES (?)", [bytes?])?,
        }
    }
    copy.execute_batch("COMMIT")?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn restore(file: &Path, folder: &Folder, clock: Arc<dyn Clock>, by: &str) -> Outcome<()> {
    file.metadata()?;
    let backup = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    inspect(&backup, Path::new("it"), Opening::Alone)?;
    if !backup.table_exists(None, "backup_artifacts")? {
        return conflict("it was not made by `wpdoctor backup`".into());
    }
    let draft = TempDir::new_in(&folder.0)?;
    let prepared = Folder(draft.path().into());
    std::io::copy(&mut std::fs::File::open(file)?, &mut std::fs::File::create(prepared.database())?)?;
    let mut database = Database::open(draft.path(), clock, Opening::Alone)?;
    database.transact(Use::DurableWrite, |tx| {
        let mut check = AuditCheck::default();
        tx.verify_audit(&mut check, &Filter::default())?;
        if let Some(entry) = check.broken_at {
            return conflict(format!("its audit trail is broken at entry {entry}"));
        }
        tx.all("SELECT bytes FROM backup_artifacts", [], |row| {
            let bytes: Vec<u8> = row.get("bytes")?;
            Ok(folder.write_artifact(&digest(&bytes), &bytes)?)
        })?;
        tx.execute("DROP TABLE backup_artifacts", [])?;
        tx.audit(Within::Tenant, Act::new(Action::Restored, by, file.display().to_string()))?;
        tx.hold_changes(by)
    })?;
    database.connection.close().map_err(|(_, error)| error)?;
    Ok(std::fs::rename(prepared.database(), folder.database())?)
}

impl Tx<'_> {
    /// Any change that was unfinished at the backup may have been made, denied or undone since.
    fn hold_changes(&self, by: &str) -> Outcome<()> {
        const REASON: &str = "The data was restored from a backup.";
        use TaskStatus::*;
        for status in [Blocked, Backlog, WaitingApproval, Ready, Claimed, Running, Review] {
            for task in self.tasks(&Filter::status(status))?.into_iter().filter(|task| task.spec.risk.changes()) {
                self.void_approval(task.id, ApprovalStatus::Pending, REASON)?;
                self.void_approval(task.id, ApprovalStatus::Approved, REASON)?;
                let message = format!("{REASON} This change may have been made since, in whole or in part.");
                self.announce(
                    Within::Task(task.plan, task.id),
                    Event::TaskBlocked,
                    Action::TaskRecovered,
                    by,
                    &message,
                )?;
                self.summarize(task.id, &message)?;
                let position = task.result.position.clone().map(|position| Position { restored: true, ..position });
                self.save_result(task.id, &TaskResult { position, ..task.result })?;
                if status != Blocked {
                    self.move_task(task.id, Blocked)?;
                }
                self.settle(task.plan)?;
            }
        }
        Ok(())
    }
}
