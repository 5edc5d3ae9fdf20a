//! Each cause here has one finding of its own name, which fires for the rows of the log of that name.

use serde_json::{Value, json};
use wpdoctor_core::{Diagnosis, Explanation, IncidentStatus, Mode, Outcome, PlanStatus};

use crate::host::Reaction;
use crate::world::World;

pub async fn with_causes(mode: Mode, causes: &[(&str, &str)]) -> World {
    let playbooks = causes.iter().flat_map(|(name, rest)| {
        let checks = if rest.contains("check_with") { String::new() } else { format!("check_with: [{name}],") };
        [
            format!("cause: {name}, summary: A cause, severity: critical, needs: [{name}], {checks} {rest}"),
            format!(
                r#"skill: {name}, summary: Look for {name}, role: operator, target: site,
                steps: {{ log: {{ use: read, with: {{ log: {name} }} }} }},
                findings: {{ {name}: {{ severity: warning, rows: "{{{{ log.rows }}}}", say: Seen, otherwise: No {name}.,
                    subject: {{ kind: table, name: "{{{{ row.name }}}}" }} }} }}"#
            ),
        ]
    });
    World::new(mode, &playbooks.collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>()).await
}

pub fn show(world: &World, log: &str, row: Value) {
    world.host.prints(&format!("read {log}"), json!({ "rows": [row] }));
}

/// The diagnosis, where the site has errors and these logs each have a row.
async fn diagnose(world: &World, logs: &[&str]) -> Diagnosis {
    ["errors"].iter().chain(logs).for_each(|log| show(world, log, json!({ "name": "orders" })));
    world.run("investigate").await.diagnosis.unwrap()
}

fn names<'a>(explanations: impl IntoIterator<Item = &'a Explanation>) -> Vec<&'a str> {
    explanations.into_iter().map(|explanation| explanation.cause.as_str()).collect()
}

const CHAIN: [(&str, &str); 3] =
    [("full", "explains: [errors]"), ("slow", "explains: [full]"), ("small", "explains: [full], last_resort: true")];

#[tokio::test]
async fn the_deepest_supported_cause_is_primary_and_those_on_the_way_are_secondary() {
    let diagnosis = diagnose(&with_causes(Mode::Readonly, &CHAIN).await, &["full", "slow", "small"]).await;
    assert_eq!((names(&diagnosis.primary), names(&diagnosis.secondary)), (vec!["slow"], vec!["full"]));
    assert_eq!(diagnosis.ruled_out[0].reason, "slow explains it better.");
    assert_eq!(diagnosis.primary.unwrap().subject, "orders");
}

#[tokio::test]
async fn only_causes_that_could_explain_what_was_seen_are_checked() {
    let world = with_causes(Mode::Readonly, &CHAIN).await;
    assert_eq!(world.run("investigate").await.diagnosis.unwrap().outcome, Outcome::Healthy);
    assert_eq!(world.host.take_commands(), ["read errors"]);

    let diagnosis = diagnose(&world, &[]).await;
    assert_eq!((diagnosis.outcome, diagnosis.ruled_out[0].reason.as_str()), (Outcome::Inconclusive, "No full."));
    assert_eq!(world.host.take_commands(), ["read errors", "read full"]);
}

#[tokio::test]
async fn a_last_resort_needs_every_rival_ruled_out() {
    let world = with_causes(Mode::Readonly, &CHAIN).await;
    assert_eq!(names(&diagnose(&world, &["full", "small"]).await.primary), ["small"]);

    world.host.on("read slow", Reaction::Fail);
    let diagnosis = diagnose(&world, &["full", "small"]).await;
    assert_eq!(
        (names(&diagnosis.primary), diagnosis.not_checked[0].reason.as_str()),
        (vec!["full"], "permission denied")
    );
    assert_eq!(diagnosis.primary.unwrap().confidence, 0.6);
}

#[tokio::test]
async fn a_refutation_counts_only_for_the_same_subject_and_only_if_it_was_read() {
    let causes = [("slow", "explains: [errors], refuted_by: [locked], check_with: [slow, locked]"), ("locked", "")];
    let world = with_causes(Mode::Readonly, &causes).await;
    let confidence = async |world| diagnose(world, &["slow"]).await.primary.map(|primary| primary.confidence);
    show(&world, "locked", json!({ "name": "orders" }));
    assert_eq!(confidence(&world).await, None);
    show(&world, "locked", json!({ "name": "users" }));
    assert_eq!(confidence(&world).await, Some(0.7));
    assert_eq!(names(&diagnose(&world, &["slow"]).await.unrelated), ["locked"]);
    world.host.on("read locked", Reaction::Fail);
    assert_eq!(confidence(&world).await, Some(0.6));
}

