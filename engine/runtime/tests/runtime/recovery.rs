use wpdoctor_core::{Action, Mode, Outcome, PlanStatus, TaskStatus};

use crate::host::Reaction;
use crate::world::World;

#[tokio::test]
async fn an_interrupted_read_starts_again() {
    let mut world = World::new(Mode::Readonly, &[]).await;
    world.host.on("read errors", Reaction::Hang);
    let plan = world.start("investigate").await.unwrap();
    world.crash_during(plan).await;
    world.host.on("read errors", Reaction::Print(String::new()));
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
async fn a_crash_at_any_point_of_a_change_repeats_nothing_and_hides_nothing() {
    for (command, intents) in [("save", 1), ("set 4", 2), ("reload", 3), ("read errors", 3)] {
        let mut world = World::new(Mode::Copilot, &[]).await;
        let plan = world.approve(&world.run("raise").await).await;
        world.host.on(command, Reaction::Hang);
        world.crash_during(plan).await;

        assert_eq!(world.drive(plan).await.changes[0].status, TaskStatus::Blocked, "{command}");
        assert!(world.host.take_commands().is_empty(), "{command}");
        let audit = world.engine.store().audit_trail(Some(plan)).await.unwrap();
        assert_eq!(audit.iter().filter(|entry| entry.act.action == Action::CallIntended).count(), intents);

        world.engine.cancel(plan, "person").await.unwrap();
        assert_eq!(world.drive(plan).await.workplan.status, PlanStatus::Cancelled);
    }
}
