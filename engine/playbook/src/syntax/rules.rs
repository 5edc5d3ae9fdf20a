//! A tenant's rules, as they are written. They are no part of a bundle.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use wpdoctor_core::{Mode, Risk};

use super::{Format, Seconds};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RulesFile {
    pub format: Option<Format>,
    /// How long approvals last, and who must give them.
    #[serde(default)]
    pub approvals: ApprovalRules,
    /// How often one operation may run unattended on one target.
    #[serde(default)]
    pub unattended: Rate,
    /// Whether `run-shell` may be used.
    #[serde(default)]
    pub shell: bool,
    /// Each applies where all of its lists match.
    #[serde(default)]
    #[schemars(length(max = 2000))]
    pub overrides: Vec<OverrideRule>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ApprovalRules {
    /// How long an approval waits for an answer.
    pub decide_within: Option<Seconds>,
    /// How long it then waits for its change to begin.
    pub use_within: Option<Seconds>,
    /// From this risk up, two people must approve.
    pub second_approver: Option<Risk>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rate {
    /// The most runs.
    pub times: Option<usize>,
    /// In this time.
    pub per: Option<Seconds>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OverrideRule {
    /// Names, in which `*` stands for any text.
    #[schemars(length(min = 1))]
    pub hosts: Option<Vec<String>>,
    /// Hosts' tags, likewise.
    #[schemars(length(min = 1))]
    pub tags: Option<Vec<String>>,
    /// Domains, likewise.
    #[schemars(length(min = 1))]
    pub sites: Option<Vec<String>>,
    /// Operations, likewise.
    #[schemars(length(min = 1))]
    pub operations: Option<Vec<String>>,
    /// What a change's diff names, likewise.
    #[schemars(length(min = 1))]
    pub files: Option<Vec<String>>,
    /// A stricter mode than the tenant's.
    pub mode: Option<Mode>,
    /// The reason for refusing every change.
    pub deny: Option<String>,
    /// The reason for letting no change run unattended.
    pub ask: Option<String>,
    /// When changes may begin.
    #[schemars(length(max = 20))]
    pub windows: Option<Vec<String>>,
    /// Other defaults for the parameters of skills.
    #[serde(default)]
    pub set: Map<String, Value>,
}
