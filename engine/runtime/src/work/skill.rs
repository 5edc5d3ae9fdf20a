//! Runs a skill as a task of its own.

use serde_json::Map;
use wpdoctor_core::{Event, Progress, TaskResult, TaskStatus, count};
use wpdoctor_playbook::syntax::Skill;

use crate::Result;
use crate::job::Job;
use crate::steps::Shown;

impl<'a> Job<'a> {
    pub(super) async fn skill_task(&self, skill: &'a Skill) -> Result<Progress> {
        let (steps, Shown { checks, gaps, series }) = match self.scope().await.for_skill(skill, Map::new()) {
            Ok(scope) => {
                let (scope, shown) = self.skill(scope, skill, false).await?;
                (if self.task.spec.goal { scope.step_values(&skill.steps) } else { Vec::new() }, shown)
            }
            Err(why) => (
                Vec::new(),
                Shown { checks: self.bundle.unchecked(skill, &self.task.spec.target, &why), ..Shown::default() },
            ),
        };
        let findings = checks.iter().flat_map(|check| &check.findings);
        if let (Some(error), None) = (self.cut_off.get().filter(|error| error.stops_host()), findings.clone().next()) {
            return Ok(self.fail(error));
        }
        let notes: Vec<_> =
            findings.map(|found| self.note(Event::Finding, &found.message).citing(&found.evidence)).collect();
        let summary = match (notes.len(), gaps.len()) {
            (0, 0) => "Found nothing amiss.".into(),
            (found, 0) => format!("{}.", count(found, "finding")),
            (found, unread) => format!("{}. {} could not be read.", count(found, "finding"), count(unread, "thing")),
        };
        let result = TaskResult { checks, gaps, series, steps, ..TaskResult::default() };
        let mut progress = self.end(TaskStatus::Done, Event::TaskCompleted, summary, result);
        progress.notes.splice(..0, notes);
        Ok(progress)
    }
}
