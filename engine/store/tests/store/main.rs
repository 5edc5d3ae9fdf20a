//! The store on a real SQLite file.

mod leases;
mod records;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tempfile::TempDir;
use wpdoctor_core::{Clock, Lease, NewPlan, PlanId, PlanSpec, Risk, Target, TaskSpec, Work, WorkStore};
use wpdoctor_store::Sqlite;

struct Stopped;

#[async_trait::async_trait]
impl Clock for Stopped {
    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH
    }

    async fn sleep(&self, _: Duration) {}
}

fn open(folder: &TempDir) -> Sqlite {
    Sqlite::open(folder.path(), Arc::new(Stopped)).unwrap()
}

fn task(skill: &str, role: &str) -> TaskSpec {
    let (work, target) = (Work::Skill { skill: skill.into() }, Target::host("web1"));
    TaskSpec { work, target, title: skill.into(), role: role.into(), risk: Risk::R0, goal: true }
}

async fn with_plan(tasks: Vec<(TaskSpec, Vec<usize>)>) -> (TempDir, Sqlite, PlanId) {
    let (folder, (operation, title, inputs, run, bundle, created_by)) = (TempDir::new().unwrap(), Default::default());
    let spec = PlanSpec { operation, title, inputs, run, bundle, created_by, created_at: Stopped.now() };
    let store = open(&folder);
    let plan = store.create_plan(NewPlan { spec, opens_incident: true, tasks }).await.unwrap();
    (folder, store, plan)
}

/// Claims a task for the role `worker`.
async fn claim(store: &Sqlite, plan: PlanId, name: &str) -> Option<Lease> {
    store.claim(plan, name, &["worker".into()], Duration::from_secs(60)).await.unwrap().map(|(_, lease)| lease)
}
