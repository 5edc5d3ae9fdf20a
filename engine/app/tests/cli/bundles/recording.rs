//! An incident becomes a case, and cases are held against a bundle's conditions.

use std::fs;

use super::{SKILL, texts};
use crate::doctor::{Doctor, files_in};

#[test]
fn a_recorded_incident_replays_and_names_nobody() {
    let (host, doctor, setting) = Doctor::with_pin();
    let flag = "Ask ops@acmetools.com at 81.2.69.142, or https://help.acmetools.com on web1; password=PLANTED";
    fs::write(host.folder.path().join("closed"), flag).unwrap();
    doctor.run(0, &["run", "check-flag", "--all", &setting]);
    doctor.run(2, &["eval", "record", "INC-1"]).says("--bundle DIR");
    doctor.run(0, &["--bundle", "flags", "eval", "record", "INC-1"]).says("flag-left-behind.yaml");
    doctor.run(0, &["--bundle", "flags", "eval", "record", "latest"]).says("flag-left-behind-2.yaml");
    doctor.run(2, &["--bundle", "flags", "eval", "record", "INC-1", "--name", "healthy"]).says("is taken");

    let written =
        String::from_iter(files_in(&doctor.path("flags/evals")).map(|file| fs::read_to_string(file).unwrap()));
    for private in ["acmetools", "81.2.69.142", "web1", "ops@", "PLANTED"] {
        assert!(!written.contains(private), "{private} in {written}");
    }
    assert!(
        written.contains("@site1.example at 198.18.0.2, or https://sub") && written.contains("remedy: lower-flag"),
        "{written}"
    );
    doctor.run(0, &["lint", "flags", "--strict"]);
    doctor.run(0, &["--bundle", "flags", "eval", "flag-left-behind"]);
    doctor.edit(SKILL, "    subject:", "    when: rows | length > 1\n    subject:");
    doctor.run(1, &["--bundle", "flags", "eval", "flag-left-behind"]).says("expected flag-left-behind");
}

#[test]
fn a_mutation_is_caught_only_by_an_answer_and_never_by_a_missing_one() {
    let (_host, doctor, setting) = Doctor::with_pin();
    doctor.edit(SKILL, "params: {", "params: { least: { type: integer, default: 4 },");
    doctor.edit(SKILL, "steps:", "steps:\n  other: { use: flag.find, when: least < 0, with: { folder: /other } }");
    doctor.edit(SKILL, "    subject:", "    where: row.text | length > least\n    subject:");
    doctor.run(0, &["--bundle", "flags", "run", "check-flag", "--all", &setting]);
    doctor.run(0, &["--bundle", "flags", "eval", "record", "INC-1"]);

    let report = doctor.json(0, &["--bundle", "flags", "eval", "--mutate", "flag-left-behind"]);
    assert_eq!(texts(&report["mutations"], "now"), ["400", "1", "not (least < 0)", "not (row.text | length > least)"]);
    let caught =
        Vec::from_iter(report["mutations"].as_array().unwrap().iter().map(|each| each["caught_by"].is_string()));
    assert_eq!((caught, &report["mutations"][2]["unanswered"]), (vec![true, false, false, true], &1.into()));
    doctor
        .run(0, &["--bundle", "flags", "eval", "--mutate", "flag-left-behind"])
        .says(&format!("{SKILL}:6"))
        .says("2 of the 4");
}

#[test]
fn a_condition_that_comes_out_differently_fails_until_it_is_accepted() {
    let (doctor, case) = (Doctor::extended(), "healthy-wordpress-health");
    doctor.edit("bundle/skills/wordpress/inspect-site-files.yaml", "  wp.updating:", "  wp.renamed:");
    doctor.run(1, &["eval", case]).says("wp.updating on shop.test: recorded as clear").says("--accept");
    doctor.run(0, &["eval", case, "--accept"]);
    doctor.run(0, &["eval", case]);

    doctor.edit("bundle/skills/performance/inspect-autoload.yaml", "800KB", "1");
    doctor.run(1, &["eval", case, "--accept"]).says("expected healthy");
}
