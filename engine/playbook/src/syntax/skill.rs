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
    /// Its name.
    #[serde(rename = "skill")]
    pub name: String,
    /// What it does. It is narrated after "Going to".
    pub summary: String,
    /// Who does it.
    pub role: String,
    /// The kind of target that it is written for, such as `site` or `host`.
    pub target: String,
    /// Capabilities. It is skipped where one is verified absent.
    #[serde(default)]
    pub requires: Vec<String>,
    /// Its thresholds, which `--set` can change.
    #[serde(default)]
    pub params: Params,
    /// What it reads, by name.
    #[serde(default)]
    pub steps: Steps,
    /// What it can show, by id.
    #[serde(default)]
    pub findings: IndexMap<String, FindingRule>,
    /// By title. They are read after the steps, and no finding can name them.
    #[serde(default)]
    pub charts: Steps,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FindingRule {
    /// An `info` finding is only context.
    pub severity: Severity,
    /// Whether it is something that visitors suffer, which a diagnosis must explain.
    #[serde(default)]
    pub symptom: bool,
    /// The evidence. Without `when`, it fires if there is a row.
    pub rows: Option<Template>,
    /// A condition on `row` that keeps only some of the rows.
    #[serde(rename = "where")]
    pub keep: Option<Condition>,
    /// What it is about. The default is the target.
    pub subject: Option<SubjectRule>,
    /// The condition on which it fires.
    pub when: Option<Condition>,
    /// Its message.
    pub say: Template,
    /// The reason that is given when its absence rules a cause out.
    pub otherwise: Option<Template>,
    /// No cause names it, on purpose: it is context, or an anomaly. This only quiets `lint`.
    #[serde(default)]
    pub standalone: bool,
    /// Has it reported under this heading, whatever the verdict.
    pub heading: Option<String>,
    /// The part of a whole that it stands for, from 0 to 1. The largest is reported first.
    pub share: Option<Template>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct SubjectRule {
    /// What sort of thing it is.
    pub kind: String,
    /// Which one. If this mentions `row`, each is judged alone.
    pub name: Template,
    #[serde(flatten)]
    pub fields: IndexMap<String, Template>,
}

impl SubjectRule {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.name.names().chain(self.fields.values().flat_map(Template::names))
    }
}
