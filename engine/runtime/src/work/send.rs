//! Sends one call of a change, or finds out what came of the last sending. Never both, and never blindly.

use wpdoctor_core::{Call, EvidenceId, PlannedCall, Stage, TransportError};
use wpdoctor_playbook::exit_status;

use super::apply::Changing;
use crate::Result;
use crate::calls::{NoAnswer, Recalled};
use crate::engine::random_name;

pub(super) enum Sent {
    Succeeded(EvidenceId),
    Failed(String, Vec<EvidenceId>),
    /// There is no word from the host, or policy has stopped the change. The position still names a receipt if
    /// the call may have been sent.
    Halted(String),
    NeverStarted,
    Interrupted,
}

impl Changing<'_, '_> {
    /// Brings the position up to date, apart from `done`. The caller commits it.
    pub async fn send(&mut self, planned: &PlannedCall) -> Result<Sent> {
        let (job, grant, changes) = (self.job, &self.journal.grant, planned.call.risk.changes());
        let recalled = match self.position.receipt.clone() {
            Some(receipt) => match job.recall(&Call { receipt: Some(receipt), ..planned.call.clone() }, grant).await? {
                Ok(recalled) => recalled,
                Err(error) => return Ok(Sent::Halted(error.to_string())),
            },
            None => {
                self.position.receipt = changes.then(|| format!("{}-{}", job.run.plan.spec.run, random_name()));
                let call = Call { receipt: self.position.receipt.clone(), ..planned.call.clone() };
                match job.call(&call, Some(grant), self.progress()).await? {
                    Ok(answered) => Recalled::Ended(answered),
                    Err(error) => return self.unanswered(error).await,
                }
            }
        };
        self.position.receipt = None;
        if matches!(recalled, Recalled::NeverStarted) {
            return Ok(Sent::NeverStarted);
        }
        self.position.tried = true;
        self.position.touched |= changes && self.position.stage == Stage::Do;
        let Recalled::Ended((answer, evidence)) = recalled else { return Ok(Sent::Interrupted) };
        self.position.changes += u32::from(changes);
        Ok(match exit_status(&planned.call, &planned.ok_exit, &answer) {
            Ok(_) => Sent::Succeeded(evidence),
            Err(reason) => Sent::Failed(reason, vec![evidence]),
        })
    }

    async fn unanswered(&mut self, error: NoAnswer) -> Result<Sent> {
        if !matches!(error, NoAnswer::Transport(TransportError::OutcomeUnknown(_))) {
            self.position.receipt = None;
            self.job.advance(self.progress()).await?;
        }
        Ok(match error {
            NoAnswer::Transport(TransportError::NotSent(reason)) => Sent::Failed(reason, Vec::new()),
            other => Sent::Halted(super::sentence(&other.to_string())),
        })
    }
}
