//! What is kept only to be shown: marked lines, charts, diffs, and an incident's file.

use serde_json::json;
use wpdoctor_core::{ApprovalStatus, ChangeOutcome, IncidentId, Mode, Order, Outcome};
use wpdoctor_runtime::Health;

use crate::diagnosis::{show, with_causes};
use crate::host::Reaction;
use crate::world::World;

const INCIDENT: IncidentId = IncidentId(1);

const RATE: [&str; 2] = [
    "tools: { rate: { summary: Count, target: site, risk: R0, returns: { from: time, every: integer, counts: [integer] } } }",
    "adapter: rates, summary: Counts, commands: { rate: { run: [rate] } }",
];

fn with_chart(world: &mut World) {
    let file = |(number, text)| (format!("rate{number}.yaml"), format!("{{ format: 1, {text} }}").into_bytes());
    world.restart(|files| files.extend(RATE.into_iter().enumerate().map(file)));
    world.edit("triage.yaml", "findings:", "charts: { Errors: { use: rate } }\nfindings:");
}

async fn health(world: &World) -> Health {
    world.engine.site_health(None).await.unwrap()[0].health
}

#[tokio::test]
async fn a_finding_marks_the_lines_of_the_rows_that_it_kept_and_of_the_fields_that_it_names() {
    let skills = [
        "skill: inner, summary: Read, role: operator, target: site, steps: { log: { use: read, with: { log: errors } } }",
        r#"skill: outer, summary: Judge, role: operator, target: site, steps: { seen: { use: inner }, setting: { use: get } },
           findings: { bad: { severity: critical, rows: "{{ seen.log.rows }}", where: row.name == 'bad',
                              say: "At {{ setting.value }}." } }"#,
        "operation: look, summary: Look, target: site, risk: R0, diagnose: [outer]",
    ];
    let world = World::new(Mode::Readonly, &skills).await;
    let row = |name| json!({ "rows": { "name": name } });
    let log = format!("{}\r\n\n{}\n{}\n{:#}\n", row("good"), row("bad"), row("good"), row("bad"));
    world.host.on("read errors", Reaction::Print(log));
    world.host.on("get", Reaction::Print("{\"other\": 1}\n{\"value\": 2}".into()));

    let mut lines = Vec::new();
    for mark in &world.run("look").await.findings[0].marks {
        lines.push((world.engine.store().evidence(mark.evidence).await.unwrap().exchange.question.tool, mark.line));
    }
    lines.sort();
    let expected = [("get", 2), ("read", 3), ("read", 5), ("read", 6), ("read", 7), ("read", 8), ("read", 9)];
    assert_eq!(lines, expected.map(|(tool, line)| (tool.to_owned(), line)));
}

#[tokio::test]
async fn a_chart_that_cannot_be_read_weakens_no_diagnosis_and_fails_no_validation() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    with_chart(&mut world);
    world.host.on("rate", Reaction::Fail);
    let diagnosis = world.run("investigate").await.diagnosis.unwrap();
    assert_eq!((diagnosis.outcome, diagnosis.not_checked), (Outcome::Healthy, vec![]));
    assert_eq!(world.raise().await.changes[0].outcome, ChangeOutcome::Validated);
    assert!(world.host.take_commands().contains(&"rate".into()));
}

#[tokio::test]
async fn an_approval_shows_and_covers_the_diff_and_names_each_site_that_shares_a_lock() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    let sites =
        ["shop", "blog", "apart"].map(|name| json!({ "name": name, "queue": (name != "apart").then_some("jobs") }));
    world.host.prints("list", json!({ "sites": sites, "queues": [{ "name": "jobs" }] }));
    world.run("discover").await;
    world.edit("raise.yaml", "steps:", "steps:\n  file: { use: read, with: { log: file } }");
    let diff = r#"diff: [{ rows: "{{ file.rows }}", file: conf, before: "{{ row.name }}" }, { when: false, file: x, after: y }]"#;
    world.edit("raise.yaml", "  snapshot:", &format!("  {diff}\n  lock: [queue]\n  snapshot:"));
    show(&world, "file", json!({ "name": "size = 2" }));

    let mut report = world.run("raise").await;
    report.approvals.retain(|approval| approval.proposal.target.name == "shop");
    let proposal = &report.approvals[0].proposal;
    assert_eq!(json!(proposal.diff), json!([{ "file": "conf", "line": null, "before": "size = 2", "after": null }]));
    assert_eq!((json!(proposal.affects), proposal.apply[0].command.as_str()), (json!(["blog", "shop"]), "set 4"));

    show(&world, "file", json!({ "name": "size = 2 # by hand" }));
    world.drive(world.approve(&report).await).await;
    assert_eq!(world.engine.store().approval(report.approvals[0].id).await.unwrap().status, ApprovalStatus::Void);
}

