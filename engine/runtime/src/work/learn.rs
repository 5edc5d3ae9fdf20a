//! What a task that has ended teaches. A lesson is made of the playbook's words and of names, and never of a reading.

use wpdoctor_core::{
    Authority, ChangeOutcome, Explanation, Filter, Lesson, Progress, Proposal, Source, Target, TaskResult, TaskStatus,
    some_of,
};

use super::sentence;
use crate::Result;
use crate::job::Job;

impl Job<'_> {
    pub async fn lessons(&self, Progress { status, result, .. }: &Progress) -> Result<Vec<Lesson>> {
        let teaches = self.bundle.memory.is_some() && self.run.plan.spec.undoes.is_none();
        let (true, Some(TaskResult { diagnosis, proposal, change, .. })) = (teaches, result) else {
            return Ok(Vec::new());
        };
        let cause =
            diagnosis.as_ref().and_then(|found| found.primary.as_ref()).filter(|_| self.task.incident.is_some());
        let mut lessons = Vec::from_iter(cause.map(|cause| self.cause_lesson(&self.task.spec.target, cause)));
        match (proposal, change, status) {
            (Some(proposal), Some(ChangeOutcome::Validated), Some(TaskStatus::Done)) => {
                lessons.push(self.change_lesson(proposal, "passed its validation", false));
                lessons.extend(self.repairs(proposal).await?);
            }
            (Some(proposal), Some(ChangeOutcome::Undone), Some(TaskStatus::Failed)) => {
                lessons.push(self.change_lesson(proposal, "failed, and was undone", true));
            }
            (Some(proposal), Some(ChangeOutcome::Begun), Some(TaskStatus::Failed)) => {
                lessons.push(self.change_lesson(proposal, "failed, and was not undone", true));
            }
            _ => {}
        }
        Ok(lessons)
    }

    /// The causes that this change has ended, and so borne out.
    async fn repairs(&self, proposal: &Proposal) -> Result<Vec<Lesson>> {
        if self.task.incident.is_none() || proposal.stopgap.is_some() {
            return Ok(Vec::new());
        }
        let spec = &self.task.spec;
        let near = Filter { goals: true, host: Some(spec.target.host.clone()), ..Filter::plan(self.task.plan) };
        let repairs = self.store().tasks(near).await?.into_iter().filter_map(|task| {
            let diagnosis = task.result.diagnosis?;
            diagnosis.remedy.filter(|remedy| remedy.work() == spec.work && remedy.target == spec.target)?;
            let lesson = self.cause_lesson(&task.spec.target, &diagnosis.primary?);
            let fact = format!("{} {} repaired it.", lesson.fact, proposal.operation);
            Some(Lesson { fact, authority: Authority::History, ..lesson })
        });
        Ok(repairs.collect())
    }

    fn cause_lesson(
        &self,
        target: &Target,
        Explanation { cause, title, subject, confidence, evidence, .. }: &Explanation,
    ) -> Lesson {
        Lesson {
            subject: Some(target.clone()),
            key: format!("cause {cause} {subject}"),
            value: "happened".into(),
            fact: format!("{target} had {cause} ({subject}): {}", sentence(title)),
            authority: Authority::Inference,
            cause: Some(cause.clone()),
            warns_of: None,
            rule: None,
            sources: vec![Source { confidence: *confidence, evidence: evidence.clone(), ..self.source() }],
        }
    }

    fn change_lesson(
        &self,
        Proposal { operation, target, diff, .. }: &Proposal,
        end: &str,
        has_failed: bool,
    ) -> Lesson {
        let names = indexmap::IndexSet::<_>::from_iter(diff.iter().filter_map(|edit| edit.file.rsplit('/').next()));
        let what = if names.is_empty() { operation.clone() } else { format!("{operation} ({})", some_of(names)) };
        Lesson {
            subject: Some(target.clone()),
            key: format!("change {what}"),
            value: if has_failed { "failed" } else { "worked" }.into(),
            fact: format!("On {target}, {what} {end}."),
            authority: Authority::History,
            cause: None,
            warns_of: has_failed.then(|| operation.clone()),
            rule: None,
            sources: vec![self.source()],
        }
    }

    fn source(&self) -> Source {
        let (by, observed_at) = (self.actor().into(), self.engine.clock.now());
        Source {
            by,
            observed_at,
            confidence: 1.0,
            incident: self.task.incident,
            workplan: Some(self.task.plan),
            evidence: Vec::new(),
        }
    }
}
