//! Leads an investigation. Each attempt either asks for more checks and waits for them, or concludes.

use wpdoctor_core::{
    Act, Action, Diagnosis, Event, Explanation, Filter, Outcome, Progress, SITE, Target, Task, TaskResult, TaskSpec,
    TaskStatus, TransportError, Work, count, some_of,
};
use wpdoctor_playbook::Investigation;

use crate::Result;
use crate::job::Job;
use crate::telemetry::{METRICS, label};

impl Job<'_> {
    pub(super) async fn diagnosis_task(&self) -> Result<Progress> {
        let tasks = self.store().tasks(Filter { awaited_by: Some(self.task.id), ..Filter::default() }).await?;
        let operation = &self.bundle.operations[&self.run.plan.spec.operation];
        // A changed key is a reason to stop, and no fault to explain.
        let lost =
            self.host.lost.lock().await.clone().filter(|error| !matches!(error, TransportError::HostKeyChanged(_)));
        let has_failed =
            |task: &&Task| matches!(task.spec.work, Work::Discover { .. }) && task.status == TaskStatus::Failed;
        let first = match tasks.iter().find(has_failed) {
            None => &operation.diagnose,
            Some(_) if lost.is_some() && !operation.if_unreachable.is_empty() => &operation.if_unreachable,
            Some(failed) => return Ok(self.fail(&failed.summary)),
        };
        // Discovery may just have found that the site has another first name.
        let (Target { kind, name, host, .. }, mut scope) = (&self.task.spec.target, self.scope().await);
        if kind == SITE
            && self.inventory().await.all(SITE).all(|site| site.target != self.task.spec.target)
            && let Ok(renamed) = self.engine.site(name, Some(host)).await
        {
            scope = scope.on(&renamed.target);
        }
        let (mut guidance, mut recollections) = (self.task.result.guidance.clone(), Vec::new());
        if self.task.result.budget.is_none() && lost.is_none() {
            (guidance, recollections) = self.recollect(operation, &scope).await?;
        }
        let first = Vec::from_iter(guidance.first.iter().chain(first).cloned());
        let (investigation, used) = loop {
            let (investigation, used) = scope.investigate(operation, &first, &guidance.further, &tasks);
            if let Investigation::Concluded { diagnosis, exhausted: None, untried } = &investigation
                && diagnosis.outcome == Outcome::Inconclusive
                && lost.is_none()
            {
                let untried = Vec::from_iter(untried.iter().filter(|name| scope.can_add(name)).cloned());
                if self.consult(diagnosis, &untried, &mut guidance).await? {
                    continue;
                }
            }
            break (investigation, used);
        };
        let mut progress = match investigation {
            Investigation::Wants { tasks, suspects, leading } => {
                self.ask_for(tasks, used.rounds, &suspects, leading.as_deref())
            }
            Investigation::Concluded { mut diagnosis, exhausted, .. } => match &*self.host.lost.lock().await {
                // A host that can't be reached is a failure to look, not a doubt about what was seen.
                Some(error) if diagnosis.outcome == Outcome::Inconclusive => self.fail(error),
                _ => {
                    let is_open = diagnosis.outcome == Outcome::Inconclusive;
                    diagnosis.hypothesis = guidance.hypothesis.take().filter(|_| is_open);
                    self.conclude(*diagnosis, exhausted)
                }
            },
        };
        // Nothing else asks about a site that has been seen to, and a plan may have thousands.
        if kind == SITE && progress.status != Some(TaskStatus::Backlog) {
            self.run.reads.lock().await.remove(&self.task.spec.target);
        }
        let result = progress.result.get_or_insert_default();
        (result.budget, result.guidance) = (Some((used, self.bundle.budget_of(operation).spending())), guidance);
        progress.notes.splice(..0, recollections);
        Ok(progress)
    }

    fn ask_for(
        &self,
        follow_ups: Vec<TaskSpec>,
        round: usize,
        suspects: &[String],
        leading: Option<&Explanation>,
    ) -> Progress {
        let (target, checks) = (&self.task.spec.target, count(follow_ups.len(), "check"));
        let others = suspects.iter().filter(|name| leading.is_none_or(|leading| leading.cause != **name));
        let adding = match some_of(others.map(String::as_str)) {
            others if others.is_empty() => format!("Adding {checks}."),
            others => format!("Adding {checks}, to decide on {others}."),
        };
        let (event, message) = match leading {
            _ if round == 1 => (Event::InvestigationStarted, format!("Looking at {target}, with {checks}.")),
            None => (Event::FollowupTaskCreated, format!("Nothing explains it on {target} yet. {adding}")),
            Some(Explanation { cause, .. }) => {
                (Event::HypothesisUpdated, format!("So far the evidence on {target} points to {cause}. {adding}"))
            }
        };
        Progress { follow_ups, ..self.end(TaskStatus::Backlog, event, message, TaskResult::default()) }
    }

    fn conclude(&self, diagnosis: Diagnosis, exhausted: Option<String>) -> Progress {
        let target = &self.task.spec.target;
        let summary = match &diagnosis.primary {
            Some(Explanation { cause, subject, confidence, .. }) => {
                let on_the_way: Vec<_> = diagnosis.secondary.iter().map(|other| other.cause.as_str()).collect();
                let rest = if on_the_way.is_empty() {
                    String::new()
                } else {
                    format!(" Secondary: {}.", on_the_way.join(", "))
                };
                format!("The cause on {target} is {cause} ({subject}), with confidence {confidence}.{rest}")
            }
            None if diagnosis.outcome == Outcome::Healthy => format!("{target} is healthy."),
            None => format!("No cause can be named for {target} on this evidence."),
        };
        let evidence: Vec<_> = diagnosis.primary.iter().flat_map(|primary| &primary.evidence).copied().collect();
        let budget =
            exhausted.map(|limit| self.note(Event::BudgetExhausted, format!("Stopped at the budget of {limit}.")));
        let dismissed: Vec<_> = diagnosis.ruled_out.iter().map(|entry| entry.cause.as_str()).collect();
        let dismissed = (!dismissed.is_empty() && diagnosis.outcome != Outcome::Healthy)
            .then(|| self.note(Event::HypothesisUpdated, format!("Ruled out on {target}: {}.", some_of(dismissed))));
        if let Some(primary) = &diagnosis.primary {
            METRICS.confidence.record(primary.confidence, &[label("cause", &primary.cause)]);
        }
        Progress {
            status: Some(TaskStatus::Done),
            notes: budget
                .into_iter()
                .chain(dismissed)
                .chain([self.note(Event::Diagnosis, &summary).citing(&evidence)])
                .collect(),
            acts: vec![Act::new(Action::Diagnosed, self.actor(), &summary).on(target)],
            summary: Some(summary),
            follow_ups: diagnosis.remedy.iter().map(|remedy| self.bundle.change_task(remedy)).collect(),
            result: Some(TaskResult { diagnosis: Some(diagnosis), ..TaskResult::default() }),
            ..Progress::default()
        }
    }
}
