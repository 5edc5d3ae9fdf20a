//! An engine with one host, in a data folder that is thrown away.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Map;
use tempfile::TempDir;
use wpdoctor_core::{Access, ApprovalStatus, Mode, PlanId, Question};
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Engine, Recording, Replay, Request, Select};
use wpdoctor_store::Sqlite;

use super::case::Case;
use crate::failure::{Failure, Result};
use crate::wiring::live_engine;

/// Stands for the person, in the audit trail.
const PERSON: &str = "Script";
const LIVE_HOST: &str = "web1";

pub struct Stage {
    pub engine: Engine,
    pub host: String,
    /// The player, and the `run.id` of its recording.
    replay: Option<(Arc<Replay>, String)>,
    folder: TempDir,
}

impl Stage {
    pub async fn replaying(bundle: Arc<Bundle>, recording: &Recording) -> Result<Self> {
        let (folder, replay) = (new_folder()?, Arc::new(Replay::new(recording)));
        let store = Arc::new(Sqlite::open(folder.path(), replay.clone())?);
        let engine = Engine::new(store, replay.clone(), replay.clone(), bundle).in_order();
        let host = recording.inventory.first().map_or(LIVE_HOST, |resource| &resource.target.host).to_owned();
        let nowhere = Access {
            user: "replay".into(),
            address: "replay.invalid".into(),
            port: 22,
            key: None,
            host_key: String::new(),
        };
        engine.add_host(&host, nowhere, false, PERSON).await?;
        engine.store().save_resources(recording.inventory.clone()).await?;
        Ok(Self { engine, host, replay: Some((replay, recording.run.clone())), folder })
    }

    /// Adds and discovers the host, as `host add` would.
    pub async fn live(bundle: Arc<Bundle>, access: Access) -> Result<Self> {
        let folder = new_folder()?;
        let engine = live_engine(folder.path(), bundle)?;
        let host = engine.add_host(LIVE_HOST, access, false, PERSON).await?.name;
        for operation in engine.bundle().new_host.iter().cloned() {
            let request = Request { operation, select: Select::All, inputs: Map::new(), by: PERSON.into(), run: None };
            engine.drive(engine.start(request).await?).await?;
        }
        Ok(Self { engine, host, replay: None, folder })
    }

    pub async fn play(&self, case: &Case) -> Result<PlanId> {
        let plan = self.start(case).await?;
        self.engine.drive(plan).await?;
        if case.approve {
            self.approve(plan).await?;
            self.engine.drive(plan).await?;
        }
        Ok(plan)
    }

    pub async fn start(&self, Case { run, .. }: &Case) -> Result<PlanId> {
        self.engine.store().set_mode(run.mode.unwrap_or(Mode::Readonly), PERSON).await?;
        let request = Request {
            operation: run.operation.clone(),
            select: run.site.clone().map_or(Select::All, |domain| Select::Site { domain, host: None }),
            inputs: run.set.clone(),
            by: PERSON.into(),
            run: self.replay.as_ref().map(|(_, run)| run.clone()),
        };
        Ok(self.engine.start(request).await?)
    }

    /// Approves whatever is pending.
    pub async fn approve(&self, plan: PlanId) -> Result<()> {
        let approvals = self.engine.store().approvals(Some(plan)).await?;
        for approval in approvals.iter().filter(|approval| approval.status == ApprovalStatus::Pending) {
            self.engine.approve(approval.id, PERSON, None).await?;
        }
        Ok(())
    }

    pub fn unanswered(&self) -> Vec<Question> {
        self.replay.iter().flat_map(|(replay, _)| replay.unanswered()).collect()
    }

    pub fn keep(self) -> PathBuf {
        self.folder.keep()
    }
}

fn new_folder() -> Result<TempDir> {
    TempDir::with_prefix("wpdoctor-")
        .map_err(|error| Failure::failed(format!("no temporary folder can be made: {error}")))
}
