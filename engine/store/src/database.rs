//! Opens the database, and runs every use of it as one transaction on one thread.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;
use wpdoctor_core::{Clock, StoreError, Stored};

use crate::sql::{Outcome, Tx};

mod embedded {
    refinery::embed_migrations!("../../migrations");
}

const FILE: &str = "wpdoctor.db";

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

pub struct Sqlite {
    /// Both are taken when this is dropped, so that the database is closed by the time that it returns.
    worker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    artifacts: Arc<PathBuf>,
    clock: Arc<dyn Clock>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    Read,
    /// Survives a crash of the program.
    Write,
    /// Survives a loss of power too.
    DurableWrite,
}

impl Sqlite {
    /// Opens the store in a folder that exists, and makes or migrates its database.
    pub fn open(folder: &Path, clock: Arc<dyn Clock>) -> Stored<Self> {
        let path = folder.join(FILE);
        let failed = |error| StoreError::Failed(format!("{} can't be opened: {error}", path.display()));
        let mut connection = connect(&path).map_err(failed)?;
        let (jobs, queue) = mpsc::channel::<Job>();
        let thread = std::thread::spawn(move || queue.into_iter().for_each(|job| job(&mut connection)));
        Ok(Self { worker: Some((jobs, thread)), artifacts: Arc::new(folder.join("artifacts")), clock })
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        kind: Use,
        work: impl FnOnce(&Tx) -> Outcome<T> + Send + 'static,
    ) -> Stored<T> {
        let (reply, answer) = oneshot::channel();
        let (artifacts, clock) = (self.artifacts.clone(), self.clock.clone());
        let job: Job =
            Box::new(move |connection| drop(reply.send(transact(connection, kind, clock.now(), &artifacts, work))));
        // If the job can't be sent it is dropped, which the wait below reports.
        self.worker.as_ref().map(|(jobs, _)| jobs.send(job));
        let outcome = answer.await.map_err(|_| StoreError::Failed("the database's thread has stopped".into()))?;
        Ok(outcome?)
    }
}

impl Drop for Sqlite {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn transact<T>(
    connection: &mut Connection,
    kind: Use,
    now: Timestamp,
    artifacts: &Path,
    work: impl FnOnce(&Tx) -> Outcome<T>,
) -> Outcome<T> {
    connection.pragma_update(None, "synchronous", if kind == Use::DurableWrite { "FULL" } else { "NORMAL" })?;
    // A writer takes its lock first. One that began by reading could not wait for another process.
    let behavior = if kind == Use::Read { TransactionBehavior::Deferred } else { TransactionBehavior::Immediate };
    let transaction = connection.transaction_with_behavior(behavior)?;
    let result = work(&Tx { sql: &transaction, now, artifacts })?;
    transaction.commit()?;
    Ok(result)
}

fn connect(path: &Path) -> Result<Connection, Box<dyn std::error::Error>> {
    // Two first commands at once would otherwise both make the tables.
    let first = std::fs::File::create(path.with_file_name("open.lock"))?;
    first.lock()?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(30))?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")?;
    let migrated = embedded::migrations::runner().run(&mut connection);
    migrated.map_err(|error| match error.kind() {
        refinery::error::Kind::MissingVersion(_) => "a later version of WPDoctor has written to it".to_owned(),
        _ => error.to_string(),
    })?;
    let tenant = "INSERT INTO tenant SELECT ?, 'readonly', '[]' WHERE NOT EXISTS (SELECT * FROM tenant)";
    connection.execute(tenant, [uuid::Uuid::new_v4().to_string()])?;
    Ok(connection)
}
