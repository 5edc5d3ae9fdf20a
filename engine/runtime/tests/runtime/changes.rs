use serde_json::json;
use wpdoctor_core::{
    Action, ApprovalStatus, ChangeOutcome, Filter, Mode, Order, PlanStatus, TaskStatus, TransportError, UserRole,
};
use wpdoctor_runtime::{Error, Report};

use crate::host::{Reaction, SUCCEED};
use crate::world::World;

fn ending(report: &Report) -> (PlanStatus, ChangeOutcome) {
    (report.workplan.status, report.changes[0].outcome)
}

fn approvals(report: &Report) -> Vec<ApprovalStatus> {
    report.approvals.iter().map(|approval| approval.status).collect()
}

#[tokio::test]
async fn a_change_only_reads_until_it_is_approved() {
    let world = World::new(Mode::Copilot, &[]).await;
    let report = world.run("raise").await;
    assert_eq!(ending(&report), (PlanStatus::Waiting, ChangeOutcome::Proposed));
    assert_eq!(world.host.take_commands(), ["get"]);

    let report = world.drive(world.approve(&report).await).await;
    assert_eq!(ending(&report), (PlanStatus::Completed, ChangeOutcome::Validated));
    assert_eq!(world.host.take_commands(), ["get", "save", "set 4", "reload", "read errors"]);
}

#[tokio::test]
async fn each_changing_call_is_audited_before_and_after_with_its_approval() {
    let world = World::new(Mode::Copilot, &[]).await;
    let report = world.raise().await;
    let audit = world.engine.store().audit_trail(Filter::plan(report.workplan.id)).await.unwrap();
    let calls = audit.iter().filter(|entry| entry.act.tool.as_deref() == Some("set"));
    let approval = Some(report.approvals[0].id);
    let calls: Vec<_> = calls.map(|entry| (entry.act.action, entry.act.approval)).collect();
    assert_eq!(calls, [(Action::CallIntended, approval), (Action::CallMade, approval)]);
}

#[tokio::test]
async fn readonly_refuses_a_change_and_audits_the_refusal() {
    let world = World::new(Mode::Readonly, &[]).await;
    assert!(matches!(world.start("raise").await, Err(Error::Refused(_))));
    assert!(world.host.take_commands().is_empty());
    let audit = world.engine.store().audit_trail(Filter::default()).await.unwrap();
    assert_eq!(audit.last().unwrap().act.action, Action::RunRefused);
}

#[tokio::test]
async fn going_back_to_readonly_stops_a_change_that_is_already_approved() {
    let world = World::new(Mode::Copilot, &[]).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.engine.store().set_mode(Mode::Readonly, "person").await.unwrap();
    let report = world.drive(plan).await;
    assert_eq!((report.workplan.status, approvals(&report)), (PlanStatus::Failed, vec![ApprovalStatus::Void]));
    assert_eq!(world.host.take_commands(), ["get"]);
}

#[tokio::test]
async fn readonly_halts_a_change_between_its_calls_and_a_retry_carries_it_on() {
    let world = World::new(Mode::Copilot, &[]).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.host.on("set 4", Reaction::Hang);
    let (report, ()) = tokio::join!(world.drive(plan), async {
        world.host.hangs(1).await;
        world.engine.store().set_mode(Mode::Readonly, "person").await.unwrap();
        world.host.on("set 4", SUCCEED);
    });
    assert_eq!(report.changes[0].status, TaskStatus::Blocked);
    assert_eq!(world.host.take_commands(), ["get", "save", "set 4"]);

    world.engine.store().set_mode(Mode::Copilot, "person").await.unwrap();
    let report = world.drive(world.steer(Order::RetryTask(report.changes[0].task)).await).await;
    assert_eq!(ending(&report), (PlanStatus::Completed, ChangeOutcome::Validated));
    assert_eq!(world.host.take_commands(), ["reload", "read errors"]);
}

#[tokio::test]
async fn autopilot_runs_only_what_is_on_the_allowlist() {
    let world = World::new(Mode::Autopilot, &[]).await;
    assert_eq!(world.run("raise").await.workplan.status, PlanStatus::Waiting);
    world.engine.allow("raise", true, "person").await.unwrap();
    let report = world.run("raise").await;
    assert_eq!((ending(&report), approvals(&report)), ((PlanStatus::Completed, ChangeOutcome::Validated), vec![]));
}

#[tokio::test]
async fn a_denied_change_is_not_made_and_cannot_be_approved_later() {
    let world = World::new(Mode::Copilot, &[]).await;
    let id = world.run("raise").await.approvals[0].id;
    let plan = world.engine.deny(id, "person", None).await.unwrap();
    assert!(matches!(world.engine.approve(id, "person", UserRole::Operator, None).await, Err(Error::Refused(_))));
    assert_eq!(world.drive(plan).await.workplan.status, PlanStatus::Cancelled);
    assert_eq!(world.host.take_commands(), ["get"]);
}

