//! One host's sites and services, and the ways from one to another.

use std::collections::{BTreeMap, HashMap};

use minijinja::Value;
use wpdoctor_core::{HOST, Known, Resource, Target};

use crate::expr::{from_json, record};

#[derive(Debug)]
pub struct Inventory {
    /// The host itself comes first.
    resources: Vec<Resource>,
    /// Each resource's facts, as expressions see them.
    facts: Vec<Value>,
    positions: HashMap<String, HashMap<String, usize>>,
    by_kind: BTreeMap<String, Value>,
}

impl Inventory {
    pub fn new(host: &str, mut resources: Vec<Resource>) -> Self {
        if !resources.iter().any(|resource| resource.target.kind == HOST) {
            resources.push(Resource::new(Target::host(host), None));
        }
        resources.sort_by_cached_key(|Resource { target, .. }| {
            (target.kind != HOST, target.kind.clone(), target.key.clone())
        });
        let facts: Vec<_> = resources.iter().map(facts_of).collect();
        let mut positions = HashMap::<_, HashMap<_, _>>::new();
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for (position, Resource { target, gone_at, .. }) in resources.iter().enumerate() {
            positions.entry(target.kind.clone()).or_default().insert(target.key.clone(), position);
            by_kind.entry(target.kind.clone()).or_default().extend(gone_at.is_none().then(|| facts[position].clone()));
        }
        let by_kind = by_kind.into_iter().map(|(kind, all)| (kind, all.into())).collect();
        Self { resources, facts, positions, by_kind }
    }

    pub fn host(&self) -> &Resource {
        &self.resources[0]
    }

    pub fn resources(&self) -> &[Resource] {
        &self.resources
    }

    /// Those of a kind that are not gone.
    pub fn all<'a>(&'a self, kind: &str) -> impl Iterator<Item = &'a Resource> {
        self.resources.iter().filter(move |resource| resource.target.kind == kind && resource.gone_at.is_none())
    }

    pub fn get(&self, kind: &str, key: &str) -> Option<&Resource> {
        self.position(kind, key).map(|position| &self.resources[position])
    }

    /// The target, then what it links to, nearest first, then its host.
    pub fn connected(&self, target: &Target) -> Vec<&Resource> {
        let mut found: Vec<_> = self.get(&target.kind, &target.key).into_iter().collect();
        let mut next = 0;
        while let Some(resource) = found.get(next) {
            for linked in resource.links.iter().filter_map(|(kind, link)| self.get(kind, &link.value)) {
                if !found.iter().any(|known| known.target.kind == linked.target.kind) {
                    found.push(linked);
                }
            }
            next += 1;
        }
        found.extend((target.kind != HOST).then(|| self.host()));
        found
    }

    pub fn reach(&self, from: &Target, kind: &str) -> Option<&Resource> {
        self.connected(from).into_iter().find(|resource| resource.target.kind == kind)
    }

    /// What `from` means to something written for `kind`: the one that it uses, or else those that use it.
    pub fn spread(&self, from: &Target, kind: &str) -> Vec<Target> {
        if let Some(used) = self.reach(from, kind) {
            return vec![used.target.clone()];
        }
        let uses_it = |user: &&Resource| self.reach(&user.target, &from.kind).is_some_and(|used| used.target == *from);
        self.all(kind).filter(uses_it).map(|user| user.target.clone()).collect()
    }

    pub fn capability(&self, target: &Target, name: &str) -> Option<&Known<bool>> {
        self.connected(target).into_iter().find_map(|resource| resource.capabilities.get(name))
    }

    pub(crate) fn facts(&self, target: &Target) -> Option<Value> {
        self.position(&target.kind, &target.key).map(|position| self.facts[position].clone())
    }

    pub(crate) fn services<'a>(&self, kinds: impl Iterator<Item = &'a str>) -> Value {
        let none = || Value::from(Vec::<Value>::new());
        record(kinds.map(|kind| (kind, self.by_kind.get(kind).cloned().unwrap_or_else(none))))
    }

    fn position(&self, kind: &str, key: &str) -> Option<usize> {
        self.positions.get(kind)?.get(key).copied()
    }
}

fn facts_of(resource: &Resource) -> Value {
    let facts = resource.facts.iter().map(|(name, fact)| (name.as_str(), from_json(&fact.value)));
    record(facts.chain([("name", resource.target.name.as_str().into()), ("key", resource.target.key.as_str().into())]))
}
