//! Runs an adapter's probes, and stores what they found.

use std::sync::Arc;

use wpdoctor_core::{Event, Gap, HOST, Progress, Resource, Target, TaskResult, TaskStatus, count};
use wpdoctor_playbook::Inventory;
use wpdoctor_playbook::syntax::Adapter;

use crate::Result;
use crate::job::Job;

/// How many targets the narration names at a time.
const NAMED: usize = 8;

impl<'a> Job<'a> {
    pub(super) async fn discovery_task(&self, adapter: &'a Adapter) -> Result<Progress> {
        let gaps = match self.discover(adapter).await? {
            Ok(gaps) => gaps,
            Err(reason) => return Ok(self.fail(reason)),
        };
        let inventory = self.inventory().await;
        let kinds = adapter.discover.iter().flat_map(|discovery| discovery.yields.keys()).filter(|kind| *kind != HOST);
        let known = kinds.map(|kind| (inventory.all(kind).count(), kind)).filter(|(number, _)| *number > 0);
        let counts = Vec::from_iter(known.map(|(number, kind)| count(number, &kind.replace('_', " "))));
        let mut summary = if counts.is_empty() { "Done.".into() } else { format!("Knows of {}.", counts.join(", ")) };
        if !gaps.is_empty() {
            summary += &format!(" {} could not be read.", count(gaps.len(), "thing"));
        }
        Ok(self.end(TaskStatus::Done, Event::TaskCompleted, summary, TaskResult { gaps, ..TaskResult::default() }))
    }

    /// Gives what could not be read, or else why the host gave no answer at all.
    pub(super) async fn discover(&self, adapter: &'a Adapter) -> Result<Result<Vec<Gap>, String>> {
        let scope = self.scope().await.on(&Target::host(&self.task.spec.target.host));
        let Some(discovery) = adapter.discover.as_ref().filter(|_| scope.allows(&adapter.requires).is_ok()) else {
            return Ok(Ok(Vec::new()));
        };
        // An answer that is shared may be old, and would show a clock that is behind.
        let started = self.engine.clock.now();
        let (scope, mut shown) = self.steps(scope, &discovery.steps, discovery.clock.is_some()).await?;
        let asked = started..self.engine.clock.now();
        // An outage of the connection says nothing about the host, so what is known of it stays as it is.
        if let Some(error) = self.cut_off.get() {
            return Ok(Err(error.to_string()));
        }
        // Another plan may have stored what it found since this one last looked.
        let _turn = self.engine.inventory_lock.lock().await;
        let known = self.engine.inventory(&scope.target().host).await?;
        let (inventory, gaps) = scope.absorb(adapter, discovery, &known, asked);
        let is_changed = |found: &&Resource| known.get(&found.target.kind, &found.target.key) != Some(found);
        self.store().save_resources(inventory.resources().iter().filter(is_changed).cloned().collect()).await?;
        self.tell_differences(&known, &inventory).await?;
        *self.host.inventory.lock().await = Arc::new(inventory);
        let new_gaps: Vec<_> =
            gaps.into_iter().filter(|gap| !shown.gaps.iter().any(|own| own.reason == gap.reason)).collect();
        shown.gaps.extend(new_gaps);
        Ok(Ok(shown.gaps))
    }

    async fn tell_differences(&self, known: &Inventory, inventory: &Inventory) -> Result<()> {
        for (verb, targets) in [("Found", only_in(inventory, known)), ("No longer sees", only_in(known, inventory))] {
            for alike in targets.chunk_by(|a, b| a.kind == b.kind) {
                self.narrate(self.note(Event::Discovered, format!("{verb} {}.", listed(alike)))).await?;
            }
        }
        let mut changes = inventory.resources().iter().filter_map(|found| {
            let phrases = self.bundle.what_changed(known.get(&found.target.kind, &found.target.key)?, found);
            (!phrases.is_empty()).then(|| format!("Changed on {}: {}.", found.target, phrases.join("; ")))
        });
        let mut told = Vec::from_iter(changes.by_ref().take(NAMED));
        told.extend(Some(changes.count()).filter(|rest| *rest > 0).map(|rest| format!("{rest} more changed too.")));
        for change in told {
            self.narrate(self.note(Event::Discovered, change)).await?;
        }
        Ok(())
    }
}

/// The sites and services that are there in one inventory and not in the other.
fn only_in<'i>(one: &'i Inventory, other: &Inventory) -> Vec<&'i Target> {
    let is_in_other = |target: &Target| other.get(&target.kind, &target.key).is_some_and(|same| same.gone_at.is_none());
    let present = one.resources().iter().filter(|resource| resource.gone_at.is_none());
    present.map(|resource| &resource.target).filter(|target| !is_in_other(target)).collect()
}

/// `3 pools on web1: blog, shop, www`, for targets of one kind.
fn listed(targets: &[&Target]) -> String {
    let names = targets.iter().take(NAMED).map(|target| target.name.as_str());
    let names: Vec<_> = names.chain((targets.len() > NAMED).then_some("and more")).collect();
    let Target { kind, host, .. } = targets[0];
    format!("{} on {host}: {}", count(targets.len(), &kind.replace('_', " ")), names.join(", "))
}
