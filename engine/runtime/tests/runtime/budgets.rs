//! An investigation down a chain of causes, each of which is seen, and takes one task of one call to check.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wpdoctor_core::{Mode, Work};

use crate::diagnosis::{show, with_causes};
use crate::host::Reaction;
use crate::world::World;

const LOGS: [&str; 6] = ["errors", "a", "b", "c", "d", "e"];

async fn chain(budget: &str) -> World {
    let explains = LOGS.map(|name| format!("explains: [{name}]"));
    let causes: Vec<_> = LOGS[1..].iter().copied().zip(explains.iter().map(String::as_str)).collect();
    let mut world = with_causes(Mode::Readonly, &causes).await;
    world.edit("investigate.yaml", "risk: R0", &format!("risk: R0\nbudget: {{ {budget} }}"));
    LOGS.iter().for_each(|log| show(&world, log, serde_json::json!({ "name": "orders" })));
    world
}

async fn stays_within(rounds: usize, tasks: usize, calls: usize) {
    let world = chain(&format!("rounds: {rounds}, tasks: {tasks}, calls: {calls}")).await;
    let (report, allowed) = (world.run("investigate").await, rounds.min(tasks).min(calls).min(LOGS.len()));
    assert_eq!(world.host.take_commands().len(), allowed);
    assert_eq!(report.tasks.iter().filter(|task| task.spec.work != Work::Diagnose).count(), allowed);
    let gaps = report.diagnosis.unwrap().not_checked;
    assert_eq!(gaps.iter().any(|gap| gap.reason.contains("reached its budget")), allowed < LOGS.len());
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_investigation_uses_its_budget_to_the_full_and_no_further(rounds in 1..10_usize, tasks in 1..10_usize, calls in 1..10_usize) {
        tokio::runtime::Runtime::new().unwrap().block_on(stays_within(rounds, tasks, calls));
    }
}

#[tokio::test]
async fn only_time_at_work_counts_and_no_jump_of_the_clock() {
    for (jump, work, commands) in [(9000, 0, 6), (-9000, 0, 6), (0, 301, 2)] {
        let world = chain("rounds: 9, time: 5m").await;
        world.host.on("read a", Reaction::Hang);
        let plan = world.start("investigate").await.unwrap();
        tokio::join!(world.drive(plan), async {
            world.host.hangs(1).await;
            world.host.jump_clock(jump);
            world.engine.clock().sleep(std::time::Duration::from_secs(work)).await;
            show(&world, "a", serde_json::json!({ "name": "orders" }));
        });
        assert_eq!(world.host.take_commands().len(), commands);
    }
}
