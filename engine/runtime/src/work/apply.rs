//! Takes a change that has been decided on through its stages: snapshot, do, validate, and undo if that
//! fails. Its position is committed at every step, so any later attempt carries on from there.

use std::sync::atomic::Ordering::Relaxed;

use wpdoctor_core::{
    Action, ChangeOutcome, Event, EvidenceId, IfInterrupted, Journal, PlannedCall, Position, Progress, Proposal, Stage,
    TaskResult, TaskStatus,
};
use wpdoctor_playbook::syntax::Operation;

use super::send::Sent;
use super::{lower_first, sentence};
use crate::Result;
use crate::job::Job;

pub(super) struct Changing<'j, 'a> {
    pub job: &'j Job<'a>,
    pub journal: &'j Journal,
    pub position: Position,
    pub operation: &'a Operation,
    pub proposal: Proposal,
    /// What the validation saw.
    pub seen: TaskResult,
}

impl<'a> Job<'a> {
    pub(super) fn changing<'j>(
        &'j self,
        operation: &'a Operation,
        journal: &'j Journal,
        proposal: Proposal,
        position: Position,
    ) -> Changing<'j, 'a> {
        let seen = TaskResult { not_before: None, ..self.task.result.clone() };
        Changing { job: self, journal, position, operation, proposal, seen }
    }
}

impl Changing<'_, '_> {
    pub async fn begin(self) -> Result<Progress> {
        let (job, summary) = (self.job, format!("Starting: {}", sentence(&self.proposal.summary)));
        let acts = vec![job.act(Action::ChangeStarted, job.actor(), &self.proposal.summary)];
        let started = self.saying(Event::ActionStarted, &summary, &[]);
        job.advance(Progress { journal: Some(self.journal.clone()), acts, ..started }).await?;
        self.carry_on(false).await
    }

    pub async fn resume(self) -> Result<Progress> {
        self.carry_on(true).await
    }

    async fn carry_on(mut self, is_resumed: bool) -> Result<Progress> {
        loop {
            let Position { stage, done, changes, touched, .. } = self.position;
            self.job.changes.store(changes, Relaxed);
            // The host may have been edited meanwhile, and nothing yet stands in the way of looking again.
            if is_resumed && !touched && self.position.receipt.is_none() && stage != Stage::Validate {
                return Ok(self.start_again());
            }
            let ending = match (self.journal.calls.of(stage).get(done), stage) {
                (Some(planned), _) => self.call(planned).await?,
                (None, Stage::Snapshot) => self.enter(Stage::Do),
                (None, Stage::Do) => self.enter(Stage::Validate),
                (None, Stage::Validate) => self.validate().await?,
                (None, Stage::Undo) => Some(self.check_undo().await?),
            };
            if let Some(ending) = ending {
                return Ok(ending);
            }
        }
    }

    fn enter(&mut self, stage: Stage) -> Option<Progress> {
        self.position.enter(stage);
        None
    }

    /// Each of these gives the progress that ends the attempt, or nothing if there is more to do.
    async fn call(&mut self, planned: &PlannedCall) -> Result<Option<Progress>> {
        let (job, what) = (self.job, lower_first(&planned.summary));
        let (event, message, evidence) = match self.send(planned).await? {
            Sent::Succeeded(evidence) => {
                (self.position.done, self.position.tried) = (self.position.done + 1, false);
                (Event::ActionCompleted, format!("{}: done.", planned.summary), vec![evidence])
            }
            Sent::Failed(reason, evidence) => {
                return self.fail(sentence(&format!("Failed to {what}: {reason}")), &evidence).await;
            }
            Sent::Halted(reason) => {
                return Ok(Some(self.give_up(&format!("Stopped at the call to {what}: {reason}"))));
            }
            Sent::NeverStarted => {
                (Event::TaskRetrying, format!("The call to {what} never started on the host."), vec![])
            }
            Sent::Interrupted => {
                let reason = format!("The call to {what} was cut short on the host.");
                match (planned.if_interrupted, self.position.stage) {
                    // A retry would run it a second time on one approval.
                    _ if self.journal.grant.intent.shell => return self.fail(reason, &[]).await,
                    (IfInterrupted::Rerun, _) | (_, Stage::Snapshot) => {
                        (Event::TaskRetrying, format!("{reason} It is safe to run again."), vec![])
                    }
                    (IfInterrupted::Undo, Stage::Do) if self.proposal.irreversible.is_none() => {
                        return self.fail(reason, &[]).await;
                    }
                    _ => return Ok(Some(self.block(format!("{reason} A retry runs it again.")))),
                }
            }
        };
        job.advance(self.saying(event, &message, &evidence)).await.map(|()| None)
    }

