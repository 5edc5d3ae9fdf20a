//! What becomes of a change once its calls have been made: it is kept, watched for longer, or taken back.

use wpdoctor_core::{ChangeOutcome, Event, Progress, TaskResult, TaskStatus, Turn};

use super::admit::clock_time;
use super::apply::Changing;
use super::sentence;
use crate::Result;

impl Changing<'_, '_> {
    /// Gives the progress that ends the attempt, or nothing if the undo is next.
    pub async fn validate(&mut self) -> Result<Option<Progress>> {
        let (job, calls, since) = (self.job, &self.journal.calls, self.position.watched_since);
        let began = job.engine.clock.now();
        job.advance(self.progress()).await?;
        let verdict = job.validate(self.operation, &calls.validate, since, &mut self.seen).await?;
        if let Some(error) = job.cut_off.get() {
            return Ok(Some(self.block(format!("The change is made, but not validated. {error}"))));
        } else if let Err(reason) = verdict {
            return self.turn_back(reason).await;
        }
        let (since, rollout) = (since.unwrap_or(began), job.run.plan.spec.rollout);
        let watch = rollout.filter(|_| job.task.turn == Some(Turn::Canary)).map(|rollout| since + rollout.watch());
        if let Some(until) = watch.filter(|until| began < *until) {
            self.position.watched_since = Some(since);
            let summary = format!("{} is watched until {}.", self.proposal.target, clock_time(until));
            let result = TaskResult { not_before: Some(until), ..self.result() };
            return Ok(Some(job.end(TaskStatus::Ready, Event::PlanUpdated, summary, result)));
        }
        if !calls.fingerprint.is_empty() {
            self.seen.fingerprint = job.fingerprint(&calls.fingerprint).await?.ok();
        }
        let rest = self.proposal.stopgap.iter().map(|rest| format!(" It is a stopgap: {}", sentence(rest)));
        let summary = format!("Made and validated: {}{}", sentence(&self.proposal.summary), rest.collect::<String>());
        Ok(Some(self.end(TaskStatus::Done, ChangeOutcome::Validated, summary)))
    }

    pub async fn check_undo(&mut self) -> Result<Progress> {
        let (failure, checks) = (self.position.failure.clone().unwrap_or_default(), &self.journal.calls.after_undo);
        let verdict = match checks.is_empty() {
            true => Ok(String::new()),
            // What failed the change is what a person needs to see, so these findings don't take its place.
            false => self.job.validate(self.operation, checks, None, &mut TaskResult::default()).await?,
        };
        Ok(match verdict {
            Ok(seen) => {
                self.end(TaskStatus::Failed, ChangeOutcome::Undone, format!("The change was undone. {failure}{seen}"))
            }
            Err(reason) => {
                self.block(format!("{failure} The undo ran to its end, but things are not as before. {reason}"))
            }
        })
    }
}
