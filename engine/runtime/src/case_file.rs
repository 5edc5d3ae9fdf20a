//! All that an incident holds about one of its targets, across its rechecks.

use jiff::Timestamp;
use serde::Serialize;
use wpdoctor_core::{
    Approval, ApprovalId, ApprovalStatus, ChangeOutcome, Diagnosis, Event, Filter, Finding, Incident, IncidentId,
    IncidentStatus, Outcome, Plan, Recalled, Series, Target, Task, TaskId, Work,
};

use crate::{ChangeReport, Engine, Error, Result};

/// How many of a target's investigations and changes are looked at, from the newest.
const LOOKED_AT: usize = 20;

#[derive(Serialize)]
pub struct CaseFile {
    pub incident: Incident,
    pub workplan: Plan,
    pub target: Target,
    /// The latest, and what it has concluded.
    pub investigation: Option<Task>,
    pub outcome: Option<Outcome>,
    /// Whether the target has been repaired since then, or the incident resolved.
    pub is_settled: bool,
    /// The latest, unless that found the target well or is still at work. Then, the last that named a cause.
    pub diagnosis: Option<Diagnosis>,
    /// What the latest investigation found amiss, whether or not a cause explains it.
    pub anomalies: Vec<Finding>,
    /// Those that this incident proposed or made for the target, from the oldest.
    pub changes: Vec<CaseChange>,
    /// Any others that have begun and affect it. They were not validated on it, so they are no repair of it.
    pub other_changes: Vec<CaseChange>,
    pub series: Vec<Series>,
    /// What the latest investigation began with.
    pub recalled: Vec<Recalled>,
    /// When the target's incident before this one was resolved.
    pub well_since: Option<Timestamp>,
}

#[derive(Serialize)]
pub struct CaseChange {
    pub task: Task,
    pub report: Option<ChangeReport>,
    pub approval: Option<Approval>,
    /// The approval before that one, if it was given and then found no longer to cover the change.
    pub voided: Option<ApprovalId>,
    pub began_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
    /// Whether a later investigation found the target unwell.
    pub relapsed: bool,
}

impl Engine {
    /// About the target of `task`, or else the one that most needs attention.
    pub async fn case_file(&self, id: IncidentId, task: Option<TaskId>) -> Result<CaseFile> {
        let incident = self.store.incident(id).await?;
        let target = self.focus(&incident, task).await?;
        let (mut investigations, mut changes) = (self.goals_on(&target, Some(id)).await?, Vec::new());
        investigations.retain(|task| task.spec.target == target);
        changes.extend(investigations.extract_if(.., |task| task.spec.work != Work::Diagnose));

        let latest = investigations.last().and_then(|task| task.result.diagnosis.as_ref());
        let mut earlier = investigations.iter().rev().filter_map(|task| task.result.diagnosis.as_ref());
        let diagnosis = latest.filter(|latest| latest.outcome != Outcome::Healthy);
        let diagnosis = diagnosis.or_else(|| earlier.find(|earlier| earlier.primary.is_some())).or(latest).cloned();

        let (mut series, mut checks) = (Vec::new(), Vec::new());
        for investigation in &investigations {
            checks = self.store.tasks(Filter { awaited_by: Some(investigation.id), ..Filter::default() }).await?;
            series.extend(checks.iter().flat_map(|check| check.result.series.clone()));
            changes.extend(self.remedy_of(investigation).await?);
        }
        changes.sort_by_key(|task| task.id);
        changes.dedup_by_key(|task| task.id);
        series.extend(changes.iter().flat_map(|task| task.result.series.clone()));
        series.retain(|series| series.target == target);
        let findings = checks.iter().flat_map(|task| &task.result.checks).flat_map(|check| &check.findings);

        let cursor = investigations.last().map(|task| task.id.0 - 1);
        let concluded = self.store.conclusions(Filter { cursor, limit: Some(1), ..Filter::default() }).await?;

        let mut others = self.goals_on(&target, None).await?;
        let well_since = self.well_since(&incident, &others).await?;
        others.retain(|task| task.result.position.is_some() && changes.iter().all(|own| own.id != task.id));
        let is_unwell =
            |task: &&Task| task.result.diagnosis.as_ref().is_some_and(|found| found.outcome != Outcome::Healthy);
        let last_unwell = investigations.iter().rfind(is_unwell).map(|task| task.id);
        Ok(CaseFile {
            workplan: self.store.plan(incident.workplan).await?,
            incident,
            target,
            outcome: latest.map(|latest| latest.outcome),
            is_settled: latest.is_some() && concluded.iter().any(|conclusion| conclusion.settled),
            diagnosis,
            recalled: investigations.last().map(|task| task.result.guidance.recalled.clone()).unwrap_or_default(),
            investigation: investigations.pop(),
            anomalies: findings.filter(|finding| finding.severity.matters()).cloned().collect(),
            changes: self.case_changes(changes, last_unwell).await?,
            other_changes: self.case_changes(others, None).await?,
            series,
            well_since,
        })
    }

