//! A checked bundle: everything that WPDoctor knows.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};
use wpdoctor_core::{Files, Policy, Redactor, Risk};

use crate::syntax::{
    Adapter, AlertRules, AlertSource, Budget, Cause, Confidence, Discovery, FindingRule, Language, Limits, Manifest,
    MemoryRules, ModelRules, Operation, Params, RolloutDefaults, Skill, SoftwareRule, Tool, Type,
};
use crate::types::NamedTypes;

/// The folders that make up a bundle.
pub const BUNDLE_FOLDERS: [&str; 5] = ["operations", "skills", "checks", "adapters", "policies"];

pub const MAX_BUNDLE_FILES: usize = 20_000;
pub const MAX_BUNDLE_BYTES: usize = 128 << 20;

/// The roles that the engine itself gives work to.
pub(crate) const OPERATOR: &str = "operator";
pub(crate) const REVIEWER: &str = "reviewer";

/// Only [`Bundle::load`] makes one, so every name that one part gives for another can be indexed.
#[derive(Debug)]
pub struct Bundle {
    pub digest: String,
    pub files: Files,
    pub manifest: Option<Manifest>,
    /// What an overlay replaces, each as a noun and a name.
    pub overridden: Vec<String>,
    /// The simple checks. Each is also a skill and a cause.
    pub checks: Vec<String>,
    pub operations: BTreeMap<String, Operation>,
    pub skills: BTreeMap<String, Skill>,
    pub causes: BTreeMap<String, Cause>,
    pub tools: BTreeMap<String, Tool>,
    pub adapters: BTreeMap<String, Adapter>,
    pub policy: Policy,
    pub risks: BTreeMap<Risk, String>,
    /// Each role's title.
    pub roles: IndexMap<String, String>,
    pub limits: Limits,
    pub(crate) rollout: RolloutDefaults,
    pub new_host: Vec<String>,
    /// Those that any expression can name.
    pub(crate) params: Params,
    /// The operation that `wpdoctor diagnose` runs.
    pub any_symptom: Option<String>,
    /// The facts that tell whose server it is.
    pub identifying: Vec<String>,
    pub(crate) software: IndexMap<String, SoftwareRule>,
    pub language: Language,
    pub memory: Option<MemoryRules>,
    pub model: Option<ModelRules>,
    pub(crate) alerts: Option<AlertRules>,
    pub(crate) alert_sources: IndexMap<String, AlertSource>,
    pub redactor: Redactor,
    /// The rules by which a run's inputs are refused.
    pub input_secrets: Redactor,
    pub(crate) budget: Budget,
    pub(crate) confidence: Confidence,
    pub(crate) types: NamedTypes,
    pub kinds: BTreeMap<String, Kind>,
    /// The skill that each finding belongs to.
    pub(crate) owners: BTreeMap<String, String>,
}

/// What the adapters say of one kind of target.
#[derive(Debug, Default)]
pub struct Kind {
    pub facts: BTreeSet<String>,
    /// What checking has worked out for each fact.
    pub(crate) types: BTreeMap<String, Type>,
    pub capabilities: BTreeSet<String>,
    pub links: BTreeSet<String>,
}

impl Bundle {
    /// Its manifest, without which it can't be packed or installed.
    pub fn named(&self) -> Result<&Manifest, &'static str> {
        self.manifest
            .as_ref()
            .ok_or("the bundle has no name; give it a bundle.yaml with `format: 1`, `bundle` and `version`")
    }

    pub fn operator(&self) -> &str {
        &self.roles[OPERATOR]
    }

    pub fn reviewer(&self) -> &str {
        &self.roles[REVIEWER]
    }

    pub fn budget_of(&self, operation: &Operation) -> Budget {
        let (own, usual) = (&operation.budget, self.budget);
        Budget {
            tasks: own.tasks.unwrap_or(usual.tasks),
            rounds: own.rounds.unwrap_or(usual.rounds),
            calls: own.calls.unwrap_or(usual.calls),
            time: own.time.unwrap_or(usual.time),
        }
    }

    /// The named adapters' discoveries and those that they need, each after the ones that it needs.
    pub fn discoveries<'b>(&'b self, adapters: &'b [String]) -> Vec<(&'b Adapter, &'b Discovery)> {
        let needed = |name| self.adapters[name].discover.iter().flat_map(|discovery| &discovery.after).collect();
        let found = closure(adapters, needed).into_iter().map(|name| &self.adapters[name]);
        let mut waiting: Vec<_> = found.filter_map(|adapter| Some((adapter, adapter.discover.as_ref()?))).collect();
        let mut ordered = Vec::new();
        let is_free = |discovery: &Discovery, waiting: &[(&Adapter, _)]| {
            !waiting.iter().any(|(other, _)| discovery.after.contains(&other.name))
        };
        while let Some(free) = waiting.iter().position(|(_, discovery)| is_free(discovery, &waiting)) {
            ordered.push(waiting.remove(free));
        }
        ordered
    }

    pub(crate) fn finding(&self, id: &str) -> Option<(&Skill, &FindingRule)> {
        let skill = &self.skills[self.owners.get(id)?];
        Some((skill, &skill.findings[id]))
    }

    /// The named skills and those that they use as steps.
    pub(crate) fn with_inner_skills<'n>(&self, names: impl IntoIterator<Item = &'n String>) -> Vec<&Skill> {
        let known = |name: &String| self.skills.get_key_value(name).map(|(name, _)| name);
        let found = closure(names.into_iter().filter_map(known), |name| {
            self.skills[name].steps.values().filter_map(|step| known(&step.uses)).collect()
        });
        found.into_iter().map(|name| &self.skills[name]).collect()
    }
}

/// Everything that `next` leads to from `start`, and `start` itself, nearest first.
pub(crate) fn closure<T: Copy + Eq + std::hash::Hash>(
    start: impl IntoIterator<Item = T>,
    mut next: impl FnMut(T) -> Vec<T>,
) -> IndexSet<T> {
    let mut found: IndexSet<T> = start.into_iter().collect();
    let mut visited = 0;
    while let Some(&item) = found.get_index(visited) {
        found.extend(next(item));
        visited += 1;
    }
    found
}