#[tokio::test]
async fn an_approval_is_void_once_the_change_works_out_differently() {
    let world = World::new(Mode::Copilot, &[]).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.host.prints("get", json!({ "value": 3 }));
    let report = world.drive(plan).await;
    assert_eq!(approvals(&report), [ApprovalStatus::Void, ApprovalStatus::Pending]);
    assert_eq!(report.approvals[1].proposal.summary, "Raise it from 3 to 6.");
    assert_eq!(world.host.take_commands(), ["get"]);
}

#[tokio::test]
async fn preconditions_are_tested_again_after_approval() {
    let world = World::new(Mode::Copilot, &[]).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.host.prints("get", json!({ "value": 100 }));
    let report = world.drive(plan).await;
    assert_eq!(ending(&report), (PlanStatus::Failed, ChangeOutcome::NotMade));
    assert_eq!(report.changes[0].summary, "Nothing was changed on shop: It is too high already.");
    assert_eq!(world.host.take_commands(), ["get"]);
}

#[tokio::test]
async fn a_change_that_is_not_needed_asks_nobody() {
    let world = World::new(Mode::Copilot, &[]).await;
    world.host.prints("get", json!({ "value": 0 }));
    let report = world.run("raise").await;
    assert_eq!((ending(&report), approvals(&report)), ((PlanStatus::Completed, ChangeOutcome::NotMade), vec![]));
}

#[tokio::test]
async fn a_plan_finishes_on_the_bundle_that_it_started_on() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    let report = world.run("raise").await;
    world.restart(|files| _ = files.remove("raise.yaml").unwrap());
    let report = world.drive(world.approve(&report).await).await;
    assert_eq!(ending(&report), (PlanStatus::Completed, ChangeOutcome::Validated));
}

#[tokio::test]
async fn a_failure_is_undone_as_far_as_the_change_got() {
    use ChangeOutcome::{NotMade, Undone};
    let still_broken = Reaction::Print(json!({ "rows": [{ "name": "errors" }] }).to_string());
    let not_sent = Reaction::Lose(TransportError::NotSent("no session".into()));
    for (command, reaction, outcome, commands) in [
        ("save", Reaction::Fail, NotMade, "get, save"),
        ("set 4", not_sent, NotMade, "get, save, set 4"),
        ("set 4", Reaction::Fail, Undone, "get, save, set 4, set 2"),
        ("reload", Reaction::Fail, Undone, "get, save, set 4, reload, set 2"),
        ("read errors", still_broken, Undone, "get, save, set 4, reload, read errors, set 2"),
        ("read errors", Reaction::Fail, Undone, "get, save, set 4, reload, read errors, set 2"),
    ] {
        let world = World::new(Mode::Copilot, &[]).await;
        world.host.on(command, reaction);
        assert_eq!(ending(&world.raise().await), (PlanStatus::Failed, outcome), "{command}");
        assert_eq!(world.host.take_commands().join(", "), commands);
    }
}

#[tokio::test]
async fn a_failed_undo_waits_for_a_person() {
    let world = World::new(Mode::Copilot, &[]).await;
    world.host.on("reload", Reaction::Fail);
    world.host.on("set 2", Reaction::Fail);
    let report = world.raise().await;
    assert_eq!((report.workplan.status, report.changes[0].status), (PlanStatus::Waiting, TaskStatus::Blocked));
    let state = "The change is being undone. Write the setting: started, and may be half done.";
    assert_eq!(report.changes[0].state.as_deref(), Some(state));
}

#[tokio::test]
async fn facts_are_refreshed_after_a_change_but_not_after_one_that_was_denied() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    world.edit("raise.yaml", "risk: R1", "risk: R1\nrediscover: [played]");
    world.raise().await;
    assert_eq!(world.host.take_commands().pop().unwrap(), "list");

    let plan = world.engine.deny(world.run("raise").await.approvals[0].id, "person", None).await.unwrap();
    assert_eq!(world.engine.report(plan).await.unwrap().workplan.status, PlanStatus::Cancelled);
    let plan = world.steer(Order::Cancel(world.run("raise").await.workplan.id)).await;
    assert_eq!(world.engine.report(plan).await.unwrap().workplan.status, PlanStatus::Cancelled);
}

#[tokio::test]
async fn only_the_named_findings_decide_a_validation_and_a_stopgap_says_so() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    world.edit("triage.yaml", "findings:", "findings:\n  other: { severity: critical, when: 'true', say: Other. }");
    world.edit("raise.yaml", "{ use: triage }]", "{ use: triage, only: [errors] }]\n  stopgap: Find the leak.");
    assert!(world.raise().await.changes[0].summary.ends_with("It is a stopgap: Find the leak."));
    world.host.prints("read errors", json!({ "rows": [{ "name": "a fatal error" }] }));
    assert_eq!(ending(&world.raise().await), (PlanStatus::Failed, ChangeOutcome::Undone));
}