    /// The task that carries out an investigation's remedy, which may work on another target.
    pub async fn remedy_of(&self, investigation: &Task) -> Result<Option<Task>> {
        let Some(remedy) = investigation.result.diagnosis.as_ref().and_then(|found| found.remedy.as_ref()) else {
            return Ok(None);
        };
        let near = Filter { concerns: Some(remedy.target.clone()), ..Filter::plan(investigation.plan) };
        let is_it = |task: &Task| task.spec.work == remedy.work() && task.spec.target == remedy.target;
        Ok(self.store.tasks(near).await?.into_iter().find(is_it))
    }

    async fn focus(&self, incident: &Incident, task: Option<TaskId>) -> Result<Target> {
        let mut conclusions = self.store.conclusions(Filter::plan(incident.workplan)).await?;
        conclusions.retain(|conclusion| !conclusion.settled && conclusion.outcome != Outcome::Healthy);
        let gravest = incident.conclusion.as_ref();
        let pressing = gravest.filter(|gravest| !gravest.settled).or(conclusions.first()).or(gravest);
        let task = match task.or(pressing.map(|conclusion| conclusion.task)) {
            Some(id) => Some(self.store.task(id).await?),
            None => {
                self.store.tasks(Filter { goals: true, limit: Some(1), ..Filter::plan(incident.workplan) }).await?.pop()
            }
        };
        let task = task.filter(|task| task.incident == Some(incident.id));
        task.map(|task| task.spec.target).ok_or_else(|| Error::NotFound(format!("{} has no such task", incident.id)))
    }

    async fn well_since(&self, incident: &Incident, goals: &[Task]) -> Result<Option<Timestamp>> {
        let earlier = goals.iter().filter(|task| task.spec.work == Work::Diagnose).filter_map(|task| task.incident);
        let Some(earlier) = earlier.filter(|earlier| *earlier < incident.id).max() else { return Ok(None) };
        let earlier = self.store.incident(earlier).await?;
        Ok((earlier.status == IncidentStatus::Resolved).then_some(earlier.updated_at))
    }

    async fn goals_on(&self, target: &Target, incident: Option<IncidentId>) -> Result<Vec<Task>> {
        let filter = Filter { incident, concerns: Some(target.clone()), ..Filter::default() };
        Ok(self.store.tasks(filter.newest(LOOKED_AT)).await?.into_iter().rev().collect())
    }

    async fn case_changes(&self, tasks: Vec<Task>, last_unwell: Option<TaskId>) -> Result<Vec<CaseChange>> {
        let mut changes = Vec::new();
        for task in tasks {
            let own = Filter { task: Some(task.id), ..Filter::default() };
            let story = self.store.activity(own.clone()).await?;
            let began_at = story.iter().find(|line| line.note.event == Event::ActionStarted).map(|line| line.at);
            let mut approvals = self.store.approvals(own.newest(2)).await?.into_iter();
            changes.push(CaseChange {
                report: ChangeReport::of(&task),
                approval: approvals.next(),
                voided: approvals
                    .find(|before| before.status == ApprovalStatus::Void && before.decided_by.is_some())
                    .map(|before| before.id),
                began_at,
                relapsed: last_unwell > Some(task.id),
                ended_at: task.attempts.last().and_then(|last| last.finished_at).filter(|_| task.status.has_ended()),
                task,
            });
        }
        Ok(changes)
    }
}

impl CaseChange {
    pub fn has_repaired(&self) -> bool {
        matches!(self.task.result.change, Some(ChangeOutcome::Validated | ChangeOutcome::AlreadyMade))
    }
}
