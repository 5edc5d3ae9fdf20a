//! The bundle has four workers, of which one host can take two.

use wpdoctor_core::{ChangeOutcome, Mode, Order, Outcome, PlanStatus, Select, TaskStatus, TransportError};
use wpdoctor_runtime::{Duty, Error, Report, Request};

use crate::host::{Reaction, SUCCEED};
use crate::world::World;

async fn with_hosts(count: usize) -> World {
    let world = World::new(Mode::Copilot, &[]).await;
    world.add_hosts((2..=count).map(|number| format!("web{number}"))).await;
    world
}

fn count(report: &Report, status: TaskStatus) -> usize {
    report.tasks.iter().filter(|task| task.status == status).count()
}

#[tokio::test]
async fn one_dead_host_delays_no_other_and_is_named() {
    let world = with_hosts(8).await;
    world.host.on("web1: read errors", Reaction::Hang);
    let plan = world.start("investigate").await.unwrap();
    let report = world.serving(async {
        world.until(plan, |report| report.diagnoses.len() == 7).await;
        world.host.on("web1: read errors", Reaction::Lose(TransportError::Unreachable("web1 is silent.".into())));
        world.settled(plan).await
    });
    let report = report.await;
    let failed: Vec<_> =
        report.tasks.iter().filter(|task| task.spec.goal && task.status == TaskStatus::Failed).collect();
    assert_eq!((report.workplan.status, failed.len()), (PlanStatus::Partial, 1));
    assert_eq!((&*failed[0].spec.target.host, &*failed[0].summary), ("web1", "web1 is silent."));
}

#[tokio::test]
async fn a_retry_reaches_a_host_that_is_back_while_its_plan_still_runs() {
    let world = with_hosts(2).await;
    world.host.on("web1: read errors", Reaction::Hang);
    world.host.on("web2: read errors", Reaction::Lose(TransportError::Unreachable("web2 is silent.".into())));
    let plan = world.start("investigate").await.unwrap();
    let report = world.serving(async {
        let report = world.until(plan, |report| count(report, TaskStatus::Failed) == 2).await;
        world.host.on("web2: read errors", SUCCEED);
        world.steer(Order::RetryTask(report.tasks[1].id)).await;
        world.until(plan, |report| report.diagnoses.len() == 1).await
    });
    assert_eq!(report.await.diagnosis.unwrap().outcome, Outcome::Healthy);
}

#[tokio::test]
async fn a_small_incident_gets_the_next_worker_however_much_a_large_plan_has_ready() {
    let world = with_hosts(12).await;
    world.host.on("list", Reaction::Hang);
    let large = world.start("discover").await.unwrap();
    world
        .serving(async {
            world.host.hangs(4).await;
            let small = Request::new("investigate", Select::Host("web12".into()), "person");
            let small = world.engine.start(small).await.unwrap();
            world.host.on("web1: list", SUCCEED);
            assert_eq!(world.settled(small).await.diagnosis.unwrap().outcome, Outcome::Healthy);
            assert_eq!(count(&world.engine.report(large).await.unwrap(), TaskStatus::Done), 1);
        })
        .await;
}

#[tokio::test]
async fn one_host_gets_no_more_than_its_share_across_plans() {
    let world = with_hosts(2).await;
    world.host.on("web1: list", Reaction::Hang);
    let mut plans = Vec::new();
    for _ in 0..5 {
        plans.push(world.start("discover").await.unwrap());
    }
    world
        .serving(async {
            let mut running = 0;
            for plan in &plans {
                world.until(*plan, |report| count(report, TaskStatus::Done) == 1).await;
            }
            world.host.hangs(2).await;
            for plan in &plans {
                running += 1 - count(&world.engine.report(*plan).await.unwrap(), TaskStatus::Ready);
            }
            assert_eq!(running, 2);
        })
        .await;
}

#[tokio::test]
async fn two_changes_to_one_site_never_overlap() {
    let world = with_hosts(1).await;
    let reports = [world.run("raise").await, world.run("raise").await];
    let plans = [world.approve(&reports[0]).await, world.approve(&reports[1]).await];
    world.host.on("reload", Reaction::Hang);
    world
        .serving(async {
            world.host.hangs(1).await;
            for plan in plans {
                world.until(plan, |report| count(report, TaskStatus::Running) == 1).await;
            }
            world.host.on("reload", SUCCEED);
            for plan in plans {
                assert_eq!(world.settled(plan).await.workplan.status, PlanStatus::Completed);
            }
        })
        .await;
    assert_eq!(world.host.take_commands(), ["get", "save", "set 4", "reload", "read errors"].repeat(2));
}

