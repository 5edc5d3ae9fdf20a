//! What memory does to investigations and to changes, and what it may not do.

use serde_json::json;
use wpdoctor_core::{Authority, Filter, MemoryStatus, Mode, Outcome, PlanStatus, UserRole};
use wpdoctor_runtime::Remark;

use crate::diagnosis::{show, with_causes};
use crate::host::{Reaction, SUCCEED};
use crate::world::World;

const POLICY: &str = "format: 1\npolicy: memory\nlanguage: { forbids: [never], asks_first: [approval] }\nmemory: { recalled: 3, \
    first_skills: 4, likeness: 0.3, half_life: 90d, stale_below: 0.25, promote_after: 3, stale_for: 30d, grace: 30d }";

async fn remembering(mode: Mode) -> World {
    let causes = [("full", "explains: [errors]"), ("slow", "explains: [errors], remedies: [{ run: raise }]")];
    let mut world = with_causes(mode, &causes).await;
    world.restart(|files| _ = files.insert("memory.yaml".into(), POLICY.into()));
    world.edit("raise.yaml", "risk: R1", "risk: R1\nphrases: [raise]");
    world
}

/// The site has errors, and of the causes' logs only this one has a row.
fn fault(world: &World, cause: &str) {
    ["full", "slow"].into_iter().for_each(|log| world.host.on(&format!("read {log}"), SUCCEED));
    ["errors", cause].into_iter().for_each(|log| show(world, log, json!({ "name": "orders" })));
}

async fn say(world: &World, text: &str) -> wpdoctor_core::MemoryId {
    world.engine.remember(Remark { text: text.into(), about: None, key: None }, "person").await.unwrap().id
}

#[tokio::test]
async fn the_second_incident_checks_the_first_ones_cause_first_and_is_told_what_fixed_it() {
    let mut world = remembering(Mode::Copilot).await;
    // Checks that run side by side reach the host in any order.
    world.edit("policy.yaml", "parallel_tasks_per_host: 2", "parallel_tasks_per_host: 1");
    fault(&world, "slow");
    let first = world.run("investigate").await;
    assert_eq!((world.host.take_commands()[0].as_str(), first.recalled.len()), ("read errors", 0));
    world.host.on("read errors", SUCCEED);
    world.drive(world.approve(&first).await).await;

    fault(&world, "slow");
    world.host.take_commands();
    let second = world.run("investigate").await;
    assert_eq!(world.host.take_commands()[0], "read slow");
    assert_eq!(second.recalled[0].text, "MEM-1, from INC-1: shop had slow (orders): A cause. raise repaired it.");
    let memory = world.engine.store().memory(second.recalled[0].memory).await.unwrap();
    assert_eq!((memory.lesson.authority, memory.lesson.sources.len()), (Authority::History, 2));
    assert!(!memory.lesson.sources[0].evidence.is_empty());
}

#[tokio::test]
async fn memory_never_stands_in_for_evidence() {
    let (with, without) = (remembering(Mode::Readonly).await, remembering(Mode::Readonly).await);
    fault(&with, "slow");
    for _ in 0..3 {
        with.run("investigate").await;
    }
    say(&with, "it is always slow on shop").await;
    for (cause, outcome) in [("full", Outcome::Diagnosed), ("nothing", Outcome::Inconclusive)] {
        [&with, &without].into_iter().for_each(|world| fault(world, cause));
        let (recalling, fresh) = (with.run("investigate").await, without.run("investigate").await);
        assert!(recalling.recalled.len() >= 2);
        let [recalling, fresh] = [recalling, fresh].map(|report| {
            let diagnosis = report.diagnosis.unwrap();
            (diagnosis.outcome, diagnosis.primary.map(|cause| (cause.cause, cause.confidence)))
        });
        assert_eq!((recalling.0, &recalling), (outcome, &fresh));
    }
}

#[tokio::test]
async fn a_remedy_that_failed_is_warned_of_until_it_has_worked_and_policy_still_decides() {
    let world = remembering(Mode::Autopilot).await;
    world.engine.allow("raise", true, "person").await.unwrap();
    let warnings = async |status| {
        let report = world.run("raise").await;
        assert_eq!(report.workplan.status, status);
        report.changes[0].proposal.clone().unwrap().remembered
    };
    world.host.on("reload", Reaction::Fail);
    assert_eq!(warnings(PlanStatus::Failed).await, [""; 0]);
    world.host.on("reload", SUCCEED);
    assert_eq!(warnings(PlanStatus::Completed).await, ["MEM-1, from WP-2: On shop, raise failed, and was undone."]);
    assert_eq!(warnings(PlanStatus::Completed).await, [""; 0]);
}

#[tokio::test]
async fn a_rule_only_warns_until_it_is_confirmed_and_then_only_an_admin_can_lift_it() {
    let world = remembering(Mode::Autopilot).await;
    world.engine.allow("raise", true, "person").await.unwrap();
    let id = say(&world, "Never raise it on shop").await;
    let report = world.run("raise").await;
    assert_eq!(
        (report.workplan.status, report.changes[0].proposal.as_ref().unwrap().remembered.len()),
        (PlanStatus::Completed, 1)
    );

    world.engine.confirm_memory(id, "admin").await.unwrap();
    say(&world, "never raise it on shop!").await;
    assert!(world.run("raise").await.changes[0].summary.contains("a rule denies it (Never raise it on shop)"));
    assert!(world.engine.forget_memory(id, "person", UserRole::Operator).await.is_err());
    assert!(world.engine.correct_memory(id, "raise away", "person", UserRole::Operator).await.is_err());

    world.engine.correct_memory(id, "to raise it needs approval", "admin", UserRole::Admin).await.unwrap();
    world.engine.confirm_memory(id, "admin").await.unwrap();
    assert_eq!(world.run("raise").await.workplan.status, PlanStatus::Waiting);
    world.engine.forget_memory(id, "admin", UserRole::Admin).await.unwrap();
    assert_eq!(world.run("raise").await.workplan.status, PlanStatus::Completed);
}

#[tokio::test]
async fn nothing_that_is_learned_displaces_a_correction() {
    let world = remembering(Mode::Readonly).await;
    fault(&world, "full");
    world.run("investigate").await;
    let id = world.engine.store().memories(Filter::default()).await.unwrap()[0].id;
    world.engine.correct_memory(id, "That was a drill", "person", UserRole::Operator).await.unwrap();
    assert_eq!(world.run("investigate").await.recalled[0].text, "MEM-1, from person: That was a drill");
    let memories = world.engine.store().memories(Filter::default()).await.unwrap();
    let standings = Vec::from_iter(memories.iter().map(|memory| (memory.status, memory.contradicted_by)));
    assert_eq!(standings, [(MemoryStatus::Active, None), (MemoryStatus::Stale, Some(id))]);
}

#[tokio::test]
async fn the_curator_retires_what_was_learned_of_a_site_that_is_gone() {
    let world = remembering(Mode::Readonly).await;
    fault(&world, "full");
    world.run("investigate").await;
    say(&world, "shop imports at night").await;
    world.host.prints("list", json!({ "sites": [] }));
    world.run("discover").await;
    for expected in [&["stale", "active"][..], &["delete_candidate", "active"], &["active"]] {
        world.engine.tend_memory().await.unwrap();
        let memories = world.engine.store().memories(Filter::default()).await.unwrap();
        assert_eq!(Vec::from_iter(memories.iter().map(|memory| memory.status.to_string())), expected);
        world.host.jump_clock(31 * 24);
    }
}
