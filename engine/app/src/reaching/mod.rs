//! Works out how to reach a host, from what was typed and from the user's own SSH files. The result is stored
//! whole, so that `serve` needs none of those files.

pub mod ansible;
mod ssh_config;
mod vouching;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use ssh_config::SshConfig;
pub use vouching::{confirm, vouched_key};
use wpdoctor_core::{Access, Credential, Destination};

use crate::failure::{Failure, Result};
use crate::wiring::App;

const MAX_JUMPS: usize = 4;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// What is said of one host. Whatever is left out comes from the SSH configuration.
#[derive(Clone)]
pub struct Wanted {
    pub destination: Destination,
    pub key: Option<Credential>,
    pub passphrase: Option<Credential>,
    pub fingerprint: Option<String>,
    /// From the first to the last. An empty list is a direct connection.
    pub jumps: Option<Vec<String>>,
    /// Its name in `known_hosts`, if that is not its address, and the files of its own to look in.
    pub known_as: Option<String>,
    pub known_hosts: Vec<PathBuf>,
}

/// What can be said of the last jump host on a command line.
#[derive(Default)]
pub struct JumpOptions {
    pub key: Option<Credential>,
    pub fingerprint: Option<String>,
}

impl Wanted {
    pub fn new(destination: Destination) -> Self {
        let (key, passphrase, fingerprint, jumps, known_as, known_hosts) = Default::default();
        Self { destination, key, passphrase, fingerprint, jumps, known_as, known_hosts }
    }
}

/// `none`, or jump hosts with commas between them.
pub fn jump_list(text: &str) -> Vec<String> {
    let names = text.split(',').map(str::trim).filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none"));
    names.map(Into::into).collect()
}

/// With the key of each host on the way vouched for, and pinned.
pub async fn access(app: &App, config: &SshConfig, wanted: Wanted, mut jump: JumpOptions) -> Result<Access> {
    let (hosts, given) = (app.engine.store().hosts().await?, wanted.clone());
    let (mut hops, mut via) = (vec![config.complete(wanted)?], None);
    while let Some([earlier @ .., last]) = hops.last().and_then(|hop| hop.jumps.as_deref()) {
        if let Some(host) = hosts.iter().find(|host| host.name == *last).filter(|_| earlier.is_empty()) {
            via = Some(host.access.clone());
            break;
        }
        if hops.len() > MAX_JUMPS {
            return Err(Failure::invalid(format!(
                "the way there has more than {MAX_JUMPS} jump hosts, or goes in a circle"
            )));
        }
        let destination =
            last.parse().map_err(|reason| Failure::invalid(format!("the jump host is wrong: {reason}")))?;
        let JumpOptions { key, fingerprint } = std::mem::take(&mut jump);
        let jumps = (!earlier.is_empty()).then(|| earlier.to_vec());
        let mut hop = config.complete(Wanted { key, fingerprint, jumps, ..Wanted::new(destination) })?;
        if hop.key.is_none() {
            (hop.key, hop.passphrase) = (given.key.clone(), given.passphrase.clone());
        }
        hops.push(hop);
    }
    for (index, hop) in hops.into_iter().enumerate().rev() {
        let Destination { user, address, port } = &hop.destination;
        let access = Access::new(user.as_ref().unwrap_or(&app.user), address, *port);
        let access =
            Access { key: hop.key.clone(), passphrase: hop.passphrase.clone(), via: via.map(Box::new), ..access };
        let flag = if index == 0 { "--fingerprint" } else { "--jump-fingerprint" };
        via = Some(Access { host_key: vouched_key(app, &access, &hop, flag).await?.to_string(), ..access });
    }
    Ok(via.expect("there is always the host itself"))
}

/// `flag` names it in an error, which never quotes what may be the secret itself.
pub fn credential(flag: &str, typed: Option<String>) -> Result<Option<Credential>> {
    let wrong = |reason: String| Failure::invalid(format!("{flag}: {reason}"));
    match typed.map(|typed| typed.parse()).transpose().map_err(wrong)? {
        // Later commands run from other folders.
        Some(Credential::File(path)) => match path.metadata().and_then(|_| std::path::absolute(&path)) {
            Ok(path) => Ok(Some(Credential::File(path))),
            Err(error) if flag.ends_with("key") => Err(Failure::invalid(format!("{flag} {}: {error}", path.display()))),
            Err(_) => Err(wrong("there is no such file. Say where the passphrase is, such as `env:NAME`".into())),
        },
        other => Ok(other),
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::bad_file(path, error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Failure::bad_file(path, format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
