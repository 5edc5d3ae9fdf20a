//! The use cases of plans, tasks and approvals.

use std::time::Duration;

use async_trait::async_trait;
use rusqlite::params;
use wpdoctor_core::{
    Act, Action, Approval, ApprovalId, ApprovalStatus, ENGINE, Event, Incident, IncidentId, Lease, NewPlan, Note, Plan,
    PlanId, Progress, Stored, Task, TaskStatus, WorkStore,
};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Outcome, Tx, conflict, to_json};

#[async_trait]
impl WorkStore for Sqlite {
    async fn create_plan(&self, plan: NewPlan) -> Stored<PlanId> {
        self.run(Use::Write, |tx| tx.create_plan(plan)).await
    }

    async fn claim(
        &self,
        plan: PlanId,
        worker: &str,
        roles: &[String],
        lease: Duration,
    ) -> Stored<Option<(Task, Lease)>> {
        let (worker, roles) = (worker.to_owned(), roles.to_vec());
        self.run(Use::Write, move |tx| tx.claim(plan, &worker, &roles, lease)).await
    }

    async fn renew(&self, lease: Lease, duration: Duration) -> Stored<()> {
        self.run(Use::Write, move |tx| {
            tx.held(lease)?;
            let values = params![(tx.now + duration).to_string(), lease.task.0, lease.attempt];
            tx.execute("UPDATE attempts SET lease_until = ? WHERE task = ? AND number = ?", values).map(drop)
        })
        .await
    }

    async fn advance(&self, lease: Lease, progress: Progress) -> Stored<()> {
        let kind = if progress.acts.is_empty() { Use::Write } else { Use::DurableWrite };
        self.run(kind, move |tx| tx.advance(lease, progress)).await
    }

    async fn recover(&self, plan: PlanId, worker: &str, max_attempts: usize) -> Stored<()> {
        let worker = worker.to_owned();
        self.run(Use::DurableWrite, move |tx| tx.recover(plan, &worker, max_attempts)).await
    }

    async fn decide(&self, id: ApprovalId, approve: bool, by: &str, comment: Option<String>) -> Stored<()> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| tx.decide(id, approve, &by, comment)).await
    }

    async fn cancel(&self, plan: PlanId, by: &str) -> Stored<()> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| tx.cancel(plan, &by)).await
    }

    async fn plan(&self, id: PlanId) -> Stored<Plan> {
        self.run(Use::Read, move |tx| tx.plan(id)).await
    }

    async fn plans(&self) -> Stored<Vec<Plan>> {
        self.run(Use::Read, |tx| tx.plans()).await
    }

    async fn tasks(&self, plan: PlanId) -> Stored<Vec<Task>> {
        self.run(Use::Read, move |tx| tx.tasks(plan)).await
    }

    async fn incident(&self, id: IncidentId) -> Stored<Incident> {
        self.run(Use::Read, move |tx| tx.incident(id)).await
    }

    async fn incidents(&self) -> Stored<Vec<Incident>> {
        self.run(Use::Read, |tx| tx.incidents()).await
    }

    async fn approval(&self, id: ApprovalId) -> Stored<Approval> {
        self.run(Use::Read, move |tx| tx.approval(id)).await
    }

    async fn approvals(&self, plan: Option<PlanId>) -> Stored<Vec<Approval>> {
        self.run(Use::Read, move |tx| tx.approvals(plan)).await
    }
}

impl Tx<'_> {
    fn advance(&self, lease: Lease, progress: Progress) -> Outcome<()> {
        let Progress { status, summary, result, follow_ups, void, notes, acts } = progress;
        let (plan, task) = (self.held(lease)?, lease.task);
        void.iter().try_for_each(|reason| self.void_approval(task, ApprovalStatus::Approved, reason))?;
        notes.iter().try_for_each(|note| self.narrate(Within::Task(plan, task), note))?;
        acts.into_iter().try_for_each(|act| self.audit(Within::Task(plan, task), act))?;
        summary.iter().try_for_each(|summary| self.summarize(task, summary))?;
        if let Some(result) = &result {
            self.execute("UPDATE tasks SET result = ? WHERE id = ?", params![to_json(result), task.0])?;
        }
        for spec in &follow_ups {
            let follow_up = self.add_task(plan, spec)?;
            if status == Some(TaskStatus::Backlog) {
                self.add_dependency(task, follow_up)?;
            }
        }
        status.iter().try_for_each(|status| self.move_task(task, *status))?;
        if status == Some(TaskStatus::WaitingApproval) {
            self.ask_approval(&self.task(task)?)?;
        }
        if status.is_some() || result.is_some() || !follow_ups.is_empty() { self.settle(plan) } else { Ok(()) }
    }

    fn recover(&self, plan: PlanId, worker: &str, max_attempts: usize) -> Outcome<()> {
        let is_orphan =
            |task: &Task| task.status.is_leased() && task.attempts.last().is_some_and(|last| last.worker != worker);
        for task in self.tasks(plan)?.into_iter().filter(is_orphan) {
            let (status, message) = task.recovered(max_attempts);
            self.execute("UPDATE attempts SET interrupted = 1 WHERE task = ? AND finished_at IS NULL", [task.id.0])?;
            self.move_task(task.id, status)?;
            self.summarize(task.id, message)?;
            let event = match status {
                TaskStatus::Ready => Event::TaskRetrying,
                TaskStatus::Blocked => Event::TaskBlocked,
                _ => Event::TaskFailed,
            };
            let within = Within::Task(plan, task.id);
            self.narrate(within, &Note::new(event, ENGINE, format!("{}: {message}", task.id)))?;
            self.audit(within, Act::new(Action::TaskRecovered, ENGINE, message).on(&task.spec.target))?;
        }
        self.settle(plan)
    }

    fn cancel(&self, plan: PlanId, by: &str) -> Outcome<()> {
        let status = self.plan(plan)?.status;
        if status.has_ended() {
            return conflict(format!("{plan} has already ended: {status}"));
        }
        let message = format!("{plan} is cancelled.");
        self.narrate(Within::Plan(plan), &Note::new(Event::TaskCancelled, by, &message))?;
        self.audit(Within::Plan(plan), Act::new(Action::PlanCancelled, by, &message))?;
        for task in self.tasks(plan)?.into_iter().filter(|task| task.status.can_become(TaskStatus::Cancelled)) {
            self.move_task(task.id, TaskStatus::Cancelled)?;
            self.void_approval(task.id, ApprovalStatus::Pending, &message)?;
        }
        self.settle(plan)
    }
}
