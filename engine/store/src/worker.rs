//! A thread with a connection. The writes that wait for it together share one commit.

use std::any::Any;
use std::sync::mpsc;
use std::thread::JoinHandle;

use tokio::sync::oneshot;
use wpdoctor_core::{StoreError, Stored};

use crate::database::{Database, Use};
use crate::sql::{Outcome, Tx};

/// So that no other process waits long for its turn to write.
const MAX_BATCH: usize = 100;

/// Both are taken when this is dropped, so that the connection is closed by the time that it returns.
pub(crate) struct Worker(Option<(mpsc::Sender<Job>, JoinHandle<()>)>);

type Answer = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce(&Tx) -> Outcome<Answer> + Send>;

enum Job {
    Alone(Box<dyn FnOnce(&mut Database) + Send>),
    Write(Write),
}

struct Write {
    kind: Use,
    work: Work,
    reply: oneshot::Sender<Stored<Answer>>,
}

impl Worker {
    pub fn start(mut database: Database) -> Self {
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            for first in &queue {
                let mut batch = Vec::new();
                for job in [first].into_iter().chain(queue.try_iter().take(MAX_BATCH - 1)) {
                    match job {
                        Job::Write(write) => batch.push(write),
                        Job::Alone(work) => {
                            database.commit_together(std::mem::take(&mut batch));
                            work(&mut database);
                        }
                    }
                }
                database.commit_together(batch);
            }
        });
        Self(Some((jobs, thread)))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> Outcome<T> + Send + 'static,
    ) -> Stored<T> {
        let (reply, answer) = oneshot::channel();
        let job = |database: &mut Database| {
            drop(reply.send(work(database).map_err(|failure| database.folder.explain(failure))))
        };
        self.send(Job::Alone(Box::new(job)), answer).await
    }

    /// It answers only once the commit has succeeded.
    pub async fn write<T: Send + 'static>(
        &self,
        kind: Use,
        work: impl FnOnce(&Tx) -> Outcome<T> + Send + 'static,
    ) -> Stored<T> {
        let (reply, answer) = oneshot::channel();
        let work: Work = Box::new(|tx| Ok(Box::new(work(tx)?)));
        let answer = self.send(Job::Write(Write { kind, work, reply }), answer).await?;
        Ok(*answer.downcast().expect("a write is answered by its own work"))
    }

    async fn send<T>(&self, job: Job, answer: oneshot::Receiver<Stored<T>>) -> Stored<T> {
        // If the job can't be sent it is dropped, which the wait below reports.
        self.0.as_ref().map(|(jobs, _)| jobs.send(job));
        answer.await.map_err(|_| StoreError::Failed("the database's thread has stopped".into()))?
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

impl Database {
    /// As durably as the most demanding of them asks.
    fn commit_together(&mut self, batch: Vec<Write>) {
        let Some(kind) = batch.iter().map(|write| write.kind).max() else { return };
        let (works, replies): (Vec<_>, Vec<_>) = batch.into_iter().map(|write| (write.work, write.reply)).unzip();
        let is_alone = works.len() == 1;
        let each =
            |tx: &Tx| works.into_iter().map(|work| if is_alone { work(tx).map(Ok) } else { tx.apart(work) }).collect();
        match self.transact::<Vec<_>>(kind, each).map_err(|failure| self.folder.explain(failure)) {
            Ok(answers) => replies.into_iter().zip(answers).for_each(|(reply, answer)| drop(reply.send(answer))),
            Err(error) => replies.into_iter().for_each(|reply| drop(reply.send(Err(error.clone())))),
        }
    }
}

impl Tx<'_> {
    /// One that fails is taken back alone, unless its failure has made SQLite take back them all.
    fn apart(&self, work: Work) -> Outcome<Stored<Answer>> {
        self.execute("SAVEPOINT one", [])?;
        let answer = match work(self) {
            Err(failure) if self.sql.is_autocommit() => return Err(failure),
            Err(failure) => self.execute("ROLLBACK TO one", []).map(|_| Err(self.folder.explain(failure)))?,
            Ok(answer) => Ok(answer),
        };
        self.execute("RELEASE one", []).map(|_| answer)
    }
}
