use serde_json::json;
use wpdoctor_core::{ApprovalStatus, Mode, Order, PlanStatus, TaskStatus, UserRole};
use wpdoctor_runtime::{Error, Report};

use crate::host::Reaction;
use crate::world::World;

/// Twenty hosts with a site each, in the order `web1`, `web10` to `web28`.
async fn estate(mode: Mode) -> World {
    let mut world = World::new(mode, &[]).await;
    world.edit("raise.yaml", "risk: R1", "risk: R1\nrollout: true");
    world.add_hosts((10..29).map(|number| format!("web{number}"))).await;
    world
}

fn break_sites(world: &World, hosts: impl IntoIterator<Item = u32>) {
    for host in hosts {
        world.host.prints(&format!("web{host}: read errors"), json!({ "rows": [{ "name": "a fatal error" }] }));
    }
}

/// How many tasks are done, failed and cancelled.
fn ends(report: &Report) -> [usize; 3] {
    [TaskStatus::Done, TaskStatus::Failed, TaskStatus::Cancelled]
        .map(|status| report.tasks.iter().filter(|task| task.status == status).count())
}

fn sent(commands: &[String], command: &str) -> usize {
    commands.iter().filter(|sent| *sent == command).count()
}

#[tokio::test]
async fn one_approval_and_a_canary_that_stays_well_lead_to_all_twenty() {
    let world = estate(Mode::Copilot).await;
    let report = world.run("raise").await;
    assert_eq!((report.workplan.status, report.approvals.len()), (PlanStatus::Waiting, 1));
    assert_eq!(report.approvals[0].covers.len(), 19);

    let report = world.drive(world.approve(&report).await).await;
    assert_eq!((report.workplan.status, ends(&report)), (PlanStatus::Completed, [20, 0, 0]));
    // Twelve minutes of watching are a look at the start, after five and ten minutes, and at the end.
    let canary = ["get", "save", "set 4", "reload", "read errors", "read errors", "read errors", "read errors", "get"];
    assert_eq!(world.host.take_commands()[..9], canary);
}

#[tokio::test]
async fn a_bad_canary_leaves_the_other_nineteen_untouched() {
    let world = estate(Mode::Copilot).await;
    break_sites(&world, [1]);
    let report = world.raise().await;
    assert_eq!((report.workplan.status, ends(&report)), (PlanStatus::Failed, [0, 1, 19]));
    assert_eq!(world.host.take_commands(), ["get", "save", "set 4", "reload", "read errors", "set 2"]);
}

#[tokio::test]
async fn a_canary_that_sickens_while_it_is_watched_is_undone_even_across_a_restart() {
    let mut world = estate(Mode::Copilot).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.host.hold_long_sleeps(true);
    world.serving(world.until(plan, |report| report.tasks[0].summary.contains("is watched until"))).await;
    world.host.hold_long_sleeps(false);
    world.restart(|_| {});
    break_sites(&world, [1]);
    world.host.take_commands();
    assert_eq!(ends(&world.drive(plan).await), [0, 1, 19]);
    assert_eq!(world.host.take_commands(), ["read errors", "set 2"]);
}

#[tokio::test]
async fn a_bad_second_batch_stops_at_the_limit() {
    let world = estate(Mode::Copilot).await;
    break_sites(&world, 15..20);
    let report = world.raise().await;
    let ([done, failed, cancelled], commands) = (ends(&report), world.host.take_commands());
    assert_eq!((report.workplan.status, done), (PlanStatus::Partial, 6));
    assert!((2..=5).contains(&failed) && cancelled >= 9, "{failed} failed, {cancelled} cancelled");
    assert_eq!((sent(&commands, "set 4"), sent(&commands, "set 2")), (done + failed, failed));
}

#[tokio::test]
async fn one_failure_below_the_limit_does_not_stop_it() {
    let world = estate(Mode::Copilot).await;
    break_sites(&world, [15]);
    assert_eq!(ends(&world.raise().await), [19, 1, 0]);
}

#[tokio::test]
async fn an_undo_that_fails_stops_it_and_says_what_state_the_site_is_in() {
    let world = estate(Mode::Copilot).await;
    break_sites(&world, [10]);
    world.host.on("web10: set 2", Reaction::Fail);
    let report = world.raise().await;
    assert_eq!((report.workplan.status, report.tasks[1].status), (PlanStatus::Waiting, TaskStatus::Blocked));
    assert!(ends(&report)[2] >= 14);
    let state = report.changes[1].state.as_deref();
    assert_eq!(state, Some("The change is being undone. Write the setting: started, and may be half done."));
}

#[tokio::test]
async fn a_site_that_is_held_back_or_needs_nothing_is_no_canary_and_no_failure() {
    let world = estate(Mode::Autopilot).await;
    world.engine.allow("raise", true, "person").await.unwrap();
    world.set_rules("overrides: [{ hosts: [web1], deny: Not this week }]").await;
    world.host.prints("web10: get", json!({ "value": 0 }));
    let report = world.run("raise").await;
    assert_eq!((report.workplan.status, report.approvals.len()), (PlanStatus::Completed, 0));
    assert_eq!(sent(&world.host.take_commands(), "set 4"), 18);
    assert!(report.tasks[0].summary.contains("Not this week"), "{}", report.tasks[0].summary);
}

#[tokio::test]
async fn a_site_that_has_drifted_by_its_turn_is_asked_about_again() {
    let world = estate(Mode::Copilot).await;
    let plan = world.approve(&world.run("raise").await).await;
    world.host.prints("web20: get", json!({ "value": 3 }));
    let report = world.drive(plan).await;
    assert_eq!((report.workplan.status, ends(&report)), (PlanStatus::Waiting, [19, 0, 0]));
    assert_eq!(sent(&world.host.take_commands(), "set 6"), 0);
    assert_eq!(world.drive(world.approve(&report).await).await.workplan.status, PlanStatus::Completed);
}

#[tokio::test]
async fn its_parts_are_decided_only_together_and_outlive_the_first_one() {
    let world = estate(Mode::Copilot).await;
    let report = world.run("raise").await;
    let part = world.engine.approve(report.approvals[0].covers[0].id, "person", UserRole::Admin, None).await;
    assert!(matches!(part, Err(Error::Refused(_))));

    let report = world.drive(world.steer(Order::CancelTask(report.tasks[0].id)).await).await;
    let asked: Vec<_> = report.approvals.iter().map(|approval| (approval.status, approval.covers.len())).collect();
    assert_eq!(asked, [(ApprovalStatus::Void, 19), (ApprovalStatus::Pending, 18)]);
    let plan = world.engine.deny(report.approvals[1].id, "person", None).await.unwrap();
    assert_eq!(ends(&world.drive(plan).await), [0, 0, 20]);
}

#[tokio::test]
async fn cancelling_it_asks_nothing_more_and_undoes_nothing() {
    let world = estate(Mode::Copilot).await;
    let report = world.drive(world.steer(Order::Cancel(world.run("raise").await.workplan.id)).await).await;
    assert_eq!((ends(&report), report.approvals.len()), ([0, 0, 20], 1));

    let plan = world.approve(&world.run("raise").await).await;
    world.host.on("web10: get", Reaction::Hang);
    world.serving(async { (world.host.hangs(1).await, world.steer(Order::Cancel(plan)).await) }).await;
    assert_eq!(world.drive(plan).await.tasks[0].status, TaskStatus::Done);
    assert_eq!(sent(&world.host.take_commands(), "set 2"), 0);
}
