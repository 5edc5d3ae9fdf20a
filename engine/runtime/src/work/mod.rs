//! The four kinds of work that a task can be. Each gives the progress that ends its attempt.

mod apply;
mod change;
mod diagnose;
mod discover;
mod skill;
mod validate;

use std::sync::atomic::Ordering::Relaxed;

use wpdoctor_core::{Event, Progress, TaskResult, TaskStatus, Work};

use crate::Result;
use crate::job::Job;

impl Job<'_> {
    pub async fn run(&self) -> Result<()> {
        let spec = &self.task.spec;
        // A diagnosis speaks for itself, and a change that comes back approved has been announced.
        let is_news = spec.work != Work::Diagnose && self.task.result.proposal.is_none();
        let notes = Vec::from_iter(
            is_news.then(|| self.note(Event::TaskStarted, format!("{} ({}).", spec.title, spec.target))),
        );
        self.advance(Progress { status: Some(TaskStatus::Running), notes, ..Progress::default() }).await?;
        let bundle = self.run.bundle;
        let mut progress = match &spec.work {
            Work::Discover { adapter } => self.discovery_task(&bundle.adapters[adapter]).await?,
            Work::Skill { skill } => self.skill_task(&bundle.skills[skill]).await?,
            Work::Diagnose => self.diagnosis_task().await?,
            Work::Change { operation, params } => self.change_task(&bundle.operations[operation], params).await?,
        };
        if let Some(result) = &mut progress.result {
            result.calls = self.task.result.calls + self.calls.load(Relaxed);
        }
        self.advance(progress).await
    }

    /// Ends the attempt, and narrates the summary as this event.
    fn end(&self, status: TaskStatus, event: Event, summary: String, result: TaskResult) -> Progress {
        let notes = vec![self.note(event, &summary)];
        Progress { status: Some(status), summary: Some(summary), result: Some(result), notes, ..Progress::default() }
    }

    fn fail(&self, reason: impl ToString) -> Progress {
        self.end(TaskStatus::Failed, Event::TaskFailed, reason.to_string(), TaskResult::default())
    }
}

/// The text as one whole sentence or more.
fn sentence(text: &str) -> String {
    format!("{}.", text.trim_end().trim_end_matches('.'))
}
