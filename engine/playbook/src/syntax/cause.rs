//! A cause: a hypothesis over findings.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::Severity;

use super::{Condition, Format, Template};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cause {
    pub format: Format,
    #[serde(rename = "cause")]
    pub name: String,
    pub summary: String,
    pub severity: Severity,
    /// Another cause, whose `explains`, `check_with` and `supported_by` stand in for any that this one leaves out.
    pub like: Option<String>,
    #[serde(default)]
    pub explains: Vec<String>,
    /// Further effects, each with the finding that must hold for this cause to explain it.
    #[serde(default)]
    pub explains_if: IndexMap<String, String>,
    /// It is usually the effect of something else.
    #[serde(default)]
    pub mechanism: bool,
    #[serde(default)]
    pub check_with: Vec<String>,
    #[schemars(length(min = 1))]
    pub needs: Vec<String>,
    #[serde(default)]
    pub supported_by: IndexMap<String, Weight>,
    #[serde(default)]
    pub refuted_by: Vec<String>,
    #[serde(default)]
    pub last_resort: bool,
    pub say: Option<Template>,
    pub advice: Option<Template>,
    #[serde(default)]
    pub remedies: Vec<RemedyRule>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    Strong,
    Moderate,
    Weak,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RemedyRule {
    pub run: String,
    /// The name of its target, where the links don't lead to just one.
    pub on: Option<Template>,
    #[serde(default)]
    pub needs: Vec<String>,
    pub when: Option<Condition>,
    #[serde(default)]
    pub with: IndexMap<String, Template>,
}

impl Cause {
    /// The findings whose subjects can add fields to this cause's.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &String> {
        let remedies = self.remedies.iter().flat_map(|remedy| &remedy.needs);
        self.needs.iter().chain(self.supported_by.keys()).chain(remedies)
    }
}
