//! What a login lets WPDoctor do on its host, worked out from the facts and without a call.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Serialize;
use wpdoctor_core::Resource;

use crate::scope::{Missing, Run, Scope};
use crate::syntax::{Operation, Step};
use crate::{AccessLevel, Bundle, Inventory};

#[derive(Debug, Serialize)]
pub struct Allowance {
    /// The level of the login's dispatcher, if commands go through one.
    pub dispatcher: Option<AccessLevel>,
    pub reads: Vec<Allowed>,
    pub changes: Vec<Allowed>,
}

#[derive(Debug, Serialize)]
pub struct Allowed {
    /// What is read, or the name of a changing operation.
    pub what: String,
    #[serde(flatten)]
    pub verdict: Verdict,
}

/// The worse of two is the greater.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Verdict {
    pub allowed: Extent,
    /// The level of dispatcher that would allow it in full.
    pub takes: Option<AccessLevel>,
    pub reason: Option<String>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Extent {
    #[default]
    Yes,
    Partly,
    No,
}

impl Bundle {
    /// Leaves out what has nothing to work on there.
    pub fn allowance(&self, inventory: Inventory) -> Allowance {
        let host = inventory.host().target.clone();
        let run = Run::default();
        let scope = Scope::new(self, Arc::new(inventory), Arc::new(run), &host);

        let mut reads = IndexMap::<_, Verdict>::new();
        for (name, tool) in self.tools.iter().filter(|(_, tool)| !tool.risk.changes()) {
            if let Some(verdict) = scope.inventory.all(&tool.target).filter_map(|on| scope.verdict(name, on)).max() {
                let known = reads.entry(tool.reads.as_ref().unwrap_or(&tool.summary)).or_default();
                *known = std::mem::take(known).max(verdict);
            }
        }
        let changes = self.operations.values().filter_map(|each| Some((&each.name, scope.verdict_on_change(each)?)));
        let allowed = |(what, verdict): (&String, _)| Allowed { what: what.clone(), verdict };
        Allowance {
            dispatcher: scope.dispatching().1,
            reads: reads.into_iter().map(allowed).collect(),
            changes: changes.map(allowed).collect(),
        }
    }
}

impl Scope<'_> {
    fn verdict(&self, tool: &str, on: &Resource) -> Option<Verdict> {
        let there = self.on(&on.target);
        there.allows(&self.bundle.tools.get(tool)?.requires).ok()?;
        let way = there.way_to(tool).ok()?;
        if !way.command.runs_on_host() {
            let reason = way.command.refuse.clone()?;
            return Some(Verdict { allowed: Extent::No, takes: None, reason: Some(reason) });
        }
        let (allowed, reason) = match there.launcher(&way).map(|launcher| &launcher.caveat) {
            Ok(None) => return Some(Verdict::default()),
            Ok(Some(caveat)) => (Extent::Partly, caveat.clone()),
            Err(Missing::Skipped(reason) | Missing::Unknown(reason)) => (Extent::No, reason),
        };
        Some(Verdict { allowed, takes: way.can_be_dispatched().then(|| way.level()), reason: Some(reason) })
    }

    fn verdict_on_change(&self, operation: &Operation) -> Option<Verdict> {
        let change = operation.change.as_ref()?;
        let steps =
            || operation.steps.values().chain([&change.snapshot, &change.apply, &change.undo].into_iter().flatten());
        let on_target = |target: &Resource| {
            let place = |step: &Step| self.inventory.reach(&target.target, &self.bundle.tools.get(&step.uses)?.target);
            // Such a change is for software that the host does not have, which no access would put right.
            let has_no_adapter =
                |step: &Step| place(step).is_some_and(|on| self.on(&on.target).way_to(&step.uses).is_err());
            if change.apply.iter().any(|step| step.when.is_none() && has_no_adapter(step)) {
                return None;
            }
            let verdicts = steps().filter_map(|step| self.verdict(&step.uses, place(step)?));
            let lack = operation.check_capabilities(&self.inventory, &target.target).err();
            verdicts.chain(lack.map(|reason| Verdict { allowed: Extent::No, takes: None, reason: Some(reason) })).max()
        };
        // One site that it can't work on, for a reason of the site's own, says nothing about the access.
        let verdict = self.inventory.all(&operation.target).filter_map(on_target).min()?;
        // A login that sees little may not find what the changing steps work on, and they would be left out.
        let least = AccessLevel::for_risk(operation.risk);
        Some(Verdict { takes: verdict.takes.map(|level| level.max(least)), ..verdict })
    }
}
