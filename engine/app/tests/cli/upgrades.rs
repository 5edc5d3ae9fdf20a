//! What each release stored, as `evals/upgrades/make` kept it, opens whole.

use std::fs::{self, File};

use serde_json::Value;

use crate::doctor::{Doctor, files_in};

fn releases() -> Vec<Doctor> {
    let kept = files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/../../evals/upgrades").as_ref());
    let unpack = |file| {
        let doctor = Doctor::new();
        tar::Archive::new(flate2::read::GzDecoder::new(File::open(file).unwrap())).unpack(doctor.path("")).unwrap();
        doctor
    };
    let releases = Vec::from_iter(kept.filter(|file| file.extension().is_some_and(|end| end == "gz")).map(unpack));
    assert!(!releases.is_empty());
    releases
}

fn shown(doctor: &Doctor) -> Vec<(String, Value)> {
    let lines = fs::read_to_string(doctor.path("shown.jsonl")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A later release may add fields, and nothing else.
fn assert_kept(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().for_each(|(name, field)| {
            assert_kept(
                field,
                now.get(name).unwrap_or_else(|| panic!("{place} has lost {name}")),
                &format!("{place}.{name}"),
            )
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_kept(then, now, &format!("{place}[]")))
        }
        _ => assert_eq!(then, now, "{place}"),
    }
}

fn assert_shows(doctor: &Doctor, wanted: impl Fn(&str) -> bool) {
    for (command, then) in shown(doctor).into_iter().filter(|(command, _)| wanted(command)) {
        assert_kept(&then, &doctor.json(0, &Vec::from_iter(command.split(' '))), &command);
    }
}

#[test]
fn a_data_folder_shows_all_that_it_did_and_its_incident_replays() {
    for doctor in releases() {
        assert_shows(&doctor, |_| true);
        doctor.run(0, &["incident", "explain", "INC-1"]).says("fpm-down");
        doctor.run(0, &["mode", "readonly"]);
        doctor.run(0, &["audit", "verify"]);
    }
}

#[test]
fn a_backup_restores() {
    for doctor in releases() {
        fs::remove_dir_all(doctor.path("data")).unwrap();
        doctor.run(0, &["restore", "data.backup"]);
        // The restore is itself in the trail.
        assert_shows(&doctor, |command| !command.starts_with("audit"));
        doctor.run(0, &["audit", "verify"]);
    }
}

#[test]
fn a_pack_installs_and_can_be_pinned() {
    for doctor in releases() {
        let operations = doctor.list("operation");
        fs::remove_dir_all(doctor.path("data")).unwrap();
        doctor.run(0, &["bundle", "trust", "author.pub"]);
        doctor.run(0, &["bundle", "install", "pack.tar.gz"]);
        doctor.run(0, &["bundle", "pin", "acme@0.1.0"]);
        assert_eq!(doctor.list("operation"), operations);
    }
}