#[tokio::test]
async fn a_pause_lets_running_tasks_end_and_starts_no_more_until_it_is_lifted() {
    let world = with_hosts(6).await;
    world.host.on("list", Reaction::Hang);
    let plan = world.start("discover").await.unwrap();
    world
        .serving(async {
            world.host.hangs(4).await;
            world.steer(Order::Pause(plan)).await;
            world.host.on("list", SUCCEED);
            let report = world.settled(plan).await;
            assert_eq!((report.workplan.status, count(&report, TaskStatus::Ready)), (PlanStatus::Paused, 2));
            assert_eq!(
                world.settled(world.steer(Order::Resume(plan)).await).await.workplan.status,
                PlanStatus::Completed
            );
        })
        .await;
    assert_eq!(world.host.take_commands().len(), 6);
}

#[tokio::test]
async fn a_cancel_frees_the_workers_of_reads_that_hang() {
    let world = with_hosts(4).await;
    world.host.on("list", Reaction::Hang);
    let plan = world.start("discover").await.unwrap();
    world
        .serving(async {
            world.host.hangs(4).await;
            assert_eq!(
                world.settled(world.steer(Order::Cancel(plan)).await).await.workplan.status,
                PlanStatus::Cancelled
            );
            let next = world.start("investigate").await.unwrap();
            assert_eq!(world.settled(next).await.workplan.status, PlanStatus::Completed);
        })
        .await;
}

#[tokio::test]
async fn a_cancel_stops_a_change_before_it_begins_and_not_after() {
    for (command, status, commands) in [
        ("get", PlanStatus::Cancelled, "get"),
        ("set 4", PlanStatus::Completed, "get, save, set 4, reload, read errors"),
    ] {
        let world = with_hosts(1).await;
        let plan = world.approve(&world.run("raise").await).await;
        world.host.on(command, Reaction::Hang);
        let report = world.serving(async {
            world.host.hangs(1).await;
            world.steer(Order::Cancel(plan)).await;
            world.host.prints(command, serde_json::json!({ "value": 2 }));
            world.settled(plan).await
        });
        assert_eq!((report.await.workplan.status, world.host.take_commands().join(", ")), (status, commands.into()));
    }
}

#[tokio::test]
async fn a_stop_puts_reads_back_and_sees_a_change_through_to_its_undo() {
    let world = with_hosts(1).await;
    let (change, read) = (world.approve(&world.run("raise").await).await, world.start("discover").await.unwrap());
    ["list", "reload"].iter().for_each(|command| world.host.on(command, Reaction::Hang));
    let duty = Duty::to_all();
    let (worked, ()) = tokio::join!(world.engine.work(&duty), async {
        world.host.hangs(2).await;
        duty.stop();
        let task = &world.until(read, |report| count(report, TaskStatus::Ready) == 1).await.tasks[0];
        assert_eq!(task.setbacks, 0);
        world.host.on("reload", Reaction::Fail);
    });
    worked.unwrap();
    assert_eq!(world.engine.report(change).await.unwrap().changes[0].outcome, ChangeOutcome::Undone);
}

#[tokio::test]
async fn a_command_runs_only_its_own_plan() {
    let world = with_hosts(1).await;
    let other = world.start("discover").await.unwrap();
    world.run("investigate").await;
    assert_eq!(count(&world.engine.report(other).await.unwrap(), TaskStatus::Ready), 1);
}

#[tokio::test]
async fn a_plan_that_is_too_large_is_refused() {
    let mut world = with_hosts(3).await;
    world.edit("policy.yaml", "tasks_per_plan: 50", "tasks_per_plan: 2");
    assert!(
        matches!(world.start("discover").await, Err(Error::Refused(reason)) if reason.contains("`tasks_per_plan` is 2"))
    );
}

#[tokio::test]
async fn a_plan_with_more_hosts_than_it_keeps_in_memory_sees_to_each_once_and_can_be_replayed() {
    let world = with_hosts(40).await;
    let report = world.run("investigate").await;
    assert_eq!((report.workplan.status, report.diagnoses.len()), (PlanStatus::Completed, 40));
    assert_eq!(world.host.take_commands().len(), 40);
    let known = world.engine.recording(report.workplan.id).await.unwrap().inventory;
    assert_eq!(known.iter().filter(|known| known.target.kind == "site").count(), 40);
}
