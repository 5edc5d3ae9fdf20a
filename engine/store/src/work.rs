//! The use cases of plans, tasks and approvals.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use rusqlite::params;
use wpdoctor_core::{
    Act, Action, Approval, ApprovalId, ApprovalStatus, AttemptStatus, Claim, Conclusion, Counts, ENGINE, Event, Filter,
    Grant, Idempotency, Incident, IncidentId, Journal, Lease, NewPlan, Note, Order, Patience, Plan, PlanId, Progress,
    Resource, Stored, Target, Task, TaskId, TaskStatus, Turn, WorkStore,
};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx, found, to_json};
use crate::tasks::task_id;

#[async_trait]
impl WorkStore for Sqlite {
    async fn create_plan(&self, plan: NewPlan) -> Stored<PlanId> {
        self.run(Use::DurableWrite, |tx| tx.create_plan(plan)).await
    }

    async fn started_by(&self, idempotency: Idempotency) -> Stored<Option<PlanId>> {
        self.run(Use::Read, move |tx| tx.started_by(&idempotency)).await
    }

    async fn claim(&self, mut claim: Claim) -> Stored<Vec<(Task, Lease)>> {
        self.run(Use::Write, move |tx| (0..claim.most).map_while(|_| tx.claim(&mut claim).transpose()).collect()).await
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

    async fn recover(&self, patience: Patience) -> Stored<()> {
        self.run(Use::DurableWrite, move |tx| tx.recover(patience)).await
    }

    async fn decide(&self, id: ApprovalId, approve: bool, by: &str, comment: Option<String>) -> Stored<()> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| tx.decide(id, approve, &by, comment)).await
    }

    async fn expire_approvals(&self) -> Stored<()> {
        if self.run(Use::Read, |tx| tx.expired_approvals()).await?.is_empty() {
            return Ok(());
        }
        self.run(Use::DurableWrite, |tx| tx.expire_approvals()).await
    }

    async fn steer(&self, order: Order, by: &str) -> Stored<PlanId> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| tx.steer(order, &by)).await
    }

    async fn plan(&self, id: PlanId) -> Stored<Plan> {
        self.run(Use::Read, move |tx| tx.plan(id)).await
    }

    async fn starting_inventory(&self, id: PlanId) -> Stored<Vec<Resource>> {
        let query = "SELECT resources FROM starting_inventories WHERE plan = ? ORDER BY host";
        let read = |row: &rusqlite::Row| row.json::<Vec<Resource>>("resources");
        self.run(Use::Read, move |tx| Ok(tx.all(query, [id.0], read)?.into_iter().flatten().collect())).await
    }

    async fn plans(&self, filter: Filter) -> Stored<Vec<Plan>> {
        self.run(Use::Read, move |tx| tx.plans(&filter)).await
    }

    async fn task(&self, id: TaskId) -> Stored<Task> {
        self.run(Use::Read, move |tx| tx.task(id)).await
    }

    async fn tasks(&self, filter: Filter) -> Stored<Vec<Task>> {
        self.run(Use::Read, move |tx| tx.tasks(&filter)).await
    }

    async fn task_count(&self, filter: Filter) -> Stored<usize> {
        self.run(Use::Read, move |tx| tx.task_count(&filter)).await
    }

    async fn progress(&self, plan: PlanId, of_goals: bool) -> Stored<(usize, usize)> {
        let query = "SELECT total(tasks * (status IN ('done', 'failed', 'cancelled'))), total(tasks)
                     FROM standings WHERE plan = ? AND (goal != '' OR NOT ?)";
        let read = |row: &rusqlite::Row| Ok((row.get::<_, f64>(0)? as usize, row.get::<_, f64>(1)? as usize));
        self.run(Use::Read, move |tx| Ok(tx.first(query, params![plan.0, of_goals], read)?.unwrap_or_default())).await
    }

    async fn conclusions(&self, filter: Filter) -> Stored<Vec<Conclusion>> {
        self.run(Use::Read, move |tx| tx.conclusions(&filter)).await
    }

    async fn journal(&self, task: TaskId) -> Stored<Journal> {
        self.run(Use::Read, move |tx| {
            let journal = tx.first("SELECT * FROM journals WHERE task = ?", [task.0], |row| row.json("journal"))?;
            found(journal, format!("journal of {task}"))
        })
        .await
    }

    async fn unattended_runs(&self, operation: &str, target: &Target, since: Timestamp) -> Stored<usize> {
        let query = "SELECT count(*) FROM unattended_runs WHERE target = ? AND operation = ? AND at >= ?";
        let values = (to_json(&target.identity()), operation.to_owned(), since.as_microsecond());
        self.run(Use::Read, move |tx| {
            Ok(tx.first(query, values, |row| Ok(row.get::<_, u32>(0)?))?.unwrap_or(0) as usize)
        })
        .await
    }

    async fn incident(&self, id: IncidentId) -> Stored<Incident> {
        self.run(Use::Read, move |tx| tx.incident(id)).await
    }

    async fn incidents(&self, filter: Filter) -> Stored<Vec<Incident>> {
        self.run(Use::Read, move |tx| tx.incidents(&filter)).await
    }

    async fn approval(&self, id: ApprovalId) -> Stored<Approval> {
        self.run(Use::Read, move |tx| tx.approval(id)).await
    }

    async fn approvals(&self, filter: Filter) -> Stored<Vec<Approval>> {
        self.run(Use::Read, move |tx| tx.approvals(&filter)).await
    }

    async fn counts(&self) -> Stored<Counts> {
        self.run(Use::Read, |tx| {
            let of = |table, count| -> Outcome<_> {
                let query = format!("SELECT status, {count} FROM {table} GROUP BY status");
                Ok(tx.all(&query, [], |row| Ok((row.get(0)?, row.get::<_, i64>(1)? as u64)))?.into_iter().collect())
            };
            let (incidents, workplans) = (of("incidents", "count(*)")?, of("plans", "count(*)")?);
            Ok(Counts {
                incidents,
                workplans,
                tasks: of("standings", "sum(tasks)")?,
                approvals: of("approvals WHERE part_of IS NULL", "count(*)")?,
            })
        })
        .await
    }
}