#[tokio::test]
async fn a_close_rival_holds_confidence_down() {
    let supported = |name| format!("explains: [errors], supported_by: {{ {name}: strong }}");
    let world = with_causes(Mode::Readonly, &[("a", &supported("a")), ("b", &supported("b"))]).await;
    assert_eq!(diagnose(&world, &["a"]).await.primary.unwrap().confidence, 0.85);
    assert_eq!(diagnose(&world, &["a", "b"]).await.primary.unwrap().confidence, 0.75);
}

#[tokio::test]
async fn within_a_loop_the_earliest_evidence_wins() {
    let world = with_causes(Mode::Readonly, &[("a", "explains: [errors, b]"), ("b", "explains: [errors, a]")]).await;
    for (first, second) in [("a", "b"), ("b", "a")] {
        show(&world, first, json!({ "name": "orders", "at": 100 }));
        show(&world, second, json!({ "name": "orders", "at": 200 }));
        assert_eq!(names(&diagnose(&world, &[]).await.primary), [first]);
    }
}

#[tokio::test]
async fn an_event_that_began_after_the_symptom_ended_does_not_explain_it() {
    let world = with_causes(Mode::Readonly, &[("late", "explains: [errors]")]).await;
    show(&world, "errors", json!({ "name": "errors", "at": 100 }));
    show(&world, "late", json!({ "name": "orders", "at": 200 }));
    let diagnosis = world.run("investigate").await.diagnosis.unwrap();
    assert_eq!((diagnosis.outcome, names(&diagnosis.unrelated)), (Outcome::Inconclusive, vec!["late"]));

    show(&world, "late", json!({ "name": "orders", "first": 50, "at": 200 }));
    assert_eq!(names(&world.run("investigate").await.diagnosis.unwrap().primary), ["late"]);
}

#[tokio::test]
async fn a_spent_budget_ends_the_search_and_says_what_is_left() {
    let mut world = with_causes(Mode::Readonly, &CHAIN).await;
    world.restart(|files| files.get_mut("investigate.yaml").unwrap().extend(b"budget: { rounds: 2 }"));
    let diagnosis = diagnose(&world, &["full", "slow"]).await;
    assert_eq!(names(&diagnosis.primary), ["full"]);
    assert_eq!(diagnosis.not_checked[0].reason, "the investigation reached its budget of 2 rounds");
}

#[tokio::test]
async fn a_remedy_joins_the_plan_and_goes_as_far_as_the_mode_allows() {
    for (mode, plan, incident) in [
        (Mode::Readonly, PlanStatus::Completed, IncidentStatus::Diagnosed),
        (Mode::Copilot, PlanStatus::Waiting, IncidentStatus::WaitingApproval),
    ] {
        let world = with_causes(mode, &[("low", "explains: [errors], remedies: [{ run: raise }]")]).await;
        ["errors", "low"].iter().for_each(|log| show(&world, log, json!({ "name": "orders" })));
        let report = world.run("investigate").await;
        assert_eq!((report.workplan.status, report.incident.unwrap().status), (plan, incident));
        assert_eq!(report.changes[0].proposal.as_ref().unwrap().apply[0].by_hand, ["set 4"]);
        assert_eq!(world.host.take_commands(), ["read errors", "read low", "get"]);
    }
}

#[tokio::test]
async fn a_remedy_that_somebody_else_has_made_resolves_the_incident_only_if_it_validates() {
    for (is_well, status) in [(true, IncidentStatus::Resolved), (false, IncidentStatus::Diagnosed)] {
        let world = with_causes(Mode::Copilot, &[("low", "explains: [errors], remedies: [{ run: raise }]")]).await;
        ["errors", "low"].iter().for_each(|log| show(&world, log, json!({ "name": "orders" })));
        let plan = world.approve(&world.run("investigate").await).await;
        world.host.prints("get", json!({ "value": 0 }));
        if is_well {
            world.host.prints("read errors", json!({ "rows": [] }));
        }
        assert_eq!(world.drive(plan).await.incident.unwrap().status, status);
        assert_eq!(world.host.take_commands(), ["get", "read errors"]);
    }
}

#[tokio::test]
async fn a_conditional_effect_is_lost_only_when_its_finding_is_known_not_to_hold() {
    let causes = [("full", "explains_if: { errors: writes }, check_with: [full, writes]"), ("writes", "")];
    let world = with_causes(Mode::Readonly, &causes).await;
    let diagnosis = diagnose(&world, &["full"]).await;
    assert_eq!((diagnosis.outcome, names(&diagnosis.unrelated)), (Outcome::Inconclusive, vec!["full"]));
    assert_eq!(names(&diagnose(&world, &["writes"]).await.primary), ["full"]);
    world.host.on("read writes", Reaction::Fail);
    assert_eq!(names(&diagnose(&world, &[]).await.primary), ["full"]);
}

