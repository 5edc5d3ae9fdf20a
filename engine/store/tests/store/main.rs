//! `contract` tests a store through the traits alone, and `sqlite` tests what is particular to this one.

mod contract;
mod sqlite;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::Timestamp;
use tempfile::TempDir;
use wpdoctor_core::{Clock, Store};
use wpdoctor_store::{Opening, Sqlite};

/// An empty place for a store. To hold another kind of store to the contract, give it one of these.
#[derive(Clone)]
struct Place {
    folder: Arc<TempDir>,
    clock: Arc<Calendar>,
}

impl Place {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap().into(), clock: Arc::default() }
    }

    /// Each call stands for another process.
    fn connect(&self) -> Box<dyn Store> {
        Box::new(Sqlite::open(self.folder.path(), self.clock.clone(), Opening::Alone).unwrap())
    }
}

/// Moves only when it is told to.
#[derive(Default)]
struct Calendar(AtomicI64);

impl Calendar {
    fn add_days(&self, days: i64) {
        self.0.fetch_add(days, Relaxed);
    }
}

#[async_trait::async_trait]
impl Clock for Calendar {
    fn now(&self) -> Timestamp {
        Timestamp::from_second(1_800_000_000 + self.0.load(Relaxed) * 86_400).unwrap()
    }

    fn steady(&self) -> Duration {
        Duration::ZERO
    }

    async fn sleep(&self, _: Duration) {}
}
