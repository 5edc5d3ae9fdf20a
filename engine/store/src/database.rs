//! Runs every use of the database as a whole or not at all: those that write on one thread, and the others on a second.

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};
use wpdoctor_core::{Clock, StoreError, Stored};

use crate::folder::Folder;
use crate::opening::{Opening, connect, connect_to_read};
use crate::sql::{Outcome, Tx};
use crate::worker::Worker;

pub struct Sqlite {
    /// So that no page waits for a queue of writes. It closes first, which lets the writer tidy the log away.
    reader: Option<Worker>,
    writer: Worker,
}

pub(crate) struct Database {
    pub connection: Connection,
    pub folder: Folder,
    pub clock: Arc<dyn Clock>,
    may_commit: Box<dyn Fn() -> bool + Send>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Use {
    Read,
    /// Survives a crash of the program.
    Write,
    /// Survives a loss of power too.
    DurableWrite,
}

impl Sqlite {
    /// Opens the store in a folder that exists.
    pub fn open(folder: &Path, clock: Arc<dyn Clock>, opening: Opening) -> Stored<Self> {
        let writer = Database::open(folder, clock, opening)?;
        let reader = (opening != Opening::Scratch).then(|| writer.reader()).transpose()?;
        Ok(Self { reader: reader.map(Worker::start), writer: Worker::start(writer) })
    }

    pub fn is_in(folder: &Path) -> bool {
        Folder(folder.into()).database().exists()
    }

    /// Asks before each commit that would write something, so that a crash test can fail at every one.
    pub async fn guard_commits(&self, may_commit: impl Fn() -> bool + Send + 'static) -> Stored<()> {
        self.on_thread(|database| {
            database.may_commit = Box::new(may_commit);
            Ok(())
        })
        .await
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        kind: Use,
        work: impl FnOnce(&Tx) -> Outcome<T> + Send + 'static,
    ) -> Stored<T> {
        match (kind, &self.reader) {
            (Use::Read, reader) => {
                reader.as_ref().unwrap_or(&self.writer).run(move |database| database.transact(kind, work)).await
            }
            _ => self.writer.write(kind, work).await,
        }
    }

    pub(crate) async fn on_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> Outcome<T> + Send + 'static,
    ) -> Stored<T> {
        self.writer.run(work).await
    }
}

impl Database {
    pub fn open(folder: &Path, clock: Arc<dyn Clock>, opening: Opening) -> Stored<Self> {
        let folder = Folder(folder.into());
        folder.use_reserve_if_needed();
        let connection = connect(&folder, opening).map_err(|failure| folder.explain(failure))?;
        Ok(Self { connection, folder, clock, may_commit: Box::new(|| true) })
    }

    fn reader(&self) -> Stored<Self> {
        let connection = connect_to_read(&self.folder.database()).map_err(|failure| self.folder.explain(failure))?;
        Ok(Self {
            connection,
            folder: Folder(self.folder.0.clone()),
            clock: self.clock.clone(),
            may_commit: Box::new(|| true),
        })
    }

    pub fn transact<T>(&mut self, kind: Use, work: impl FnOnce(&Tx) -> Outcome<T>) -> Outcome<T> {
        let mut behavior = TransactionBehavior::Deferred;
        if kind != Use::Read {
            self.folder.use_reserve_if_needed();
            let synchronous = if kind == Use::DurableWrite { "FULL" } else { "NORMAL" };
            self.connection.pragma_update(None, "synchronous", synchronous)?;
            // A writer takes its lock first. One that began by reading could not wait for another process.
            behavior = TransactionBehavior::Immediate;
        }
        let changes = self.connection.total_changes();
        let transaction = self.connection.transaction_with_behavior(behavior)?;
        let result = work(&Tx { sql: &transaction, now: self.clock.now(), folder: &self.folder })?;
        if transaction.total_changes() != changes && !(self.may_commit)() {
            return Err(StoreError::Failed("the commit was held back".into()).into());
        }
        transaction.commit()?;
        Ok(result)
    }
}
