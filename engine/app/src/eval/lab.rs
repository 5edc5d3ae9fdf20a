//! A disposable host, booted and broken by the lab's own program.

use std::collections::BTreeMap;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use fastrand::Rng;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wpdoctor_core::{Access, Credential};
use wpdoctor_playbook::{AccessLevel, Bundle, Setup};
use wpdoctor_ssh::Probe;

use super::case::LabSetup;
use crate::failure::{Failure, Result};
use crate::reaching::read_text;

const ACCOUNT: &str = "wpdoctor";

/// Taken down when it is dropped.
pub struct LabHost<'a> {
    program: &'a Path,
    described: Described,
    seed: Option<u32>,
}

#[derive(Deserialize)]
struct Described {
    name: String,
    address: String,
    port: u16,
    user: String,
    key: PathBuf,
    fingerprint: String,
}

impl<'a> LabHost<'a> {
    pub fn up(program: &'a Path, setup: &LabSetup, seed: Option<u32>) -> Result<Self> {
        let (name, debian) = (format!("eval-{}", std::process::id()), setup.debian.map(|release| release.to_string()));
        let mut args = vec!["up", &name];
        // Each fault throws its own dice, or one seed would put them all on one layout.
        let dice = seed
            .map(|seed| setup.fault.iter().flat_map(|name| name.bytes()).map(u64::from).sum::<u64>() + u64::from(seed));
        let layout = dice.and_then(|dice| Rng::with_seed(dice).choice(&setup.layouts)).or(setup.layout.as_ref());
        args.extend(layout.iter().flat_map(|layout| ["--layout", layout]));
        args.extend(debian.iter().flat_map(|release| ["--debian", release]));
        Ok(Self { program, described: call(program, &args)?, seed })
    }

    /// Sets the host up as its administrator would, and logs in with the new account from now on.
    pub fn use_dispatcher(&mut self, bundle: &Bundle, access: AccessLevel) -> Result<()> {
        let public_key = read_text(&self.described.key.with_extension("pub"))?;
        let setup = Setup { access, account: ACCOUNT, public_key: public_key.trim() };
        let script = bundle.setup_script(&setup).map_err(Failure::invalid)?;
        let input = tempfile::tempfile().and_then(|file| file.write_all_at(script.as_bytes(), 0).map(|()| file));
        let input = input.map_err(|error| Failure::failed(format!("the setup script can't be kept: {error}")))?;
        run(self.program, &["shell", &self.described.name, "sh"], input.into())?;
        self.described.user = ACCOUNT.into();
        Ok(())
    }

    /// Gives the lab's account of what it broke.
    pub fn inject(&self, setup: &LabSetup) -> Result<Value> {
        let seed = self.seed.unwrap_or(0).to_string();
        let inject = |fault: &String| call(self.program, &["fault", &self.described.name, fault, &seed]);
        setup.fault.as_ref().map_or(Ok(Value::Null), inject)
    }

    /// What each site's front page answers, as the lab itself sees it.
    pub fn pages(&self) -> Result<BTreeMap<String, String>> {
        call(self.program, &["pages", &self.described.name])
    }

    pub async fn access(&self) -> Result<Access> {
        let Described { address, port, user, key, fingerprint, .. } = &self.described;
        let host_key = Probe::direct(address, *port).key_with_fingerprint(fingerprint).await?.to_string();
        Ok(Access { key: Some(Credential::File(key.clone())), host_key, ..Access::new(user, address, Some(*port)) })
    }
}

impl Drop for LabHost<'_> {
    fn drop(&mut self) {
        call::<Value>(self.program, &["down", &self.described.name]).ok();
    }
}

fn call<T: DeserializeOwned>(program: &Path, args: &[&str]) -> Result<T> {
    serde_json::from_slice(&run(program, args, Stdio::null())?).map_err(|error| Failure::file(program, error))
}

fn run(program: &Path, args: &[&str], input: Stdio) -> Result<Vec<u8>> {
    let output =
        Command::new(program).args(args).stdin(input).output().map_err(|error| Failure::file(program, error))?;
    if !output.status.success() {
        return Err(Failure::failed(format!(
            "`lab {}` failed: {}",
            args.join(" "),
            String::from_utf8_lossy(&output.stderr)
        )));
    }
    Ok(output.stdout)
}
