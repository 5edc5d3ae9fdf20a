//! A task is the unit that a worker claims. [`TaskStatus::can_become`] holds all of its transitions.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, EnumIter, EnumString};

use crate::{ChangeOutcome, Check, Diagnosis, Gap, PlanId, Proposal, Risk, Target, TaskId};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Task {
    pub id: TaskId,
    pub plan: PlanId,
    #[serde(flatten)]
    pub spec: TaskSpec,
    pub status: TaskStatus,
    /// The tasks that must end, however they end, before this one is ready.
    pub after: Vec<TaskId>,
    pub attempts: Vec<Attempt>,
    /// Where it stands, in a sentence.
    pub summary: String,
    #[serde(skip)]
    pub result: TaskResult,
}

/// What a task is to do. In one plan, specs with equal work and target are one task.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskSpec {
    pub work: Work,
    pub target: Target,
    pub title: String,
    pub role: String,
    pub risk: Risk,
    /// Whether its end decides the plan's status. Other tasks only serve a goal.
    pub goal: bool,
}

impl TaskSpec {
    pub fn is_same_work(&self, other: &Self) -> bool {
        self.work == other.work && self.target == other.target
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Work {
    Discover { adapter: String },
    Skill { skill: String },
    Diagnose,
    Change { operation: String, params: Map<String, Value> },
}

impl Work {
    /// The operation of a change, which for a remedy is not that of its plan.
    pub fn operation(&self) -> Option<&str> {
        if let Self::Change { operation, .. } = self { Some(operation) } else { None }
    }
}

/// One worker's hold on a task, from its claim until it lets go.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Attempt {
    pub number: u32,
    pub worker: String,
    pub started_at: Timestamp,
    /// A live worker keeps moving this on.
    pub lease_until: Timestamp,
    pub finished_at: Option<Timestamp>,
    /// Its worker died, and recovery ended it.
    pub interrupted: bool,
}

/// Proof of a claim. A store refuses writes from any but a task's open attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lease {
    pub task: TaskId,
    pub attempt: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskResult {
    pub checks: Vec<Check>,
    pub gaps: Vec<Gap>,
    /// How many calls it made to its host.
    pub calls: usize,
    pub diagnosis: Option<Diagnosis>,
    pub proposal: Option<Proposal>,
    pub change: Option<ChangeOutcome>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TaskStatus {
    Backlog,
    Ready,
    Claimed,
    Running,
    /// A change that is being validated.
    Review,
    Done,
    /// A change whose effect on the host is not known. Only a person can end it.
    Blocked,
    WaitingApproval,
    Failed,
    Cancelled,
}

impl TaskStatus {
    pub fn can_become(self, next: Self) -> bool {
        use TaskStatus::*;
        match self {
            Backlog => matches!(next, Ready | Cancelled),
            Ready => matches!(next, Claimed | Cancelled),
            Claimed => matches!(next, Running | Ready | Failed),
            Running => matches!(next, Backlog | Ready | Review | WaitingApproval | Blocked | Done | Failed),
            Review => matches!(next, Done | Failed | Blocked),
            WaitingApproval => matches!(next, Ready | Cancelled),
            Blocked => matches!(next, Cancelled),
            Done | Failed | Cancelled => false,
        }
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Done | Self::Failed | Self::Cancelled)
    }

    /// Whether a worker holds the task.
    pub fn is_leased(self) -> bool {
        matches!(self, Self::Claimed | Self::Running | Self::Review)
    }

    pub fn waits_for_person(self) -> bool {
        matches!(self, Self::WaitingApproval | Self::Blocked)
    }
}

impl Task {
    /// Where a task goes when its worker has died. A read starts again; a change that had begun is
    /// never repeated, since nobody knows how far it got.
    pub fn recovered(&self, max_attempts: usize) -> (TaskStatus, &'static str) {
        let interruptions = self.attempts.iter().filter(|attempt| attempt.interrupted).count() + 1;
        if self.result.change == Some(ChangeOutcome::Begun) {
            (TaskStatus::Blocked, "WPDoctor stopped in the middle of this change. Check the host by hand.")
        } else if interruptions >= max_attempts {
            (TaskStatus::Failed, "WPDoctor stopped during every attempt at this task.")
        } else {
            (TaskStatus::Ready, "WPDoctor stopped during this task, which starts again.")
        }
    }
}
