//! The four kinds of work that a task can be. Each gives the progress that ends its attempt.

mod admit;
mod apply;
mod change;
mod consult;
mod diagnose;
mod discover;
mod learn;
mod recall;
mod review;
mod rollback;
mod send;
mod skill;
mod validate;

use wpdoctor_core::{Event, Progress, TaskResult, TaskSpec, TaskStatus, Work};

use crate::Result;
use crate::job::Job;

impl Job<'_> {
    pub async fn work(&self) -> Result<Progress> {
        match &self.task.spec.work {
            Work::Discover { adapter } => self.discovery_task(&self.bundle.adapters[adapter]).await,
            Work::Skill { skill } => self.skill_task(&self.bundle.skills[skill]).await,
            Work::Diagnose => self.diagnosis_task().await,
            Work::Change { operation, params } => self.change_task(&self.bundle.operations[operation], params).await,
        }
    }

    /// A discovery and a diagnosis speak for themselves, and an approved change has been announced.
    pub fn announcement(&self) -> Option<String> {
        let TaskSpec { work, title, target, .. } = &self.task.spec;
        let lead = match work {
            Work::Skill { .. } => "Going to",
            Work::Change { .. } if self.task.result.proposal.is_some() => return None,
            Work::Change { .. } if self.run.plan.spec.undoes.is_some() => "Checking what became of the change to",
            Work::Change { .. } => "Working out how to",
            Work::Discover { .. } | Work::Diagnose => return None,
        };
        Some(format!("{lead} {} ({}).", lower_first(title), target.name))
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

fn lower_first(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect()
}
