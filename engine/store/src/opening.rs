//! Opens a database. Nothing is written to one until it is known to be whole, and one that this version reads.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig::{
    SQLITE_DBCONFIG_ENABLE_QPSG as STABLE_PLANS, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as NO_CHECKPOINT,
};
use wpdoctor_core::StoreError;

use crate::backup::draft_backup;
use crate::folder::Folder;
use crate::sql::Outcome;

mod embedded {
    refinery::embed_migrations!("../../migrations");
}

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    /// Checks the whole database, and makes or migrates it.
    Alone,
    /// Beside a process that runs the folder's work. That has checked it, and must not have it migrated.
    Beside,
    /// For a glance, which should not wait for the check. That is made only if it must be migrated.
    Briefly,
    /// A new one in memory, for a replay. Only large outputs go to the folder.
    Scratch,
}

pub(crate) fn connect(folder: &Folder, opening: Opening) -> Outcome<Connection> {
    let path = &folder.database();
    // Two first commands at once would otherwise both make the tables.
    let first = std::fs::File::create(path.with_file_name("open.lock"))?;
    first.lock()?;
    // SQLite would take it for a new one.
    if path.metadata().is_ok_and(|file| file.len() == 0) {
        let hint = "restore a backup, or remove the file to start afresh";
        return Err(StoreError::Failed(format!("{} is damaged (it is empty); {hint}", path.display())).into());
    }
    let mut connection =
        if opening == Opening::Scratch { Connection::open_in_memory()? } else { Connection::open(path)? };
    connection.busy_timeout(Duration::from_secs(30))?;
    connection.set_db_config(NO_CHECKPOINT, true)?;
    inspect(&connection, path, opening)?;
    connection.set_db_config(NO_CHECKPOINT, false)?;

    keep_statements(&connection)?;
    // What is deleted is overwritten, so that a memory that was forgotten can't be read from the file.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    // A savepoint's journal would otherwise need room on some other disk.
    connection.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000")?;
    if version(&connection)? != latest_version() {
        migrate(&mut connection, folder, embedded::migrations::runner())?;
    }
    if !connection.query_one("SELECT EXISTS (SELECT * FROM tenant)", [], |row| row.get(0))? {
        connection.execute("INSERT INTO tenant (id) VALUES (?)", [uuid::Uuid::new_v4().to_string()])?;
    }
    Ok(connection)
}

/// In one transaction, so that a crash leaves the old version or the new. The old version can restore the backup.
fn migrate(connection: &mut Connection, folder: &Folder, steps: refinery::Runner) -> Outcome<()> {
    let refusal = |why: String| StoreError::Failed(format!("{} {why}", folder.database().display()));
    // One that is being restored has its backup already.
    if let format @ 1.. = version(connection)?
        && !connection.table_exists(None, "backup_artifacts")?
    {
        let file = folder.0.join(format!("format-{format}.backup"));
        // One that a failed attempt left is replaced, since the old version may have run again.
        let kept = draft_backup(connection, folder, &file)
            .and_then(|draft| Ok(draft.persist(&file).map_err(|failure| failure.error)?))
            .and_then(|_| Ok(std::fs::File::open(&folder.0)?.sync_all()?));
        kept.map_err(|why| refusal(format!("was not migrated, since {} can't be written: {why}", file.display())))?;
    }
    Ok(steps.set_grouped(true).run(connection).map(drop).map_err(|why| refusal(format!("can't be migrated: {why}")))?)
}

/// For a database that is open already.
pub(crate) fn connect_to_read(path: &Path) -> Outcome<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(30))?;
    connection.pragma_update(None, "query_only", true)?;
    keep_statements(&connection).map(|()| connection)
}

fn keep_statements(connection: &Connection) -> Outcome<()> {
    connection.set_prepared_statement_cache_capacity(128);
    // Without this, SQLite plans a statement again whenever it is given other values.
    Ok(connection.set_db_config(STABLE_PLANS, true).map(drop)?)
}

