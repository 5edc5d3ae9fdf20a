//! What skills find, and what is concluded from it.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::Display;

use crate::{EvidenceId, Hypothesis, IncidentId, PlanId, Target, TaskId, Work};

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
    /// The lines of its evidence that it rests on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// For an event, when its first and last rows happened, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub between: Option<(i64, i64)>,
    /// Where a diagnosis lists it among its notes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
    /// The part of a whole that it stands for, from 0 to 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Mark {
    pub evidence: EvidenceId,
    /// Of the standard output, from 1.
    pub line: usize,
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

/// How often something happened, in equal spans of time. It is shown to people, and decides nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub title: String,
    pub target: Target,
    /// When the first span starts, in seconds since 1970.
    pub from: i64,
    /// The seconds in each span.
    pub every: u32,
    pub counts: Vec<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Diagnosis {
    pub outcome: Outcome,
    pub primary: Option<Explanation>,
    pub secondary: Vec<Explanation>,
    /// How many of `secondary`, from its start, lie between the primary cause and the symptoms.
    pub chain: usize,
    /// What visitors suffer.
    pub symptoms: Vec<Finding>,
    pub unrelated: Vec<Explanation>,
    /// With no root cause, what is amiss or has changed lately.
    #[serde(default)]
    pub anomalies: Vec<Finding>,
    /// Measurements and advice, whatever the outcome. Those with one heading stand together.
    #[serde(default)]
    pub notes: Vec<Finding>,
    pub ruled_out: Vec<RuledOut>,
    /// Causes that could explain what was seen, and were neither shown nor ruled out.
    #[serde(default)]
    pub undecided: Vec<RuledOut>,
    pub not_checked: Vec<Gap>,
    pub remedy: Option<Remedy>,
    /// Whether its host could not be reached, so that it was seen only from outside.
    #[serde(default)]
    pub unreachable: bool,
    /// Only where no cause can be named.
    #[serde(default)]
    pub hypothesis: Option<Hypothesis>,
}

impl Diagnosis {
    /// Among the diagnoses of several targets, the heaviest leads.
    pub fn weight(&self) -> u32 {
        let cause =
            self.primary.as_ref().map_or(0, |cause| cause.severity as u32 * 100 + (cause.confidence * 99.0) as u32);
        self.outcome as u32 * 1000 + cause
    }
}

/// A diagnosis in brief, for lists.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Conclusion {
    pub task: TaskId,
    pub workplan: PlanId,
    pub incident: Option<IncidentId>,
    pub target: Target,
    #[schemars(with = "crate::Moment")]
    pub at: Timestamp,
    pub outcome: Outcome,
    /// These three are the primary cause's.
    pub title: Option<String>,
    pub subject: Option<String>,
    pub confidence: Option<f64>,
    /// Whether its target has since been repaired, or its incident resolved.
    pub settled: bool,
}

// In order of how much they tell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Healthy,
    #[default]
    Inconclusive,
    Diagnosed,
}

/// A cause that the evidence supports.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Explanation {
    pub cause: String,
    /// The cause in the playbook's own words, with none of a host's.
    pub title: String,
    pub subject: String,
    pub target: String,
    pub severity: Severity,
    pub confidence: f64,
    pub summary: String,
    pub advice: Option<String>,
    /// What it needs, then what supports it.
    pub findings: Vec<Finding>,
    pub evidence: Vec<EvidenceId>,
    /// Why it has its rank, and then how its confidence came about.
    #[serde(default)]
    pub why: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RuledOut {
    pub cause: String,
    pub title: String,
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