#[tokio::test]
async fn an_incidents_file_keeps_its_cause_its_fix_and_its_readings_through_a_healthy_recheck() {
    let causes = [("full", "explains: [errors]"), ("slow", "explains: [full], remedies: [{ run: raise }]")];
    let mut world = with_causes(Mode::Copilot, &causes).await;
    with_chart(&mut world);
    world.host.prints("rate", json!({ "from": 100, "every": 5, "counts": [0, 7] }));
    assert_eq!(health(&world).await, Health::Unchecked);
    ["errors", "full", "slow"].iter().for_each(|log| show(&world, log, json!({ "name": "orders" })));
    let report = world.run("investigate").await;
    assert_eq!(health(&world).await, Health::Unwell);

    world.host.prints("read errors", json!({}));
    world.drive(world.approve(&report).await).await;
    assert_eq!(health(&world).await, Health::Resolved);
    ["full", "slow"].iter().for_each(|log| world.host.prints(&format!("read {log}"), json!({})));
    world.drive(world.engine.recheck(INCIDENT, "person").await.unwrap()).await;
    assert_eq!(health(&world).await, Health::Healthy);

    let case = world.engine.case_file(INCIDENT, None).await.unwrap();
    let diagnosis = case.diagnosis.unwrap();
    assert_eq!((case.outcome, diagnosis.primary.unwrap().cause), (Some(Outcome::Healthy), "slow".into()));
    assert_eq!((diagnosis.chain, diagnosis.symptoms[0].id.as_str(), case.series.len()), (1, "errors", 3));
    assert!(matches!(&case.changes[..], [fix] if fix.has_repaired() && fix.began_at.is_some()));
}

#[tokio::test]
async fn a_rival_cause_is_no_link_of_the_chain_and_closing_an_incident_settles_its_site() {
    let world = with_causes(Mode::Readonly, &[("one", "explains: [errors]"), ("other", "explains: [errors]")]).await;
    ["errors", "one", "other"].iter().for_each(|log| show(&world, log, json!({ "name": "orders" })));
    let diagnosis = world.run("investigate").await.diagnosis.unwrap();
    assert_eq!((diagnosis.secondary.len(), diagnosis.chain, health(&world).await), (1, 0, Health::Unwell));
    world.steer(Order::Close(INCIDENT, None)).await;
    assert_eq!(health(&world).await, Health::Resolved);
}

#[tokio::test]
async fn a_check_that_passes_does_not_hide_what_another_has_found() {
    let mut world = with_causes(Mode::Readonly, &[("full", "explains: [errors]"), ("other", "")]).await;
    let narrow = "{ format: 1, operation: narrow, summary: Look, target: site, risk: R0, diagnose: [other] }";
    world.restart(|files| drop(files.insert("narrow.yaml".into(), narrow.into())));
    ["errors", "full"].iter().for_each(|log| show(&world, log, json!({ "name": "orders" })));
    world.run("investigate").await;
    assert_eq!(world.run("narrow").await.diagnosis.unwrap().outcome, Outcome::Healthy);
    assert_eq!(health(&world).await, Health::Unwell);

    world.steer(Order::Close(INCIDENT, None)).await;
    assert_eq!(health(&world).await, Health::Healthy);
}

#[tokio::test]
async fn a_step_by_hand_that_is_a_sentence_is_one_comment_whatever_a_host_puts_in_it() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    let steps = r#"by_hand: [[set, "{{ value }}"], "Check for {{ value }}", "Mind {{ 'a\\nrm $(b)' }}"]"#;
    world.edit("adapter.yaml", r#"run: [set, "{{ value }}"]"#, &format!(r#"run: [set, "{{{{ value }}}}"], {steps}"#));
    let report = world.run("raise").await;
    assert_eq!(report.approvals[0].proposal.apply[0].by_hand, ["set 4", "# Check for 4", "# 'Mind a rm $(b)'"]);
}

#[tokio::test]
async fn only_its_own_remedy_settles_a_diagnosis() {
    for (remedies, settled) in [("", Health::Unwell), (", remedies: [{ run: raise }]", Health::Resolved)] {
        let world = with_causes(Mode::Readonly, &[("full", &format!("explains: [errors]{remedies}"))]).await;
        ["errors", "full"].iter().for_each(|log| show(&world, log, json!({ "name": "orders" })));
        world.run("investigate").await;
        world.engine.store().set_mode(Mode::Copilot, "person").await.unwrap();
        world.host.prints("read errors", json!({}));
        assert_eq!(world.raise().await.changes[0].outcome, ChangeOutcome::Validated);
        assert_eq!(health(&world).await, settled);
    }
}
