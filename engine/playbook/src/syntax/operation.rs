//! An operation: what a person asks for.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};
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
    /// Another diagnosis, whose adapters and skills come before this one's own, or another operation's `change`.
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
    #[serde(default, deserialize_with = "shared")]
    #[schemars(with = "Option<Change>")]
    pub change: Option<Arc<Change>>,
    /// Adapters whose facts are refreshed once, after all of a host's changes have ended.
    #[serde(default)]
    pub rediscover: Vec<String>,
    /// Over several targets it goes a canary first, then in batches, on one approval.
    #[serde(default)]
    pub rollout: bool,
    pub pending: Option<PendingRule>,
}

fn shared<'de, D: Deserializer<'de>>(written: D) -> Result<Option<Arc<Change>>, D::Error> {
    Ok(Option::deserialize(written)?.map(Arc::new))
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
    /// Why there is nothing to change, where `when` is false.
    pub otherwise: Option<Template>,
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
    #[serde(default)]
    pub after_undo: Vec<Step>,
    /// Reads whose output differs once somebody has touched what the change made. `workplan rollback` needs them.
    #[serde(default)]
    pub fingerprint: Vec<Step>,
    #[serde(default)]
    pub cautions: Vec<Caution>,
    /// It only relieves the fault, and this is still to be done.
    pub stopgap: Option<Template>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Caution {
    pub when: Option<Condition>,
    pub say: Template,
}

/// What the facts show that the operation could bring up to date.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PendingRule {
    pub title: String,
    pub rows: Template,
    pub name: Template,
    pub installed: Template,
    pub offered: Template,
    /// The parameter that takes a list of the names.
    pub param: Option<String>,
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
