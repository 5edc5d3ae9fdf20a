//! Tasks, and the history of one.

use jiff::Timestamp;
use wpdoctor_core::{Activity, Attempt, Task, Work};

use super::{Page, Reply, date_and_time, narration, or_blank};

pub fn list(tasks: &[Task]) -> Reply {
    if tasks.is_empty() {
        return Reply::saying(&tasks, "No tasks.");
    }
    let mut page = Page::for_stdout();
    table(&mut page, tasks);
    Reply::new(&tasks, page)
}

pub fn table(page: &mut Page, tasks: &[Task]) {
    let row = |task: &Task| {
        let Task { id, status, spec, attempts, .. } = task;
        let work = match &spec.work {
            Work::Discover { adapter } => format!("discover {adapter}"),
            Work::Skill { skill } => skill.clone(),
            Work::Diagnose => "diagnose".into(),
            Work::Change { operation, .. } => operation.clone(),
        };
        let is_silent = status.is_leased() && attempts.last().is_some_and(|last| last.lease_until < Timestamp::now());
        let summary = if is_silent { "Its worker has gone silent.".into() } else { task.summary.clone() };
        [id.to_string(), status.to_string(), spec.role.clone(), work, spec.target.to_string(), summary]
    };
    page.table(["TASK", "STATUS", "ROLE", "WORK", "TARGET", "SUMMARY"], tasks.iter().map(row));
}

pub fn history(task: &Task, activity: &[Activity]) -> Reply {
    let (Task { id, plan, spec, status, .. }, mut page) = (task, Page::for_stdout());
    page.heading(&format!("{id} of {plan}: {} ({})", spec.title, spec.target));
    page.paragraph("  ", &format!("{status}. {}", task.summary));
    task.next_action.iter().for_each(|next| _ = page.paragraph("  Next: ", next));
    let row = |Attempt { number, status, started_at, calls, error, trace_id, .. }: &Attempt| {
        let (started, trace) = (date_and_time(*started_at), or_blank(trace_id.as_ref()));
        [number.to_string(), status.to_string(), started, calls.to_string(), trace, or_blank(error.as_ref())]
    };
    page.gap().table(["ATTEMPT", "STATUS", "STARTED", "CALLS", "TRACE", "ERROR"], task.attempts.iter().map(row));
    narration::story(page.gap(), activity);
    Reply::new(task, page)
}
