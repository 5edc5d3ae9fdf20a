//! Tasks, their dependencies, and the attempts that hold their leases.

use std::time::Duration;

use rusqlite::{Row, params};
use wpdoctor_core::{Attempt, Lease, PlanId, Task, TaskId, TaskSpec, TaskStatus};

use crate::sql::{Columns, Outcome, Tx, conflict, found, to_json};

impl Tx<'_> {
    /// Gives the task that does this work, whether or not it was there already.
    pub fn add_task(&self, plan: PlanId, spec: &TaskSpec) -> Outcome<TaskId> {
        let identity = to_json(&(&spec.work, spec.target.identity()));
        let existing = "SELECT id FROM tasks WHERE plan = ? AND identity = ?";
        if let Some(id) = self.first(existing, params![plan.0, identity], |row| Ok(row.get("id")?))? {
            return Ok(TaskId(id));
        }
        let add = "INSERT INTO tasks (plan, identity, role, goal, status, spec) VALUES (?, ?, ?, ?, 'backlog', ?)";
        self.insert(add, params![plan.0, identity, spec.role, spec.goal, to_json(spec)]).map(TaskId)
    }

    pub fn add_dependency(&self, task: TaskId, waits_for: TaskId) -> Outcome<()> {
        self.execute("INSERT OR IGNORE INTO task_dependencies VALUES (?, ?)", [task.0, waits_for.0]).map(drop)
    }

    /// The one place where a task's status is written. Its attempt ends when no worker holds it any more.
    pub fn move_task(&self, id: TaskId, next: TaskStatus) -> Outcome<()> {
        let status = self.first("SELECT status FROM tasks WHERE id = ?", [id.0], |row| row.parsed("status"))?;
        let status: TaskStatus = found(status, id)?;
        if !status.can_become(next) {
            return conflict(format!("{id} is {status}, and can't become {next}"));
        }
        if !next.is_leased() {
            let end = "UPDATE attempts SET finished_at = ? WHERE task = ? AND finished_at IS NULL";
            self.execute(end, params![self.time(), id.0])?;
        }
        self.execute("UPDATE tasks SET status = ? WHERE id = ?", params![next.to_string(), id.0]).map(drop)
    }

    pub fn summarize(&self, id: TaskId, summary: &str) -> Outcome<()> {
        self.execute("UPDATE tasks SET summary = ? WHERE id = ?", params![summary, id.0]).map(drop)
    }

    /// Makes ready each task whose dependencies have all ended.
    pub fn release_tasks(&self, plan: PlanId) -> Outcome<()> {
        let free = "SELECT id FROM tasks WHERE plan = ? AND status = 'backlog' AND NOT EXISTS (
                        SELECT * FROM task_dependencies JOIN tasks AS earlier ON earlier.id = waits_for
                        WHERE task = tasks.id AND earlier.status NOT IN ('done', 'failed', 'cancelled'))";
        let free = self.all(free, [plan.0], |row| Ok(TaskId(row.get("id")?)))?;
        free.into_iter().try_for_each(|id| self.move_task(id, TaskStatus::Ready))
    }

    pub fn claim(
        &self,
        plan: PlanId,
        worker: &str,
        roles: &[String],
        lease: Duration,
    ) -> Outcome<Option<(Task, Lease)>> {
        let next =
            "SELECT id FROM tasks WHERE plan = ? AND status = 'ready' AND role IN (SELECT value FROM json_each(?))
                    ORDER BY id LIMIT 1";
        let Some(id) = self.first(next, params![plan.0, to_json(&roles)], |row| Ok(TaskId(row.get("id")?)))? else {
            return Ok(None);
        };
        self.move_task(id, TaskStatus::Claimed)?;
        let begin = "INSERT INTO attempts (task, number, worker, started_at, lease_until)
                     SELECT ?1, count(*) + 1, ?2, ?3, ?4 FROM attempts WHERE task = ?1";
        self.execute(begin, params![id.0, worker, self.time(), (self.now + lease).to_string()])?;
        let task = self.task(id)?;
        let lease = Lease { task: id, attempt: task.attempts.len() as u32 };
        Ok(Some((task, lease)))
    }

    /// The plan of a task whose lease this still is.
    pub fn held(&self, lease: Lease) -> Outcome<PlanId> {
        let open =
            "SELECT plan FROM attempts JOIN tasks ON id = task WHERE task = ? AND number = ? AND finished_at IS NULL";
        match self.first(open, params![lease.task.0, lease.attempt], |row| Ok(PlanId(row.get("plan")?)))? {
            Some(plan) => Ok(plan),
            None => conflict(format!("attempt {} at {} has lost its lease", lease.attempt, lease.task)),
        }
    }

    pub fn task(&self, id: TaskId) -> Outcome<Task> {
        found(self.first("SELECT * FROM tasks WHERE id = ?", [id.0], |row| self.read_task(row))?, id)
    }

    pub fn tasks(&self, plan: PlanId) -> Outcome<Vec<Task>> {
        self.all("SELECT * FROM tasks WHERE plan = ? ORDER BY id", [plan.0], |row| self.read_task(row))
    }

    /// Enough of a plan's tasks to tell its status: the goals, and one that is under way if any is.
    pub fn deciding_tasks(&self, plan: PlanId) -> Outcome<Vec<Task>> {
        let query = "SELECT * FROM tasks WHERE plan = ?1 AND (goal OR id = (
                         SELECT id FROM tasks WHERE plan = ?1 AND status IN ('ready', 'claimed', 'running', 'review')))";
        self.all(query, [plan.0], |row| self.read_task(row))
    }

    fn read_task(&self, row: &Row) -> Outcome<Task> {
        let id: i64 = row.get("id")?;
        let after = "SELECT waits_for FROM task_dependencies WHERE task = ? ORDER BY waits_for";
        Ok(Task {
            id: TaskId(id),
            plan: PlanId(row.get("plan")?),
            spec: row.json("spec")?,
            status: row.parsed("status")?,
            after: self.all(after, [id], |row| Ok(TaskId(row.get("waits_for")?)))?,
            attempts: self.all("SELECT * FROM attempts WHERE task = ? ORDER BY number", [id], read_attempt)?,
            summary: row.get("summary")?,
            result: row.json("result")?,
        })
    }
}

fn read_attempt(row: &Row) -> Outcome<Attempt> {
    Ok(Attempt {
        number: row.get("number")?,
        worker: row.get("worker")?,
        started_at: row.parsed("started_at")?,
        lease_until: row.parsed("lease_until")?,
        finished_at: row.time_if_any("finished_at")?,
        interrupted: row.get("interrupted")?,
    })
}
