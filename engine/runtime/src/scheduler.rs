//! Claims a plan's ready tasks and runs them, until the plan has ended or waits for a person.

use std::convert::Infallible;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use wpdoctor_core::{Lease, PlanId, Task};

use crate::job::{Job, PlanRun};
use crate::{Engine, Result};

impl Engine {
    /// The caller must be the only one who runs this store's work: any task that another worker holds
    /// is taken to have been interrupted.
    pub async fn drive(&self, id: PlanId) -> Result<()> {
        let plan = self.store.plan(id).await?;
        if plan.status.has_ended() {
            return Ok(());
        }
        let bundle = self.bundle_of(&plan).await?;
        let (limits, roles) = (bundle.limits, bundle.roles.keys().cloned().collect::<Vec<_>>());
        let at_once = if self.in_order { 1 } else { limits.parallel_tasks };
        self.store.recover(id, &self.worker, limits.attempts).await?;

        let run = PlanRun::new(self, &bundle, plan);
        let mut running = FuturesUnordered::new();
        let mut outcome = Ok(());
        loop {
            // After an error nothing new starts, but a change that is under way is seen to its end.
            while outcome.is_ok() && running.len() < at_once {
                match self.store.claim(id, &self.worker, &roles, limits.lease.0).await {
                    Ok(Some((task, lease))) => running.push(self.attempt(&run, task, lease)),
                    Ok(None) => break,
                    Err(error) => outcome = Err(error.into()),
                }
            }
            match running.next().await {
                Some(ended) => outcome = outcome.and(ended),
                None => return outcome,
            }
        }
    }

    async fn attempt(&self, run: &PlanRun<'_>, task: Task, lease: Lease) -> Result<()> {
        let job = Job::new(run, task, lease).await?;
        tokio::select! {
            biased;
            outcome = job.run() => outcome,
            never = self.keep_lease(lease, run.bundle.limits.lease.0) => match never {},
        }
    }

    async fn keep_lease(&self, lease: Lease, duration: Duration) -> Infallible {
        loop {
            // This says that the process is alive, so it follows the machine's time even in a replay.
            tokio::time::sleep((duration / 3).max(Duration::from_secs(1))).await;
            // A lease that is lost stops the job at its next write, which is never in the middle of a call.
            if let Err(error) = self.store.renew(lease, duration).await {
                tracing::warn!(task = %lease.task, %error, "a lease was not renewed");
            }
        }
    }
}
