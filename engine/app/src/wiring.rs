//! Builds an engine on a data folder, with the machine's clock and real SSH.

use std::fs::{DirBuilder, File, TryLockError};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use wpdoctor_core::Clock;
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::Engine;
use wpdoctor_ssh::Ssh;
use wpdoctor_store::Sqlite;

use crate::cli::Options;
use crate::failure::{Failure, Result};
use crate::files::load_bundle;
use crate::show::Page;

pub struct App {
    pub engine: Engine,
    /// The person at the keyboard, for the audit trail.
    pub user: String,
    folder: PathBuf,
}

impl App {
    pub fn open(options: &Options) -> Result<Self> {
        let bundle = Arc::new(load_bundle(options.bundle.as_deref())?);
        let folder = options.data_dir.clone().or_else(|| Some(dirs::data_dir()?.join("wpdoctor")));
        let folder =
            folder.ok_or_else(|| Failure::invalid("this user has no data folder; name one with --data-dir"))?;
        // It describes the tenant's servers, so only its owner may read it.
        DirBuilder::new().recursive(true).mode(0o700).create(&folder).map_err(|error| Failure::file(&folder, error))?;
        let user = whoami::username().unwrap_or_else(|_| "unknown".into());
        Ok(Self { engine: live_engine(&folder, bundle)?, user, folder })
    }

    /// Waits until no other process runs this folder's work. The turn lasts as long as the file is kept,
    /// and ends with the process however that ends.
    pub async fn take_turn(&self) -> Result<File> {
        let path = self.folder.join("work.lock");
        let file = File::create(&path).map_err(|error| Failure::file(&path, error))?;
        let mut notice = Some("Another wpdoctor command is at work in this data folder. Waiting for it.");
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(Failure::file(&path, error)),
                Err(TryLockError::WouldBlock) => {
                    notice.take().iter().for_each(|text| Page::for_stderr().paragraph("", text).tell())
                }
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
}

pub fn live_engine(folder: &Path, bundle: Arc<Bundle>) -> Result<Engine> {
    let clock = Arc::new(SystemClock);
    Ok(Engine::new(Arc::new(Sqlite::open(folder, clock.clone())?), Arc::new(Ssh::default()), clock, bundle))
}

struct SystemClock;

#[async_trait]
impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    async fn sleep(&self, duration: Duration) {
        tokio::time::sleep(duration).await;
    }
}
