//! The files of a data folder, and the room that is left for them.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use rusqlite::ErrorCode;
use wpdoctor_core::StoreError;

use crate::sql::{Failure, Outcome};

/// Held back in a file, for changes under way. New work needs as much again to be free.
const RESERVE: u64 = 6 << 20;
/// With less than this free, the next commit may not fit.
const NEARLY_FULL: u64 = 1 << 20;

pub(crate) struct Folder(pub PathBuf);

impl Folder {
    pub fn database(&self) -> PathBuf {
        self.0.join("wpdoctor.db")
    }

    pub fn artifacts(&self) -> PathBuf {
        self.0.join("artifacts")
    }

    /// The file is whole before its row commits. A crash between the two leaves only a spare file.
    pub fn write_artifact(&self, digest: &str, bytes: &[u8]) -> std::io::Result<()> {
        fs::create_dir_all(self.artifacts())?;
        let mut file = File::create(self.artifacts().join(digest))?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    /// It is named for its first entry, so an export that a crash made void is overwritten by the next.
    pub fn write_export(&self, first: i64, mut lines: impl Iterator<Item = String>) -> std::io::Result<()> {
        let folder = self.0.join("audit");
        fs::create_dir_all(&folder)?;
        let mut file =
            GzEncoder::new(File::create(folder.join(format!("{first:012}.jsonl.gz")))?, Compression::default());
        lines.try_for_each(|line| file.write_all(line.as_bytes()))?;
        file.finish()?.sync_all()?;
        File::open(folder)?.sync_all()
    }

    pub fn ensure_room(&self) -> Outcome<()> {
        let missing = RESERVE.saturating_sub(self.reserve().metadata().map_or(0, |reserve| reserve.len()));
        if self.free() < RESERVE + missing {
            let (folder, free, needed) = (self.0.display(), self.free() >> 10, (RESERVE + missing) >> 10);
            let message = format!(
                "the disk that holds {folder} is nearly full, so no new work starts: {free} KiB is free, and \
                 {needed} KiB must be"
            );
            return Err(StoreError::Full(message).into());
        }
        if missing > 0 {
            fs::write(self.reserve(), vec![0xff; RESERVE as usize])?;
        }
        Ok(())
    }

    pub fn use_reserve_if_needed(&self) {
        if self.free() < NEARLY_FULL {
            fs::remove_file(self.reserve()).ok();
        }
    }

    /// Names the cause, where SQLite would only say that a write failed.
    pub fn explain(&self, failure: Failure) -> StoreError {
        let code = if let Failure::Sql(error) = &failure { error.sqlite_error_code() } else { None };
        let is_full = match &failure {
            Failure::File(error) => error.kind() == ErrorKind::StorageFull,
            _ => code == Some(ErrorCode::DiskFull) || (code.is_some() && self.free() < NEARLY_FULL),
        };
        match failure {
            Failure::Refused(error) => error,
            Failure::Sql(error) if matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => {
                StoreError::Failed(format!("{} is damaged ({error}); restore a backup", self.database().display()))
            }
            _ if is_full => StoreError::Full(format!(
                "the disk that holds {} is full; nothing that was saved is lost, and work can go on once there is room",
                self.0.display()
            )),
            other => StoreError::Failed(format!("{}: {other}", self.database().display())),
        }
    }

    fn reserve(&self) -> PathBuf {
        self.0.join("reserve")
    }

    /// A file system that does not say is taken to have room.
    fn free(&self) -> u64 {
        let disk = rustix::fs::statvfs(&self.0).ok().filter(|disk| disk.f_blocks > 0);
        disk.map_or(u64::MAX, |disk| disk.f_bavail.saturating_mul(disk.f_frsize))
    }
}
