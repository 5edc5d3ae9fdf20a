//! The files in `extension/` teach the same binary a new tool, skill, cause and operation.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::stand_in::StandIn;

const AWKWARD: &str = "it's $(touch x); `touch x` & \"{{ 6 * 7 }}\" *";

/// A folder with a flag in it, and the `--set` that names it.
fn closed_folder(host: &StandIn, name: &str, flag: &str) -> (PathBuf, String) {
    let folder = host.folder.path().join(name);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("closed"), flag).unwrap();
    let setting = format!("--set=folder={}", folder.display());
    (folder, setting)
}

#[test]
fn new_files_diagnose_and_repair_a_new_fault_under_a_path_full_of_shell_characters() {
    let (host, doctor) = StandIn::added();
    let (folder, setting) = closed_folder(&host, AWKWARD, "back soon");
    let check = ["run", "check-flag", "--host", "web1", &setting];

    doctor.run(0, &["mode", "copilot"]);
    let report = doctor.json(3, &check);
    let primary = &report["diagnosis"]["primary"];
    assert_eq!(primary["cause"], "flag-left-behind");
    assert_eq!(primary["subject"], folder.to_str().unwrap());
    doctor.run(0, &["evidence", "show", primary["evidence"][0].as_str().unwrap()]).says("back soon");
    assert!(folder.join("closed").exists());

    let report = doctor.json(0, &["approval", "approve", report["approvals"][0]["id"].as_str().unwrap()]);
    assert_eq!(report["incident"]["status"], "resolved");
    assert!(folder.join("was-closed").exists());
    assert_eq!(doctor.json(0, &check)["diagnosis"]["outcome"], "healthy");
    assert!(!host.folder.path().join("x").exists());
    doctor.run(0, &["audit", "verify"]);
}

#[test]
fn the_commands_that_a_readonly_diagnosis_prints_can_be_pasted() {
    let (host, doctor) = StandIn::added();
    let (folder, setting) = closed_folder(&host, AWKWARD, "back soon");
    let printed = doctor.run(0, &["run", "check-flag", "--all", &setting]);
    assert!(printed.commands_under("To have WPDoctor").starts_with("wpdoctor --bundle bundle mode copilot\n"));
    for (heading, is_closed) in [("To make it by hand", false), ("To take it back", true)] {
        assert_ne!(folder.join("closed").exists(), is_closed);
        let pasted =
            Command::new("sh").args(["-ec", &printed.commands_under(heading)]).current_dir(&host.folder).status();
        assert!(pasted.unwrap().success());
        assert_eq!(folder.join("closed").exists(), is_closed);
    }
    assert!(!host.folder.path().join("x").exists());
}

#[test]
fn what_a_new_tool_prints_is_redacted_and_cannot_control_the_terminal() {
    let (host, doctor) = StandIn::added();
    let (_, setting) = closed_folder(&host, "site", r"\u001b[2J password=PLANTED1 at mysql://me:PLANTED2@db/x");
    let printed = doctor.run(0, &["run", "check-flag", "--all", &setting]);
    printed.says(r"A flag says: \u{1b}[2J password=[redacted] at mysql://me:[redacted]@db/x");
    assert!(!doctor.has_seen("PLANTED"));
}

#[test]
fn autopilot_repairs_unattended_once_the_remedy_is_on_the_allowlist() {
    let (host, doctor) = StandIn::added();
    let (folder, setting) = closed_folder(&host, "site", "back soon");
    doctor.run(0, &["mode", "autopilot"]);
    doctor.run(3, &["run", "check-flag", "--all", &setting]);
    doctor.run(1, &["allowlist", "add", "restore-wordpress"]).says("R3 needs approval in AUTOPILOT mode");
    doctor.run(0, &["allowlist", "add", "lower-flag"]);
    doctor.run(0, &["run", "check-flag", "--all", &setting]);
    assert!(folder.join("was-closed").exists());
}
