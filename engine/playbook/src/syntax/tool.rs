//! A tool: the contract of one bounded action.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::Risk;

use super::{Condition, Format, Params, Template, Type, WholePattern};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolFile {
    pub format: Format,
    /// Named kinds of text, for the whole bundle.
    #[serde(default)]
    pub types: IndexMap<String, NamedType>,
    /// The tools, by name.
    #[serde(default)]
    pub tools: IndexMap<String, Tool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedType {
    /// A regular expression that the whole text must match.
    pub pattern: WholePattern,
    /// One that does.
    pub example: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    /// What it does.
    pub summary: String,
    /// What to call it where it could not be read.
    pub reads: Option<String>,
    /// The kind of target that it works on.
    pub target: String,
    /// Anything above R0 is a change.
    pub risk: Risk,
    /// It runs what a person typed: off unless the rules allow it, for admins, and approved each time.
    #[serde(default)]
    pub shell: bool,
    /// Capabilities. It is skipped where one is verified absent.
    #[serde(default)]
    pub requires: Vec<String>,
    /// Where this does not hold, a step that uses it is skipped.
    pub when: Option<Condition>,
    /// What a step gives it.
    #[serde(default)]
    pub params: Params,
    /// What it is given where a step's own `with` is silent.
    #[serde(default)]
    pub with: IndexMap<String, Template>,
    /// The fields of its result, each with its type.
    #[serde(default)]
    pub returns: IndexMap<String, Type>,
}

impl Tool {
    pub(crate) fn result(&self) -> Type {
        Type::Record(self.returns.clone())
    }
}
