//! What a tenant is told of a bundle before pinning it.

use super::{SKILL, texts};
use crate::doctor::Doctor;

#[test]
fn a_diff_speaks_of_meaning_and_not_of_text() {
    let doctor = Doctor::new();
    doctor.run(0, &["bundle", "export", "next"]);
    doctor.edit("next/skills/performance/inspect-autoload.yaml", "format: 1\n", "# Ours\r\nformat:   1\n");
    doctor.run(0, &["bundle", "diff", "next"]).says("mean the same");

    doctor.edit("next/skills/performance/inspect-autoload.yaml", "800KB", "2MB");
    doctor.edit("next/skills/performance/inspect-autoload.yaml", "Each request loads", "A request loads");
    doctor.edit("next/operations/prove-backup.yaml", "risk: R1", "risk: R3");
    doctor.edit("next/adapters/wordpress-upkeep/call-cron.sh", "source ", "id\nsource ");
    doctor.edit("next/adapters/linux-systemd/adapter.yaml", "[read-memory.sh]", "[read-memory.sh]\n    as: root");
    doctor.edit("next/adapters/tools/reads.yaml", "[A-Za-z_][A-Za-z0-9_]{0,99}", ".*");
    doctor.edit("next/policies/modes.yaml", "R2: allowlist", "R2: ask");
    doctor.write(
        "next/adapters/tools/own.yaml",
        "{ format: 1, tools: { own.wipe: { summary: Wipe it, target: host, risk: R3 } } }",
    );
    doctor.write(
        "next/adapters/own.yaml",
        "{ format: 1, adapter: own, summary: Ours, commands: { own.wipe: { run: [wipe, --all], as: root } } }",
    );
    insta::assert_snapshot!("diff", doctor.run(0, &["bundle", "diff", "next"]).stdout);
}

#[test]
fn past_diagnoses_are_replayed_under_a_candidate_with_no_host() {
    let (mut host, doctor, setting) = Doctor::with_pin();
    doctor.run(0, &["run", "check-flag", "--all", &setting]);
    doctor.run(0, &["run", "check-flag", "--all", "--set=folder=/nowhere"]);
    host.stop();
    let results = |candidate| texts(&doctor.json(0, &["bundle", "try", candidate]), "result").join(" ");
    assert_eq!(results("flags@0.1.0"), "same same");

    doctor.edit(SKILL, "    subject:", "    where: row.text != 'back soon'\n    subject:");
    assert_eq!(results("./flags"), "same changed");
    doctor.run(0, &["bundle", "try", "./flags"]).says("INC-1, WP-1").says("was: flag-left-behind").says("now: healthy");

    doctor.edit(SKILL, "steps:", "steps:\n  memory: { use: host.memory }");
    assert_eq!(results("./flags"), "unreplayable unreplayable");
    doctor.run(0, &["bundle", "try", "./flags"]).says("asks for host.memory");
    doctor.run(0, &["bundle", "try", "built-in"]).says("there is no operation `check-flag`");
    assert_eq!((doctor.list("workplan").len(), doctor.pinned().unwrap()), (2, "0.1.0".into()));
}
