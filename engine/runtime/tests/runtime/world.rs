//! An engine with one host, whose one site is `shop`.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use wpdoctor_core::{Access, ApprovalStatus, Files, Mode, Order, PlanId, PlanStatus, Select, UserRole};
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Duty, Engine, Report, Request, Result};
use wpdoctor_store::{Opening, Sqlite};

use crate::host::PlayedHost;

pub struct World {
    pub engine: Engine,
    pub host: Arc<PlayedHost>,
    pub folder: TempDir,
}

impl World {
    /// Each playbook is given without its `format`, and is added to the bundle.
    pub async fn new(mode: Mode, playbooks: &[&str]) -> Self {
        let (folder, host) = (TempDir::new().unwrap(), Arc::new(PlayedHost::default()));
        let world = Self { engine: engine(&folder, &host, files(playbooks)), host, folder };
        world.engine.store().set_mode(mode, "person").await.unwrap();
        world.host.prints("list", json!({ "cache": false, "sites": [{ "name": "shop" }] }));
        world.host.prints("get", json!({ "value": 2 }));
        world.add_hosts(["web1".into()]).await;
        world
    }

    /// Each has a site `shop` too.
    pub async fn add_hosts(&self, names: impl IntoIterator<Item = String>) {
        for name in names {
            self.engine.add_host(&name, Access::new("me", &name, None), false, "person").await.unwrap();
        }
        self.run("discover").await;
        self.host.take_commands();
    }

    /// A new engine on the same data, as a new process would have.
    pub fn restart(&mut self, edit: impl FnOnce(&mut Files)) {
        let mut files = self.engine.bundle().files.clone();
        edit(&mut files);
        self.engine = engine(&self.folder, &self.host, files);
    }

    pub fn edit(&mut self, file: &str, from: &str, to: &str) {
        self.restart(|files| {
            let text = String::from_utf8(files[file].clone()).unwrap();
            assert!(text.contains(from), "{file} has no {from}");
            files.insert(file.into(), text.replacen(from, to, 1).into());
        });
    }

    pub async fn start(&self, operation: &str) -> Result<PlanId> {
        self.engine.start(Request::new(operation, Select::All, "person")).await
    }

    pub async fn set_rules(&self, text: &str) {
        self.engine.set_rules(text.into(), "person").await.unwrap();
    }

    pub async fn steer(&self, order: Order) -> PlanId {
        self.engine.steer(order, "person").await.unwrap()
    }

    /// Runs every plan, as `serve` does, for as long as the test's own part takes. Then it stops cleanly.
    pub async fn serving<T>(&self, part: impl Future<Output = T>) -> T {
        let duty = Duty::to_all();
        let part = async {
            let outcome = tokio::time::timeout(Duration::from_secs(60), part).await.expect("the test is stuck");
            duty.stop();
            outcome
        };
        let (worked, outcome) = tokio::join!(self.engine.work(&duty), part);
        worked.map(|()| outcome).unwrap()
    }

    /// While serving, waits until the report passes the test.
    pub async fn until(&self, plan: PlanId, test: impl Fn(&Report) -> bool) -> Report {
        loop {
            match self.engine.report(plan).await.unwrap() {
                report if test(&report) => return report,
                _ => tokio::time::sleep(Duration::from_millis(5)).await,
            }
        }
    }

    pub async fn settled(&self, plan: PlanId) -> Report {
        self.until(plan, |report| report.workplan.status != PlanStatus::Running).await
    }

    pub async fn drive(&self, plan: PlanId) -> Report {
        self.engine.drive(plan).await.unwrap();
        self.engine.report(plan).await.unwrap()
    }

    pub async fn run(&self, operation: &str) -> Report {
        self.drive(self.start(operation).await.unwrap()).await
    }

    /// Approves what is pending, and forgets the commands that led up to it.
    pub async fn approve(&self, report: &Report) -> PlanId {
        let pending = report.approvals.iter().find(|approval| approval.status == ApprovalStatus::Pending).unwrap();
        self.host.take_commands();
        self.engine.approve(pending.id, "person", UserRole::Operator, None).await.unwrap()
    }

    /// Runs `raise` up to its approval, gives that, and runs the rest.
    pub async fn raise(&self) -> Report {
        let plan = self.approve(&self.run("raise").await).await;
        self.drive(plan).await
    }

    /// Drives the plan until a command hangs, and then stops as a killed process would.
    pub async fn crash_during(&mut self, plan: PlanId) {
        tokio::select! {
            ended = self.engine.drive(plan) => panic!("no command hung: {ended:?}"),
            () = self.host.hangs(1) => {}
        }
        self.restart(|_| {});
        self.host.take_commands();
    }
}

fn files(playbooks: &[&str]) -> Files {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/runtime/bundle")).unwrap();
    let read =
        |entry: std::fs::DirEntry| (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap());
    let added = playbooks.iter().enumerate();
    let added = added.map(|(number, text)| (format!("{number}.yaml"), format!("{{ format: 1, {text} }}").into_bytes()));
    entries.map(Result::unwrap).map(read).chain(added).collect()
}

fn engine(folder: &TempDir, host: &Arc<PlayedHost>, files: Files) -> Engine {
    let bundle = Bundle::load(files).unwrap_or_else(|problems| panic!("{problems}"));
    let store = Sqlite::open(folder.path(), host.clone(), Opening::Alone).unwrap();
    Engine::new(Arc::new(store), host.clone(), host.clone(), bundle.into())
}
