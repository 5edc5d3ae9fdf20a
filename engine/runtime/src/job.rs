//! One attempt at one task, and what it shares with the rest of its plan.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, OnceLock};

use tokio::sync::Mutex;
use wpdoctor_core::{Access, Event, Lease, Note, Plan, Progress, Store, Task, TransportError};
use wpdoctor_playbook::{Bundle, Inventory, Run, Scope};

use crate::calls::SharedReads;
use crate::{Engine, Result};

/// A plan while it is being driven. Nothing here needs to outlive the process.
pub(crate) struct PlanRun<'a> {
    pub engine: &'a Engine,
    pub bundle: &'a Bundle,
    pub plan: Plan,
    pub reads: SharedReads,
    hosts: Mutex<HashMap<String, Arc<HostRun>>>,
}

pub(crate) struct HostRun {
    pub access: Access,
    /// Held while a discovery is folded in, so that two can't undo each other.
    pub inventory: Mutex<Arc<Inventory>>,
    /// Why the host can't be used. Each further read would only wait to learn the same.
    pub lost: OnceLock<TransportError>,
    run: Arc<Run>,
}

pub(crate) struct Job<'a> {
    pub run: &'a PlanRun<'a>,
    pub host: Arc<HostRun>,
    pub task: Task,
    pub lease: Lease,
    /// How many calls it has made, and how many of those were changes.
    pub calls: AtomicUsize,
    pub changes: AtomicU32,
}

impl<'a> PlanRun<'a> {
    pub fn new(engine: &'a Engine, bundle: &'a Bundle, plan: Plan) -> Self {
        Self { engine, bundle, plan, reads: SharedReads::default(), hosts: Mutex::default() }
    }

    async fn host(&self, name: &str) -> Result<Arc<HostRun>> {
        if let Some(host) = self.hosts.lock().await.get(name) {
            return Ok(host.clone());
        }
        let (engine, spec) = (self.engine, &self.plan.spec);
        let (now, (window, is_chosen)) = (spec.created_at.as_second(), self.bundle.window(&spec.inputs));
        // What was logged before a repair is not held against the host after it.
        let repaired = engine.store.last_repair(name, spec.created_at).await?.filter(|_| !is_chosen);
        let since = repaired.map_or(now - window, |at| (now - window).max(at.as_second() + 1));
        let host = HostRun {
            access: engine.host(name).await?.access,
            inventory: Mutex::new(Arc::new(engine.inventory(name).await?)),
            lost: OnceLock::new(),
            run: Arc::new(Run { id: spec.run.clone(), now, since, inputs: spec.inputs.clone() }),
        };
        Ok(self.hosts.lock().await.entry(name.into()).or_insert(Arc::new(host)).clone())
    }
}

impl<'a> Job<'a> {
    pub async fn new(run: &'a PlanRun<'a>, task: Task, lease: Lease) -> Result<Self> {
        let host = run.host(&task.spec.target.host).await?;
        Ok(Self { run, host, task, lease, calls: AtomicUsize::new(0), changes: AtomicU32::new(0) })
    }

    pub fn store(&self) -> &dyn Store {
        self.run.engine.store()
    }

    pub async fn inventory(&self) -> Arc<Inventory> {
        self.host.inventory.lock().await.clone()
    }

    /// The task's target, with the facts that are known now.
    pub async fn scope(&self) -> Scope<'a> {
        Scope::new(self.run.bundle, self.inventory().await, self.host.run.clone(), &self.task.spec.target)
    }

    /// The title of the role that claimed the task.
    pub fn actor(&self) -> &str {
        &self.run.bundle.roles[&self.task.spec.role]
    }

    pub fn note(&self, event: Event, message: impl Into<String>) -> Note {
        Note::new(event, self.actor(), message)
    }

    pub async fn advance(&self, progress: Progress) -> Result<()> {
        Ok(self.store().advance(self.lease, progress).await?)
    }

    pub async fn narrate(&self, note: Note) -> Result<()> {
        self.advance(Progress { notes: vec![note], ..Progress::default() }).await
    }
}
