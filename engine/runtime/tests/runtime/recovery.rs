use wpdoctor_core::{ChangeOutcome, Mode, Order, Outcome, PlanId, PlanStatus, TaskStatus, TransportError};

use crate::host::{Reaction, SUCCEED};
use crate::world::World;

fn dropped() -> Reaction {
    Reaction::Lose(TransportError::OutcomeUnknown("The connection dropped.".into()))
}

/// An approved change, whose process was killed while this command ran.
async fn killed_during(command: &str) -> (World, PlanId) {
    let mut world = World::new(Mode::Copilot, &[]).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.host.on(command, Reaction::Hang);
    world.crash_during(plan).await;
    world.host.on(command, SUCCEED);
    (world, plan)
}

#[tokio::test]
async fn an_interrupted_read_starts_again() {
    let mut world = World::new(Mode::Readonly, &[]).await;
    world.host.on("read errors", Reaction::Hang);
    let plan = world.start("investigate").await.unwrap();
    world.crash_during(plan).await;
    world.host.on("read errors", SUCCEED);
    assert_eq!(world.drive(plan).await.diagnosis.unwrap().outcome, Outcome::Healthy);
    assert_eq!(world.host.take_commands(), ["read errors"]);
}

#[tokio::test]
async fn a_read_that_is_interrupted_every_time_is_given_up_as_unknown() {
    let mut world = World::new(Mode::Readonly, &[]).await;
    world.host.on("read errors", Reaction::Hang);
    let plan = world.start("investigate").await.unwrap();
    world.crash_during(plan).await;
    world.crash_during(plan).await;
    assert_eq!(world.drive(plan).await.diagnosis.unwrap().outcome, Outcome::Inconclusive);
}

#[tokio::test]
async fn an_approval_outlives_a_crash_that_came_before_the_change() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.host.on("get", Reaction::Hang);
    world.crash_during(plan).await;
    world.host.on("get", Reaction::Print(r#"{"value": 2}"#.into()));
    assert_eq!(world.drive(plan).await.workplan.status, PlanStatus::Completed);
}

#[tokio::test]
async fn a_change_goes_on_as_its_receipt_says() {
    use ChangeOutcome::{Begun, Undone, Validated};
    for (command, receipt, outcome, commands) in [
        ("save", SUCCEED, Validated, "recall save, get, save, set 4, reload, read errors"),
        ("set 4", SUCCEED, Validated, "recall set 4, reload, read errors"),
        ("set 4", Reaction::Fail, Undone, "recall set 4, set 2"),
        ("set 4", Reaction::NeverStarted, Validated, "recall set 4, get, save, set 4, reload, read errors"),
        ("set 4", Reaction::Interrupted, Begun, "recall set 4"),
        ("reload", Reaction::NeverStarted, Validated, "recall reload, reload, read errors"),
        ("reload", Reaction::Interrupted, Validated, "recall reload, reload, read errors"),
        ("read errors", SUCCEED, Validated, "read errors"),
    ] {
        let (world, plan) = killed_during(command).await;
        world.host.on(&format!("recall {command}"), receipt);
        let report = world.drive(plan).await;
        assert_eq!((report.changes[0].outcome, world.host.take_commands().join(", ")), (outcome, commands.into()));
    }
}

#[tokio::test]
async fn a_cancel_holds_for_an_interrupted_change_that_turns_out_to_have_touched_nothing() {
    for (receipt, status, commands) in [
        (Reaction::NeverStarted, PlanStatus::Cancelled, "recall set 4"),
        (SUCCEED, PlanStatus::Completed, "recall set 4, reload, read errors"),
    ] {
        let (world, plan) = killed_during("set 4").await;
        world.host.on("recall set 4", receipt);
        let report = world.drive(world.steer(Order::Cancel(plan)).await).await;
        assert_eq!((report.workplan.status, world.host.take_commands().join(", ")), (status, commands.into()));
    }
}

#[tokio::test]
async fn a_command_that_is_marked_so_is_undone_if_it_was_cut_short() {
    let mut world = World::new(Mode::Copilot, &[]).await;
    world.edit("adapter.yaml", r#""{{ value }}"] }"#, r#""{{ value }}"], if_interrupted: undo }"#);
    world.host.on("set 4", dropped());
    world.host.on("recall set 4", Reaction::Interrupted);
    assert_eq!(world.raise().await.changes[0].outcome, ChangeOutcome::Undone);
    assert_eq!(world.host.take_commands(), ["get", "save", "set 4", "recall set 4", "set 2"]);
}

#[tokio::test]
async fn a_host_that_stays_silent_is_asked_with_back_off_and_then_left_to_a_person() {
    let world = World::new(Mode::Copilot, &[]).await;
    world.host.on("set 4", dropped());
    world.host.on("recall set 4", dropped());
    let report = world.raise().await;
    let change = &report.changes[0];
    assert_eq!((change.status, world.host.sleeps()), (TaskStatus::Blocked, vec![1, 2, 3]));
    assert!(
        change
            .state
            .as_ref()
            .unwrap()
            .contains("Write the setting: sent, with no answer yet. Reload the site: not done.")
    );
    assert_eq!(world.host.take_commands().join(", "), format!("get, save, set 4{}", ", recall set 4".repeat(3)));

    world.host.on("recall set 4", SUCCEED);
    let report = world.drive(world.steer(Order::RetryTask(change.task)).await).await;
    assert_eq!(report.workplan.status, PlanStatus::Completed);
    assert_eq!(world.host.take_commands(), ["recall set 4", "reload", "read errors"]);
}

#[tokio::test]
async fn an_unfinished_change_keeps_every_other_off_its_site() {
    let (world, first) = killed_during("set 4").await;
    let second = world.run("raise").await;
    assert!(second.changes[0].summary.contains(&format!(
        "of {first} is an unfinished change to shop; see to it with `wpdoctor workplan wait {first}`"
    )));
    assert!(world.host.take_commands().is_empty());
}

#[tokio::test]
async fn a_refused_login_is_never_tried_again() {
    let world = World::new(Mode::Readonly, &[]).await;
    for (error, tries) in [(TransportError::Unreachable as fn(_) -> _, 2), (TransportError::LoginRefused, 1)] {
        world.host.on("list", Reaction::Lose(error("No.".into())));
        assert_eq!(world.run("discover").await.tasks[0].attempts.len(), tries);
        assert_eq!(world.host.take_commands().len(), tries);
    }
}
