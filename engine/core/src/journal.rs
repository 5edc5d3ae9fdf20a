//! What a change writes down so that any later process can finish it: its exact calls, and how far it got.

use std::cmp::Ordering::{Equal, Greater, Less};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Call, Grant, Proposal, Target};

/// Written once, as the change begins. By the time that it is resumed the host has changed, so its calls
/// could not be worked out again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub grant: Grant,
    pub calls: Calls,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Calls {
    pub snapshot: Vec<PlannedCall>,
    pub apply: Vec<PlannedCall>,
    pub validate: Vec<Validation>,
    pub undo: Vec<PlannedCall>,
    /// Shows that the undo has worked.
    pub after_undo: Vec<Validation>,
    /// Reads whose answers differ once somebody has touched what the change made.
    pub fingerprint: Vec<PlannedCall>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Validation {
    pub skill: String,
    pub with: Map<String, Value>,
    /// The findings that count, if not all do.
    pub only: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlannedCall {
    pub call: Call,
    pub summary: String,
    pub ok_exit: Vec<u32>,
    pub if_interrupted: IfInterrupted,
}

// What to do when a receipt shows that a command started and never ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum IfInterrupted {
    #[default]
    Ask,
    Rerun,
    Undo,
}

/// Committed before and after each call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// No other change may touch these until this one has ended.
    pub locks: Vec<Target>,
    pub stage: Stage,
    /// How many calls of the stage have succeeded.
    pub done: usize,
    /// Whether the next one has run already, and not succeeded.
    pub tried: bool,
    /// How many changing calls have ended, in all stages.
    pub changes: u32,
    /// The receipt of a call that may have been sent, and whose outcome is not yet known.
    pub receipt: Option<String>,
    /// Whether a changing call of `do` is known to have started.
    pub touched: bool,
    /// For a canary that has passed once, when it was made.
    pub watched_since: Option<Timestamp>,
    /// Why it is being undone.
    pub failure: Option<String>,
    /// It comes from a backup, so the change may have got further. It keeps its locks, and is never carried on.
    pub restored: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Snapshot,
    Do,
    Validate,
    Undo,
}

impl Calls {
    pub fn of(&self, stage: Stage) -> &[PlannedCall] {
        match stage {
            Stage::Snapshot => &self.snapshot,
            Stage::Do => &self.apply,
            Stage::Validate => &[],
            Stage::Undo => &self.undo,
        }
    }

    pub fn digests(&self) -> Vec<String> {
        self.snapshot.iter().chain(&self.apply).chain(&self.undo).map(|planned| planned.call.digest()).collect()
    }
}

impl Position {
    pub fn enter(&mut self, stage: Stage) {
        (self.stage, self.done, self.tried) = (stage, 0, false);
    }

    /// What has been done to the target, and what has not, in sentences.
    pub fn describe(&self, proposal: &Proposal) -> String {
        format!("{}{}", if self.restored { "As of the backup: " } else { "" }, self.steps(proposal))
    }

    fn steps(&self, proposal: &Proposal) -> String {
        let (lead, calls) = match self.stage {
            Stage::Snapshot => return "Nothing has been changed yet.".into(),
            Stage::Validate if self.watched_since.is_some() => return "It is made, and is being watched.".into(),
            Stage::Validate => return "Every step of the change is done, but it is not validated.".into(),
            Stage::Do => ("The change is under way.", &proposal.apply),
            Stage::Undo => ("The change is being undone.", &proposal.undo),
        };
        let steps = calls.iter().enumerate().map(|(number, call)| match number.cmp(&self.done) {
            Less => format!(" {}: done.", call.summary),
            Equal if self.receipt.is_some() => format!(" {}: sent, with no answer yet.", call.summary),
            Equal if self.tried => format!(" {}: started, and may be half done.", call.summary),
            Equal | Greater => format!(" {}: not done.", call.summary),
        });
        format!("{lead}{}", steps.collect::<String>())
    }

    /// Whether the target may differ from how the change found it.
    pub fn may_have_touched(&self) -> bool {
        self.touched || (self.stage == Stage::Do && self.receipt.is_some())
    }
}
