//! The parts that the services are wired from.

use std::sync::{Arc, OnceLock};

use tokio::sync::{Mutex, watch};
use wpdoctor_core::{Channel, Clock, MemoryIndex, Model, Store, Transport};
use wpdoctor_playbook::Bundle;

use crate::bundles::Following;
use crate::locks::Locks;

pub struct Engine {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) transport: Arc<dyn Transport>,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) index: Option<Arc<dyn MemoryIndex>>,
    pub(crate) model: Option<Arc<dyn Model>>,
    pub(crate) channels: OnceLock<Vec<Arc<dyn Channel>>>,
    pub(crate) bundle: watch::Sender<Arc<Bundle>>,
    pub(crate) following: Option<Following>,
    pub(crate) keeps_bundles: bool,
    /// Names this engine in the leases that it takes.
    pub(crate) worker: String,
    pub(crate) in_order: bool,
    pub(crate) change_locks: Locks,
    /// Held while a discovery is folded into a host's inventory. That takes several copies of it, so hosts take turns.
    pub(crate) inventory_lock: Mutex<()>,
    pub(crate) alarm_locks: Locks,
    pub(crate) asked: watch::Sender<()>,
}

impl Engine {
    /// New plans start on `bundle`.
    pub fn new(
        store: Arc<dyn Store>,
        transport: Arc<dyn Transport>,
        clock: Arc<dyn Clock>,
        bundle: Arc<Bundle>,
    ) -> Self {
        let worker = format!("{}-{}", std::process::id(), random_name());
        let (change_locks, inventory_lock, alarm_locks, asked) = Default::default();
        let (bundle, following) = (watch::Sender::new(bundle), None);
        Self {
            store,
            transport,
            clock,
            index: None,
            model: None,
            channels: OnceLock::new(),
            bundle,
            following,
            keeps_bundles: true,
            worker,
            in_order: false,
            change_locks,
            inventory_lock,
            alarm_locks,
            asked,
        }
    }

    /// Everything works without either.
    pub fn helped_by(self, index: Option<Arc<dyn MemoryIndex>>, model: Option<Arc<dyn Model>>) -> Self {
        Self { index, model, ..self }
    }

    /// Once, when it is known where their links lead.
    pub fn notify_through(&self, channels: Vec<Arc<dyn Channel>>) {
        self.channels.get_or_init(|| channels);
    }

    pub(crate) fn channels(&self) -> &[Arc<dyn Channel>] {
        self.channels.get().map_or(&[], Vec::as_slice)
    }

    /// Runs one task and one step at a time, so that a replay tells its story in the same order on every run.
    /// It has one bundle, so it stores none.
    pub fn for_replay(self) -> Self {
        Self { in_order: true, keeps_bundles: false, ..self }
    }

    /// For looking things up, and for the tenant's settings.
    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.clock
    }

    /// Has the scheduler and its jobs look at the store now, since a person has asked for something.
    pub fn wake(&self) {
        self.asked.send_replace(());
    }
}

/// Twelve hexadecimal digits.
pub(crate) fn random_name() -> String {
    uuid::Uuid::new_v4().simple().to_string()[..12].to_owned()
}
