//! Investigations of a whole host, notes, and what a step can take from elsewhere.

use serde_json::json;
use wpdoctor_core::{Mode, Outcome};

use crate::diagnosis::{show, with_causes};
use crate::world::World;

fn add(world: &mut World, playbooks: &[&str]) {
    world.restart(|files| {
        for (index, playbook) in playbooks.iter().enumerate() {
            files.insert(format!("added-{index}.yaml"), format!("{{ format: 1, {playbook} }}").into());
        }
    });
}

#[tokio::test]
async fn causes_are_followed_only_into_the_site_that_the_host_blames() {
    for (name, asked) in [("nobody", 0), ("shop", 1)] {
        let mut world = with_causes(Mode::Readonly, &[("flood", "explains: [errors]")]).await;
        let skill = format!(
            r#"skill: load, summary: Look at the load, role: operator, target: host,
            findings: {{ busy: {{ severity: warning, when: "true", say: Busy, subject: {{ kind: site, name: "{name}" }} }} }}"#
        );
        let cause = "cause: busy, summary: Busy, severity: warning, check_with: [load], needs: [busy]";
        add(&mut world, &[&skill, cause, "operation: whole, summary: Look, target: host, risk: R0, diagnose: [load]"]);
        let explains = |files: &mut wpdoctor_core::Files| {
            let file = files.values_mut().find(|text| String::from_utf8_lossy(text).contains("cause: flood")).unwrap();
            *file = String::from_utf8_lossy(file).replace("[errors]", "[busy]").into();
        };
        world.restart(explains);
        show(&world, "flood", json!({ "name": "login" }));
        let primary = world.run("whole").await.diagnosis.unwrap().primary.unwrap();
        assert_eq!((primary.cause.as_str(), world.host.take_commands().len()), (["busy", "flood"][asked], asked));
    }
}

#[tokio::test]
async fn what_a_field_gives_to_other_sites_leaves_this_one_healthy() {
    for (sites, outcome) in
        [("[elsewhere]", Outcome::Healthy), (r#"[elsewhere, "{{ site.name }}"]"#, Outcome::Inconclusive)]
    {
        let mut world = with_causes(Mode::Readonly, &[]).await;
        let skill = format!(
            r#"skill: disks, summary: Look at the disks, role: operator, target: site,
            findings: {{ full: {{ severity: warning, when: "true", say: Full, subject: {{ kind: disk, name: a, site: {sites} }} }} }}"#
        );
        let like = "operation: wider, summary: Look, target: site, risk: R0, like: investigate, diagnose: [disks]";
        add(&mut world, &[&skill, like]);
        assert_eq!(world.run("wider").await.diagnosis.unwrap().outcome, outcome);
        assert_eq!(world.host.take_commands(), ["read errors"]);
    }
}

#[tokio::test]
async fn notes_come_with_a_healthy_verdict_and_the_largest_share_first() {
    let mut world = with_causes(Mode::Readonly, &[]).await;
    let skill = r#"skill: split, summary: Split, role: operator, target: site, findings: { part: { severity: info,
        heading: Time, rows: [0.2, 0.7, 0.1], subject: { kind: part, name: "{{ row }}" }, share: "{{ row }}", say: Part } }"#;
    add(&mut world, &[skill, "operation: audit, summary: Audit, target: site, risk: R0, diagnose: [split]"]);
    let diagnosis = world.run("audit").await.diagnosis.unwrap();
    let shares = Vec::from_iter(diagnosis.notes.iter().filter_map(|note| note.share));
    assert_eq!((diagnosis.outcome, shares), (Outcome::Healthy, vec![0.7, 0.2, 0.1]));
}

#[tokio::test]
async fn an_earlier_answer_is_the_oldest_one_within_reach_and_costs_no_call() {
    let mut world = with_causes(Mode::Readonly, &[]).await;
    let skill = r#"skill: trend, summary: Compare, role: operator, target: site,
        steps: { now: { use: get }, before: { use: get, earlier: 1h } },
        findings: { rose: { severity: info, heading: Trend, when: now.value > before.value, say: "From {{ before.value }}" } }"#;
    add(&mut world, &[skill, "operation: watch, summary: Watch, target: site, risk: R0, diagnose: [trend]"]);
    let mut said = Vec::new();
    for value in 1..=4 {
        world.host.prints("get", json!({ "value": value }));
        let diagnosis = world.run("watch").await.diagnosis.unwrap();
        assert_eq!((world.host.take_commands().len(), diagnosis.not_checked.len()), (1, 0));
        said.extend(diagnosis.notes.into_iter().map(|note| note.message));
        world.engine.clock().sleep(std::time::Duration::from_secs(25 * 60)).await;
    }
    assert_eq!(said, ["From 1", "From 1", "From 2"]);
}
