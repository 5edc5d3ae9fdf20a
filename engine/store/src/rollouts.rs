//! Moves a rollout on: asks for its one approval, gives each change its turn, and stops it.

use rusqlite::params;
use wpdoctor_core::{Action, ENGINE, Event, Move, Note, PlanId, Rollout, Tally, TaskId, TaskStatus, Turn, count};

use crate::audit::Within;
use crate::sql::{Columns, Outcome, Tx};
use crate::tasks::task_id;

impl Tx<'_> {
    pub fn queue(&self, task: TaskId) -> Outcome<()> {
        self.set_turn(task, Some(Turn::Queued))?;
        self.move_task(task, TaskStatus::Backlog)
    }

    pub fn set_turn(&self, task: TaskId, turn: Option<Turn>) -> Outcome<()> {
        self.execute("UPDATE tasks SET turn = ? WHERE id = ?", params![turn.map(|turn| turn.to_string()), task.0])
            .map(drop)
    }

    pub fn roll_on(&self, plan: PlanId, rollout: &Rollout) -> Outcome<()> {
        let tally = "SELECT turn, status, goal IS 'resolved' AS validated, count(*) AS tasks FROM tasks
                     WHERE plan = ? AND goal IS NOT NULL GROUP BY 1, 2, 3";
        let tallies = self.all(tally, [plan.0], |row| {
            let (turn, status, tasks) =
                (row.parsed_if_any("turn")?, row.parsed("status")?, row.get::<_, u32>("tasks")?);
            Ok(Tally { turn, status, validated: row.get("validated")?, tasks: tasks as usize })
        })?;
        match rollout.next(&tallies) {
            Move::Wait => Ok(()),
            Move::Stop(reason) => self.stop_rollout(plan, &reason),
            Move::Release(turn, most) => {
                self.ask_for_rollout(plan, rollout)?;
                self.give_turns(plan, turn, most)
            }
        }
    }

    fn ask_for_rollout(&self, plan: PlanId, rollout: &Rollout) -> Outcome<()> {
        let unasked = "SELECT id FROM tasks WHERE plan = ? AND status = 'waiting_approval' AND NOT EXISTS (
                           SELECT * FROM approvals WHERE task = tasks.id AND status = 'pending') ORDER BY id";
        let tasks = self.all(unasked, [plan.0], task_id)?;
        self.ask_approval(&tasks, &format!("{} ", rollout.describe(tasks.len())))
    }

    fn give_turns(&self, plan: PlanId, turn: Turn, most: usize) -> Outcome<()> {
        let queued =
            "SELECT id FROM tasks WHERE plan = ? AND status = 'backlog' AND turn = 'queued' ORDER BY id LIMIT ?";
        let mut names = Vec::new();
        for task in self.all(queued, params![plan.0, most as i64], task_id)? {
            self.set_turn(task, Some(turn))?;
            self.move_task(task, TaskStatus::Ready)?;
            names.push(self.task(task)?.spec.target.name);
        }
        if names.is_empty() {
            return Ok(());
        }
        let lead = if turn == Turn::Canary { "The canary is" } else { "The next batch is" };
        self.narrate(
            Within::Plan(plan),
            &Note::new(Event::PlanUpdated, ENGINE, format!("{lead} {}.", names.join(", "))),
        )
    }

    /// A task that a person has since had retried has no turn, and is left to be worked out.
    fn stop_rollout(&self, plan: PlanId, reason: &str) -> Outcome<()> {
        let unbegun = "SELECT id FROM tasks WHERE plan = ? AND NOT mid_change
                       AND (status = 'waiting_approval' OR turn IS NOT NULL)
                       AND status NOT IN ('blocked', 'done', 'failed', 'cancelled') ORDER BY id";
        let tasks = self.all(unbegun, [plan.0], task_id)?;
        if tasks.is_empty() {
            return Ok(());
        }
        let message =
            format!("The rollout stops, since {reason}. It leaves {} untouched.", count(tasks.len(), "target"));
        self.announce(Within::Plan(plan), Event::WorkplanFailed, Action::RolloutStopped, ENGINE, &message)?;
        for task in tasks {
            self.withdraw(&self.task(task)?)?;
            self.summarize(task, &format!("Untouched. The rollout stopped, since {reason}."))?;
        }
        Ok(())
    }
}
