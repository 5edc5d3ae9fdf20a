//! Works a change out and puts it to policy. This runs again from the start once it is approved, so that
//! an approval is only ever used for what it would still cover.

use serde_json::{Map, Value};
use wpdoctor_core::{
    Act, Action, Approval, ApprovalStatus, ChangeOutcome, Decision, Event, Grant, Progress, Proposal, TaskResult,
    TaskStatus, Verdict,
};
use wpdoctor_playbook::Readiness;
use wpdoctor_playbook::syntax::Operation;

use super::sentence;
use crate::Result;
use crate::job::Job;

impl<'a> Job<'a> {
    pub(super) async fn change_task(&self, operation: &'a Operation, params: &Map<String, Value>) -> Result<Progress> {
        let Some(change) = &operation.change else {
            return Ok(self.fail(format!("{} changes nothing.", operation.name)));
        };
        let approvals = self.store().approvals(Some(self.task.plan)).await?;
        let approval =
            approvals.into_iter().find(|given| given.task == self.task.id && given.status == ApprovalStatus::Approved);
        // A remedy that turns out not to fit leaves its diagnosis standing. Anything a person asked for fails.
        let is_asked_for = approval.is_some() || operation.name == self.run.plan.spec.operation;
        let unfit = if is_asked_for { TaskStatus::Failed } else { TaskStatus::Done };

        let _locks = self.run.engine.locks.take(self.scope().await.locks(change)).await;
        if let Err(reason) = self.refresh(operation).await? {
            return Ok(self.not_made(TaskStatus::Failed, &reason));
        }
        if let Err(reason) = operation.check_capabilities(&*self.inventory().await, &self.task.spec.target) {
            return Ok(self.not_made(unfit, &reason));
        }
        let (scope, _) = self.steps(self.scope().await.with_params(params), &operation.steps, true).await?;
        let worked = match scope.work_out(operation, change) {
            Readiness::Ready(worked) => worked,
            Readiness::Unneeded => return Ok(self.not_made(TaskStatus::Done, "There is nothing to change")),
            Readiness::Unfit(reason) => return Ok(self.not_made(unfit, &reason)),
        };

        let decision = self.run.bundle.policy.decide(&self.store().tenant().await?, &operation.name, operation.risk);
        let covers = |approval: &Approval| approval.proposal.digest == worked.proposal.digest;
        match (decision.verdict, approval.as_ref().map(covers)) {
            (Verdict::Deny, _) => Ok(self.propose(unfit, worked.proposal, &decision)),
            (Verdict::Ask, None) | (_, Some(false)) => {
                Ok(self.propose(TaskStatus::WaitingApproval, worked.proposal, &decision))
            }
            (Verdict::Allow, None) | (_, Some(true)) => {
                let (approval, calls) = (approval.map(|approval| approval.id), worked.digests());
                let grant = Grant { operation: operation.name.clone(), risk: operation.risk, calls, approval };
                self.apply(&scope, operation, change, &worked, &grant).await
            }
        }
    }

    /// Brings the facts that the operation leans on up to date, or says why the host gave no answer.
    pub(super) async fn refresh(&self, operation: &'a Operation) -> Result<Result<(), String>> {
        for (adapter, _) in self.run.bundle.discoveries(&operation.discover) {
            if let Err(reason) = self.discover(adapter).await? {
                return Ok(Err(reason));
            }
        }
        Ok(Ok(()))
    }

    pub(super) fn act(&self, action: Action, actor: &str, result: &str) -> Act {
        let operation = self.task.spec.work.operation().map(str::to_owned);
        Act { operation, ..Act::new(action, actor, result).on(&self.task.spec.target) }
    }

    fn propose(&self, status: TaskStatus, proposal: Proposal, decision: &Decision) -> Progress {
        let (summary, void) = match status {
            TaskStatus::WaitingApproval => {
                (format!("Proposed: {}", sentence(&proposal.summary)), "The change now works out differently.".into())
            }
            _ => (
                format!("Proposed, but {}: {}", decision.reason, sentence(&proposal.summary)),
                sentence(&decision.reason),
            ),
        };
        let act = self.act(Action::ChangeProposed, self.actor(), &proposal.summary);
        let acts = vec![Act { decision: Some(decision.reason.clone()), ..act }];
        let result =
            TaskResult { proposal: Some(proposal), change: Some(ChangeOutcome::Proposed), ..TaskResult::default() };
        Progress { acts, void: Some(void), ..self.end(status, Event::ActionProposed, summary, result) }
    }

    fn not_made(&self, status: TaskStatus, reason: &str) -> Progress {
        let summary = format!("Nothing was changed: {}", sentence(reason));
        let event = if status == TaskStatus::Failed { Event::TaskFailed } else { Event::ActionSkipped };
        let acts = vec![self.act(Action::ChangeEnded, self.actor(), &summary)];
        let result = TaskResult { change: Some(ChangeOutcome::NotMade), ..TaskResult::default() };
        Progress { acts, void: Some(sentence(reason)), ..self.end(status, event, summary, result) }
    }
}
