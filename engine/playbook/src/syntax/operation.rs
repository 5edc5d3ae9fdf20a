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
    /// Its name.
    #[serde(rename = "operation")]
    pub name: String,
    /// What it does, as a plain sentence.
    pub summary: String,
    /// The kind of target that it is written for, such as `site` or `host`.
    pub target: String,
    /// R0 only reads. It may not be lower than that of any tool that it uses.
    pub risk: Risk,
    /// What people say when they need it. For a change, each starts with its verb.
    #[serde(default)]
    pub phrases: Vec<String>,
    /// Weaker phrases, which count only where no operation's `phrases` fit.
    #[serde(default)]
    pub topics: Vec<String>,
    /// Who leads it.
    pub role: Option<String>,
    /// Another diagnosis, whose adapters and skills come before this one's own, or another operation's `change`.
    pub like: Option<String>,
    /// Capabilities that must be verified present.
    #[serde(default)]
    pub requires: Vec<String>,
    /// Whether a run opens an incident.
    #[serde(default)]
    pub opens_incident: bool,
    /// What `--set` can give it.
    #[serde(default)]
    pub params: Params,
    /// Other defaults for the parameters of its skills.
    #[serde(default)]
    pub set: Map<String, Value>,
    /// Adapters whose facts are refreshed first.
    #[serde(default)]
    pub discover: Vec<String>,
    /// The skills to start with. Causes bring the rest.
    #[serde(default)]
    pub diagnose: Vec<String>,
    /// Every simple check on its kind of target joins its `diagnose`.
    #[serde(default)]
    pub takes_checks: bool,
    /// Tried when all that `diagnose` led to has named no root cause.
    #[serde(default)]
    pub otherwise: Vec<String>,
    /// Run last, if something is wrong and there is still no root cause. All that they find is listed.
    #[serde(default)]
    pub anomalies: Vec<String>,
    /// Run in place of `diagnose` on a host that can't be reached.
    #[serde(default)]
    pub if_unreachable: Vec<String>,
    /// Other limits than the policy's, for each target.
    #[serde(default)]
    pub budget: BudgetOverride,
    /// For a change, what is read before approval and again after it.
    #[serde(default)]
    pub steps: Steps,
    /// What it changes, how that is validated, and how it is undone.
    #[serde(default, deserialize_with = "shared")]
    #[schemars(with = "Option<Change>")]
    pub change: Option<Arc<Change>>,
    /// Adapters whose facts are refreshed once, after all of a host's changes have ended.
    #[serde(default)]
    pub rediscover: Vec<String>,
    /// Over several targets it goes a canary first, then in batches, on one approval.
    #[serde(default)]
    pub rollout: bool,
    /// Puts it on the Updates page.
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
    /// The most tasks.
    pub tasks: Option<usize>,
    /// The most rounds of checks.
    pub rounds: Option<usize>,
    /// The most calls.
    pub calls: Option<usize>,
    /// The most time at work.
    pub time: Option<Seconds>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// Where this is false there is nothing to change.
    pub when: Option<Condition>,
    /// Why there is nothing to change, where `when` is false.
    pub otherwise: Option<Template>,
    /// What will be done, for whoever approves it.
    pub say: Template,
    /// What will differ, for whoever approves it.
    #[serde(default)]
    pub diff: Vec<EditRule>,
    /// Kinds of service that are locked, besides the target.
    #[serde(default)]
    pub lock: Vec<String>,
    /// What must hold, or the change is refused.
    #[serde(default)]
    pub preconditions: Vec<Precondition>,
    /// Tools that save what the undo needs.
    #[serde(default)]
    pub snapshot: Vec<Step>,
    /// The tools that make the change, in order.
    #[serde(rename = "do")]
    #[schemars(length(min = 1))]
    pub apply: Vec<Step>,
    /// Skills that must find nothing amiss afterwards.
    #[serde(default)]
    pub validate: Vec<Step>,
    /// Tools that take it back. They must be safe after any part of `do`.
    #[serde(default)]
    pub undo: Vec<Step>,
    /// Why there is no `undo`.
    pub irreversible: Option<String>,
    /// Skills that must find nothing amiss after an undo.
    #[serde(default)]
    pub after_undo: Vec<Step>,
    /// Reads whose output differs once somebody has touched what the change made. `workplan rollback` needs them.
    #[serde(default)]
    pub fingerprint: Vec<Step>,
    /// Shown with the approval. With any, it never runs unattended.
    #[serde(default)]
    pub cautions: Vec<Caution>,
    /// It only relieves the fault, and this is still to be done.
    pub stopgap: Option<Template>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Caution {
    /// When it applies.
    pub when: Option<Condition>,
    /// What to be careful of.
    pub say: Template,
}

/// What the facts show that the operation could bring up to date.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PendingRule {
    /// Its heading on the page.
    pub title: String,
    /// A list from the target's facts.
    pub rows: Template,
    /// What each row is called.
    pub name: Template,
    /// The version that is there.
    pub installed: Template,
    /// The version that is offered.
    pub offered: Template,
    /// The parameter that takes a list of the names.
    pub param: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Precondition {
    /// What must hold.
    pub that: Condition,
    /// The reason that is given if it does not.
    #[serde(rename = "else")]
    pub otherwise: Template,
}

/// Tells whoever approves what will differ. It changes nothing itself.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EditRule {
    /// When it is shown.
    pub when: Option<Condition>,
    /// Repeats it for each `row`.
    pub rows: Option<Template>,
    /// What is edited.
    pub file: Template,
    /// Where in the file.
    pub line: Option<Template>,
    /// The text that goes.
    pub before: Option<Template>,
    /// The text that comes.
    pub after: Option<Template>,
}
