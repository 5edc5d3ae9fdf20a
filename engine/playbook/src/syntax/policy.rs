//! Policies. Each section is given once, in whichever file of `policies/` suits.

use std::collections::BTreeMap;
use std::time::Duration;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Patience, Policy, Retention, Risk};

use super::{
    AlertRules, AlertSource, Bytes, Format, Fraction, Language, MemoryRules, ModelRules, Params, Pattern, Seconds,
    Template,
};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PolicyFile {
    pub format: Format,
    /// Its name.
    #[serde(rename = "policy")]
    pub name: String,
    /// What each risk level means.
    pub risks: Option<BTreeMap<Risk, String>>,
    /// For each mode and risk, whether a call is allowed.
    pub modes: Option<Policy>,
    /// Each role's title.
    pub roles: Option<IndexMap<String, String>>,
    /// The limits of an investigation, for each target.
    pub budget: Option<Budget>,
    /// The limits of the engine.
    pub limits: Option<Limits>,
    /// How a cause's confidence is worked out.
    pub confidence: Option<Confidence>,
    /// How a change goes over several targets.
    pub rollout: Option<RolloutDefaults>,
    /// The operations that are run on a host that is added.
    pub new_host: Option<Vec<String>>,
    /// The operation that `wpdoctor diagnose` runs.
    pub any_symptom: Option<String>,
    /// The facts that tell whose server it is, which `eval record` replaces.
    pub identifying: Option<Vec<String>>,
    /// What each site can be said to run, by its kind.
    pub software: Option<IndexMap<String, SoftwareRule>>,
    /// The words that `ask` knows, besides the operations' phrases.
    pub language: Option<Language>,
    /// How memories are recalled, and how they fade. Without it, nothing is learned.
    pub memory: Option<MemoryRules>,
    /// What a language model is told, and its budget. Without it, none is asked.
    pub model: Option<ModelRules>,
    /// What an alert starts, and how often.
    pub alerts: Option<AlertRules>,
    /// How each monitor's requests are read. Those of several files add up.
    #[serde(default)]
    pub alert_sources: IndexMap<String, AlertSource>,
    /// Parameters that any expression can name.
    pub params: Option<Params>,
    /// Unlike the other sections, rules from several files add up.
    #[serde(default)]
    pub redact: IndexMap<String, Pattern>,
    /// Those of this file's rules that a run's inputs may match.
    #[serde(default)]
    pub allow_in_inputs: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SoftwareRule {
    /// For a kind of which a site has several, the list.
    pub rows: Option<Template>,
    /// Each one's name. The default is the kind's.
    pub name: Option<Template>,
    /// Its version.
    pub version: Template,
    /// The parameter that lists those which an update leaves alone.
    pub held_by: Option<String>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RolloutDefaults {
    /// How many targets go first.
    pub canaries: usize,
    /// How long those are watched.
    pub canary_watch: Seconds,
    /// How many go at once after that.
    #[schemars(range(min = 1))]
    pub batch: usize,
    /// The failures at which it stops.
    #[schemars(range(min = 1))]
    pub max_failures: usize,
}

/// For each target of a plan.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    /// The most tasks.
    pub tasks: usize,
    /// The most rounds of checks.
    pub rounds: usize,
    /// The most calls.
    pub calls: usize,
    /// The most time at work.
    pub time: Seconds,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// How far back logs are read.
    pub window: Seconds,
    /// How long a command may take.
    pub timeout: Seconds,
    /// The most that is kept of a command's output.
    pub output: Bytes,
    /// The most tasks at work.
    #[schemars(range(min = 1))]
    pub parallel_tasks: usize,
    /// The most of one plan.
    #[schemars(range(min = 1))]
    pub parallel_tasks_per_plan: usize,
    /// The most on one host.
    #[schemars(range(min = 1))]
    pub parallel_tasks_per_host: usize,
    /// The most tasks that a plan may start with.
    #[schemars(range(min = 1))]
    pub tasks_per_plan: usize,
    /// How often a read is tried.
    #[schemars(range(min = 1))]
    pub attempts: usize,
    /// How often a change that has begun is taken up again.
    #[schemars(range(min = 1))]
    pub change_attempts: usize,
    /// The first wait before a retry.
    pub retry_delay: Seconds,
    /// The longest such wait.
    pub longest_retry_delay: Seconds,
    /// How long a silent worker keeps its task.
    pub lease: Seconds,
    /// The most things that are kept of one host.
    pub services_per_host: usize,
    /// The most subjects that one finding fires for.
    #[schemars(range(min = 1))]
    pub subjects_per_finding: usize,
    /// How long plans and their evidence are kept.
    pub keep_records: Seconds,
    /// How long the plans of schedules are kept, and notifications. The default is `keep_records`.
    pub keep_routine: Option<Seconds>,
    /// How long the audit trail is kept.
    pub keep_audit: Seconds,
}

impl Limits {
    pub fn patience(&self) -> Patience {
        Patience { reads: self.attempts, changes: self.change_attempts }
    }

    pub fn retention(&self) -> Retention {
        Retention {
            records: self.keep_records.0,
            routine: self.keep_routine.unwrap_or(self.keep_records).0,
            audit: self.keep_audit.0,
        }
    }

    /// The wait after a failed attempt, which doubles with each earlier one.
    pub fn back_off(&self, setbacks: usize) -> Duration {
        self.retry_delay.0.saturating_mul(1 << setbacks.min(30)).min(self.longest_retry_delay.0)
    }
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Confidence {
    /// That of a cause whose needs all hold.
    pub base: Fraction,
    /// The share of the doubt that a strong support removes.
    pub strong: Fraction,
    /// The same, for a moderate one.
    pub moderate: Fraction,
    /// The same, for a weak one.
    pub weak: Fraction,
    /// What each unknown multiplies it by.
    pub unknown: Fraction,
    /// A rival within this is a close one.
    pub rival_gap: Fraction,
    /// The most that a cause with a close rival gets.
    pub rival_cap: Fraction,
}
