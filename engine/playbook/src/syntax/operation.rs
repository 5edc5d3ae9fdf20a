//! An operation: what a person asks for.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use wpdoctor_core::Risk;

use super::{Condition, Format, Params, Seconds, Step, Steps, Template};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Operation {
    pub format: Format,
    #[serde(rename = "operation")]
    pub name: String,
    pub summary: String,
    pub target: String,
    pub risk: Risk,
    pub role: Option<String>,
    /// Another diagnosis, whose adapters and skills come before this one's own.
    pub like: Option<String>,
    #[serde(default)]
    pub requires: Vec<String>,
    #[serde(default)]
    pub opens_incident: bool,
    #[serde(default)]
    pub params: Params,
    /// Other defaults for the parameters of its skills.
    #[serde(default)]
    pub set: Map<String, Value>,
    #[serde(default)]
    pub discover: Vec<String>,
    #[serde(default)]
    pub diagnose: Vec<String>,
    /// Tried when all that `diagnose` led to has named no root cause.
    #[serde(default)]
    pub otherwise: Vec<String>,
    /// Run last, if something is wrong and there is still no root cause. All that they find is listed.
    #[serde(default)]
    pub anomalies: Vec<String>,
    /// Run in place of `diagnose` on a host that can't be reached.
    #[serde(default)]
    pub if_unreachable: Vec<String>,
    #[serde(default)]
    pub budget: BudgetOverride,
    #[serde(default)]
    pub steps: Steps,
    pub change: Option<Change>,
}

impl Operation {
    /// The lists that `like` passes on.
    pub(crate) fn lists(&mut self) -> [&mut Vec<String>; 5] {
        [&mut self.discover, &mut self.diagnose, &mut self.otherwise, &mut self.anomalies, &mut self.if_unreachable]
    }

    /// Each list of skills, with its key.
    pub(crate) fn skills(&self) -> [(&'static str, &[String]); 4] {
        [
            ("diagnose", &self.diagnose),
            ("otherwise", &self.otherwise),
            ("anomalies", &self.anomalies),
            ("if_unreachable", &self.if_unreachable),
        ]
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BudgetOverride {
    pub tasks: Option<usize>,
    pub rounds: Option<usize>,
    pub calls: Option<usize>,
    pub time: Option<Seconds>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub when: Option<Condition>,
    pub say: Template,
    #[serde(default)]
    pub diff: Vec<EditRule>,
    #[serde(default)]
    pub lock: Vec<String>,
    #[serde(default)]
    pub preconditions: Vec<Precondition>,
    #[serde(default)]
    pub snapshot: Vec<Step>,
    #[serde(rename = "do")]
    #[schemars(length(min = 1))]
    pub apply: Vec<Step>,
    #[serde(default)]
    pub validate: Vec<Step>,
    #[serde(default)]
    pub undo: Vec<Step>,
    pub irreversible: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Precondition {
    pub that: Condition,
    #[serde(rename = "else")]
    pub otherwise: Template,
}

/// Tells whoever approves what will differ. It changes nothing itself.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EditRule {
    pub when: Option<Condition>,
    pub rows: Option<Template>,
    pub file: Template,
    pub line: Option<Template>,
    pub before: Option<Template>,
    pub after: Option<Template>,
}
