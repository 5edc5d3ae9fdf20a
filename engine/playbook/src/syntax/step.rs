//! A step: one use of a tool or a skill.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, Seconds, Template};

pub type Steps = IndexMap<String, Step>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(rename = "use")]
    pub uses: String,
    #[serde(default)]
    pub with: IndexMap<String, Template>,
    pub when: Option<Condition>,
    #[serde(default)]
    pub after: Vec<String>,
    pub repeat: Option<Repeat>,
    /// Calls nothing, and gives the oldest answer that the same call got in an earlier plan, within this time.
    pub earlier: Option<Seconds>,
    /// In a validation, the skill's findings that count.
    #[serde(default)]
    pub only: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    #[schemars(range(min = 1, max = 100))]
    pub times: u32,
    pub every: Seconds,
    pub until: Option<Condition>,
}

impl Step {
    /// The steps that must end before this one, which is called `name`, can start.
    pub fn waits_for<'a>(&'a self, name: &'a str, steps: &'a Steps) -> impl Iterator<Item = &'a str> {
        let until = self.repeat.iter().flat_map(|repeat| &repeat.until).flat_map(Condition::names);
        let mentioned = self.with.values().flat_map(Template::names).chain(self.when.iter().flat_map(Condition::names));
        let named =
            mentioned.chain(self.after.iter().map(String::as_str)).chain(until.filter(move |other| *other != name));
        named.filter(|other| steps.contains_key(*other))
    }
}
