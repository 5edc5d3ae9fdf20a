//! Everything about a plan, in the one shape that every front end shows.

use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::Serialize;
use wpdoctor_core::{
    Approval, ChangeOutcome, Decision, Diagnosis, Filter, Finding, Gap, Incident, Plan, PlanId, Proposal, Recalled,
    Remedy, Target, Task, TaskId, TaskStatus, Work,
};

use crate::{Engine, Result};

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Report {
    pub workplan: Plan,
    pub incident: Option<Incident>,
    /// All of `diagnoses` as one, led by the gravest cause.
    pub diagnosis: Option<Diagnosis>,
    pub diagnoses: Vec<TargetDiagnosis>,
    pub findings: Vec<Finding>,
    pub approvals: Vec<Approval>,
    pub changes: Vec<ChangeReport>,
    /// What any of its tasks could not read.
    pub not_checked: Vec<Gap>,
    /// The memories that its investigations began with. They are no evidence.
    pub recalled: Vec<Recalled>,
    pub tasks: Vec<Task>,
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct TargetDiagnosis {
    pub target: Target,
    #[serde(flatten)]
    pub diagnosis: Diagnosis,
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct ChangeReport {
    pub task: TaskId,
    pub status: TaskStatus,
    pub outcome: ChangeOutcome,
    pub summary: String,
    pub proposal: Option<Proposal>,
    /// What policy said of a change that has not begun.
    pub decision: Option<Decision>,
    /// For a change that has begun and not ended, what state that leaves its target in.
    pub state: Option<String>,
}

impl Engine {
    pub async fn report(&self, id: PlanId) -> Result<Report> {
        let (workplan, tasks) = (self.store.plan(id).await?, self.store.tasks(Filter::plan(id)).await?);
        let incident = match workplan.incident {
            Some(id) => Some(self.store.incident(id).await?),
            None => None,
        };
        let diagnosed = |task: &Task| {
            Some(TargetDiagnosis { target: task.spec.target.clone(), diagnosis: task.result.diagnosis.clone()? })
        };
        let diagnoses: Vec<_> = tasks.iter().filter_map(diagnosed).collect();
        let mut seen = IndexSet::new();
        let findings = tasks.iter().flat_map(|task| &task.result.checks).flat_map(|check| &check.findings);
        let findings =
            findings.filter(|found| seen.insert((&found.id, &found.target, &found.message))).cloned().collect();
        let gaps: IndexSet<_> = tasks.iter().flat_map(|task| &task.result.gaps).cloned().collect();
        Ok(Report {
            workplan,
            incident,
            diagnosis: merge(diagnoses.iter().map(|each| each.diagnosis.clone()).collect()),
            diagnoses,
            findings,
            approvals: self.store.approvals(Filter::plan(id)).await?,
            changes: tasks.iter().filter_map(ChangeReport::of).collect(),
            not_checked: gaps.into_iter().collect(),
            recalled: tasks.iter().flat_map(|task| task.result.guidance.recalled.clone()).collect(),
            tasks,
        })
    }
}

impl Report {
    pub fn is_discovery(&self) -> bool {
        self.tasks.iter().all(|task| matches!(task.spec.work, Work::Discover { .. }))
    }

    /// The target that a change came of: the one that was diagnosed, or else its own.
    pub fn asked_for(&self, change: &ChangeReport) -> Option<&Target> {
        let spec = &self.tasks.iter().find(|task| task.id == change.task)?.spec;
        let is_this = |remedy: &Remedy| remedy.work() == spec.work && remedy.target == spec.target;
        let diagnosed = self.diagnoses.iter().find(|each| each.diagnosis.remedy.as_ref().is_some_and(is_this));
        Some(diagnosed.map_or(&spec.target, |each| &each.target))
    }
}

impl ChangeReport {
    pub fn of(task: &Task) -> Option<Self> {
        let (outcome, proposal) = (task.result.change?, task.result.proposal.clone());
        let under_way =
            proposal.as_ref().zip(task.result.position.as_ref()).filter(|_| outcome == ChangeOutcome::Begun);
        let state = under_way.map(|(proposal, position)| position.describe(proposal));
        let (summary, decision) = (task.summary.clone(), task.result.decision.clone());
        Some(Self { task: task.id, status: task.status, outcome, summary, proposal, decision, state })
    }
}

/// The causes of the other targets are no part of the leading one's chain, so they are unrelated to it.
fn merge(mut diagnoses: Vec<Diagnosis>) -> Option<Diagnosis> {
    diagnoses.sort_by_key(|diagnosis| std::cmp::Reverse(diagnosis.weight()));
    diagnoses.into_iter().reduce(|mut merged, other| {
        merged.unrelated.extend(other.primary.into_iter().chain(other.secondary).chain(other.unrelated));
        merged.anomalies.extend(other.anomalies);
        merged.notes.extend(other.notes);
        merged.ruled_out.extend(other.ruled_out);
        merged.undecided.extend(other.undecided);
        merged.not_checked.extend(other.not_checked);
        merged
    })
}
