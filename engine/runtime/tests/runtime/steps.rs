use serde_json::json;
use wpdoctor_core::{Event, Mode, Outcome, Select};
use wpdoctor_runtime::{Report, Request};

use crate::host::Reaction;
use crate::world::World;

/// A world in which the operation `look` runs a skill with this body.
async fn with_skill(body: &str) -> World {
    let skill = format!("skill: own, summary: Look, role: operator, target: site, {body}");
    World::new(Mode::Readonly, &[&skill, "operation: look, summary: Look, target: site, risk: R0, diagnose: [own]"])
        .await
}

const ANY_ROW: &str = r#"steps: { log: { use: read, with: { log: a } } },
    findings: { seen: { severity: warning, rows: "{{ log.rows }}", say: "Saw {{ row.name }}" } }"#;

fn messages(report: &Report) -> Vec<&str> {
    report.findings.iter().map(|finding| finding.message.as_str()).collect()
}

#[tokio::test]
async fn a_step_waits_for_those_that_it_mentions_and_equal_reads_run_once() {
    let world = with_skill(
        r#"steps: {
            last: { use: read, with: { log: "n{{ first.value }}" } }, first: { use: get }, again: { use: get },
            never: { use: read, with: { log: never }, when: first.value > 5 } }"#,
    )
    .await;
    world.run("look").await;
    assert_eq!(world.host.take_commands(), ["get", "read n2"]);
}

#[tokio::test]
async fn a_repeat_ends_at_its_condition_or_its_limit() {
    for (wanted, calls) in [(2, 1), (9, 3)] {
        let repeat = format!("repeat: {{ times: 3, every: 1h, until: state.value == {wanted} }}");
        let world = with_skill(&format!("steps: {{ state: {{ use: get, {repeat} }} }}")).await;
        world.run("look").await;
        assert_eq!(world.host.take_commands().len(), calls);
    }
}

#[tokio::test]
async fn what_could_not_be_read_is_never_healthy() {
    for (reaction, reason) in [
        (Reaction::Fail, "permission denied"),
        (Reaction::Print("<html>".into()), "it is not JSON"),
        (Reaction::Print(r#"{"rows": [{"name": "a", "at": "noon"}]}"#.into()), "`noon` is not a time"),
        (Reaction::Print(r#"{"unread": "a.1.gz is closed"}"#.into()), "a.1.gz is closed"),
        (Reaction::Cut(r#"{"rows": {"na"#.into()), "the output was cut"),
    ] {
        let world = with_skill(ANY_ROW).await;
        world.host.on("read a", reaction);
        let diagnosis = world.run("look").await.diagnosis.unwrap();
        assert_eq!(diagnosis.outcome, Outcome::Inconclusive, "{reason}");
        assert!(diagnosis.not_checked[0].reason.contains(reason), "{:?}", diagnosis.not_checked);
    }
}

#[tokio::test]
async fn a_finding_that_holds_on_cut_output_stands() {
    let world = with_skill(ANY_ROW).await;
    world.host.on("read a", Reaction::Cut("{\"rows\": {\"name\": \"one\"}}\n{\"rows\": {\"na".into()));
    assert_eq!(messages(&world.run("look").await), ["Saw one"]);
}

#[tokio::test]
async fn a_capability_that_is_verified_absent_skips_a_skill_and_allows_health() {
    let world = with_skill(&format!("requires: [cache], {ANY_ROW}")).await;
    assert_eq!(world.run("look").await.diagnosis.unwrap().outcome, Outcome::Healthy);
    assert!(world.host.take_commands().is_empty());
}

#[tokio::test]
async fn text_from_a_host_is_never_a_template() {
    let world = with_skill(ANY_ROW).await;
    world.host.prints("read a", json!({ "rows": [{ "name": "{{ 6 * 7 }}" }] }));
    assert_eq!(messages(&world.run("look").await), ["Saw {{ 6 * 7 }}"]);
}

#[tokio::test]
async fn output_is_redacted_before_it_is_parsed_or_stored() {
    let world = with_skill(ANY_ROW).await;
    world.host.prints("read a", json!({ "rows": [{ "name": "password=hunter2" }] }));
    let report = world.run("look").await;
    assert_eq!(messages(&report), ["Saw password=[redacted]"]);
    let evidence = json!(world.engine.store().evidence(report.findings[0].evidence[0]).await.unwrap());
    assert_eq!(evidence["stdout"], r#"{"rows":[{"name":"password=[redacted]"}]}"#);
}

#[tokio::test]
async fn activity_cites_a_log_and_holds_none_of_it_but_the_start_of_what_a_finding_quotes() {
    let (world, long) = (with_skill(ANY_ROW).await, format!("START{}END", "é".repeat(5000)));
    world.host.prints("read a", json!({ "rows": [{ "name": long }, { "name": "UNQUOTED" }] }));
    world.run("look").await;
    let store = world.engine.store();
    let activity = store.activity(Default::default()).await.unwrap();
    let told = &activity.iter().find(|entry| entry.note.event == Event::Finding).unwrap().note;
    assert!(told.message.starts_with("Saw START") && told.message.ends_with("é…"));

    let (activity, evidence) = (json!(activity), json!(store.evidence(told.evidence[0]).await.unwrap()));
    for raw in ["éEND", "UNQUOTED"] {
        assert!(evidence.to_string().contains(raw) && !activity.to_string().contains(raw), "{raw}");
    }
}

#[tokio::test]
async fn a_finding_fires_once_for_each_subject_that_meets_its_condition() {
    let world = with_skill(
        r#"steps: { log: { use: read, with: { log: a } } },
        findings: { often: {
            severity: warning, rows: "{{ log.rows }}", subject: { kind: table, name: "{{ row.name }}" },
            when: rows | length > 1, say: "{{ subject.name }}: {{ rows | length | count('scan') }}" } }"#,
    )
    .await;
    world
        .host
        .prints("read a", json!({ "rows": (["a", "b", "a", "c", "c", "c"].map(|name| json!({ "name": name }))) }));
    assert_eq!(messages(&world.run("look").await), ["a: 2 scans", "c: 3 scans"]);
}

#[tokio::test]
async fn a_secret_in_a_request_is_dropped_or_refused() {
    let world = World::new(Mode::Readonly, &[]).await;
    let request =
        Request::new("investigate", Select::of(Some("https://me:PLANTED@SHOP:8/?PLANTED".into()), None), "person");
    let report = world.drive(world.engine.start(request.clone()).await.unwrap()).await;
    assert!(!json!(report).to_string().contains("PLANTED"));
    let inputs = [("window".into(), json!("password=PLANTED"))].into_iter().collect();
    let error = world.engine.start(Request { inputs, ..request }).await.unwrap_err().to_string();
    assert!(error.contains("a secret") && !error.contains("PLANTED"), "{error}");
}

#[tokio::test]
async fn times_are_moved_to_and_from_a_host_whose_clock_is_wrong() {
    let world = with_skill(
        r#"steps: { log: { use: read_since, with: { since: "{{ run.since }}" } } },
        findings: { seen: { severity: warning, rows: "{{ log.rows }}", say: "{{ run.now - row.at }}s ago, {{ rows[1].at }}" } }"#,
    )
    .await;
    let there = 1_800_000_000 - 7200;
    world.host.prints("list", json!({ "clock": there, "sites": [{ "name": "shop" }] }));
    world.run("discover").await;
    world.host.prints(&format!("read {}", there - 900), json!({ "rows": [{ "at": there - 60 }, { "at": 0 }] }));
    assert_eq!(messages(&world.run("look").await), ["60s ago, 0"]);
}
