//! Plans and incidents. Their statuses are never set: they follow from their tasks.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, EnumString};

use crate::{ChangeOutcome, IncidentId, Outcome, PlanId, Task, TaskStatus, Work};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Plan {
    pub id: PlanId,
    #[serde(flatten)]
    pub spec: PlanSpec,
    pub status: PlanStatus,
    pub incident: Option<IncidentId>,
    pub finished_at: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlanSpec {
    pub operation: String,
    pub title: String,
    /// What `--set` gave.
    pub inputs: Map<String, Value>,
    /// What playbooks see as `run.id`.
    pub run: String,
    /// The digest of the bundle that it started on, and will finish on.
    pub bundle: String,
    pub created_by: String,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PlanStatus {
    Running,
    Waiting,
    Completed,
    Partial,
    Failed,
    Cancelled,
}

impl PlanStatus {
    pub fn of(tasks: &[Task]) -> Self {
        if tasks.iter().any(|task| task.status.is_leased() || task.status == TaskStatus::Ready) {
            return Self::Running;
        }
        if tasks.iter().any(|task| !task.status.has_ended()) {
            return Self::Waiting;
        }
        // A remedy is the last word on its diagnosis: a plan whose only repair failed has failed.
        let goals = tasks.iter().filter(|task| task.spec.goal && remedy_of(task, tasks).is_none());
        let ends: Vec<_> = goals.map(|task| task.status).collect();
        match [TaskStatus::Done, TaskStatus::Failed, TaskStatus::Cancelled].map(|end| ends.contains(&end)) {
            [_, false, false] => Self::Completed,
            [true, ..] => Self::Partial,
            [false, true, _] => Self::Failed,
            [false, false, true] => Self::Cancelled,
        }
    }

    pub fn has_ended(self) -> bool {
        !matches!(self, Self::Running | Self::Waiting)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Incident {
    pub id: IncidentId,
    pub title: String,
    pub status: IncidentStatus,
    pub workplan: PlanId,
    pub opened_at: Timestamp,
    pub updated_at: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum IncidentStatus {
    Open,
    Investigating,
    Diagnosed,
    Planned,
    WaitingApproval,
    Executing,
    Validating,
    Resolved,
    Failed,
    Cancelled,
}

impl IncidentStatus {
    /// The status of whichever target most needs attention.
    pub fn of(tasks: &[Task]) -> Self {
        use IncidentStatus::*;
        let goals = tasks.iter().filter(|task| task.spec.goal && remedy_of(task, tasks).is_none());
        let each: Vec<_> = goals.map(Self::of_goal).collect();
        let order =
            [Executing, Validating, Investigating, Planned, WaitingApproval, Failed, Diagnosed, Open, Cancelled];
        order.into_iter().find(|status| each.contains(status)).unwrap_or(Resolved)
    }

    fn of_goal(task: &Task) -> Self {
        let changing = matches!(task.spec.work, Work::Change { .. });
        match (task.status, task.result.change) {
            (TaskStatus::Failed | TaskStatus::Blocked, _) => Self::Failed,
            (TaskStatus::Cancelled, Some(ChangeOutcome::Begun)) => Self::Failed,
            (TaskStatus::Done, Some(ChangeOutcome::Validated)) => Self::Resolved,
            (TaskStatus::Done | TaskStatus::Cancelled, _) if changing => Self::Diagnosed,
            (TaskStatus::Cancelled, _) => Self::Cancelled,
            (TaskStatus::Done, _) => match task.result.diagnosis.as_ref().map(|diagnosis| diagnosis.outcome) {
                Some(Outcome::Healthy) => Self::Resolved,
                Some(Outcome::Diagnosed) => Self::Diagnosed,
                Some(Outcome::Inconclusive) | None => Self::Open,
            },
            (TaskStatus::WaitingApproval, _) => Self::WaitingApproval,
            (TaskStatus::Review, _) => Self::Validating,
            (_, Some(ChangeOutcome::Begun)) => Self::Executing,
            _ if changing => Self::Planned,
            _ => Self::Investigating,
        }
    }
}

/// The change that a diagnosis added to its plan.
fn remedy_of<'a>(diagnosed: &Task, tasks: &'a [Task]) -> Option<&'a Task> {
    let remedy = diagnosed.result.diagnosis.as_ref()?.remedy.as_ref()?;
    tasks.iter().find(|task| task.spec.work == remedy.work() && task.spec.target == remedy.target)
}
