use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wpdoctor_core::{Lease, Progress, RecordStore, StoreError, Stored, TaskId, TaskStatus, WorkStore};
use wpdoctor_store::Sqlite;

use crate::{claim, open, task, with_plan};

async fn move_to(store: &Sqlite, lease: Lease, status: TaskStatus) -> Stored<()> {
    store.advance(lease, Progress { status: Some(status), ..Progress::default() }).await
}

#[tokio::test]
async fn a_task_goes_to_one_worker_of_its_role_even_across_connections() {
    let (folder, store, plan) = with_plan(vec![(task("a", "other"), vec![]), (task("b", "worker"), vec![])]).await;
    let second = open(&folder);
    let (one, other) = tokio::join!(claim(&store, plan, "one"), claim(&second, plan, "other"));
    assert_eq!(one.xor(other).unwrap().task, TaskId(2));
}

#[tokio::test]
async fn equal_work_is_one_task() {
    let (_folder, store, plan) = with_plan(vec![(task("a", "worker"), vec![]); 2]).await;
    assert_eq!(store.tasks(plan).await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_lease_that_was_recovered_can_write_nothing() {
    let (_folder, store, plan) = with_plan(vec![(task("a", "worker"), vec![])]).await;
    let stale = claim(&store, plan, "dead").await.unwrap();
    store.recover(plan, "live", 3).await.unwrap();
    let fresh = claim(&store, plan, "live").await.unwrap();
    assert!(matches!(move_to(&store, stale, TaskStatus::Running).await, Err(StoreError::Conflict(_))));
    assert!(matches!(store.renew(stale, Duration::from_secs(1)).await, Err(StoreError::Conflict(_))));
    move_to(&store, fresh, TaskStatus::Running).await.unwrap();
}

#[tokio::test]
async fn a_write_with_a_forbidden_transition_leaves_no_trace() {
    let (_folder, store, plan) = with_plan(vec![(task("a", "worker"), vec![])]).await;
    let lease = claim(&store, plan, "one").await.unwrap();
    let before = store.tasks(plan).await.unwrap();
    let (summary, follow_ups) = (Some("Done.".into()), vec![task("b", "worker")]);
    let progress = Progress { status: Some(TaskStatus::Done), summary, follow_ups, ..Progress::default() };
    assert!(store.advance(lease, progress).await.is_err());
    assert_eq!(store.tasks(plan).await.unwrap(), before);
}

/// Each move is one of: claim, finish, fail, or crash and recover.
async fn play(waits_for: Vec<Vec<usize>>, moves: Vec<u8>) {
    let tasks = waits_for.into_iter().enumerate().map(|(number, mut after)| {
        after.retain(|earlier| *earlier < number);
        (task(&number.to_string(), "worker"), after)
    });
    let (_folder, store, plan) = with_plan(tasks.collect()).await;
    let (mut held, mut worker) = (Vec::new(), 0);
    for next in moves.into_iter().chain([0, 1].repeat(12)) {
        match (next, held.last().copied()) {
            (1 | 2, Some(lease)) => {
                move_to(&store, lease, TaskStatus::Running).await.unwrap();
                move_to(&store, lease, [TaskStatus::Done, TaskStatus::Failed][next as usize - 1]).await.unwrap();
                held.pop();
            }
            (3, _) => {
                (held, worker) = (Vec::new(), worker + 1);
                store.recover(plan, &worker.to_string(), 3).await.unwrap();
            }
            _ => held.extend(claim(&store, plan, &worker.to_string()).await),
        }
        let tasks = store.tasks(plan).await.unwrap();
        for task in &tasks {
            let is_free = task.after.iter().all(|id| tasks[id.0 as usize - 1].status.has_ended());
            assert_eq!(task.status != TaskStatus::Backlog, is_free);
            assert_eq!(task.status.is_leased(), held.iter().any(|lease| lease.task == task.id));
        }
        assert_eq!(
            store.plan(plan).await.unwrap().status.has_ended(),
            tasks.iter().all(|task| task.status.has_ended())
        );
    }
    assert!(store.plan(plan).await.unwrap().status.has_ended());
    assert_eq!(store.verify_audit().await.unwrap().broken_at, None);
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_plan_ends_in_order_whatever_fails_or_crashes(
        waits_for in prop::collection::vec(prop::collection::vec(0..6_usize, 0..3), 1..7),
        moves in prop::collection::vec(0..4_u8, 0..30),
    ) {
        tokio::runtime::Runtime::new().unwrap().block_on(play(waits_for, moves));
    }
}
