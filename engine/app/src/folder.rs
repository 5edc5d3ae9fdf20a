//! A data folder's locks and its socket: who runs its work, and how other commands reach that process.

use std::fs::{DirBuilder, File, TryLockError};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use tokio::net::UnixDatagram;
use wpdoctor_core::PlanId;
use wpdoctor_runtime::{Duty, Engine};
use wpdoctor_store::Sqlite;

use crate::cli::Options;
use crate::failure::{Failure, Result};

const SOCKET: &str = "work.sock";

pub struct DataFolder(PathBuf);

/// The right to run the folder's work. It ends with the process, however that ends.
pub struct Turn {
    _lock: File,
}

impl DataFolder {
    pub fn make(options: &Options) -> Result<Self> {
        let path = Self::locate(options)?;
        // It describes the tenant's servers, so only its owner may read it.
        DirBuilder::new().recursive(true).mode(0o700).create(&path).map_err(|error| Failure::file(&path, error))?;
        Ok(Self(path))
    }

    /// For a command whose success on an empty folder, such as a mistyped one, would mislead.
    pub fn with_data(options: &Options) -> Result<Self> {
        let path = Self::locate(options)?;
        match Sqlite::is_in(&path) {
            true => Ok(Self(path)),
            false => Err(Failure::invalid(format!("{} holds no data of WPDoctor's", path.display()))),
        }
    }

    fn locate(options: &Options) -> Result<PathBuf> {
        let path = options.data_dir.clone().or(options.settings.data_dir.as_ref().map(Into::into));
        let path = path.or_else(|| Some(dirs::data_dir()?.join("wpdoctor")));
        path.ok_or_else(|| Failure::invalid("this user has no data folder; name one with --data-dir"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn try_turn(&self) -> Result<Option<Turn>> {
        Ok(self.try_lock("work.lock")?.map(|lock| Turn { _lock: lock }))
    }

    /// Nothing, if another process holds it.
    pub fn try_lock(&self, name: &str) -> Result<Option<File>> {
        let path = self.0.join(name);
        let file = File::create(&path).map_err(|error| Failure::file(&path, error))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Failure::file(&path, error)),
        }
    }

    /// Runs the duty, and meanwhile the plans that other commands hand over.
    pub async fn work(&self, _: &Turn, engine: &Engine, duty: &Duty) -> Result<()> {
        let listening = async {
            if let Err(error) = self.listen(engine, duty).await {
                // A socket's path is limited to about 100 bytes. Other commands then wait for their own turn.
                tracing::debug!(%error, "there is no socket");
            }
            std::future::pending().await
        };
        tokio::select! {
            outcome = engine.work(duty) => Ok(outcome?),
            never = listening => never,
        }
    }

    /// Tells whoever has the turn to look at the store, and to run this plan too. All that matters is in the
    /// store already, so the message may be lost.
    pub fn nudge(&self, plan: Option<PlanId>) {
        let message = plan.map(String::from).unwrap_or_default();
        if let Ok(socket) = std::os::unix::net::UnixDatagram::unbound() {
            socket.set_nonblocking(true).and_then(|()| socket.send_to(message.as_bytes(), self.0.join(SOCKET))).ok();
        }
    }

    async fn listen(&self, engine: &Engine, duty: &Duty) -> std::io::Result<()> {
        std::fs::remove_file(self.0.join(SOCKET)).ok();
        let (socket, mut message) = (UnixDatagram::bind(self.0.join(SOCKET))?, [0; 32]);
        loop {
            let length = socket.recv(&mut message).await?;
            match String::from_utf8_lossy(&message[..length]).parse() {
                Ok(plan) => duty.adopt(plan),
                Err(_) => engine.wake(),
            }
        }
    }
}
