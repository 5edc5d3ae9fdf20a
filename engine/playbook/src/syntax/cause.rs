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
    /// Its name.
    #[serde(rename = "cause")]
    pub name: String,
    /// The fault, as a plain sentence.
    pub summary: String,
    /// How grave it is.
    pub severity: Severity,
    /// Another cause, whose `explains`, `check_with` and `supported_by` stand in for any that this one leaves out.
    pub like: Option<String>,
    /// The symptoms and causes that it can lead to.
    #[serde(default)]
    pub explains: Vec<String>,
    /// Further effects, each with the finding that must hold for this cause to explain it.
    #[serde(default)]
    pub explains_if: IndexMap<String, String>,
    /// It is usually the effect of something else.
    #[serde(default)]
    pub mechanism: bool,
    /// The skills that decide it.
    #[serde(default)]
    pub check_with: Vec<String>,
    /// Findings that must all hold. The first gives the subject.
    #[schemars(length(min = 1))]
    pub needs: Vec<String>,
    /// Findings that raise its confidence, each `strong`, `moderate` or `weak`.
    #[serde(default)]
    pub supported_by: IndexMap<String, Weight>,
    /// Findings that rule it out.
    #[serde(default)]
    pub refuted_by: Vec<String>,
    /// Holds it back until every rival is ruled out.
    #[serde(default)]
    pub last_resort: bool,
    /// What happened. The default is the message of its first need.
    pub say: Option<Template>,
    /// What a person should do about it.
    pub advice: Option<Template>,
    /// The first that applies is proposed.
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
    /// The operation that repairs it.
    pub run: String,
    /// The name of its target, where the links don't lead to just one.
    pub on: Option<Template>,
    /// Further findings that must hold.
    #[serde(default)]
    pub needs: Vec<String>,
    /// A further condition.
    pub when: Option<Condition>,
    /// The operation's parameters.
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
