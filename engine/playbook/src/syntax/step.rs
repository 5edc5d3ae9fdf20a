//! A step: one use of a tool or a skill.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, Seconds, Template};

pub type Steps = IndexMap<String, Step>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A tool, or a skill.
    #[serde(rename = "use")]
    pub uses: String,
    /// Its parameters.
    #[serde(default)]
    pub with: IndexMap<String, Template>,
    /// Where this is false, the step is skipped.
    pub when: Option<Condition>,
    /// Steps to wait for, besides those that it mentions.
    #[serde(default)]
    pub after: Vec<String>,
    /// Calls it again and again. The result is the last one.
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
    /// The most calls.
    #[schemars(range(min = 1, max = 100))]
    pub times: u32,
    /// The wait between two.
    pub every: Seconds,
    /// Ends it early.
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