/// With `quiet` to try when nothing is found, and a skill that lists what has changed.
async fn with_last_resorts() -> World {
    let causes = [("down", "explains: [errors], mechanism: true"), ("slow", "explains: [down]"), ("quiet", "")];
    let mut world = with_causes(Mode::Readonly, &causes).await;
    world.restart(|files| {
        files.get_mut("investigate.yaml").unwrap().extend(b"otherwise: [quiet]\nanomalies: [changes]");
        let skill = r#"{ format: 1, skill: changes, summary: List changes, role: operator, target: site,
            steps: { log: { use: read, with: { log: changes } } },
            findings: { changed: { severity: info, rows: "{{ log.rows }}", say: "{{ row.name }} changed" } } }"#;
        files.insert("changes.yaml".into(), skill.into());
    });
    show(&world, "changes", json!({ "name": "theme" }));
    world
}

#[tokio::test]
async fn a_problem_with_no_symptom_is_found_by_the_wider_search() {
    let world = with_last_resorts().await;
    assert_eq!(world.run("investigate").await.diagnosis.unwrap().outcome, Outcome::Healthy);
    assert_eq!(world.host.take_commands(), ["read errors", "read quiet"]);
    show(&world, "quiet", json!({ "name": "orders" }));
    assert_eq!(names(&world.run("investigate").await.diagnosis.unwrap().primary), ["quiet"]);
}

#[tokio::test]
async fn anomalies_are_listed_until_a_root_cause_is_known() {
    let world = with_last_resorts().await;
    let anomalies =
        |diagnosis: &Diagnosis| Vec::from_iter(diagnosis.anomalies.iter().map(|found| found.message.clone()));
    assert_eq!(anomalies(&diagnose(&world, &[]).await), ["theme changed"]);

    let diagnosis = diagnose(&world, &["down"]).await;
    assert_eq!(anomalies(&diagnosis), ["theme changed"]);
    assert_eq!(diagnosis.primary.unwrap().summary, "Seen No deeper cause is known.");
    assert!(anomalies(&diagnose(&world, &["slow"]).await).is_empty());
}

#[tokio::test]
async fn a_cause_of_earlier_trouble_does_not_take_the_blame_for_a_present_symptom() {
    let mut world = with_causes(Mode::Readonly, &[("old", "explains: [errors]")]).await;
    world.restart(|files| {
        let skill = r#"{ format: 1, skill: visit, summary: Visit, role: operator, target: site,
            steps: { log: { use: read, with: { log: page } } },
            findings: { broken: { symptom: true, severity: critical, rows: "{{ log.rows }}", say: Broken } } }"#;
        files.insert("visit.yaml".into(), skill.into());
    });
    world.edit("investigate.yaml", "diagnose: [", "diagnose: [visit, ");
    ["errors", "old"].iter().for_each(|log| show(&world, log, json!({ "name": "orders", "at": 100 })));
    assert_eq!(names(&world.run("investigate").await.diagnosis.unwrap().primary), ["old"]);

    show(&world, "page", json!({ "name": "home" }));
    let diagnosis = world.run("investigate").await.diagnosis.unwrap();
    assert_eq!((diagnosis.outcome, names(&diagnosis.unrelated)), (Outcome::Inconclusive, vec!["old"]));
}

#[tokio::test]
async fn the_changes_that_are_proposed_for_a_hosts_sites_share_one_discovery_and_one_that_is_made_has_its_own() {
    for (mode, operation) in
        [(Mode::Copilot, "investigate"), (Mode::Copilot, "raise"), (Mode::Autopilot, "investigate")]
    {
        let mut world = with_causes(mode, &[("full", "explains: [errors], remedies: [{ run: raise }]")]).await;
        world.edit("raise.yaml", "steps:", "discover: [played]\nsteps:");
        world.host.prints("list", json!({ "sites": (["shop", "blog", "news"].map(|name| json!({ "name": name }))) }));
        world.run("discover").await;
        ["errors", "full"].iter().for_each(|log| show(&world, log, json!({ "name": "orders" })));
        let discoveries = || world.host.take_commands().iter().filter(|command| *command == "list").count();
        discoveries();

        let report = world.run(operation).await;
        assert_eq!((report.approvals.len(), discoveries()), (3, 1));
        world.drive(world.approve(&report).await).await;
        assert_eq!(discoveries(), 2, "one before the change, and one before its validation");

        world.engine.allow("raise", true, "person").await.unwrap();
        world.run(operation).await;
        assert_eq!(discoveries(), if mode == Mode::Autopilot { 6 } else { 1 });
    }
}
