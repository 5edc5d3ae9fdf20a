//! A task is the unit that a worker claims. [`TaskStatus::can_become`] holds all of its transitions.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, EnumIter, EnumString};

use crate::{
    ChangeOutcome, Check, Decision, Diagnosis, Gap, Hypothesis, IncidentId, MemoryId, PlanId, Position, Proposal, Risk,
    Series, Target, TaskId, Turn,
};

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Task {
    pub id: TaskId,
    #[serde(rename = "workplan")]
    pub plan: PlanId,
    pub incident: Option<IncidentId>,
    #[serde(flatten)]
    pub spec: TaskSpec,
    pub status: TaskStatus,
    /// In a rollout, once its change has been decided on.
    pub turn: Option<Turn>,
    /// The tasks that must end, however they end, before this one is ready.
    pub after: Vec<TaskId>,
    pub attempts: Vec<Attempt>,
    /// How many attempts in a row have failed or been interrupted.
    pub setbacks: usize,
    /// Where it stands, in a sentence.
    #[serde(rename = "current_summary")]
    pub summary: String,
    pub next_action: Option<String>,
    #[serde(skip)]
    pub result: TaskResult,
}

/// What a task is to do. In one plan, specs with equal work and target are one task.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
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

    /// What it queues with. A host's changes have a lane of their own, so that those which wait for a lock
    /// keep no read waiting.
    pub fn lane(&self) -> String {
        format!("{} {}", self.target.host, if self.risk.changes() { "changes" } else { "reads" })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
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
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Attempt {
    pub number: u32,
    pub worker: String,
    pub status: AttemptStatus,
    pub error: Option<String>,
    /// How many calls it made to its host.
    pub calls: usize,
    pub trace_id: Option<String>,
    #[schemars(with = "crate::Moment")]
    pub started_at: Timestamp,
    /// A live worker keeps moving this on.
    #[schemars(with = "crate::Moment")]
    pub lease_until: Timestamp,
    #[schemars(with = "Option<crate::Moment>")]
    pub finished_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Display, EnumString, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AttemptStatus {
    Running,
    Finished,
    Failed,
    /// Its worker died, and recovery ended it.
    Interrupted,
    Cancelled,
}

/// How many attempts in a row may fail or be interrupted before a task is given up.
#[derive(Debug, Clone, Copy)]
pub struct Patience {
    pub reads: usize,
    /// Once it has been proposed, a change is worth waiting out a reboot for.
    pub changes: usize,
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
    pub series: Vec<Series>,
    /// For a skill that was run by itself, what each step gave.
    pub steps: Vec<StepValue>,
    /// For an investigation, what it has used and what it may.
    pub budget: Option<(Spending, Spending)>,
    pub guidance: Guidance,
    /// How long its last attempt worked, by the steady clock.
    pub seconds: f64,
    pub diagnosis: Option<Diagnosis>,
    pub proposal: Option<Proposal>,
    pub change: Option<ChangeOutcome>,
    /// For a change that has begun and can be carried on.
    pub position: Option<Position>,
    /// What policy said of the proposal.
    pub decision: Option<Decision>,
    /// For a change that waits for its window, or is being watched, when to look again.
    pub not_before: Option<Timestamp>,
    /// For a change that was validated, a digest of what it left behind.
    pub fingerprint: Option<String>,
}

/// What memory and a model have added to an investigation. Each of its attempts passes this on to the next.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Guidance {
    pub recalled: Vec<Recalled>,
    /// The skills that memory put before the operation's own.
    pub first: Vec<String>,
    /// The skills that a model chose, once those had named no cause.
    pub further: Vec<String>,
    pub model_calls: usize,
    pub hypothesis: Option<Hypothesis>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Recalled {
    pub memory: MemoryId,
    /// The name of the target that was investigated.
    pub target: String,
    pub text: String,
    /// `sqlite`, or the name of the outside index.
    pub found_by: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StepValue {
    pub step: String,
    /// Null if it was skipped, or failed.
    pub value: Value,
    /// Why there is no value, or only a part of one.
    pub caveat: Option<String>,
    pub evidence: Vec<crate::EvidenceId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Spending {
    pub rounds: usize,
    pub tasks: usize,
    pub calls: usize,
    /// Time at work. Time in a queue, paused or stopped is no fault of the investigation's.
    pub seconds: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter, JsonSchema)]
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
    /// A change whose effect on the host is not known. Only a person can move it.
    Blocked,
    WaitingApproval,
    Failed,
    Cancelled,
}

impl TaskStatus {
    pub fn can_become(self, next: Self) -> bool {
        use TaskStatus::*;
        match self {
            Backlog => matches!(next, Ready | Blocked | Cancelled),
            Ready => matches!(next, Claimed | Blocked | Cancelled),
            Claimed => matches!(next, Running | Ready | Blocked | Failed | Cancelled),
            Running => !matches!(next, Claimed | Running),
            Review => matches!(next, Ready | Blocked | Done | Failed | Cancelled),
            WaitingApproval => matches!(next, Backlog | Ready | Blocked | Cancelled),
            // Only when a person asks for another try.
            Blocked | Failed if next == Backlog => true,
            Blocked => next == Cancelled,
            Done | Failed | Cancelled => false,
        }
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Done | Self::Failed | Self::Cancelled)
    }

    pub fn can_be_retried(self) -> bool {
        matches!(self, Self::Failed | Self::Blocked)
    }

    /// Whether a worker holds the task.
    pub fn is_leased(self) -> bool {
        matches!(self, Self::Claimed | Self::Running | Self::Review)
    }
}

impl Task {
    /// Whether it is a change that has begun and not ended. Nothing but its own course may stop it.
    pub fn is_mid_change(&self) -> bool {
        self.result.change == Some(ChangeOutcome::Begun) && !self.status.has_ended()
    }

    /// Whether the attempt that holds it is the first since a person asked for another try.
    pub fn is_retried(&self) -> bool {
        self.setbacks == 0 && matches!(&self.attempts[..], [.., before, _] if before.status == AttemptStatus::Failed)
    }

    /// Whether a person may cancel it.
    pub fn can_be_cancelled(&self) -> bool {
        self.status == TaskStatus::Blocked || !(self.status.has_ended() || self.is_mid_change())
    }

    pub fn max_attempts(&self, patience: Patience) -> usize {
        if self.result.proposal.is_some() { patience.changes } else { patience.reads }
    }

    /// Whether there may be another attempt, should this one come to nothing.
    pub fn may_retry(&self, patience: Patience) -> bool {
        self.setbacks + 1 < self.max_attempts(patience)
    }

    /// Where a task goes when its worker has died.
    pub fn recovered(&self, patience: Patience) -> (TaskStatus, &'static str) {
        match (self.may_retry(patience), self.is_mid_change()) {
            (true, true) => (TaskStatus::Ready, "WPDoctor stopped during this change, and will see how far it got."),
            (true, false) => (TaskStatus::Ready, "WPDoctor stopped during this task, which starts again."),
            (false, true) => (TaskStatus::Blocked, "WPDoctor stopped during every attempt at this change."),
            (false, false) => (TaskStatus::Failed, "WPDoctor stopped during every attempt at this task."),
        }
    }

    /// What its status says comes next, in a sentence.
    pub fn next_step(&self) -> Option<&'static str> {
        use TaskStatus::*;
        Some(match (self.status, self.is_mid_change(), &self.spec.work) {
            (Done | Cancelled, ..) => return None,
            (Failed, ..) => "A person can retry it.",
            (Blocked, ..) => "A person checks the host, then retries or cancels it.",
            (WaitingApproval, ..) => "A person approves or denies the change.",
            (Backlog, ..) if self.turn.is_some() => "Wait for its turn in the rollout.",
            (Ready, true, _) if self.result.not_before.is_some() => "Validate it again.",
            (Ready, ..) if self.result.not_before.is_some() => "Wait for its maintenance window.",
            (Backlog, ..) => "Wait for the tasks that it depends on.",
            (Ready, true, _) => "Carry on with the change from where it stopped.",
            (Ready, ..) if self.setbacks > 0 => "Try again.",
            (Ready, ..) => "Start when a worker is free.",
            (Review, ..) => "Keep the change if it passes, and undo it if not.",
            (_, true, _) => "Finish the change, then validate it.",
            (_, _, Work::Change { .. }) => "Put the change to policy.",
            (_, _, Work::Diagnose) => "Ask for more checks, or conclude.",
            (_, _, Work::Skill { .. }) => "Report its findings.",
            (_, _, Work::Discover { .. }) => "Update what is known of the host.",
        })
    }
}