    async fn fail(&mut self, reason: String, evidence: &[EvidenceId]) -> Result<Option<Progress>> {
        // Until the next commit, the stored position still leads to this call's receipt, and so to this failure.
        self.job.narrate(self.job.note(Event::ActionFailed, &reason).citing(evidence)).await?;
        match (&self.position.failure, self.position.touched) {
            (Some(first), _) => Ok(Some(self.block(format!("{first} The undo failed too. {reason}")))),
            (None, false) => Ok(Some(self.give_up(&reason))),
            (None, true) => self.turn_back(reason).await,
        }
    }

    pub async fn turn_back(&mut self, reason: String) -> Result<Option<Progress>> {
        if self.job.run.plan.spec.undoes.is_some() {
            return Ok(Some(self.block(format!("The rollback failed. {reason}"))));
        } else if let Some(why) = &self.proposal.irreversible {
            let summary = format!("{reason} There is no undo: {}", sentence(why));
            return Ok(Some(self.end(TaskStatus::Failed, ChangeOutcome::Begun, summary)));
        }
        self.position.failure = Some(reason);
        self.position.enter(Stage::Undo);
        self.job.advance(self.saying(Event::ActionStarted, "Undoing the change.", &[])).await.map(|()| None)
    }

    /// Ends the change where it stands. The attempt's retry, if it has one, takes the place of this.
    fn give_up(&self, reason: &str) -> Progress {
        match self.position.may_have_touched() {
            true => self.block(reason.into()),
            false => self.end(TaskStatus::Failed, ChangeOutcome::NotMade, format!("Nothing was changed. {reason}")),
        }
    }

    pub fn block(&self, reason: String) -> Progress {
        self.end(TaskStatus::Blocked, ChangeOutcome::Begun, format!("{reason} Check the host by hand."))
    }

    fn start_again(&self) -> Progress {
        let (proposal, change) = (Some(self.proposal.clone()), Some(ChangeOutcome::Proposed));
        let summary = "Nothing had been changed yet, so the change is worked out again.".into();
        self.job.end(
            TaskStatus::Ready,
            Event::TaskRetrying,
            summary,
            TaskResult { proposal, change, ..Default::default() },
        )
    }

    pub fn end(&self, status: TaskStatus, outcome: ChangeOutcome, summary: String) -> Progress {
        let event = match status {
            TaskStatus::Done => Event::TaskCompleted,
            TaskStatus::Blocked => Event::TaskBlocked,
            _ => Event::TaskFailed,
        };
        let acts = vec![self.job.act(Action::ChangeEnded, self.job.actor(), &summary)];
        Progress { acts, ..self.job.end(status, event, summary, TaskResult { change: Some(outcome), ..self.result() }) }
    }

    fn saying(&self, event: Event, message: &str, evidence: &[EvidenceId]) -> Progress {
        let notes = vec![self.job.note(event, message).citing(evidence)];
        Progress { summary: Some(message.into()), notes, ..self.progress() }
    }

    /// Commits the position.
    pub fn progress(&self) -> Progress {
        Progress { result: Some(self.result()), ..Progress::default() }
    }

    pub fn result(&self) -> TaskResult {
        let (proposal, position) = (Some(self.proposal.clone()), Some(self.position.clone()));
        TaskResult { proposal, position, change: Some(ChangeOutcome::Begun), ..self.seen.clone() }
    }
}
