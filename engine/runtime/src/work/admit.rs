//! Puts a change that has been worked out to policy, to its approval, to its rollout and to the clock.

use jiff::Timestamp;
use wpdoctor_core::{
    Act, Action, Approval, ChangeOutcome, Decision, Event, Intent, Progress, Proposal, TaskResult, TaskStatus, Tenant,
    Verdict, count,
};
use wpdoctor_playbook::show_duration;
use wpdoctor_playbook::syntax::Operation;

use super::{lower_first, sentence};
use crate::Result;
use crate::job::Job;

const NO_WINDOW: &str = "the maintenance windows of its sites never meet";

impl Job<'_> {
    /// Gives the progress that ends the attempt, unless the change may begin now.
    pub(super) async fn hold_back(
        &self,
        intent: &Intent,
        proposal: &Proposal,
        approval: Option<&Approval>,
        unfit: TaskStatus,
    ) -> Result<Option<Progress>> {
        let (tenant, now, spec) = (self.store().tenant().await?, self.engine.clock.now(), &self.run.plan.spec);
        let (mut decision, opening) = (self.bundle.policy.admit(&tenant, intent), tenant.opening(intent, now));
        if decision.verdict != Verdict::Deny && opening.is_none() {
            decision = Decision { verdict: Verdict::Deny, reason: NO_WINDOW.into() };
        } else if decision.verdict == Verdict::Allow
            && let Some(reason) = self.needs_a_person(intent, proposal, &tenant).await?
        {
            decision = Decision { verdict: Verdict::Ask, reason };
        }
        let void = approval.and_then(|approval| match approval.proposal.digest == proposal.digest {
            true => (approval.expires_at <= now).then_some("Its change did not begin in time."),
            false => Some("The change now works out differently."),
        });
        let (what, reason) = (sentence(&proposal.summary), &decision.reason);
        let is_queueing = spec.rollout.is_some() && self.task.turn.is_none();
        let opening = opening.filter(|at| *at > now);
        let (status, summary, void) = match decision.verdict {
            _ if spec.dry_run => {
                let later =
                    opening.map_or(String::new(), |at| format!(" Its next window opens at {}.", clock_time(at)));
                (TaskStatus::Done, format!("A dry run. Policy would {}: {reason}.{later}", decision.verdict), None)
            }
            // A target that is held back is no failure of its rollout's.
            Verdict::Deny => {
                let status = if is_queueing { TaskStatus::Done } else { unfit };
                (status, format!("Proposed, but {reason}: {what}"), Some(sentence(reason)))
            }
            verdict if void.is_some() || (verdict == Verdict::Ask && approval.is_none()) => {
                (TaskStatus::WaitingApproval, format!("Proposed: {what}"), void.map(Into::into))
            }
            _ if is_queueing => (TaskStatus::Backlog, format!("Queued: {what}"), None),
            _ => match opening {
                Some(at) => (TaskStatus::Ready, waiting_for(at, proposal), None),
                None => return Ok(None),
            },
        };
        let act = self.act(Action::ChangeProposed, self.actor(), &proposal.summary);
        let acts = vec![Act { decision: Some(reason.clone()), ..act }];
        let result = TaskResult {
            proposal: Some(proposal.clone()),
            change: Some(ChangeOutcome::Proposed),
            decision: Some(decision),
            not_before: opening.filter(|_| status == TaskStatus::Ready),
            ..TaskResult::default()
        };
        Ok(Some(Progress { acts, void, ..self.end(status, Event::ActionProposed, summary, result) }))
    }

    /// A change whose window is still shut need not trouble its host to learn that.
    pub(super) async fn still_waiting(&self, operation: &Operation) -> Result<Option<Progress>> {
        let TaskResult { proposal: Some(proposal), not_before: Some(_), .. } = &self.task.result else {
            return Ok(None);
        };
        let (tenant, now) = (self.store().tenant().await?, self.engine.clock.now());
        Ok(tenant.opening(&self.intent(operation, proposal), now).filter(|at| *at > now).map(|at| Progress {
            status: Some(TaskStatus::Ready),
            summary: Some(waiting_for(at, proposal)),
            result: Some(TaskResult { not_before: Some(at), ..self.task.result.clone() }),
            ..Progress::default()
        }))
    }

    /// Why a change that policy would let run unattended is put to a person after all.
    async fn needs_a_person(&self, intent: &Intent, proposal: &Proposal, tenant: &Tenant) -> Result<Option<String>> {
        let rules = &tenant.rules;
        if self.run.plan.spec.needs_approval {
            return Ok(Some("an agent or a model chose this work".into()));
        } else if let Some(reason) = tenant.call_for_approval(intent) {
            return Ok(Some(format!("a rule asks for approval ({reason})")));
        } else if let Some(caution) = proposal.cautions.first() {
            return Ok(Some(format!("a person must weigh this: {}", caution.trim_end_matches('.'))));
        }
        let (Proposal { operation, target, .. }, period) = (proposal, rules.unattended_per);
        let runs = self.store().unattended_runs(operation, target, self.engine.clock.now() - period).await?;
        let (times, period) = (count(runs, "time"), show_duration(period.as_secs_f64()));
        Ok((runs >= rules.unattended_times)
            .then(|| format!("{operation} has run unattended on {target} {times} in {period}, which is the limit")))
    }
}

fn waiting_for(opening: Timestamp, proposal: &Proposal) -> String {
    format!("Waiting for the window at {}, to {}", clock_time(opening), lower_first(&sentence(&proposal.summary)))
}

pub(super) fn clock_time(at: Timestamp) -> String {
    at.strftime("%Y-%m-%d %H:%M:%S UTC").to_string()
}
