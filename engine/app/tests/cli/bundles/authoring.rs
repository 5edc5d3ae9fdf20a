//! Overlays, scaffolds, lint and the views of a playbook at work.

use std::fs;

use serde_json::{Value, json};

use super::{SKILL, texts};
use crate::doctor::{Doctor, files_in};

const CHECK: &str = "format: 1\ncheck: old-php\nsummary: It is old\nuse: wp.constant\nwith: { name: V }\nwhen: result.exists\nadvice: Renew it.\n";

fn overlay() -> Doctor {
    let doctor = Doctor::new();
    doctor.run(0, &["bundle", "init", "own"]);
    doctor
}

fn plan(doctor: &Doctor, operation: &str) -> String {
    doctor.run(0, &["--bundle", "own", "operation", "show", operation]).stdout
}

#[test]
fn every_scaffold_passes_and_none_overwrites() {
    let doctor = overlay();
    for (kind, name) in
        [("check", "a"), ("skill", "b"), ("cause", "b"), ("Cause", "c"), ("operation", "d"), ("adapter", "e")]
    {
        doctor.run(0, &["--bundle", "own", "bundle", "new", kind, name]);
        doctor.run(2, &["--bundle", "own", "bundle", "new", kind, name]).says("is taken");
    }
    doctor.run(0, &["lint", "own"]).says("No errors");
    doctor.run(0, &["--bundle", "own", "eval", "fpm-down-stopped", "healthy"]);
    doctor.run(2, &["--bundle", "own", "bundle", "new", "cause", "db-down"]).says("is taken");
    doctor.run(2, &["--bundle", "own", "bundle", "new", "skill", "../x"]).says("can't be a name");
    doctor.run(2, &["bundle", "init", "own"]).says("is not empty");
}

#[test]
fn an_overlay_replaces_by_name_and_not_by_path() {
    let doctor = overlay();
    let operation = |name| {
        format!("{{ format: 1, operation: {name}, summary: Ours, target: site, risk: R0, diagnose: [triage-site] }}")
    };
    doctor.write("own/operations/host-health.yaml", &operation("wordpress-health"));
    assert_eq!(doctor.json(0, &["lint", "own"])["overrides"], json!(["operation wordpress-health"]));
    assert!(plan(&doctor, "wordpress-health").contains("Ours") && !plan(&doctor, "host-health").contains("Ours"));

    doctor.write("own/operations/again.yaml", &operation("wordpress-health"));
    doctor.run(2, &["lint", "own"]).says("error[duplicate-name]").says("--> own/operations/");
}

#[test]
fn a_check_joins_the_health_operations_and_brings_no_new_command() {
    let doctor = overlay();
    doctor.write("own/checks/old.yaml", CHECK);
    for (operation, has_it) in
        [("wordpress-health", true), ("woocommerce-health", true), ("host-health", false), ("investigate-502", false)]
    {
        assert_eq!(plan(&doctor, operation).contains("old-php"), has_it, "{operation}");
    }
    doctor.new_key("key", &["-t", "ed25519"]);
    let setup = ["host", "setup-script", "--access", "readonly", "--user", "doc", "--public-key", "key.pub"];
    assert!(doctor.run(0, &setup).stdout == doctor.run(0, &[&["--bundle", "own"], &setup[..]].concat()).stdout);
}

#[test]
fn a_checks_mistakes_are_shown_in_its_own_lines() {
    let doctor = overlay();
    for (from, to, line, code) in [
        ("result.exists", "result.exist", 6, "expression"),
        ("wp.constant", "wp.constants", 4, "unknown-name"),
        ("name: V", "name: 'a b'", 5, "wrong-value"),
        ("advice:", "advise:", 7, "unknown-key"),
        ("old-php", "db-down", 2, "duplicate-name"),
    ] {
        doctor.write("own/checks/old.yaml", &CHECK.replace(from, to));
        let problems = doctor.json(2, &["lint", "own"])["error"]["problems"].take();
        let found = problems.as_array().unwrap().iter().find(|problem| problem["code"] == code).unwrap_or(&problems);
        assert_eq!((&found["file"], &found["line"]), (&json!("own/checks/old.yaml"), &json!(line)), "{problems}");
    }
}

#[test]
fn lint_warns_of_what_is_unused_unreachable_or_untested() {
    let doctor = Doctor::with_overlay();
    assert_eq!(doctor.json(0, &["lint", "--strict"])["warnings"], json!([]));
    assert_eq!(texts(&doctor.json(0, &["lint", "flags"])["warnings"], "code"), ["untested-cause"]);

    doctor.edit("flags/operations/check-flag.yaml", "[inspect-flag]", "[inspect-disks]");
    let (file, spare) =
        ("flags/skills/spare.yaml", "findings:\n  spare: { severity: warning, when: true, say: Spare. }");
    doctor.write(file, &format!("format: 1\nskill: spare\nsummary: Spare\nrole: operator\ntarget: host\n{spare}"));
    let warnings = doctor.json(2, &["lint", "flags", "--strict"])["warnings"].take();
    assert_eq!(texts(&warnings, "code"), ["unreachable-cause", "untested-cause", "unused-finding"]);
    assert_eq!((&warnings[2]["file"], &warnings[2]["line"]), (&json!(file), &json!(7)));
    doctor.write("flags/causes/lost.yaml", CHECK);
    doctor
        .run(0, &["lint", "flags"])
        .says("warning[unused-finding]")
        .says("warning[stray-file]")
        .says("flags/causes/lost.yaml");
}

