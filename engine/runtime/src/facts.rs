//! What is known of a host, site or service, beside what adapters could have found out and have not.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::Serialize;
use wpdoctor_core::{Known, Resource, Target};

use crate::Engine;

/// In each map, nothing stands for unknown. A size, a duration or a time is written as a sentence would have it.
#[derive(Serialize)]
pub struct FactSheet {
    #[serde(flatten)]
    pub target: Target,
    pub gone_at: Option<Timestamp>,
    pub facts: BTreeMap<String, Option<Known<serde_json::Value>>>,
    pub capabilities: BTreeMap<String, Option<Known<bool>>>,
    pub links: BTreeMap<String, Option<Known<String>>>,
}

impl Engine {
    pub fn fact_sheet(&self, resource: &Resource) -> FactSheet {
        let bundle = self.bundle();
        let kind = bundle.kinds.get(&resource.target.kind);
        let mut facts = resource.facts.clone();
        for (name, known) in &mut facts {
            known.value = bundle.readable_fact(&resource.target.kind, name, &known.value);
        }
        FactSheet {
            target: resource.target.clone(),
            gone_at: resource.gone_at,
            facts: with_unknowns(&facts, kind.map(|kind| &kind.facts)),
            capabilities: with_unknowns(&resource.capabilities, kind.map(|kind| &kind.capabilities)),
            links: with_unknowns(&resource.links, kind.map(|kind| &kind.links)),
        }
    }
}

fn with_unknowns<T: Clone>(
    known: &BTreeMap<String, T>,
    expected: Option<&BTreeSet<String>>,
) -> BTreeMap<String, Option<T>> {
    expected.into_iter().flatten().chain(known.keys()).map(|name| (name.clone(), known.get(name).cloned())).collect()
}
