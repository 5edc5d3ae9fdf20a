//! A skill: reads, and the findings that they can show.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::Severity;

use super::{Condition, Format, Params, Steps, Template};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub format: Format,
    #[serde(rename = "skill")]
    pub name: String,
    pub summary: String,
    pub role: String,
    pub target: String,
    #[serde(default)]
    pub requires: Vec<String>,
    #[serde(default)]
    pub params: Params,
    #[serde(default)]
    pub steps: Steps,
    #[serde(default)]
    pub findings: IndexMap<String, FindingRule>,
    /// By title. They are read after the steps, and no finding can name them.
    #[serde(default)]
    pub charts: Steps,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FindingRule {
    pub severity: Severity,
    #[serde(default)]
    pub symptom: bool,
    pub rows: Option<Template>,
    #[serde(rename = "where")]
    pub keep: Option<Condition>,
    pub subject: Option<SubjectRule>,
    pub when: Option<Condition>,
    pub say: Template,
    pub otherwise: Option<Template>,
    /// Has it reported under this heading, whatever the verdict.
    pub heading: Option<String>,
    /// The part of a whole that it stands for, from 0 to 1. The largest is reported first.
    pub share: Option<Template>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct SubjectRule {
    pub kind: String,
    pub name: Template,
    #[serde(flatten)]
    pub fields: IndexMap<String, Template>,
}

impl SubjectRule {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.name.names().chain(self.fields.values().flat_map(Template::names))
    }
}