#[test]
fn however_a_playbook_is_saved_its_plan_is_the_same() {
    let yaml = "format: 1\noperation: look\nsummary: Look\ntarget: site\nrisk: R0\ndiagnose: [triage-site]\nanomalies: [triage-site]\n";
    let anchored =
        yaml.replacen("[triage", "&first [triage", 1).replace("anomalies: [triage-site]", "anomalies: *first # again");
    let toml = "format = 1\noperation = 'look'\nsummary = 'Look'\ntarget = 'site'\nrisk = 'R0'\n\
                diagnose = ['triage-site']\nanomalies = ['triage-site']\n";
    let saved = |file: &str, text: &str| {
        let doctor = overlay();
        doctor.write(format!("own/operations/{file}"), text);
        for backup in ["look.yaml~", "#look.yaml#", ".look.yaml.swp", "look.yaml.bak", "look.yaml.orig", "._look.yaml"]
        {
            doctor.write(format!("own/operations/{backup}"), yaml);
        }
        plan(&doctor, "look")
    };
    let clean = saved("look.yaml", yaml);
    assert!(clean.contains("triage-site"));
    for (file, text) in [
        ("look.toml", toml.into()),
        ("LOOK.YML", anchored),
        ("look.yml", format!("\u{feff}# Ours\n---\n{yaml}").replace('\n', "\r\n")),
    ] {
        assert_eq!(saved(file, &text), clean, "{file}");
    }
}

#[test]
fn a_tab_a_bare_no_and_a_version_are_read_as_meant_or_named() {
    let doctor = Doctor::with_overlay();
    doctor.edit("flags/bundle.yaml", "0.1.0", "8.10");
    doctor.edit("flags/operations/check-flag.yaml", "opens_incident: true", "opens_incident: no");
    doctor.edit("flags/operations/check-flag.yaml", "Find out why a folder is closed", "no");
    assert_eq!(doctor.json(0, &["bundle", "pack", "flags"])["version"], "8.10");
    let operations = doctor.json(0, &["--bundle", "flags", "operation", "list"]);
    let own = operations.as_array().unwrap().iter().find(|each| each["name"] == "check-flag").unwrap();
    assert_eq!((&own["summary"], &own["opens_incident"]), (&json!("no"), &json!(false)));

    doctor.edit(SKILL, "\n  found:", "\n\tfound:");
    doctor.run(2, &["lint", "flags"]).says("error[syntax]").says("tab");
}

#[test]
fn a_skill_is_run_on_a_recording_with_other_thresholds() {
    let (doctor, run) = (Doctor::new(), ["skill", "run", "inspect-autoload", "--case", "autoload-bloat"]);
    doctor.run(0, &run).says("name: quick_gallery_log").says("FIRED");
    let relaxed = doctor.json(0, &[&run[..], &["--set", "autoload_limit=1GB"]].concat());
    assert_eq!(relaxed["findings"], json!([]));
    assert_eq!(relaxed["runs"][0]["steps"][0]["value"]["largest"][0]["size"], 2_000_000);
    doctor.run(2, &[&run[..], &["--set", "autoload_limt=1"]].concat()).says("did you mean `autoload_limit`?");
    doctor
        .run(0, &["skill", "run", "inspect-certificate", "--case", "autoload-bloat"])
        .says("the recording has no answer");
    assert!(!doctor.path("data").exists());
}

#[test]
fn a_skill_is_run_on_a_host_and_an_incident_is_explained() {
    let (_host, doctor, setting) = Doctor::with_pin();
    doctor.run(0, &["skill", "run", "inspect-flag", "--host", "web1", &setting]).says("text: back soon");
    doctor.run(0, &["workplan", "show", "WP-1"]).says("inspect-flag");
    doctor.run(0, &["run", "check-flag", "--all", &setting]);
    doctor.run(0, &["incident", "explain", "INC-1"]).says("Won: flag-left-behind").says("gives a confidence of 0.7");
}

#[test]
fn each_cause_that_lost_is_told_why() {
    let verdicts = Doctor::new().json(0, &["eval", "log-flood-stops-database", "php-code-error-beside-autoload"]);
    let why = |case: usize, rank: &str| verdicts[case]["diagnosis"][rank][0]["why"][0].as_str().unwrap();
    assert!(why(0, "secondary").starts_with("It is an effect of log-flood"), "{}", why(0, "secondary"));
    assert!(why(1, "unrelated").contains("can't explain http."), "{}", why(1, "unrelated"));
}

#[test]
fn the_published_schemas_are_current_and_explain_every_key() {
    fn unexplained(schema: &Value, path: String) -> Vec<String> {
        let keys = schema["properties"].as_object().into_iter().flatten();
        let bare = keys.filter(|(_, key)| key["description"].is_null()).map(|(name, _)| format!("{path}/{name}"));
        // The keys of `Policy` are the modes themselves.
        let parts = schema["definitions"].as_object().into_iter().flatten().filter(|(name, _)| *name != "Policy");
        bare.chain(parts.flat_map(|(name, part)| unexplained(part, name.clone()))).collect()
    }
    let doctor = Doctor::new();
    doctor.run(0, &["bundle", "schemas", "schemas"]);
    for file in files_in(&doctor.path("schemas")) {
        let (name, text) = (file.file_name().unwrap().to_str().unwrap(), fs::read_to_string(&file).unwrap());
        assert_eq!(unexplained(&serde_json::from_str(&text).unwrap(), name.into()), [""; 0]);
        let published = fs::read_to_string(format!("{}/../../docs/schemas/{name}", env!("CARGO_MANIFEST_DIR")));
        assert!(published.unwrap() == text, "run `wpdoctor bundle schemas docs/schemas`");
    }
}
