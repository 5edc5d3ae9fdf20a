//! Bundles, as their authors and their tenants use them.

mod authoring;
mod comparing;
mod packs;
mod pins;
mod recording;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::doctor::{Doctor, files_in};
use crate::stand_in::StandIn;

const SKILL: &str = "flags/skills/flags/inspect-flag.yaml";

impl Doctor {
    /// With the overlay `flags/`, which has the files of `extension/`, and discovers nothing on a new host.
    fn with_overlay() -> Self {
        let (doctor, extension) = (Self::new(), Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/extension")));
        doctor.run(0, &["bundle", "init", "flags"]);
        for file in files_in(extension) {
            doctor.write(
                Path::new("flags").join(file.strip_prefix(extension).unwrap()),
                &fs::read_to_string(&file).unwrap(),
            );
        }
        doctor.write("flags/policies/quiet.yaml", "{ format: 1, policy: quiet, new_host: [] }");
        doctor
    }

    /// The same, pinned as `flags@0.1.0`, with a host whose folder has a flag. It also gives the `--set` for that.
    fn with_pin() -> (StandIn, Self, String) {
        let (host, doctor) = (StandIn::start(), Self::with_overlay());
        doctor.run(0, &["bundle", "install", "flags", "--unsigned"]);
        doctor.run(0, &["bundle", "pin", "flags"]);
        doctor.add_host(0, &host.login);
        fs::write(host.folder.path().join("closed"), "back soon").unwrap();
        let setting = format!("--set=folder={}", host.folder.path().display());
        (host, doctor, setting)
    }

    /// Installs the overlay as it now is.
    fn release(&self, from: &str, to: &str) {
        self.edit("flags/bundle.yaml", from, to);
        self.run(0, &["bundle", "install", "flags", "--unsigned"]);
    }

    fn new_key(&self, name: &str, options: &[&str]) {
        let mut keygen = Command::new("ssh-keygen");
        keygen.args(["-q", "-N", "", "-C", name, "-f", name]).args(options).current_dir(self.path(""));
        assert!(keygen.status().unwrap().success());
    }

    fn pinned(&self) -> Option<String> {
        let pinned = self.list("bundle").into_iter().find(|bundle| bundle["pinned"] == true)?;
        Some(pinned["version"].as_str().unwrap().into())
    }
}

fn texts<'v>(list: &'v Value, field: &str) -> Vec<&'v str> {
    list.as_array().unwrap().iter().map(|each| each[field].as_str().unwrap()).collect()
}
