//! A change as it is put to a person, and their answer.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, EnumString};

use crate::{ApprovalId, IncidentId, PlanId, Risk, Target, TaskId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Proposal {
    pub operation: String,
    pub target: Target,
    pub risk: Risk,
    pub summary: String,
    pub diff: Vec<Edit>,
    /// Every site that uses something that the change locks.
    pub affects: Vec<String>,
    pub snapshot: Vec<ProposedCall>,
    #[serde(rename = "do")]
    pub apply: Vec<ProposedCall>,
    /// What each validating skill looks at.
    pub validate: Vec<String>,
    pub undo: Vec<ProposedCall>,
    pub irreversible: Option<String>,
    /// What a person must weigh. With any of these it never runs unattended.
    pub cautions: Vec<String>,
    /// What is remembered against it. It decides nothing.
    #[serde(default)]
    pub remembered: Vec<String>,
    /// If it only relieves the fault, what is still to be done.
    pub stopgap: Option<String>,
    /// Covers the diff and every call, down to the text of its script.
    pub digest: String,
}

/// One place that a change alters, as the playbook describes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Edit {
    /// A file, or some other thing that has a name.
    pub file: String,
    pub line: Option<String>,
    pub before: Option<String>,
    pub after: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ProposedCall {
    pub tool: String,
    pub summary: String,
    pub args: Map<String, Value>,
    /// The command that is sent, with a script's file name in place of its text.
    pub command: String,
    /// The same, as lines that a person can paste into a shell on the host.
    pub by_hand: Vec<String>,
}

/// How far a change got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChangeOutcome {
    /// It was worked out, and nothing was run.
    Proposed,
    /// It is not needed, or can't be made here.
    NotMade,
    /// It is no longer needed, and its validation passes.
    AlreadyMade,
    /// Its first changing call may have been sent.
    Begun,
    Validated,
    Undone,
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Approval {
    pub id: ApprovalId,
    pub status: ApprovalStatus,
    pub incident: Option<IncidentId>,
    pub workplan: PlanId,
    pub task: TaskId,
    #[serde(flatten)]
    pub proposal: Proposal,
    /// Who started its plan.
    pub requested_by: String,
    #[schemars(with = "crate::Moment")]
    pub requested_at: Timestamp,
    /// When it lapses, unless it has been answered or its change has begun.
    #[schemars(with = "crate::Moment")]
    pub expires_at: Timestamp,
    /// Where two people must approve, the one who did so first.
    pub first_approver: Option<String>,
    pub decided_by: Option<String>,
    #[schemars(with = "Option<crate::Moment>")]
    pub decided_at: Option<Timestamp>,
    pub comment: Option<String>,
    /// The other changes of its rollout, which the same answer decides.
    pub covers: Vec<Covered>,
    /// For one of those, the approval that is answered.
    pub part_of: Option<ApprovalId>,
}

impl Approval {
    /// The one that people see and answer.
    pub fn answered_in(&self) -> ApprovalId {
        self.part_of.unwrap_or(self.id)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Covered {
    pub id: ApprovalId,
    pub task: TaskId,
    pub target: Target,
    pub summary: String,
    pub cautions: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ApprovalStatus {
    Pending,
    Approved,
    Denied,
    /// What it covered is no longer what would be done.
    Void,
    /// Nobody answered it in time.
    Expired,
    /// Its change was tried, and a person has since asked for another try.
    Spent,
}
