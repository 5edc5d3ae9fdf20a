//! Signals, and more than one process on one data folder.

use rustix::process::Signal;
use serde_json::json;

use crate::doctor::Doctor;
use crate::flagged::{Flagged, attempts};

const APPROVE: [&str; 3] = ["approval", "approve", "AP-1"];

#[test]
fn ctrl_c_lets_the_change_finish() {
    let flagged = Flagged::waiting();
    let mut command = flagged.doctor.start(&APPROVE);
    flagged.until_moving();
    command.signal(Signal::INT);
    command.until_it_says("Stopping");
    flagged.release();
    command.ends_with(0).says("Validation passed");
    flagged.assert_repaired_once();
}

#[test]
fn a_second_ctrl_c_names_the_state_and_the_command_that_resumes() {
    let flagged = Flagged::waiting();
    let mut command = flagged.doctor.start(&APPROVE);
    flagged.until_moving();
    command.signal(Signal::INT);
    command.until_it_says("Stopping");
    command.signal(Signal::INT);
    let printed = command.ends_with(1);
    printed.says("Unfinished change on web1").says("sent, with no answer yet");
    assert_eq!(printed.commands_under("resume it"), "wpdoctor --bundle bundle workplan wait WP-1");
    flagged.release();
    flagged.doctor.run(0, &["workplan", "wait", "WP-1"]);
    flagged.assert_repaired_once();
}

#[test]
fn serve_runs_what_commands_ask_and_on_sigterm_finishes_its_change() {
    let flagged = Flagged::waiting();
    let mut server = flagged.doctor.serve(&[]);
    flagged.doctor.run(1, &["serve", "--listen=127.0.0.1:0"]).says("already runs");
    flagged.doctor.run(0, &["status"]).says(&server.address);

    let mut command = flagged.doctor.start(&APPROVE);
    flagged.until_moving();
    command.until_it_says("Starting:");
    command.signal(Signal::INT);
    command.ends_with(1).says("Another wpdoctor process is running it");

    server.process.signal(Signal::TERM);
    server.process.until_it_says("Stopping");
    flagged.release();
    server.process.ends_with(0);
    flagged.assert_repaired_once();
    flagged.doctor.run(1, &["status"]).says("does not run");
}

#[test]
fn serve_resumes_at_start_what_a_killed_one_left() {
    let flagged = Flagged::waiting();
    let server = flagged.doctor.serve(&[]);
    server.post(200, "/approvals/AP-1/approve", json!({}));
    flagged.until_moving();
    drop(server);
    let server = flagged.doctor.serve(&[]);
    flagged.release();
    assert_eq!(attempts(&server.get("/workplans/WP-1?wait=120")), ["finished", "interrupted", "finished"]);
    flagged.assert_repaired_once();
}

#[test]
fn a_command_that_waits_takes_over_from_one_that_is_killed() {
    let flagged = Flagged::waiting();
    let first = flagged.doctor.start(&APPROVE);
    flagged.until_moving();
    let mut second = flagged.doctor.start(&["workplan", "wait", "WP-1"]);
    drop(first);
    flagged.release();
    second.ends_with(0);
    flagged.assert_repaired_once();
}

#[test]
fn a_command_that_is_busy_runs_another_commands_plan_too() {
    let flagged = Flagged::waiting();
    let mut first = flagged.doctor.start(&APPROVE);
    flagged.until_moving();
    flagged.doctor.run(0, &["run", "check-flag", "--all", "--set=folder=/nowhere"]).says("healthy");
    flagged.release();
    first.ends_with(0);
}

#[test]
fn a_backup_made_during_a_change_restores_with_that_change_left_to_a_person() {
    let flagged = Flagged::waiting();
    let (server, file) = (flagged.doctor.serve(&[]), flagged.doctor.path("saved").display().to_string());
    server.post(200, "/approvals/AP-1/approve", json!({}));
    flagged.until_moving();
    flagged.doctor.run(0, &["backup", &file]);
    flagged.doctor.run(1, &["restore", &file]).says("never overwritten");
    flagged.release();
    server.get("/workplans/WP-1?wait=120");

    let restored = Doctor::new();
    restored.run(2, &["backup", "empty"]).says("holds no data");
    restored.run(0, &["restore", &file]).says("These changes were unfinished");
    let report = restored.serve(&[]).get("/workplans/WP-1?wait=120");
    assert_eq!(
        (&report["changes"][0]["status"], &report["approvals"][0]["status"]),
        (&json!("blocked"), &json!("void"))
    );
    restored.run(3, &["task", "retry", report["changes"][0]["task"].as_str().unwrap()]).says("AP-2 waits");
    flagged.assert_repaired_once();
}
