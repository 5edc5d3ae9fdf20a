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
    #[serde(default)]
    pub approvals: ApprovalRules,
    #[serde(default)]
    pub unattended: Rate,
    #[serde(default)]
    pub shell: bool,
    #[serde(default)]
    #[schemars(length(max = 2000))]
    pub overrides: Vec<OverrideRule>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ApprovalRules {
    pub decide_within: Option<Seconds>,
    pub use_within: Option<Seconds>,
    pub second_approver: Option<Risk>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rate {
    pub times: Option<usize>,
    pub per: Option<Seconds>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OverrideRule {
    #[schemars(length(min = 1))]
    pub hosts: Option<Vec<String>>,
    #[schemars(length(min = 1))]
    pub tags: Option<Vec<String>>,
    #[schemars(length(min = 1))]
    pub sites: Option<Vec<String>>,
    #[schemars(length(min = 1))]
    pub operations: Option<Vec<String>>,
    pub mode: Option<Mode>,
    pub deny: Option<String>,
    #[schemars(length(max = 20))]
    pub windows: Option<Vec<String>>,
    #[serde(default)]
    pub set: Map<String, Value>,
}
