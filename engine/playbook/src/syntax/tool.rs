//! A tool: the contract of one bounded action.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::Risk;

use super::{Condition, Format, Params, Pattern, Template, Type};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolFile {
    pub format: Format,
    #[serde(default)]
    pub types: IndexMap<String, NamedType>,
    #[serde(default)]
    pub tools: IndexMap<String, Tool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedType {
    pub pattern: Pattern,
    pub example: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    pub summary: String,
    pub reads: Option<String>,
    pub target: String,
    pub risk: Risk,
    /// It runs what a person typed: off unless the rules allow it, for admins, and approved each time.
    #[serde(default)]
    pub shell: bool,
    #[serde(default)]
    pub requires: Vec<String>,
    /// Where this does not hold, a step that uses it is skipped.
    pub when: Option<Condition>,
    #[serde(default)]
    pub params: Params,
    /// What it is given where a step's own `with` is silent.
    #[serde(default)]
    pub with: IndexMap<String, Template>,
    #[serde(default)]
    pub returns: IndexMap<String, Type>,
}

impl Tool {
    pub(crate) fn result(&self) -> Type {
        Type::Record(self.returns.clone())
    }
}
