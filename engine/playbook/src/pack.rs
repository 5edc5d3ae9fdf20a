//! A bundle as one file: a gzipped tar that starts with `pack.json` and, if it is signed, that file's signature.
//!
//! It is read into memory, and nothing of it is ever written to a path that it names.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tar::{Archive, Builder, EntryType, Header};
use wpdoctor_core::{Files, is_unprintable, printable};

use crate::Bundle;
use crate::bundle::{MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES};
use crate::parts::digest_of;
use crate::syntax::{ENGINE_VERSION, runs_here};

const LABEL: &str = "pack.json";
const SIGNATURE: &str = "pack.json.sig";
const FORMAT: u64 = 1;

pub struct Pack {
    /// The bytes that are signed. They hold the digest of the files.
    pub label: Vec<u8>,
    pub signature: Option<Vec<u8>>,
    pub files: Files,
}

#[derive(Serialize, Deserialize)]
struct Label {
    format: u64,
    name: String,
    version: String,
    digest: String,
    engine: String,
}

impl Pack {
    pub fn of(bundle: &Bundle) -> Result<Self, String> {
        let manifest = bundle.named()?;
        // An overlay is packed with this version's default bundle, so no earlier version is known to run it.
        let own = format!(">={ENGINE_VERSION}");
        let label = Label {
            format: FORMAT,
            name: manifest.name.clone(),
            version: manifest.version.0.clone(),
            digest: bundle.digest.clone(),
            engine: manifest
                .engine
                .as_ref()
                .filter(|given| **given != own)
                .map_or(own.clone(), |given| format!("{own}, {given}")),
        };
        bundle.files.keys().try_for_each(|path| check_path(path))?;
        let label = format!("{:#}\n", serde_json::json!(label)).into_bytes();
        Ok(Self { label, signature: None, files: bundle.files.clone() })
    }

    /// The same files always give the same bytes: there is no time, owner or order of a machine's in them.
    pub fn write(&self) -> std::io::Result<Vec<u8>> {
        let mut archive = Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
        let head = [(LABEL, &self.label)].into_iter().chain(self.signature.iter().map(|bytes| (SIGNATURE, bytes)));
        for (path, bytes) in head.chain(self.files.iter().map(|(path, bytes)| (path.as_str(), bytes))) {
            let mut header = Header::new_gnu();
            header.set_size(bytes.len() as u64);
            header.set_mode(0o644);
            archive.append_data(&mut header, path, &bytes[..])?;
        }
        archive.into_inner()?.finish()
    }

    /// Checks all but who signed it.
    pub fn read(packed: impl Read) -> Result<Self, String> {
        let mut files = unpack(packed)?;
        let label = files.remove(LABEL).ok_or_else(|| format!("it is no pack of a bundle: it has no {LABEL}"))?;
        let signature = files.remove(SIGNATURE);
        let unreadable = |error: serde_json::Error| format!("its {LABEL} can't be read: {error}");
        let fields: serde_json::Value = serde_json::from_slice(&label).map_err(unreadable)?;
        if let Some(format) = fields["format"].as_u64().filter(|format| *format != FORMAT) {
            return Err(format!("it was packed by a later WPDoctor (format {format}; this reads {FORMAT})"));
        }
        let Label { digest, engine, .. } = serde_json::from_value(fields).map_err(unreadable)?;
        runs_here(&engine)?;
        if digest != digest_of(&files) {
            return Err("it was altered after it was packed: its files do not match its digest".into());
        }
        Ok(Self { label, signature, files })
    }
}

fn unpack(packed: impl Read) -> Result<Files, String> {
    let too_large =
        || format!("it expands past the limit of {MAX_BUNDLE_FILES} files or {} MiB", MAX_BUNDLE_BYTES >> 20);
    let damaged = |error: std::io::Error| format!("it is damaged, or is no pack of a bundle: {error}");
    // Headers count too, since one that claims to hold a long name can be of any size.
    let mut stream = GzDecoder::new(packed).take((MAX_BUNDLE_BYTES + MAX_BUNDLE_FILES * 2048) as u64);
    let (mut files, mut room) = (Files::new(), MAX_BUNDLE_BYTES as u64);
    let mut read = || {
        for entry in Archive::new(&mut stream).entries().map_err(damaged)? {
            let mut entry = entry.map_err(damaged)?;
            let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let path = path.strip_prefix("./").unwrap_or(&path).to_owned();
            match entry.header().entry_type() {
                EntryType::Directory => continue,
                EntryType::Regular => check_path(&path)?,
                _ => return Err(format!("{} is a link or a device, and not a file", shown(&path))),
            }
            room =
                room.checked_sub(entry.size()).filter(|_| files.len() < MAX_BUNDLE_FILES + 2).ok_or_else(too_large)?;
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).map_err(damaged)?;
            if files.insert(path.clone(), bytes).is_some() {
                return Err(format!("it holds {path} twice"));
            }
        }
        // The checksum comes last.
        std::io::copy(&mut stream, &mut std::io::sink()).map_err(damaged)
    };
    let outcome = read();
    if stream.limit() == 0 { Err(too_large()) } else { outcome.map(|_| files) }
}

fn check_path(path: &str) -> Result<(), String> {
    if path.split('/').any(|part| matches!(part, "" | "." | "..")) || path.contains('\\') {
        return Err(format!("the path {} leads out of the bundle's folder", shown(path)));
    }
    match path.len() > 255 || path.chars().any(is_unprintable) {
        true => Err(format!("the path {} is over 255 bytes, or has a control character", shown(path))),
        false => Ok(()),
    }
}

fn shown(path: &str) -> String {
    printable(&path[..path.floor_char_boundary(100)])
}
