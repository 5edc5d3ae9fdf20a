//! Runs an adapter's probes, and stores what they found.

use std::sync::Arc;

use wpdoctor_core::{Event, Gap, HOST, Progress, Resource, Target, TaskResult, TaskStatus, count};
use wpdoctor_playbook::syntax::Adapter;

use crate::Result;
use crate::job::Job;

impl<'a> Job<'a> {
    pub(super) async fn discovery_task(&self, adapter: &'a Adapter) -> Result<Progress> {
        let gaps = match self.discover(adapter).await? {
            Ok(gaps) => gaps,
            Err(reason) => return Ok(self.fail(reason)),
        };
        let inventory = self.inventory().await;
        let kinds = adapter.discover.iter().flat_map(|discovery| discovery.yields.keys()).filter(|kind| *kind != HOST);
        let counts: Vec<_> = kinds.map(|kind| count(inventory.all(kind).count(), &kind.replace('_', " "))).collect();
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
        let (scope, mut shown) = self.steps(scope, &discovery.steps, false).await?;
        // An outage of the connection says nothing about the host, so what is known of it stays as it is.
        if let Some(error) = self.host.lost.get() {
            return Ok(Err(error.to_string()));
        }
        let mut known = self.host.inventory.lock().await;
        let (inventory, gaps) = scope.absorb(adapter, discovery, &known, self.run.engine.clock.now());
        let is_changed = |found: &&Resource| known.get(&found.target.kind, &found.target.key) != Some(found);
        self.store().save_resources(inventory.resources().iter().filter(is_changed).cloned().collect()).await?;
        *known = Arc::new(inventory);
        let new_gaps: Vec<_> =
            gaps.into_iter().filter(|gap| !shown.gaps.iter().any(|own| own.reason == gap.reason)).collect();
        shown.gaps.extend(new_gaps);
        Ok(Ok(shown.gaps))
    }
}
