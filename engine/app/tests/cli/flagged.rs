//! A stand-in host with a fault whose repair a test can hold up, and count.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::background::eventually;
use crate::doctor::Doctor;
use crate::stand_in::StandIn;

const MOVE: &str = r#"#!/bin/sh
echo moved >>moves
while [ -e hold ]; do sleep 0.05; done
mv -- "$1" "$2"
"#;

pub struct Flagged {
    pub host: StandIn,
    pub doctor: Doctor,
}

impl Flagged {
    /// In COPILOT mode, with a flag that says this.
    pub fn new(flag: &str) -> Self {
        let (host, doctor) = StandIn::added();
        let counted = r#"script = ["move.sh", "{{ from }}", "{{ to }}"]
            by_hand = [["mv", "{{ from }}", "{{ to }}"]]"#;
        doctor.write("bundle/adapters/flags/move.sh", MOVE);
        doctor.edit("bundle/adapters/flags/adapter.toml", r#"run = ["mv", "--", "{{ from }}", "{{ to }}"]"#, counted);
        doctor.run(0, &["mode", "copilot"]);
        fs::write(host.folder.path().join("closed"), flag).unwrap();
        Self { host, doctor }
    }

    /// With INC-1 and WP-1 waiting for AP-1, and the repair set to hang until it is released.
    pub fn waiting() -> Self {
        let flagged = Self::new("back soon");
        flagged.check(3);
        fs::write(flagged.path("hold"), "").unwrap();
        flagged
    }

    #[track_caller]
    pub fn check(&self, status: i32) -> Value {
        self.doctor.json(status, &["run", "check-flag", "--all", &format!("--set=folder={}", self.path("").display())])
    }

    /// The same, for `POST /workplans`.
    pub fn request(&self) -> Value {
        json!({ "operation": "check-flag", "host": "web1", "set": { "folder": self.path("") } })
    }

    pub fn until_moving(&self) {
        eventually(|| (self.moves() > 0).then_some(()));
    }

    pub fn release(&self) {
        fs::remove_file(self.path("hold")).unwrap();
    }

    pub fn moves(&self) -> usize {
        fs::read_to_string(self.path("moves")).unwrap_or_default().lines().count()
    }

    #[track_caller]
    pub fn assert_repaired_once(&self) {
        let report = self.doctor.json(0, &["incident", "show", "INC-1"]);
        assert_eq!((report["incident"]["status"].as_str(), self.moves()), (Some("resolved"), 1), "{report:#}");
        self.doctor.run(0, &["audit", "verify"]);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.host.folder.path().join(name)
    }
}

/// How each attempt at the change of a report ended.
pub fn attempts(report: &Value) -> Vec<&str> {
    let task = report["tasks"].as_array().unwrap().iter().find(|task| task["id"] == report["changes"][0]["task"]);
    task.unwrap()["attempts"].as_array().unwrap().iter().map(|attempt| attempt["status"].as_str().unwrap()).collect()
}