impl Tx<'_> {
    fn advance(&self, lease: Lease, progress: Progress) -> Outcome<()> {
        let Progress { status, summary, result, journal, setback, trace_id, follow_ups, void, lessons, notes, acts } =
            progress;
        let (plan, task) = (self.held(lease)?, lease.task);
        if let Some(trace_id) = trace_id {
            let values = params![trace_id, task.0, lease.attempt];
            self.execute("UPDATE attempts SET trace_id = ? WHERE task = ? AND number = ?", values)?;
        }
        if let Some(journal) = &journal {
            self.execute("INSERT OR REPLACE INTO journals VALUES (?, ?)", params![task.0, to_json(journal)])?;
            let run = "INSERT INTO unattended_runs SELECT id, goal_on, ?, ? FROM tasks WHERE id = ? AND ?";
            let Grant { intent, approval, .. } = &journal.grant;
            self.execute(run, params![intent.operation, self.now.as_microsecond(), task.0, approval.is_none()])?;
        }
        void.iter().try_for_each(|reason| self.void_approval(task, ApprovalStatus::Approved, reason))?;
        notes.iter().try_for_each(|note| self.narrate(Within::Task(plan, task), note))?;
        acts.into_iter().try_for_each(|act| self.audit(Within::Task(plan, task), act))?;
        lessons.into_iter().try_for_each(|lesson| self.learn(Within::Task(plan, task), lesson).map(drop))?;
        summary.iter().try_for_each(|summary| self.summarize(task, summary))?;
        result.iter().try_for_each(|result| self.save_result(task, result))?;
        setback.iter().try_for_each(|error| self.set_back(task, AttemptStatus::Failed, error))?;
        for spec in &follow_ups {
            let follow_up = self.add_task(plan, spec, Some(task))?;
            self.release(follow_up)?;
            if status == Some(TaskStatus::Backlog) {
                self.add_dependency(task, follow_up)?;
            }
        }
        status.iter().try_for_each(|status| self.move_task(task, *status))?;
        let is_rollout = || self.plan(plan).map(|plan| plan.spec.rollout.is_some());
        match status {
            Some(TaskStatus::WaitingApproval) if is_rollout()? => self.set_turn(task, None)?,
            Some(TaskStatus::WaitingApproval) => self.ask_approval(&[task], "")?,
            Some(TaskStatus::Backlog) if is_rollout()? => self.set_turn(task, Some(Turn::Queued))?,
            Some(TaskStatus::Backlog) => self.release(task)?,
            Some(TaskStatus::Ready) => self.complete_cancel(task)?,
            _ => {}
        }
        if status.is_some() || result.is_some() || !follow_ups.is_empty() { self.settle(plan) } else { Ok(()) }
    }

    fn recover(&self, patience: Patience) -> Outcome<()> {
        for id in self.all("SELECT task AS id FROM attempts WHERE finished_at IS NULL", [], task_id)? {
            let task = self.task(id)?;
            let (status, message) = task.recovered(patience);
            self.set_back(id, AttemptStatus::Interrupted, "its worker stopped")?;
            self.summarize(id, message)?;
            let event = match status {
                TaskStatus::Ready => Event::TaskRetrying,
                TaskStatus::Blocked => Event::TaskBlocked,
                _ => Event::TaskFailed,
            };
            let within = Within::Task(task.plan, id);
            self.narrate(within, &Note::new(event, ENGINE, format!("{id}: {message}")))?;
            self.audit(within, Act::new(Action::TaskRecovered, ENGINE, message).on(&task.spec.target))?;
            self.move_task(id, status)?;
            self.settle(task.plan)?;
        }
        Ok(())
    }
}
