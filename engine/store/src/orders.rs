//! What a person can tell plans, tasks and incidents to do.

use rusqlite::params;
use wpdoctor_core::{
    Action, ApprovalStatus, Event, Filter, IncidentId, Order, PlanId, PlanStatus, Task, TaskId, TaskResult, TaskStatus,
};

use crate::audit::Within;
use crate::sql::{Outcome, Tx, conflict};

impl Tx<'_> {
    pub fn steer(&self, order: Order, by: &str) -> Outcome<PlanId> {
        let plan = match order {
            Order::Pause(plan) => self.pause(plan, true, by).map(|()| plan)?,
            Order::Resume(plan) => self.pause(plan, false, by).map(|()| plan)?,
            Order::Cancel(plan) => self.cancel(plan, by).map(|()| plan)?,
            Order::CancelTask(id) => self.cancel_task(id, by)?,
            Order::RetryTask(id) => self.retry_task(id, by)?,
            Order::Acknowledge(id) => {
                self.execute("UPDATE incidents SET acknowledged_by = ? WHERE id = ?", params![by, id.0])?;
                self.mark(id, Action::IncidentAcknowledged, by, &format!("{id} is acknowledged."))?
            }
            Order::Note(id, text) => self.mark(id, Action::IncidentNoted, by, &text)?,
            Order::Close(id, comment) => {
                self.set_aside(id, by)?;
                self.execute("UPDATE incidents SET closed_by = ? WHERE id = ?", params![by, id.0])?;
                let message =
                    comment.map_or(format!("{id} is closed."), |comment| format!("{id} is closed: {comment}"));
                self.mark(id, Action::IncidentClosed, by, &message)?
            }
        };
        self.settle(plan).map(|()| plan)
    }

    /// Cancels an incident's plan if it merely waits. One that is at work, or blocked, needs a decision first.
    pub fn set_aside(&self, incident: IncidentId, by: &str) -> Outcome<()> {
        let plan = self.plan(self.incident(incident)?.workplan)?;
        let is_blocked = self.standings(plan.id)?.iter().any(|task| task.status == TaskStatus::Blocked);
        if plan.status == PlanStatus::Running || is_blocked {
            let state = if is_blocked { "has a blocked change" } else { "is still running" };
            return conflict(format!("{} of {incident} {state}; wait for it, or cancel it", plan.id));
        }
        if plan.status.has_ended() { Ok(()) } else { self.cancel(plan.id, by).and_then(|()| self.settle(plan.id)) }
    }

    fn mark(&self, id: IncidentId, action: Action, by: &str, message: &str) -> Outcome<PlanId> {
        let plan = self.incident(id)?.workplan;
        self.execute("UPDATE incidents SET updated_at = ? WHERE id = ?", params![self.time(), id.0])?;
        self.announce(Within::Plan(plan), Event::IncidentUpdated, action, by, message).map(|()| plan)
    }

    fn pause(&self, plan: PlanId, paused: bool, by: &str) -> Outcome<()> {
        self.refuse_if_ended(plan)?;
        if self.execute("UPDATE plans SET paused = ?1 WHERE id = ?2 AND paused != ?1", params![paused, plan.0])? == 0 {
            return Ok(());
        }
        let (action, state) = if paused { (Action::PlanPaused, "paused") } else { (Action::PlanResumed, "resumed") };
        self.announce(Within::Plan(plan), Event::PlanUpdated, action, by, &format!("{plan} is {state}."))
    }

    fn cancel(&self, plan: PlanId, by: &str) -> Outcome<()> {
        self.refuse_if_ended(plan)?;
        let (tasks, mut message) = (self.tasks(&Filter::plan(plan))?, format!("{plan} is cancelled."));
        if tasks.iter().any(|task| task.is_mid_change() && !task.can_be_cancelled()) {
            message += " A change that has begun is still finished or undone.";
        }
        self.execute("UPDATE plans SET cancelled = true WHERE id = ?", [plan.0])?;
        self.announce(Within::Plan(plan), Event::TaskCancelled, Action::PlanCancelled, by, &message)?;
        // The end of one can end others.
        tasks.iter().try_for_each(|task| self.complete_cancel(task.id))
    }

    /// A change that a cancel had to spare may since have found that it has touched nothing.
    pub fn complete_cancel(&self, id: TaskId) -> Outcome<()> {
        let task = self.task(id)?;
        let is_cancelled =
            self.first("SELECT cancelled FROM plans WHERE id = ?", [task.plan.0], |row| Ok(row.get(0)?))?;
        if is_cancelled == Some(true) && task.can_be_cancelled() { self.withdraw(&task) } else { Ok(()) }
    }

    fn cancel_task(&self, id: TaskId, by: &str) -> Outcome<PlanId> {
        let task = self.task(id)?;
        if !task.can_be_cancelled() {
            return conflict(match task.is_mid_change() {
                true => format!("{id} is a change that has begun, so it is finished or undone"),
                false => format!("{id} has already ended: {}", task.status),
            });
        }
        let message = format!("{id} is cancelled.");
        self.announce(Within::Task(task.plan, id), Event::TaskCancelled, Action::TaskCancelled, by, &message)?;
        self.withdraw(&task).map(|()| task.plan)
    }

    /// Ending a running task's attempt fences its worker, so a change that has not begun never will.
    pub fn withdraw(&self, task: &Task) -> Outcome<()> {
        self.void_approval(task.id, ApprovalStatus::Pending, "Its task is cancelled.")?;
        // What a blocked change says of its host is worth keeping.
        if task.status != TaskStatus::Blocked {
            self.void_approval(task.id, ApprovalStatus::Approved, "Its task is cancelled.")?;
            self.summarize(task.id, "Cancelled.")?;
        }
        self.move_task(task.id, TaskStatus::Cancelled)
    }

    fn retry_task(&self, id: TaskId, by: &str) -> Outcome<PlanId> {
        let task = self.task(id)?;
        if !task.status.can_be_retried() {
            return conflict(format!("{id} is {}; only a failed or blocked task can be retried", task.status));
        }
        self.refuse_if_removed(&task.spec.target.host)?;
        if let Some(incident) = self.plan(task.plan)?.incident {
            let latest = self.incident(incident)?.workplan;
            if latest != task.plan {
                return conflict(format!("{incident} has since been checked again, in {latest}"));
            }
            self.execute("UPDATE incidents SET closed_by = NULL WHERE id = ?", [incident.0])?;
        }
        self.execute("UPDATE plans SET cancelled = false WHERE id = ?", [task.plan.0])?;
        let message = format!("{id} is to be tried again.");
        self.announce(Within::Task(task.plan, id), Event::TaskRetrying, Action::TaskRetried, by, &message)?;
        let (plan, mut waiting, mut reopened) = (task.plan, vec![id], Vec::new());
        while let Some(next) = waiting.pop() {
            let task = self.task(next)?;
            if task.status == TaskStatus::Failed || (next == id && reopened.is_empty()) {
                self.reopen(&task)?;
                waiting.extend(task.after.into_iter().chain(self.dependents(next)?));
                reopened.push(next);
            }
        }
        reopened.into_iter().try_for_each(|task| self.release(task)).map(|()| plan)
    }

    /// A blocked change carries on from its position. Anything else starts afresh, and needs a new approval.
    fn reopen(&self, task: &Task) -> Outcome<()> {
        if task.status == TaskStatus::Failed || task.result.position.as_ref().is_none_or(|position| position.restored) {
            self.execute("UPDATE approvals SET status = 'spent' WHERE task = ? AND status = 'approved'", [task.id.0])?;
            self.save_result(task.id, &TaskResult::default())?;
            self.set_turn(task.id, None)?;
        }
        self.move_task(task.id, TaskStatus::Backlog)
    }

    fn refuse_if_ended(&self, plan: PlanId) -> Outcome<()> {
        let status = self.plan(plan)?.status;
        if status.has_ended() { conflict(format!("{plan} has already ended: {status}")) } else { Ok(()) }
    }
}
