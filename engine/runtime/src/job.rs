//! One attempt at one task, and what it shares with the rest of its plan.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use serde_json::{Map, Value};
use tokio::sync::Mutex;
use tracing::{Span, info_span};
use wpdoctor_core::{
    Access, Event, Host, Intent, Lease, Note, Plan, Progress, Proposal, SITE, Store, Task, TransportError, Work,
};
use wpdoctor_playbook::syntax::Operation;
use wpdoctor_playbook::{Bundle, Inventory, Run, Scope};

use crate::calls::SharedReads;
use crate::{Engine, Result};

/// A plan may go through hundreds of hosts, and each one's inventory can take megabytes.
const HOSTS_KEPT: usize = 12;

/// A plan for as long as it has tasks at work. Nothing here needs to outlive the process.
pub(crate) struct PlanRun {
    pub bundle: Arc<Bundle>,
    pub plan: Plan,
    pub span: Span,
    pub reads: SharedReads,
    /// The one that was used last comes last.
    hosts: Mutex<IndexMap<String, Arc<HostRun>>>,
}

pub(crate) struct HostRun {
    pub access: Access,
    tags: Vec<String>,
    pub inventory: Mutex<Arc<Inventory>>,
    /// Why the host has been given up. Each further read would only wait to learn the same.
    pub lost: Mutex<Option<TransportError>>,
    /// The operations for which a proposal has had the facts brought up to date.
    pub refreshed: Mutex<HashSet<String>>,
    run: Arc<Run>,
}

pub(crate) struct Job<'a> {
    pub engine: &'a Engine,
    pub bundle: &'a Bundle,
    pub run: &'a PlanRun,
    pub host: Arc<HostRun>,
    pub task: Task,
    pub lease: Lease,
    /// Why this attempt can't reach its host. It then makes no more calls.
    pub cut_off: OnceLock<TransportError>,
    /// Once this is set, the job is never dropped before its end.
    pub mid_change: AtomicBool,
    pub in_review: AtomicBool,
    /// How many changing calls its change has made.
    pub changes: AtomicU32,
    /// What the tenant's overrides set for its target.
    settings: Map<String, Value>,
}

impl PlanRun {
    pub fn new(bundle: Arc<Bundle>, plan: Plan) -> Self {
        let span = info_span!(parent: None, "workplan", workplan = %plan.id, operation = plan.spec.operation);
        Self { bundle, plan, span, reads: SharedReads::default(), hosts: Mutex::default() }
    }

    async fn host(&self, engine: &Engine, name: &str) -> Result<Arc<HostRun>> {
        let mut hosts = self.hosts.lock().await;
        let host = match hosts.shift_remove(name) {
            Some(host) => host,
            None => Arc::new(self.meet(engine, name).await?),
        };
        hosts.insert(name.into(), host.clone());
        // All else is read from the store again. That a host was given up is known only here.
        let is_spare =
            |host: &Arc<HostRun>| Arc::strong_count(host) == 1 && host.lost.try_lock().is_ok_and(|lost| lost.is_none());
        if let Some(oldest) = hosts.values().take(hosts.len().saturating_sub(HOSTS_KEPT)).position(is_spare) {
            hosts.shift_remove_index(oldest);
        }
        Ok(host)
    }

    async fn meet(&self, engine: &Engine, name: &str) -> Result<HostRun> {
        let spec = &self.plan.spec;
        let (now, (window, is_chosen)) = (spec.created_at.as_second(), self.bundle.window(&spec.inputs));
        // What was logged before a repair is not held against the host after it.
        let repaired = engine.store.last_repair(name, spec.created_at).await?.filter(|_| !is_chosen);
        let since = repaired.map_or(now - window, |at| (now - window).max(at.as_second() + 1));
        let past = self.bundle.past_time(&spec.inputs).map(|at| (at - window / 2, now.min(at + window / 2)));
        let (since, until) = past.map_or((since, None), |(since, until)| (since, Some(until)));
        let Host { access, tags, .. } = engine.host(name).await?;
        Ok(HostRun {
            access,
            tags: Vec::from_iter(tags),
            inventory: Mutex::new(Arc::new(engine.inventory(name).await?)),
            lost: Mutex::default(),
            refreshed: Mutex::default(),
            run: Arc::new(Run {
                id: spec.run.clone(),
                now,
                since,
                until,
                unreachable: None,
                rollout: spec.rollout.is_some(),
                inputs: spec.inputs.clone(),
            }),
        })
    }
}

impl<'a> Job<'a> {
    pub async fn new(engine: &'a Engine, run: &'a PlanRun, task: Task, lease: Lease) -> Result<Self> {
        let host = run.host(engine, &task.spec.target.host).await?;
        // A change that was put to a person finds out for itself, as does whatever a person has had retried.
        if task.is_retried() && task.spec.work != Work::Diagnose {
            host.lost.lock().await.take();
        }
        let lost = host.lost.lock().await.clone().filter(|_| task.result.proposal.is_none());
        let cut_off = lost.map_or_else(OnceLock::new, OnceLock::from);
        let (mid_change, in_review, changes) = (task.is_mid_change().into(), false.into(), 0.into());
        let (target, operation) = (&task.spec.target, task.spec.work.operation().unwrap_or(&run.plan.spec.operation));
        let intent =
            Intent { host: target.host.clone(), tags: host.tags.clone(), ..Intent::of(operation, task.spec.risk) };
        let settings = engine.store.tenant().await?.settings(&intent, (target.kind == SITE).then_some(&target.name));
        Ok(Self {
            engine,
            bundle: &run.bundle,
            run,
            host,
            task,
            lease,
            cut_off,
            mid_change,
            in_review,
            changes,
            settings,
        })
    }

    pub fn intent(&self, operation: &Operation, proposal: &Proposal) -> Intent {
        let (host, tags) = (self.task.spec.target.host.clone(), self.host.tags.clone());
        let files = proposal.diff.iter().map(|edit| edit.file.clone()).collect();
        Intent { host, tags, sites: proposal.affects.clone(), files, ..self.bundle.intent(operation) }
    }

    pub fn store(&self) -> &dyn Store {
        self.engine.store()
    }

    pub async fn inventory(&self) -> Arc<Inventory> {
        self.host.inventory.lock().await.clone()
    }

    /// The task's target, with the facts that are known now.
    pub async fn scope(&self) -> Scope<'a> {
        let lost = self.host.lost.lock().await.as_ref().map(ToString::to_string);
        let scope = Scope::new(self.bundle, self.inventory().await, self.host.run.clone(), &self.task.spec.target);
        scope.unreachable(lost).with_defaults(&self.settings)
    }

    /// The title of the role that claimed the task.
    pub fn actor(&self) -> &str {
        &self.bundle.roles[&self.task.spec.role]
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
