//! An engine with one host, whose one site is `shop`.

use std::sync::Arc;

use serde_json::json;
use tempfile::TempDir;
use wpdoctor_core::{Access, ApprovalStatus, Files, Mode, PlanId};
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Engine, Report, Request, Result, Select};
use wpdoctor_store::Sqlite;

use crate::host::PlayedHost;

pub struct World {
    pub engine: Engine,
    pub host: Arc<PlayedHost>,
    folder: TempDir,
}

impl World {
    /// Each playbook is given without its `format`, and is added to the bundle.
    pub async fn new(mode: Mode, playbooks: &[&str]) -> Self {
        let (folder, host) = (TempDir::new().unwrap(), Arc::new(PlayedHost::default()));
        let world = Self { engine: engine(&folder, &host, files(playbooks)), host, folder };
        let access = Access { user: "me".into(), address: "played".into(), port: 22, key: None, host_key: "".into() };
        world.engine.add_host("web1", access, false, "person").await.unwrap();
        world.engine.store().set_mode(mode, "person").await.unwrap();
        world.host.prints("list", json!({ "cache": false, "sites": [{ "name": "shop" }] }));
        world.host.prints("get", json!({ "value": 2 }));
        world.run("discover").await;
        world.host.take_commands();
        world
    }

    /// A new engine on the same data, as a new process would have.
    pub fn restart(&mut self, edit: impl FnOnce(&mut Files)) {
        let mut files = self.engine.bundle().files.clone();
        edit(&mut files);
        self.engine = engine(&self.folder, &self.host, files);
    }

    pub async fn start(&self, operation: &str) -> Result<PlanId> {
        let (operation, inputs) = (operation.into(), Default::default());
        self.engine.start(Request { operation, select: Select::All, inputs, by: "person".into(), run: None }).await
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
        self.engine.approve(pending.id, "person", None).await.unwrap()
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
            () = self.host.hanging.notified() => {}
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
    Engine::new(Arc::new(Sqlite::open(folder.path(), host.clone()).unwrap()), host.clone(), host.clone(), bundle.into())
}
