//! The recorded incidents, through the real engine.

use crate::doctor::{Doctor, files_in};

#[test]
fn the_demo_tells_the_story_and_leaves_nothing_behind() {
    let doctor = Doctor::new();
    let printed = doctor.run(0, &["demo"]);
    insta::assert_snapshot!("demo", [printed.stderr, printed.stdout].concat());
    assert_eq!(files_in(&doctor.path("")).count(), 0);
}

#[test]
fn the_json_report_has_every_promised_field() {
    let report = Doctor::new().json(0, &["demo"]);
    for (pointer, value) in [
        ("/workplan/id", "WP-1"),
        ("/workplan/operation", "investigate-502"),
        ("/workplan/status", "completed"),
        ("/incident/id", "INC-1"),
        ("/incident/status", "resolved"),
        ("/diagnosis/outcome", "diagnosed"),
        ("/diagnosis/primary/cause", "db-slow-query"),
        ("/diagnosis/primary/subject", "wp_postmeta"),
        ("/diagnosis/primary/target", "shop.test"),
        ("/diagnosis/secondary/0/cause", "fpm-saturated"),
        ("/diagnosis/ruled_out/0/cause", "ajax-polling"),
        ("/findings/0/id", "http.bad-gateway"),
        ("/findings/0/severity", "critical"),
        ("/findings/0/target", "shop.test"),
        ("/approvals/0/id", "AP-1"),
        ("/approvals/0/status", "approved"),
        ("/approvals/0/risk", "R2"),
    ] {
        assert_eq!(report.pointer(pointer), Some(&value.into()), "{pointer}");
    }
    let (diagnosis, finding) = (&report["diagnosis"], &report["findings"][0]);
    assert!(diagnosis["primary"]["confidence"].is_f64());
    assert!(diagnosis["unrelated"].is_array() && diagnosis["not_checked"].is_array());
    let primary = &diagnosis["primary"];
    let reason = &diagnosis["ruled_out"][0]["reason"];
    for text in [&primary["summary"], &primary["evidence"][0], reason, &finding["message"], &finding["evidence"][0]] {
        assert!(text.is_string(), "{report:#}");
    }
}

#[test]
fn every_case_passes() {
    for verdict in Doctor::new().json(0, &["eval"]).as_array().unwrap() {
        // A mistake in an expression shows only as a hole in a sentence, or as a reason that quotes it.
        let diagnosis = verdict["diagnosis"].to_string();
        assert!(!diagnosis.contains("(unknown)") && !diagnosis.contains(" in `"), "{verdict:#}");
    }
}

#[test]
fn a_case_fails_when_a_playbook_loses_its_knowledge() {
    let doctor = Doctor::extended();
    doctor.edit("bundle/skills/database/inspect-db-activity.yaml", "default: 10000,", "default: 99999999,");
    let printed = doctor.run(1, &["eval", "db-slow-query-missing-index"]);
    printed.says("expected db-slow-query (wp_postmeta), found fpm-saturated (shop)");
}

#[test]
fn a_case_fails_when_a_playbook_asks_what_was_never_recorded() {
    let doctor = Doctor::extended();
    doctor.edit("bundle/skills/php/inspect-php-fpm.yaml", "steps:", "steps:\n  unused: { use: host.memory }");
    doctor.run(1, &["eval", "healthy"]).says("the recording has no answer to host.memory on web1");
}
