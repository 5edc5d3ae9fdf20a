//! Makes a change that has been decided on: snapshot, do, validate, and undo if that fails.

use wpdoctor_core::{Action, ChangeOutcome, Event, Grant, Progress, TaskResult, TaskStatus, TransportError};
use wpdoctor_playbook::syntax::{Change, Operation};
use wpdoctor_playbook::{Prepared, Scope, WorkedOut};

use super::{lower_first, sentence};
use crate::Result;
use crate::calls::NoAnswer;
use crate::job::Job;

/// Where a list of calls stopped short.
struct Stop {
    reason: String,
    effect: Effect,
}

#[derive(PartialEq)]
enum Effect {
    /// No changing call of the list reached the host.
    None,
    /// Some did, and all have ended.
    Partial,
    /// One may still be running.
    Unknown,
}

impl<'a> Job<'a> {
    pub(super) async fn apply(
        &self,
        scope: &Scope<'a>,
        operation: &'a Operation,
        change: &'a Change,
        worked: &WorkedOut<'a>,
        grant: &Grant,
    ) -> Result<Progress> {
        let (proposal, begun) = (Some(worked.proposal.clone()), Some(ChangeOutcome::Begun));
        let mut result = TaskResult { proposal, change: begun, ..TaskResult::default() };
        // From here on, recovery blocks this task and never starts it again.
        let notes = vec![self.note(Event::ActionStarted, format!("Starting: {}", sentence(&worked.proposal.summary)))];
        let acts = vec![self.act(Action::ChangeStarted, self.actor(), &worked.proposal.summary)];
        self.advance(Progress { result: Some(result.clone()), notes, acts, ..Progress::default() }).await?;

        let stop = match self.call_each(&worked.snapshot, grant).await? {
            Some(stop) => Some(Stop { effect: Effect::None, ..stop }),
            None => self.call_each(&worked.apply, grant).await?,
        };
        let (status, outcome, summary) = match stop {
            Some(Stop { reason, effect: Effect::None }) => {
                (TaskStatus::Failed, ChangeOutcome::NotMade, format!("Nothing was changed. {reason}"))
            }
            // Undoing while the call may still be running could do more harm than either alone.
            Some(Stop { reason, effect: Effect::Unknown }) => {
                (TaskStatus::Blocked, ChangeOutcome::Begun, format!("{reason} Check the host by hand."))
            }
            Some(Stop { reason, effect: Effect::Partial }) => self.undo(worked, grant, &reason).await?,
            None => match self.validate(scope, operation, change, &mut result).await? {
                Some(reason) => self.undo(worked, grant, &reason).await?,
                None => {
                    let summary = format!("Made and validated: {}", sentence(&worked.proposal.summary));
                    (TaskStatus::Done, ChangeOutcome::Validated, summary)
                }
            },
        };
        let event = match status {
            TaskStatus::Done => Event::TaskCompleted,
            TaskStatus::Blocked => Event::TaskBlocked,
            _ => Event::TaskFailed,
        };
        let acts = vec![self.act(Action::ChangeEnded, self.actor(), &summary)];
        Ok(Progress { acts, ..self.end(status, event, summary, TaskResult { change: Some(outcome), ..result }) })
    }

    async fn undo(
        &self,
        worked: &WorkedOut<'a>,
        grant: &Grant,
        why: &str,
    ) -> Result<(TaskStatus, ChangeOutcome, String)> {
        if let Some(reason) = &worked.proposal.irreversible {
            return Ok((
                TaskStatus::Failed,
                ChangeOutcome::Begun,
                format!("{why} There is no undo: {}", sentence(reason)),
            ));
        }
        self.narrate(self.note(Event::ActionStarted, "Undoing the change.")).await?;
        Ok(match self.call_each(&worked.undo, grant).await? {
            None => (TaskStatus::Failed, ChangeOutcome::Undone, format!("The change was undone. {why}")),
            Some(Stop { reason, .. }) => (
                TaskStatus::Blocked,
                ChangeOutcome::Begun,
                format!("{why} The undo failed too. {reason} Check the host by hand."),
            ),
        })
    }

    async fn call_each(&self, calls: &[Prepared<'a>], grant: &Grant) -> Result<Option<Stop>> {
        let mut effect = Effect::None;
        for prepared in calls {
            let changes = prepared.call.risk.changes();
            let (failure, evidence) = match self.call(&prepared.call, Some(grant)).await? {
                Ok((answer, evidence)) => {
                    effect = if changes { Effect::Partial } else { effect };
                    (prepared.status(&answer).err(), vec![evidence])
                }
                Err(error) => {
                    let is_unknown = matches!(error, NoAnswer::Transport(TransportError::OutcomeUnknown(_)));
                    effect = if changes && is_unknown { Effect::Unknown } else { effect };
                    (Some(error.to_string()), Vec::new())
                }
            };
            if let Some(failure) = failure {
                let reason = sentence(&format!("Failed to {}: {failure}", lower_first(prepared.summary())));
                self.narrate(self.note(Event::ActionFailed, &reason).citing(&evidence)).await?;
                return Ok(Some(Stop { reason, effect }));
            }
            self.narrate(self.note(Event::ActionCompleted, format!("{}: done.", prepared.summary())).citing(&evidence))
                .await?;
        }
        Ok(None)
    }
}
