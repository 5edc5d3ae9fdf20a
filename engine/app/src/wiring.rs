//! Builds an engine on a data folder, with the machine's clock and real SSH.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use jiff::Timestamp;
use wpdoctor_core::Clock;
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Engine, bundle_in_force};
use wpdoctor_ssh::Ssh;
use wpdoctor_store::{Opening, Sqlite};

use crate::cli::Options;
use crate::failure::Result;
use crate::files::{built_in, load_bundle};
use crate::folder::DataFolder;
use crate::outside::{Names, Network};
use crate::services::{Hindsight, LanguageModel};
use crate::vault::Secrets;

pub struct App {
    pub engine: Arc<Engine>,
    /// The person at the keyboard, for the audit trail.
    pub user: String,
    pub folder: DataFolder,
    /// The engine's transport.
    pub ssh: Arc<Ssh>,
    pub secrets: Arc<Secrets>,
}

impl App {
    pub async fn open(options: &Options) -> Result<Self> {
        Self::with_vault(options, Secrets::new(std::io::stdin().is_terminal())).await
    }

    /// For a server, which must never stop to ask.
    pub async fn unattended(options: &Options) -> Result<Self> {
        Self::with_vault(options, Secrets::new(false)).await
    }

    async fn with_vault(options: &Options, secrets: Secrets) -> Result<Self> {
        let (secrets, config) = (Arc::new(secrets), &options.settings);
        let index = Hindsight::configured(&config.hindsight, &secrets)?.map(|index| Arc::new(index) as _);
        let model = LanguageModel::configured(&config.model, &secrets)?.map(|model| Arc::new(model) as _);
        let (ssh, names) = (Arc::new(Ssh::with_vault(secrets.clone())), Names::from_environment()?);
        let given = options.bundle.as_deref().map(|folder| load_bundle(Some(folder))).transpose()?;
        let folder = DataFolder::make(options)?;
        let store = open_store(&folder)?;
        let engine = match given {
            Some(bundle) => live_engine(store, ssh.clone(), names, bundle.into()),
            None => {
                let bundle = bundle_in_force(&store, built_in).await?;
                live_engine(store, ssh.clone(), names, bundle.into()).following_pin(built_in).await?
            }
        };
        Ok(Self { engine: engine.helped_by(index, model).into(), user: user(), folder, ssh, secrets })
    }
}

/// The bundle that a plan would start on, for a command that needs no data folder.
pub async fn bundle_for(options: &Options) -> Result<Bundle> {
    match options.bundle.is_none().then(|| store_if_any(options)).transpose()?.flatten() {
        Some(store) => Ok(bundle_in_force(&store, built_in).await?),
        None => load_bundle(options.bundle.as_deref()),
    }
}

pub fn store_for(options: &Options) -> Result<Sqlite> {
    open_store(&DataFolder::make(options)?)
}

/// Without the check of the whole database, which takes time in proportion to it, and with no bundle but one that is given.
pub fn store_for_a_glance(options: &Options) -> Result<Sqlite> {
    options.bundle.as_deref().map(|folder| load_bundle(Some(folder))).transpose()?;
    let folder = DataFolder::make(options)?;
    let turn = folder.try_turn()?;
    store_in(folder.path(), if turn.is_some() { Opening::Briefly } else { Opening::Beside })
}

pub fn store_if_any(options: &Options) -> Result<Option<Sqlite>> {
    DataFolder::with_data(options).ok().as_ref().map(open_store).transpose()
}

pub fn user() -> String {
    whoami::username().unwrap_or_else(|_| "unknown".into())
}

pub fn open_store(folder: &DataFolder) -> Result<Sqlite> {
    let turn = folder.try_turn()?;
    store_in(folder.path(), if turn.is_some() { Opening::Alone } else { Opening::Beside })
}

pub fn store_in(folder: &Path, opening: Opening) -> Result<Sqlite> {
    Ok(Sqlite::open(folder, Arc::new(SystemClock), opening)?)
}

pub fn live_engine(store: Sqlite, ssh: Arc<Ssh>, names: Names, bundle: Arc<Bundle>) -> Engine {
    Engine::new(Arc::new(store), Arc::new(Network { ssh, names }), Arc::new(SystemClock), bundle)
}

pub struct SystemClock;

#[async_trait]
impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn steady(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    async fn sleep(&self, duration: Duration) {
        tokio::time::sleep(duration).await;
    }
}
