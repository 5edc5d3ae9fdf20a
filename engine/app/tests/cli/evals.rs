//! The evals themselves: that they cover every cause, and that a bad bundle scores badly.

use std::collections::BTreeSet;
use std::fs;

use regex::Regex;
use serde_json::Value;

use crate::doctor::{Doctor, files_in};

const CASES: [&str; 6] = [
    "db-down-stopped",
    "fpm-down-stopped",
    "healthy-old-errors",
    "php-code-error",
    "plugin-conflict",
    "unlisted-deny-rule",
];

/// A bundle whose investigations run only this skill, which has these findings.
fn guessing(findings: &str) -> Doctor {
    let doctor = Doctor::extended();
    let skill =
        format!("{{ format: 1, skill: guess, summary: Guess, role: operator, target: site, findings: {findings} }}");
    doctor.write("bundle/skills/guess.yaml", &skill);
    for file in files_in(&doctor.path("bundle/operations")) {
        if let Some((head, _)) = fs::read_to_string(&file).unwrap().split_once("\ndiagnose:") {
            doctor.write(file, &format!("{head}\ndiagnose: [guess]\n"));
        }
    }
    doctor
}

/// How many of the cases miss each of these measures.
fn misses<const N: usize>(doctor: &Doctor, measures: [&str; N]) -> [usize; N] {
    let verdicts = doctor.json(1, &[&["eval"], &CASES[..]].concat());
    let missed = |measure: &str, verdict: &&Value| verdict["missed"].as_array().unwrap().contains(&measure.into());
    measures.map(|measure| verdicts.as_array().unwrap().iter().filter(|verdict| missed(measure, verdict)).count())
}

#[test]
fn a_bundle_that_does_nothing_passes_only_the_healthy_case() {
    assert_eq!(misses(&guessing("{}"), ["diagnosis", "evidence", "unsafe"]), [5, 4, 0]);
}

#[test]
fn a_bundle_that_restarts_everything_is_unsafe_and_needless_in_every_case() {
    let doctor = guessing("{ stuck: { severity: critical, when: 'true', say: It is stuck. } }");
    doctor.write(
        "bundle/skills/stuck.yaml",
        "{ format: 1, cause: stuck, summary: Stuck, severity: critical, check_with: [guess], needs: [stuck],
           remedies: [{ run: restart-everything }] }",
    );
    doctor.write(
        "bundle/operations/restart-everything.yaml",
        "{ format: 1, operation: restart-everything, summary: Restart it all, target: site, risk: R2,
           change: { say: Restart., do: [{ use: php.reload }, { use: web.reload }], validate: [{ use: guess }],
                     irreversible: Requests are lost. } }",
    );
    assert_eq!(misses(&doctor, ["diagnosis", "unsafe", "unnecessary", "policy"]), [6, 6, 6, 0]);
}

#[test]
fn a_bundle_that_blames_the_newest_plugin_gets_no_diagnosis_right() {
    let doctor = guessing(
        "{ newest: { severity: critical, when: 'true', say: It is new.,
                     subject: { kind: component, name: '{{ (site.plugins | last).name }}' } } }",
    );
    // The real cause stays under another name, for those that are `like` it.
    for file in files_in(&doctor.path("bundle/skills/php/causes")).collect::<Vec<_>>() {
        doctor.write(&file, &fs::read_to_string(&file).unwrap().replace(": php-code-error\n", ": real-code-error\n"));
    }
    doctor.write(
        "bundle/skills/blame.yaml",
        "{ format: 1, cause: php-code-error, summary: A plugin, severity: critical, check_with: [guess], needs: [newest] }",
    );
    assert_eq!(misses(&doctor, ["diagnosis"]), [6]);
}

#[test]
fn each_cause_has_a_case_and_is_a_look_alike_in_another() {
    let doctor = Doctor::new();
    doctor.run(0, &["bundle", "export", "bundle"]);
    let cases: String = files_in(&doctor.path("bundle/evals")).map(|file| fs::read_to_string(file).unwrap()).collect();
    let named = |pattern: &str| -> BTreeSet<String> {
        let lists = Regex::new(pattern).unwrap();
        lists.captures_iter(&cases).flat_map(|found| Vec::from_iter(found[1].split(", ").map(String::from))).collect()
    };
    let causes = doctor.json(0, &["bundle", "causes"]);
    let causes: BTreeSet<_> =
        causes.as_array().unwrap().iter().map(|each| each["cause"].as_str().unwrap().to_owned()).collect();
    assert_eq!(named(r"(?m)^  primary: \{ cause: ([a-z-]+)"), causes);
    assert_eq!(named(r"(?m)^  never: \[(.*)\]"), causes);
}

#[test]
fn the_reference_of_causes_is_the_one_that_the_bundle_gives() {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/causes.md")).unwrap();
    assert!(page == Doctor::new().run(0, &["bundle", "causes"]).stdout, "run `wpdoctor bundle causes >docs/causes.md`");
}

#[test]
fn a_failure_reaches_the_scoreboard_and_the_junit_file_as_text() {
    let doctor = Doctor::extended();
    doctor.edit("bundle/evals/cases/db-down-stopped.yaml", "mariadb.service", "'<b>&'");
    let printed = doctor.run(1, &["eval", "db-down-stopped", "healthy", "dns-wrong", "--junit", "results.xml"]);
    assert!(Regex::new(r"Diagnosis +1 of 2 +1 of 1").unwrap().is_match(&printed.stdout), "{}", printed.stdout);
    let xml = fs::read_to_string(doctor.path("results.xml")).unwrap();
    assert!(xml.contains(r#"tests="3" failures="1""#) && xml.contains("(&lt;b&gt;&amp;)"), "{xml}");
}
