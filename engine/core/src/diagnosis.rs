//! What skills find, and what is concluded from it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::Display;

use crate::{EvidenceId, Target, Work};

/// What came of looking for one finding on one target.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub id: String,
    pub target: Target,
    pub severity: Severity,
    pub symptom: bool,
    /// One for each subject that it fired for.
    pub findings: Vec<Finding>,
    /// What can be said of every other subject.
    pub rest: Rest,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "state", content = "reason")]
pub enum Rest {
    Clear(String),
    Unknown(String),
    Skipped(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    pub id: String,
    pub severity: Severity,
    pub message: String,
    /// The target's name.
    pub target: String,
    pub subject: Subject,
    pub evidence: Vec<EvidenceId>,
    /// For an event, when its first and last rows happened, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub between: Option<(i64, i64)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Subject {
    pub kind: String,
    pub name: String,
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

impl Subject {
    /// Subjects of different kinds can't be told apart, so they count as the same.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.kind != other.kind || self.name == other.name
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Info,
    Warning,
    Critical,
}

impl Severity {
    /// Whether it stands in the way of `healthy`, and fails a validation.
    pub fn matters(self) -> bool {
        self > Self::Info
    }
}

/// Something that could not be looked at.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Gap {
    pub what: String,
    pub reason: String,
    pub target: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Diagnosis {
    pub outcome: Outcome,
    pub primary: Option<Explanation>,
    pub secondary: Vec<Explanation>,
    pub unrelated: Vec<Explanation>,
    pub ruled_out: Vec<RuledOut>,
    pub not_checked: Vec<Gap>,
    pub remedy: Option<Remedy>,
}

// In order of how much they tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Healthy,
    Inconclusive,
    Diagnosed,
}

/// A cause that the evidence supports.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Explanation {
    pub cause: String,
    pub subject: String,
    pub target: String,
    pub severity: Severity,
    pub confidence: f64,
    pub summary: String,
    pub advice: Option<String>,
    /// What it needs, then what supports it.
    pub findings: Vec<Finding>,
    pub evidence: Vec<EvidenceId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RuledOut {
    pub cause: String,
    pub reason: String,
    pub target: String,
}

/// The change that the primary cause calls for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Remedy {
    pub operation: String,
    pub target: Target,
    pub params: Map<String, Value>,
}

impl Remedy {
    pub fn work(&self) -> Work {
        Work::Change { operation: self.operation.clone(), params: self.params.clone() }
    }
}
