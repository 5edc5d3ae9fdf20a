//! Folds what an adapter's probes found into what was known of the host.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use jiff::Timestamp;
use wpdoctor_core::{Certainty, Gap, HOST, Known, Resource, Target};

use crate::scope::{Missing, Scope};
use crate::syntax::{Adapter, Condition, Discovery, Link, Yield};
use crate::{Inventory, clock};

type Resources = BTreeMap<(String, String), Resource>;

impl Scope<'_> {
    /// The host's new inventory, given this scope's ended steps, and what could not be made out.
    pub fn absorb(
        &self,
        adapter: &Adapter,
        discovery: &Discovery,
        known: &Inventory,
        asked: Range<Timestamp>,
    ) -> (Inventory, Vec<Gap>) {
        let (host, now) = (&known.host().target.host, asked.end);
        let identity = |resource: &Resource| (resource.target.kind.clone(), resource.target.key.clone());
        let mut resources: Resources = known.resources().iter().map(|known| (identity(known), known.clone())).collect();
        let shown = discovery.clock.as_ref().and_then(|clock| self.json(clock).ok()?.as_i64());
        if let (Some(shown), Some(host)) = (shown, resources.get_mut(&identity(known.host()))) {
            let value = clock::ahead(shown, &asked, known.clock_ahead()).into();
            host.facts.insert(clock::CLOCK_AHEAD.into(), Known { value, certainty: Certainty::Verified, at: now });
        }
        let mut gaps = Vec::new();
        for (kind, rule) in &discovery.yields {
            if let Err(Missing::Unknown(reason)) = self.yield_kind(&adapter.name, kind, rule, &mut resources, now) {
                gaps.push(Gap { what: format!("every {kind} of {}", adapter.name), reason, target: host.clone() });
            }
        }
        let unlinked = Inventory::new(host, resources.values().cloned().collect());
        for (name, rule) in &discovery.links {
            let (from, to) = name.split_once('.').unwrap_or_default();
            for resource in resources.values_mut().filter(|found| found.target.kind == from && found.gone_at.is_none())
            {
                self.link(&unlinked, resource, to, rule, now);
            }
        }
        (Inventory::new(host, resources.into_values().collect()), gaps)
    }

    /// An error means that the probe was not complete.
    fn yield_kind(
        &self,
        adapter: &str,
        kind: &str,
        rule: &Yield,
        all: &mut Resources,
        now: Timestamp,
    ) -> Result<(), Missing> {
        // Whatever is seen again below is verified again.
        for resource in all.values_mut().filter(|resource| resource.target.kind == kind) {
            let finder = resource.adapter.as_deref().filter(|finder| *finder != adapter);
            let theirs = finder.and_then(|name| self.bundle.adapters.get(name)?.discover.as_ref()?.yields.get(kind));
            doubt(resource, rule, theirs);
        }
        let rows = self.for_each_row(rule.rows.as_ref())?;
        let limit = self.bundle.limits.services_per_host;
        let partial = rule.rows.as_ref().and_then(|rows| self.partial(rows.names()));
        let mut complete = partial.map_or(Ok(()), |reason| Err(Missing::Unknown(reason)));
        let mut seen = HashSet::new();
        for row in rows {
            let target = match row.yielded(kind, rule) {
                Ok(Some(target)) if seen.insert(target.key.clone()) => target,
                Ok(_) => continue,
                Err(missing) => {
                    complete = Err(missing);
                    continue;
                }
            };
            let identity = (target.kind.clone(), target.key.clone());
            if all.len() > limit && !all.contains_key(&identity) {
                return Err(Missing::Unknown(format!("the host is past its limit of {limit} sites and services")));
            }
            let resource = all.entry(identity).or_insert_with(|| Resource::new(target.clone(), Some(adapter.into())));
            if resource.adapter.as_deref() == Some(adapter) {
                (resource.target, resource.gone_at) = (target, None);
            }
            row.observe(resource, rule, now);
        }
        complete?;
        let own =
            all.values_mut().filter(|found| found.target.kind == kind && found.adapter.as_deref() == Some(adapter));
        for lost in own.filter(|found| !seen.contains(&found.target.key)) {
            lost.gone_at.get_or_insert(now);
        }
        Ok(())
    }

    fn yielded(&self, kind: &str, rule: &Yield) -> Result<Option<Target>, Missing> {
        if !rule.keep.as_ref().map_or(Ok(true), |keep| self.test(keep))? {
            return Ok(None);
        }
        let Some(key) = rule.key.as_ref().filter(|_| kind != HOST) else { return Ok(Some(self.target().clone())) };
        let key = self.text(key)?;
        let name = rule.name.as_ref().map_or(Ok(key.clone()), |name| self.text(name))?;
        Ok(Some(Target { host: self.target().host.clone(), kind: kind.into(), key, name }))
    }

    fn observe(&self, resource: &mut Resource, rule: &Yield, at: Timestamp) {
        // In this order, so that what was observed overrides what is true by convention.
        for (facts, certainty) in [(&rule.inferred, Certainty::Inferred), (&rule.facts, Certainty::Verified)] {
            for (name, fact) in facts {
                if let Some(value) = self.json(fact).ok().filter(|value| !value.is_null()) {
                    resource.facts.insert(name.clone(), Known { value, certainty, at });
                }
            }
        }
        for (name, condition) in &rule.capabilities {
            let value = match self.test(condition) {
                Ok(value) => value,
                Err(Missing::Skipped(_)) => false,
                Err(Missing::Unknown(_)) => continue,
            };
            resource.capabilities.insert(name.clone(), Known { value, certainty: Certainty::Verified, at });
        }
    }

    fn link(&self, inventory: &Inventory, resource: &mut Resource, kind: &str, rule: &Link, at: Timestamp) {
        let from = self.with(&resource.target.kind, inventory.facts(&resource.target).unwrap_or_default());
        if rule.absent.as_ref().is_some_and(|absent| from.test(absent) == Ok(true)) {
            resource.links.remove(kind);
            return;
        }
        let matching = |condition: &Condition| -> Vec<&String> {
            let holds = |other: &&Resource| {
                from.with(kind, inventory.facts(&other.target).unwrap_or_default()).test(condition) == Ok(true)
            };
            inventory.all(kind).filter(holds).map(|other| &other.target.key).collect()
        };
        let last = resource.links.get(kind).map(|link| Known { certainty: Certainty::Inferred, ..link.clone() });
        let last_is_there =
            |last: &Known<String>| inventory.get(kind, &last.value).is_some_and(|found| found.gone_at.is_none());
        let guess = |key: &String| Known { value: key.clone(), certainty: Certainty::Inferred, at };
        let link = match matching(&rule.when)[..] {
            [only] => Some(Known { certainty: Certainty::Verified, ..guess(only) }),
            ref several @ [first, ..] => last.filter(|last| several.contains(&&last.value)).or(Some(guess(first))),
            [] if last.as_ref().is_some_and(last_is_there) => last,
            [] => rule.inferred.iter().map(matching).find(|keys| keys.len() == 1).map(|keys| guess(keys[0])).or(last),
        };
        resource.links.extend(link.map(|link| (kind.to_owned(), link)));
    }
}

/// `theirs` is the rule of another adapter that found it. What that one observes is for it alone to doubt.
fn doubt(resource: &mut Resource, rule: &Yield, theirs: Option<&Yield>) {
    let is_ours = |has: &dyn Fn(&Yield) -> bool| has(rule) && !theirs.is_some_and(has);
    let facts = resource.facts.iter_mut().filter(|(name, _)| is_ours(&|rule| rule.facts.contains_key(*name)));
    let capabilities =
        resource.capabilities.iter_mut().filter(|(name, _)| is_ours(&|rule| rule.capabilities.contains_key(*name)));
    for certainty in facts.map(|(_, fact)| &mut fact.certainty).chain(capabilities.map(|(_, has)| &mut has.certainty)) {
        *certainty = Certainty::Inferred;
    }
}
