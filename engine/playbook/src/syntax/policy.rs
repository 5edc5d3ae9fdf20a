//! Policies. Each section is given once, in whichever file of `policies/` suits.

use std::collections::BTreeMap;
use std::time::Duration;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Patience, Policy, Retention, Risk};

use super::{Bytes, Format, Fraction, Params, Pattern, Seconds};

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
    pub rollout: Option<RolloutDefaults>,
    pub new_host: Option<Vec<String>>,
    pub any_symptom: Option<String>,
    /// Parameters that any expression can name.
    pub params: Option<Params>,
    /// Unlike the other sections, rules from several files add up.
    #[serde(default)]
    pub redact: IndexMap<String, Pattern>,
    /// Those of this file's rules that a run's inputs may match.
    #[serde(default)]
    pub allow_in_inputs: Vec<String>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RolloutDefaults {
    pub canaries: usize,
    pub canary_watch: Seconds,
    #[schemars(range(min = 1))]
    pub batch: usize,
    #[schemars(range(min = 1))]
    pub max_failures: usize,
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
    pub parallel_tasks_per_plan: usize,
    #[schemars(range(min = 1))]
    pub parallel_tasks_per_host: usize,
    #[schemars(range(min = 1))]
    pub tasks_per_plan: usize,
    #[schemars(range(min = 1))]
    pub attempts: usize,
    #[schemars(range(min = 1))]
    pub change_attempts: usize,
    pub retry_delay: Seconds,
    pub longest_retry_delay: Seconds,
    pub lease: Seconds,
    pub services_per_host: usize,
    #[schemars(range(min = 1))]
    pub subjects_per_finding: usize,
    pub keep_records: Seconds,
    pub keep_audit: Seconds,
}

impl Limits {
    pub fn patience(&self) -> Patience {
        Patience { reads: self.attempts, changes: self.change_attempts }
    }

    pub fn retention(&self) -> Retention {
        Retention { records: self.keep_records.0, audit: self.keep_audit.0 }
    }

    /// The wait after a failed attempt, which doubles with each earlier one.
    pub fn back_off(&self, setbacks: usize) -> Duration {
        self.retry_delay.0.saturating_mul(1 << setbacks.min(30)).min(self.longest_retry_delay.0)
    }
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
