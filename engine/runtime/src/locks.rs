//! Keeps two changes from working on one site or service at the same time.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};
use wpdoctor_core::Target;

#[derive(Default)]
pub(crate) struct Locks(Mutex<HashMap<Target, Arc<Mutex<()>>>>);

impl Locks {
    /// Every caller must give its targets in the same order, or two could wait for each other.
    pub async fn take(&self, targets: Vec<Target>) -> Vec<OwnedMutexGuard<()>> {
        let mut guards = Vec::new();
        for target in targets {
            let lock = self.0.lock().await.entry(target).or_default().clone();
            guards.push(lock.lock_owned().await);
        }
        guards
    }
}
