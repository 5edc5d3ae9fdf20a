//! Which bundle a plan runs on.

use serde_json::json;

use super::{SKILL, texts};
use crate::doctor::Doctor;
use crate::server::answer;

#[test]
fn pins_are_taken_back_in_turn_and_audited() {
    let (_host, doctor, _) = Doctor::with_pin();
    doctor.release("0.1.0", "0.2.0");
    assert_eq!(doctor.pinned().unwrap(), "0.1.0");
    doctor.run(2, &["bundle", "pin", "flags"]).says("flags@0.1.0, flags@0.2.0");
    doctor.run(0, &["bundle", "pin", "FLAGS@0.2.0"]);
    doctor.run(1, &["bundle", "remove", "flags@0.2.0"]).says("is pinned");
    doctor.run(0, &["bundle", "rollback"]).says("flags@0.1.0");
    doctor.run(0, &["bundle", "remove", "flags@0.2.0"]);
    doctor.run(0, &["operation", "list"]).says("check-flag");
    doctor.run(0, &["bundle", "rollback"]).says("built-in");
    doctor.run(2, &["operation", "show", "check-flag"]);
    doctor.run(1, &["bundle", "rollback"]).says("no pin to take back");

    let trail = doctor.list("audit").into();
    let mut acts = Vec::from_iter(texts(&trail, "action").into_iter().filter_map(|act| act.strip_prefix("bundle_")));
    acts.sort();
    assert_eq!(acts, ["installed", "installed", "pinned", "pinned", "removed", "rolled_back", "rolled_back"]);
    doctor.run(0, &["audit", "verify"]);
}

#[test]
fn the_default_can_be_pinned_as_it_is_today_and_a_backup_keeps_the_pin() {
    let doctor = Doctor::new();
    let pinned = doctor.json(0, &["bundle", "pin", "default"])["pinned"].take();
    doctor.run(0, &["backup", "copy"]);
    doctor.run(0, &["--data-dir", "other", "restore", "copy"]);
    let restored = doctor.json(0, &["--data-dir", "other", "bundle", "list"]);
    assert_eq!((&restored[0]["digest"], &restored[0]["pinned"]), (&pinned["digest"], &json!(true)));
}

#[test]
fn a_server_takes_a_new_pin_at_once_and_a_plan_finishes_on_the_bundle_that_it_began_with() {
    let (host, doctor, setting) = Doctor::with_pin();
    let (server, folder) = (doctor.serve(&[]), host.folder.path());
    doctor.run(0, &["mode", "copilot"]);
    doctor.run(3, &["run", "check-flag", "--all", &setting]);

    doctor.edit(SKILL, "A flag says", "The new bundle reads");
    doctor.edit("flags/operations/lower-flag.yaml", "was-closed", "elsewhere");
    doctor.release("0.1.0", "0.2.0");
    let digest = doctor.json(0, &["bundle", "pin", "flags@0.2.0"])["pinned"]["digest"].take();
    let request = json!({ "operation": "check-flag", "all": true, "dry_run": true, "set": { "folder": folder } });
    let started = server.post(201, "/workplans", request)["workplan"].take();
    assert_eq!(started["bundle"], digest);
    doctor.run(0, &["workplan", "wait", started["id"].as_str().unwrap()]).says("The new bundle reads");

    doctor.run(0, &["approval", "approve", "AP-1"]);
    assert!(folder.join("was-closed").exists() && !folder.join("elsewhere").exists());

    answer(200, server.request("PUT /bundles/pin").json(&json!({ "bundle": "built-in" })));
    assert!(!server.get("/operations?limit=200").to_string().contains("check-flag"));
    assert_eq!(server.post(200, "/bundles/rollback", json!({}))["pins"][1], digest);
}
