use serde_json::json;
use wpdoctor_core::{ChangeOutcome, Mode, PlanId, PlanStatus, TaskStatus, UserRole};
use wpdoctor_runtime::{Error, Report, Result};

use crate::host::Reaction;
use crate::world::World;

async fn raised() -> (World, PlanId) {
    let mut world = World::new(Mode::Copilot, &[]).await;
    let checks = "  fingerprint: [{ use: read, with: { log: state } }]\n  after_undo: [{ use: triage }]\n  undo:";
    world.edit("raise.yaml", "  undo:", checks);
    let plan = world.raise().await.workplan.id;
    world.host.take_commands();
    (world, plan)
}

async fn roll_back(world: &World, plan: PlanId) -> Result<Report> {
    Ok(world.drive(world.engine.roll_back(plan, "person", UserRole::Operator).await?).await)
}

#[tokio::test]
async fn a_rollback_is_a_change_of_its_own_that_runs_the_first_ones_undo() {
    let (mut world, plan) = raised().await;
    world.edit("raise.yaml", "{{ current.value }}\" }", "7\" }");
    let report = roll_back(&world, plan).await.unwrap();
    assert_eq!((report.workplan.status, world.host.take_commands()), (PlanStatus::Waiting, vec!["read state".into()]));

    let report = world.drive(world.approve(&report).await).await;
    assert_eq!(report.workplan.status, PlanStatus::Completed);
    assert_eq!(world.host.take_commands(), ["read state", "set 2", "read errors"]);
}

#[tokio::test]
async fn it_is_refused_if_the_target_has_changed_even_after_its_approval() {
    let (world, plan) = raised().await;
    let rollback = world.approve(&roll_back(&world, plan).await.unwrap()).await;
    world.host.prints("read state", json!({ "rows": [{ "name": "edited" }] }));
    for report in [world.drive(rollback).await, roll_back(&world, plan).await.unwrap()] {
        assert_eq!((report.workplan.status, report.changes[0].outcome), (PlanStatus::Failed, ChangeOutcome::NotMade));
        assert!(report.changes[0].summary.contains("has changed since"), "{}", report.changes[0].summary);
    }
    assert_eq!(world.host.take_commands(), ["read state", "read state"]);
}

#[tokio::test]
async fn it_is_refused_with_no_fingerprint_with_no_change_and_in_readonly() {
    let (world, plan) = raised().await;
    let waiting = world.run("raise").await.workplan.id;
    assert!(matches!(roll_back(&world, waiting).await, Err(Error::Refused(_))));
    world.engine.store().set_mode(Mode::Readonly, "person").await.unwrap();
    assert!(matches!(roll_back(&world, plan).await, Err(Error::Refused(_))));

    let world = World::new(Mode::Copilot, &[]).await;
    let refusal = roll_back(&world, world.raise().await.workplan.id).await.unwrap_err();
    assert!(refusal.to_string().contains("no fingerprint"), "{refusal}");
}

#[tokio::test]
async fn a_rollback_that_fails_waits_for_a_person() {
    let (world, plan) = raised().await;
    world.host.on("set 2", Reaction::Fail);
    let report = world.drive(world.approve(&roll_back(&world, plan).await.unwrap()).await).await;
    assert_eq!(report.tasks[0].status, TaskStatus::Blocked);
}

#[tokio::test]
async fn an_undo_that_leaves_the_site_broken_is_not_called_undone() {
    let (world, _) = raised().await;
    world.host.prints("read errors", json!({ "rows": [{ "name": "a fatal error" }] }));
    let report = world.raise().await;
    assert_eq!((report.tasks[0].status, report.changes[0].outcome), (TaskStatus::Blocked, ChangeOutcome::Begun));
    assert!(report.changes[0].summary.contains("not as before"), "{}", report.changes[0].summary);
}
