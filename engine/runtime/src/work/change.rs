//! Works a change out, and begins it if it may. This runs again from the start once it is approved, so that
//! an approval is only ever used for what it would still cover.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Map, Value};
use wpdoctor_core::{
    Act, Action, Approval, ApprovalStatus, ChangeOutcome, Event, Filter, Grant, Journal, Mode, Position, Progress,
    Target, Task, TaskResult, TaskStatus,
};
use wpdoctor_playbook::syntax::{Change, Operation};
use wpdoctor_playbook::{Readiness, Scope};

use super::sentence;
use crate::Result;
use crate::job::Job;
use crate::telemetry::{METRICS, label};

const UNNEEDED: &str = "There is nothing to change";

impl<'a> Job<'a> {
    pub(super) async fn change_task(&self, operation: &'a Operation, params: &Map<String, Value>) -> Result<Progress> {
        let Some(change) = &operation.change else {
            return Ok(self.fail(format!("{} changes nothing.", operation.name)));
        };
        if let (Some(proposal), Some(position)) = (&self.task.result.proposal, &self.task.result.position) {
            let _locks = self.engine.change_locks.take(position.locks.clone()).await;
            let journal = self.store().journal(self.task.id).await?;
            return self.changing(operation, &journal, proposal.clone(), position.clone()).resume().await;
        }
        let approval = self.approval().await?;
        let spec = &self.run.plan.spec;
        let is_remedy = operation.name != spec.operation && spec.undoes.is_none();
        // A remedy that turns out not to fit leaves its diagnosis standing. Anything a person asked for fails.
        let unfit = if is_remedy && approval.is_none() { TaskStatus::Done } else { TaskStatus::Failed };
        if let Some(waiting) = self.still_waiting(operation).await? {
            return Ok(waiting);
        }

        let locks = self.scope().await.locks(change);
        let _locks = self.engine.change_locks.take(locks.clone()).await;
        if let Some(other) = self.unfinished_change(&locks).await? {
            let (Task { id, plan, spec, .. }, is_blocked) = (&other, other.status == TaskStatus::Blocked);
            let command = if is_blocked { format!("task show {id}") } else { format!("workplan wait {plan}") };
            let reason = format!(
                "{id} of {plan} is an unfinished change to {}; see to it with `wpdoctor {command}`",
                spec.target
            );
            let setback = (!is_blocked).then(|| sentence(&reason));
            return Ok(Progress { setback, ..self.not_made(unfit, &reason) });
        }
        let tenant = self.store().tenant().await?;
        let may_run_unattended = tenant.mode == Mode::Autopilot && tenant.allowlist.contains(&operation.name);
        match spec.dry_run || (approval.is_none() && !may_run_unattended) {
            true => self.refresh_once(operation).await?,
            false => self.refresh(operation).await?,
        }
        let capable = operation.check_capabilities(&*self.inventory().await, &self.task.spec.target);
        if let (Err(reason), None) = (capable, self.cut_off.get()) {
            return Ok(self.not_made(unfit, &reason));
        }
        let mut scope = self.scope().await.with_params(params);
        let readiness = match spec.undoes {
            Some(plan) => self.work_out_rollback(plan).await?,
            None => {
                scope = self.steps(scope, &operation.steps, true).await?.0;
                scope.work_out(operation, change)
            }
        };
        if let Some(error) = self.cut_off.get() {
            return Ok(self.not_made(TaskStatus::Failed, &error.to_string()));
        }
        let (mut proposal, calls) = match readiness {
            Readiness::Ready(proposal, calls) => (*proposal, *calls),
            Readiness::Unneeded(_) if is_remedy => return self.already_made(operation, change, &scope).await,
            Readiness::Unneeded(why) => return Ok(self.not_made(TaskStatus::Done, why.as_deref().unwrap_or(UNNEEDED))),
            Readiness::Unfit(reason) => return Ok(self.not_made(unfit, &reason)),
        };

        let intent = self.intent(operation, &proposal);
        proposal.remembered = self.misgivings(&intent).await?;
        for misgiving in proposal.remembered.iter().filter(|_| self.task.result.proposal.is_none()) {
            self.narrate(self.note(Event::MemoryRecalled, format!("Take care. {}", sentence(misgiving)))).await?;
        }
        if let Some(held) = self.hold_back(&intent, &proposal, approval.as_ref(), unfit).await? {
            return Ok(held);
        }
        self.store().ensure_room().await?;
        if let Some(Approval { requested_at, decided_at: Some(at), .. }) = &approval {
            let waited = at.duration_since(*requested_at).as_secs_f64().max(0.0);
            METRICS.approval_wait.record(waited, &[label("operation", &operation.name)]);
        }
        let grant = Grant { intent, calls: calls.digests(), approval: approval.as_ref().map(Approval::answered_in) };
        self.mid_change.store(true, Relaxed);
        let (journal, position) = (Journal { grant, calls }, Position { locks, ..Position::default() });
        self.changing(operation, &journal, proposal, position).begin().await
    }

