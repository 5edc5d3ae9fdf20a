//! An engine with a case's host, in a data folder that is thrown away.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use walkdir::WalkDir;
use wpdoctor_core::{Access, ApprovalStatus, Clock, Filter, Mode, PlanId, Select, Transport, UserRole};
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Engine, Recording, Request};
use wpdoctor_store::{Opening, Sqlite};

use super::case::Case;
use super::score::Score;
use crate::failure::{Failure, Result};
use crate::outside::Names;
use crate::wiring::{live_engine, store_in};

/// Stands for the person, in the audit trail.
pub(super) const PERSON: &str = "Script";
const LIVE_HOST: &str = "web1";

pub struct Stage {
    pub engine: Arc<Engine>,
    pub host: String,
    /// The `run.id` of its recording.
    run: Option<String>,
    folder: TempDir,
}

/// Plays a host, and keeps its time.
pub trait Player: Transport + Clock + 'static {}

impl<T: Transport + Clock + 'static> Player for T {}

impl Stage {
    pub async fn replaying(bundle: Arc<Bundle>, recording: &Recording, player: Arc<impl Player>) -> Result<Self> {
        Self::replaying_in(Opening::Scratch, bundle, recording, player).await
    }

    /// Only one whose data is on disk can be copied.
    pub async fn replaying_in(
        opening: Opening,
        bundle: Arc<Bundle>,
        recording: &Recording,
        player: Arc<impl Player>,
    ) -> Result<Self> {
        let folder = new_folder()?;
        let engine = played_engine(Sqlite::open(folder.path(), player.clone(), opening)?, player, bundle);
        let host = recording.hosts().first().map_or(LIVE_HOST, |name| name).to_owned();
        for name in BTreeSet::from_iter(recording.hosts().into_iter().chain([&host])) {
            engine.add_host(name, Access::new("replay", "replay.invalid", None), false, PERSON).await?;
        }
        engine.store().save_resources(recording.inventory.clone()).await?;
        Ok(Self { engine, host, run: Some(recording.run.clone()), folder })
    }

    /// Another process on a copy of this one's data, which must be at rest.
    pub async fn copy(&self, player: Arc<impl Player>, may_commit: impl Fn() -> bool + Send + 'static) -> Result<Self> {
        let folder = new_folder()?;
        for entry in WalkDir::new(&self.folder).min_depth(1).into_iter().flatten() {
            let copy = folder.path().join(entry.path().strip_prefix(&self.folder).unwrap_or(entry.path()));
            let copied =
                if entry.path().is_dir() { fs::create_dir(&copy) } else { fs::copy(entry.path(), &copy).map(drop) };
            copied.map_err(|error| Failure::file(&copy, error))?;
        }
        let store = Sqlite::open(folder.path(), player.clone(), Opening::Beside)?;
        store.guard_commits(may_commit).await?;
        let engine = played_engine(store, player, self.engine.bundle());
        Ok(Self { engine, host: self.host.clone(), run: self.run.clone(), folder })
    }

    /// Adds and discovers the host, as `host add` would.
    pub async fn live(bundle: Arc<Bundle>, access: Access) -> Result<Self> {
        let folder = new_folder()?;
        let engine =
            Arc::new(live_engine(store_in(folder.path(), Opening::Alone)?, Arc::default(), Names::only("")?, bundle));
        let host = engine.add_host(LIVE_HOST, access, false, PERSON).await?.name;
        for operation in &engine.bundle().new_host {
            engine.drive(engine.start(Request::new(operation, Select::All, PERSON)).await?).await?;
        }
        Ok(Self { engine, host, run: None, folder })
    }

    /// The same data in a new engine, which has no connection yet, as when a person runs the next command.
    pub fn resolving(self, names: Names) -> Result<Self> {
        let (store, bundle) = (store_in(self.folder.path(), Opening::Beside)?, self.engine.bundle());
        Ok(Self { engine: live_engine(store, Arc::default(), names, bundle).into(), ..self })
    }

    pub async fn score(&self, case: &Case) -> Result<(PlanId, Score)> {
        let (plan, took) = self.play(case).await?;
        Ok((plan, Score { seconds: took.as_secs_f64(), ..case.expect.check(&self.engine, plan).await? }))
    }

    /// Also gives the time up to the diagnosis.
    pub async fn play(&self, case: &Case) -> Result<(PlanId, Duration)> {
        let (began, plan) = (Instant::now(), self.start(case).await?);
        self.engine.drive(plan).await?;
        let took = began.elapsed();
        if case.approve {
            self.approve(plan).await?;
            self.engine.drive(plan).await?;
        }
        Ok((plan, took))
    }

    pub async fn start(&self, Case { run, .. }: &Case) -> Result<PlanId> {
        self.engine.store().set_mode(run.mode.unwrap_or(Mode::Readonly), PERSON).await?;
        let request = Request {
            inputs: run.set.clone(),
            run: self.run.clone(),
            ..Request::new(&run.operation, Select::of(run.site.clone(), None), PERSON)
        };
        Ok(self.engine.start(request).await?)
    }

    /// Investigates again, and gives the case's cause if that is still there. A stopgap does not claim to end it.
    pub async fn remaining_cause(&self, case: &Case, plan: PlanId) -> Result<Option<String>> {
        if case.expect.primary.is_none()
            || self.engine.report(plan).await?.approvals.iter().any(|approval| approval.proposal.stopgap.is_some())
        {
            return Ok(None);
        }
        let again = self.start(case).await?;
        self.engine.drive(again).await?;
        let found = self.engine.report(again).await?.diagnosis.into_iter();
        let mut causes =
            found.flat_map(|found| found.primary.into_iter().chain(found.secondary).chain(found.unrelated));
        let is_first = |cause: &String| case.expect.primary.as_ref().is_some_and(|first| first.cause == *cause);
        Ok(causes.find(|each| is_first(&each.cause)).map(|each| each.cause))
    }

    /// Approves whatever is pending.
    pub async fn approve(&self, plan: PlanId) -> Result<()> {
        let pending = Filter { plan: Some(plan), ..Filter::status(ApprovalStatus::Pending) };
        for approval in self.engine.store().approvals(pending).await? {
            self.engine.approve(approval.id, PERSON, UserRole::Operator, None).await?;
        }
        Ok(())
    }

    pub fn keep(self) -> PathBuf {
        self.folder.keep()
    }
}

fn played_engine(store: Sqlite, player: Arc<impl Player>, bundle: Arc<Bundle>) -> Arc<Engine> {
    Engine::new(Arc::new(store), player.clone(), player, bundle).for_replay().into()
}

fn new_folder() -> Result<TempDir> {
    TempDir::with_prefix("wpdoctor-")
        .map_err(|error| Failure::failed(format!("no temporary folder can be made: {error}")))
}
