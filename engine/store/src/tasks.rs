//! Tasks, their dependencies, and the attempts that hold their leases.

use rusqlite::{Row, params};
use wpdoctor_core::{
    Attempt, AttemptStatus, Claim, Filter, IncidentId, Lease, PlanId, Standing, StoreError, Task, TaskId, TaskResult,
    TaskSpec, TaskStatus,
};

use crate::sql::{Columns, Outcome, Tx, conflict, found, to_json};

const TASKS: &str = "
    SELECT tasks.*, incident, concat_ws(' ', 'TASK-' || tasks.id, 'WP-' || plan, 'INC-' || incident, host, role, summary,
        tasks.spec ->> 'title', tasks.spec ->> '$.target.name', tasks.spec ->> 'work') AS words
    FROM tasks JOIN plans ON plans.id = plan";

impl Tx<'_> {
    /// Gives the task that does this work, whether or not it was there already.
    pub fn add_task(&self, plan: PlanId, spec: &TaskSpec, called_by: Option<TaskId>) -> Outcome<TaskId> {
        let identity = to_json(&(&spec.work, spec.target.identity()));
        let existing = "SELECT id FROM tasks WHERE plan = ? AND identity = ?";
        if let Some(id) = self.first(existing, params![plan.0, identity], task_id)? {
            return Ok(id);
        }
        let add = "INSERT INTO tasks (plan, identity, host, goal_on, lane, role, status, spec, place)
                   VALUES (?, ?, ?, ?, ?, ?, 'backlog', ?, coalesce((SELECT place FROM tasks WHERE id = ?), (SELECT max(id) FROM tasks), 0))";
        let goal_on = spec.goal.then(|| to_json(&spec.target.identity()));
        let values = params![
            plan.0,
            identity,
            spec.target.host,
            goal_on,
            spec.lane(),
            spec.role,
            to_json(spec),
            called_by.map(|task| task.0)
        ];
        let id = TaskId(self.insert(add, values)?);
        if spec.goal { self.save_standing(&self.task(id)?).map(|()| id) } else { Ok(id) }
    }

    pub fn add_dependency(&self, task: TaskId, waits_for: TaskId) -> Outcome<()> {
        self.execute("INSERT OR IGNORE INTO task_dependencies VALUES (?, ?)", [task.0, waits_for.0]).map(drop)
    }

    /// The one place where a task's status changes. Its attempt ends when no worker holds it any more, and
    /// its end may free the tasks that wait for it.
    pub fn move_task(&self, id: TaskId, next: TaskStatus) -> Outcome<()> {
        let read = |row: &Row| Ok((row.parsed::<TaskStatus>("status")?, row.get("is_goal")?));
        let (status, is_goal) = found(
            self.first("SELECT status, goal_on IS NOT NULL AS is_goal FROM tasks WHERE id = ?", [id.0], read)?,
            id,
        )?;
        if !status.can_become(next) {
            return conflict(format!("{id} is {status}, and can't become {next}"));
        } else if is_goal {
            self.save_standing(&Task { status: next, ..self.task(id)? })?;
        } else {
            // Its status is all of its standing, and most tasks are such.
            self.execute("UPDATE tasks SET status = ? WHERE id = ?", params![next.to_string(), id.0])?;
        }
        match next {
            TaskStatus::Cancelled => self.end_attempt(id, AttemptStatus::Cancelled, None)?,
            TaskStatus::Failed | TaskStatus::Blocked => self.end_attempt(id, AttemptStatus::Failed, None)?,
            _ if !next.is_leased() => self.end_attempt(id, AttemptStatus::Finished, None)?,
            _ => {}
        }
        if !next.is_leased() && next != TaskStatus::Ready {
            self.execute("UPDATE tasks SET setbacks = 0 WHERE id = ? AND setbacks", [id.0])?;
        }
        if next.has_ended() { self.dependents(id)?.into_iter().try_for_each(|task| self.release(task)) } else { Ok(()) }
    }

    /// Makes a task ready if it is in the backlog, and all that it waits for has ended.
    pub fn release(&self, id: TaskId) -> Outcome<()> {
        let free = "SELECT id FROM tasks WHERE id = ? AND status = 'backlog' AND turn IS NOT 'queued' AND NOT EXISTS (
                        SELECT * FROM task_dependencies JOIN tasks AS earlier ON earlier.id = waits_for
                        WHERE task = tasks.id AND earlier.status NOT IN ('done', 'failed', 'cancelled'))";
        if self.first(free, [id.0], task_id)?.is_none() {
            return Ok(());
        }
        // A task that waits for goals is there to find out what they changed.
        let changed = "SELECT max(result ->> 'change' IS NOT NULL AND result ->> 'change' IN ('begun', 'validated'))
                       FROM task_dependencies JOIN tasks ON id = waits_for WHERE task = ? AND goal_on IS NOT NULL";
        if self.first(changed, [id.0], |row| Ok(row.get(0)?))? == Some(Some(false)) && !self.task(id)?.spec.goal {
            self.summarize(id, "Not needed, since nothing was changed.")?;
            return self.move_task(id, TaskStatus::Cancelled);
        }
        self.move_task(id, TaskStatus::Ready)
    }

    pub fn dependents(&self, id: TaskId) -> Outcome<Vec<TaskId>> {
        self.all("SELECT task AS id FROM task_dependencies WHERE waits_for = ? ORDER BY task", [id.0], task_id)
    }

    /// Ends the open attempt as one that came to nothing.
    pub fn set_back(&self, id: TaskId, status: AttemptStatus, error: &str) -> Outcome<()> {
        self.execute("UPDATE tasks SET setbacks = setbacks + 1 WHERE id = ?", [id.0])?;
        self.end_attempt(id, status, Some(error))
    }

    pub fn summarize(&self, id: TaskId, summary: &str) -> Outcome<()> {
        self.execute("UPDATE tasks SET summary = ? WHERE id = ?", params![summary, id.0]).map(drop)
    }

    pub fn save_result(&self, id: TaskId, result: &TaskResult) -> Outcome<()> {
        let save = "UPDATE tasks SET result = ? WHERE id = ? RETURNING goal_on IS NULL";
        if self.all(save, params![to_json(result), id.0], |row| Ok(row.get::<_, bool>(0)?))? == [true] {
            return Ok(());
        }
        let task = self.task(id)?;
        result.diagnosis.iter().try_for_each(|diagnosis| self.conclude(&task, diagnosis))?;
        self.save_standing(&task)
    }

    pub fn claim(&self, claim: &mut Claim) -> Outcome<Option<(Task, Lease)>> {
        // It goes from lane to lane along the index, so the time does not grow with the tasks that are ready.
        let next = "WITH RECURSIVE lanes (name) AS (
                        SELECT '' UNION ALL
                        SELECT (SELECT min(lane) FROM tasks INDEXED BY ready_tasks
                                WHERE plan = ?1 AND status = 'ready' AND lane > name)
                        FROM lanes WHERE name IS NOT NULL)
                    SELECT id FROM lanes JOIN tasks ON id = (
                        SELECT id FROM tasks INDEXED BY ready_tasks WHERE plan = ?1 AND status = 'ready' AND lane = name
                        AND mid_change >= (?5 OR (SELECT paused FROM plans WHERE id = ?1))
                        AND role IN (SELECT value FROM json_each(?2)) AND id NOT IN (SELECT value FROM json_each(?4))
                        ORDER BY mid_change DESC, place, id LIMIT 1)
                    WHERE name NOT IN (SELECT value FROM json_each(?3)) ORDER BY mid_change DESC, place, id LIMIT 1";
        let full = claim.lanes.iter().filter(|(_, load)| **load >= claim.most_in_a_lane).map(|(lane, _)| lane);
        let (roles, lanes) = (to_json(&claim.roles), to_json(&Vec::from_iter(full)));
        let resting = to_json(&claim.resting.iter().map(|id| id.0).collect::<Vec<_>>());
        let Some(id) =
            self.first(next, params![claim.plan.0, roles, lanes, resting, claim.only_mid_change], task_id)?
        else {
            return Ok(None);
        };
        self.move_task(id, TaskStatus::Claimed)?;
        let begin = "INSERT INTO attempts (task, number, worker, started_at, lease_until)
                     SELECT ?1, count(*) + 1, ?2, ?3, ?4 FROM attempts WHERE task = ?1";
        self.execute(begin, params![id.0, claim.worker, self.time(), (self.now + claim.lease).to_string()])?;
        let task = self.task(id)?;
        let lease = Lease { task: id, attempt: task.attempts.len() as u32 };
        *claim.lanes.entry(task.spec.lane()).or_default() += 1;
        Ok(Some((task, lease)))
    }

    /// The plan of a task whose lease this still is.
    pub fn held(&self, lease: Lease) -> Outcome<PlanId> {
        let open =
            "SELECT plan FROM attempts JOIN tasks ON id = task WHERE task = ? AND number = ? AND finished_at IS NULL";
        let plan = self.first(open, params![lease.task.0, lease.attempt], |row| Ok(PlanId(row.get("plan")?)))?;
        Ok(plan.ok_or(StoreError::LeaseLost(lease.task))?)
    }

    pub fn task(&self, id: TaskId) -> Outcome<Task> {
        let query = "SELECT tasks.*, incident FROM tasks JOIN plans ON plans.id = plan WHERE tasks.id = ?";
        found(self.first(query, [id.0], |row| self.read_task(row))?, id)
    }

    pub fn tasks(&self, filter: &Filter) -> Outcome<Vec<Task>> {
        self.list(TASKS, filter, |row| self.read_task(row))
    }

    pub fn task_count(&self, filter: &Filter) -> Outcome<usize> {
        let Filter { plan, statuses, newest_first, limit, .. } = filter.clone();
        match *filter == (Filter { plan, statuses, newest_first, limit, ..Filter::default() }) {
            true => self.count("sum(tasks)", "SELECT * FROM standings", filter),
            false => self.count("count(*)", TASKS, filter),
        }
    }

    /// Each standing that some task of the plan has.
    pub fn standings(&self, plan: PlanId) -> Outcome<Vec<Standing>> {
        self.all("SELECT status, mid_change, nullif(goal, '') AS goal FROM standings WHERE plan = ?", [plan.0], |row| {
            let (status, mid_change) = (row.parsed("status")?, row.get("mid_change")?);
            Ok(Standing { status, mid_change, goal: row.parsed_if_any("goal")? })
        })
    }

    fn save_standing(&self, task: &Task) -> Outcome<()> {
        let Standing { status, mid_change, goal } = task.standing();
        let values = params![status.to_string(), mid_change, goal.map(|goal| goal.to_string()), task.id.0];
        self.execute("UPDATE tasks SET status = ?, mid_change = ?, goal = ? WHERE id = ?", values).map(drop)
    }

    /// A failed attempt with no error of its own gets the task's summary.
    fn end_attempt(&self, id: TaskId, status: AttemptStatus, error: Option<&str>) -> Outcome<()> {
        let end = "UPDATE attempts SET finished_at = ?1, status = ?2,
                       error = ifnull(?3, (SELECT summary FROM tasks WHERE id = task AND ?2 = 'failed'))
                   WHERE task = ?4 AND finished_at IS NULL";
        self.execute(end, params![self.time(), status.to_string(), error, id.0]).map(drop)
    }

    fn read_task(&self, row: &Row) -> Outcome<Task> {
        let id = task_id(row)?;
        let after = "SELECT waits_for AS id FROM task_dependencies WHERE task = ? ORDER BY waits_for";
        let task = Task {
            id,
            plan: PlanId(row.get("plan")?),
            incident: row.id_if_any("incident", IncidentId)?,
            spec: row.json("spec")?,
            status: row.parsed("status")?,
            turn: row.parsed_if_any("turn")?,
            after: self.all(after, [id.0], task_id)?,
            attempts: self.all("SELECT * FROM attempts WHERE task = ? ORDER BY number", [id.0], read_attempt)?,
            setbacks: row.get::<_, u32>("setbacks")? as usize,
            summary: row.get("summary")?,
            next_action: None,
            result: row.json("result")?,
        };
        Ok(Task { next_action: task.next_step().map(Into::into), ..task })
    }
}

pub(crate) fn task_id(row: &Row) -> Outcome<TaskId> {
    Ok(TaskId(row.get("id")?))
}

fn read_attempt(row: &Row) -> Outcome<Attempt> {
    Ok(Attempt {
        number: row.get("number")?,
        worker: row.get("worker")?,
        status: row.parsed("status")?,
        error: row.get("error")?,
        calls: row.get::<_, u32>("calls")? as usize,
        trace_id: row.get("trace_id")?,
        started_at: row.parsed("started_at")?,
        lease_until: row.parsed("lease_until")?,
        finished_at: row.parsed_if_any("finished_at")?,
    })
}