    async fn approval(&self) -> Result<Option<Approval>> {
        let approved = Filter { task: Some(self.task.id), ..Filter::status(ApprovalStatus::Approved) };
        Ok(self.store().approvals(approved).await?.pop())
    }

    /// The locks in memory end with their process. A change that it left unfinished holds its own in the store.
    async fn unfinished_change(&self, locks: &[Target]) -> Result<Option<Task>> {
        let on_host = Filter { host: Some(self.task.spec.target.host.clone()), ..Filter::mid_change() };
        let overlaps =
            |other: &Task| other.result.position.iter().flat_map(|at| &at.locks).any(|held| locks.contains(held));
        Ok(self.store().tasks(on_host).await?.into_iter().find(overlaps))
    }

    /// Somebody, or another site's remedy, got there first. The incident ends only if that has worked.
    async fn already_made(&self, operation: &'a Operation, change: &Change, scope: &Scope<'a>) -> Result<Progress> {
        let (mut result, skills) = (TaskResult::default(), scope.validations(&change.validate).unwrap_or_default());
        let (outcome, reason) = match self.validate(operation, &skills, None, &mut result).await? {
            Ok(_) => (ChangeOutcome::AlreadyMade, format!("{UNNEEDED}, and the validation passes")),
            Err(failure) => (ChangeOutcome::NotMade, format!("{UNNEEDED}. {failure}")),
        };
        let outcome = if change.stopgap.is_some() { ChangeOutcome::NotMade } else { outcome };
        let result = Some(TaskResult { change: Some(outcome), ..result });
        Ok(Progress { result, ..self.not_made(TaskStatus::Done, &reason) })
    }

    /// Brings the facts that the operation leans on up to date, unless the host is cut off.
    pub(super) async fn refresh(&self, operation: &'a Operation) -> Result<()> {
        for (adapter, _) in self.bundle.discoveries(&operation.discover) {
            self.discover(adapter).await?.ok();
        }
        Ok(())
    }

    /// For a change that will only be proposed. A discovery reads every site of a host, and each of them may need it.
    async fn refresh_once(&self, operation: &'a Operation) -> Result<()> {
        let mut refreshed = self.host.refreshed.lock().await;
        if !refreshed.contains(&operation.name) {
            self.refresh(operation).await?;
            refreshed.extend(self.cut_off.get().is_none().then(|| operation.name.clone()));
        }
        Ok(())
    }

    pub(super) fn act(&self, action: Action, actor: &str, result: &str) -> Act {
        let operation = self.task.spec.work.operation().map(str::to_owned);
        Act { operation, ..Act::new(action, actor, result).on(&self.task.spec.target) }
    }

    pub(super) fn not_made(&self, status: TaskStatus, reason: &str) -> Progress {
        let summary = format!("Nothing was changed on {}: {}", self.task.spec.target, sentence(reason));
        let event = if status == TaskStatus::Failed { Event::TaskFailed } else { Event::ActionSkipped };
        let acts = vec![self.act(Action::ChangeEnded, self.actor(), &summary)];
        let result = TaskResult { change: Some(ChangeOutcome::NotMade), ..TaskResult::default() };
        Progress { acts, void: Some(sentence(reason)), ..self.end(status, event, summary, result) }
    }
}