pub(crate) fn inspect(connection: &Connection, path: &Path, opening: Opening) -> Outcome<()> {
    let refuse = |problem: String| Err(StoreError::Failed(format!("{} {problem}", path.display())).into());
    let (version, latest) = (version(connection)?, latest_version());
    let others = "SELECT EXISTS (SELECT * FROM sqlite_schema WHERE tbl_name != 'refinery_schema_history')";
    if version > latest {
        return refuse(format!("was written by a later version of WPDoctor (format {version}; this reads {latest})"));
    }
    if version == 0 && connection.query_one(others, [], |row| row.get(0))? {
        return refuse("is a database, but not WPDoctor's".into());
    }
    if opening == Opening::Beside && (1..latest).contains(&version) {
        return refuse("is in use by an earlier version of WPDoctor; stop that one first".into());
    }
    if opening == Opening::Alone || (opening == Opening::Briefly && version < latest) {
        let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return refuse(format!("is damaged ({}); restore a backup", verdict.lines().last().unwrap_or_default()));
        }
    }
    Ok(())
}

fn version(connection: &Connection) -> Outcome<i64> {
    if !connection.table_exists(None, "refinery_schema_history")? {
        return Ok(0);
    }
    Ok(connection.query_one("SELECT ifnull(max(version), 0) FROM refinery_schema_history", [], |row| row.get(0))?)
}

fn latest_version() -> i64 {
    embedded::migrations::runner().get_migrations().iter().map(|step| i64::from(step.version())).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use refinery::{Migration, Runner};

    use super::*;

    /// A folder of today's format, and what came of migrating it with one step more.
    fn migrated(step: &str, prepare: impl Fn(&Path)) -> (tempfile::TempDir, Connection, Result<(), String>) {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder(place.path().into());
        let mut connection = connect(&folder, Opening::Alone).unwrap();
        assert!(!backup_in(place.path()).exists(), "a new folder has nothing to keep");
        prepare(place.path());
        let mut steps = embedded::migrations::runner().get_migrations().clone();
        steps.push(Migration::unapplied(&format!("V{}__next", latest_version() + 1), step).unwrap());
        let outcome = migrate(&mut connection, &folder, Runner::new(&steps)).map_err(|failure| failure.to_string());
        (place, connection, outcome)
    }

    fn backup_in(folder: &Path) -> std::path::PathBuf {
        folder.join(format!("format-{}.backup", latest_version()))
    }

    fn tenants(connection: &Connection) -> u32 {
        connection.query_one("SELECT count(*) FROM tenant", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn a_migration_first_keeps_a_backup_of_the_old_format() {
        let stale = |folder: &Path| std::fs::write(backup_in(folder), "from an earlier attempt").unwrap();
        let (place, connection, outcome) = migrated("DELETE FROM tenant", stale);
        assert_eq!((outcome, tenants(&connection)), (Ok(()), 0));
        let backup = Connection::open(backup_in(place.path())).unwrap();
        assert_eq!((version(&backup).unwrap(), tenants(&backup)), (latest_version(), 1));
        assert!(backup.table_exists(None, "backup_artifacts").unwrap());
    }

    #[test]
    fn a_backup_that_is_being_restored_is_migrated_without_another() {
        let as_backup = |folder: &Path| {
            let copy = Connection::open(Folder(folder.into()).database()).unwrap();
            copy.execute_batch("CREATE TABLE backup_artifacts (bytes BLOB)").unwrap();
        };
        let (place, _, outcome) = migrated("DELETE FROM tenant", as_backup);
        assert_eq!((outcome, backup_in(place.path()).exists()), (Ok(()), false));
    }

    #[test]
    fn an_artifact_that_was_lost_stops_no_migration() {
        let lose = |folder: &Path| {
            let database = Connection::open(Folder(folder.into()).database()).unwrap();
            database.execute_batch("INSERT INTO artifacts VALUES (NULL, 'lost', 1)").unwrap();
        };
        assert_eq!(migrated("DELETE FROM tenant", lose).2, Ok(()));
    }

    #[test]
    fn a_migration_that_fails_or_has_no_backup_changes_nothing() {
        let in_the_way = |folder: &Path| std::fs::create_dir(backup_in(folder)).unwrap();
        for ((_place, connection, outcome), reason) in [
            (migrated("DELETE FROM tenant; SELECT * FROM nothing_here", |_| ()), "can't be migrated"),
            (migrated("DELETE FROM tenant", in_the_way), "can't be written"),
        ] {
            assert!(outcome.unwrap_err().contains(reason));
            assert_eq!((version(&connection).unwrap(), tenants(&connection)), (latest_version(), 1));
        }
    }
}
