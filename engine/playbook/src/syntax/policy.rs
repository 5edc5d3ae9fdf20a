//! Policies. Each section is given once, in whichever file of `policies/` suits.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Policy, Risk};

use super::{Bytes, Format, Fraction, Pattern, Seconds};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PolicyFile {
    pub format: Format,
    #[serde(rename = "policy")]
    pub name: String,
    pub risks: Option<BTreeMap<Risk, String>>,
    pub modes: Option<Policy>,
    pub roles: Option<IndexMap<String, String>>,
    pub budget: Option<Budget>,
    pub limits: Option<Limits>,
    pub confidence: Option<Confidence>,
    pub new_host: Option<Vec<String>>,
    /// Unlike the other sections, rules from several files add up.
    #[serde(default)]
    pub redact: IndexMap<String, Pattern>,
}

/// For each target of a plan.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub tasks: usize,
    pub rounds: usize,
    pub calls: usize,
    pub time: Seconds,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub window: Seconds,
    pub timeout: Seconds,
    pub output: Bytes,
    #[schemars(range(min = 1))]
    pub parallel_tasks: usize,
    #[schemars(range(min = 1))]
    pub attempts: usize,
    pub lease: Seconds,
    pub services_per_host: usize,
    #[schemars(range(min = 1))]
    pub subjects_per_finding: usize,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Confidence {
    pub base: Fraction,
    pub strong: Fraction,
    pub moderate: Fraction,
    pub weak: Fraction,
    pub unknown: Fraction,
    pub rival_gap: Fraction,
    pub rival_cap: Fraction,
}
