use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wpdoctor_core::TaskStatus::{self, *};
use wpdoctor_core::{
    AttemptStatus, Claim, Filter, Lease, Order, PlanStatus, Progress, StoreError, Task, TaskId, TaskSpec,
};

use super::{Board, PATIENCE, claim, task};

#[tokio::test]
async fn a_task_goes_to_one_worker_of_its_role_even_across_connections() {
    let board = Board::new();
    let tasks = vec![(TaskSpec { role: "other".into(), ..task("a") }, vec![]), (task("b"), vec![])];
    let (plan, second) = (board.create_plan(board.new_plan(tasks)).await.unwrap(), Board::at(&board.place));
    let (one, other) = tokio::join!(board.start(plan), second.start(plan));
    assert_eq!(one.xor(other).unwrap().task, TaskId(2));
}

#[tokio::test]
async fn a_claim_passes_over_full_lanes_and_resting_tasks() {
    let board = Board::new();
    let plan = board.plan_of(&["a", "b"]).await;
    assert!(board.claim(Claim { lanes: [(task("a").lane(), 1)].into(), ..claim(plan) }).await.unwrap().is_empty());
    assert!(board.claim(Claim { only_mid_change: true, ..claim(plan) }).await.unwrap().is_empty());
    let claimed = board.claim(Claim { resting: vec![TaskId(1)], ..claim(plan) }).await.unwrap();
    assert_eq!(claimed[0].0.id, TaskId(2));
}

#[tokio::test]
async fn a_claim_for_many_takes_only_the_room_that_is_left_in_a_lane() {
    let board = Board::new();
    let plan = board.plan_of(&["a", "b", "c", "d", "e", "f"]).await;
    let lanes = [(task("a").lane(), 1)].into();
    assert_eq!(board.claim(Claim { most: 9, most_in_a_lane: 3, lanes, ..claim(plan) }).await.unwrap().len(), 2);
    assert_eq!(board.claim(Claim { most: 3, most_in_a_lane: 9, ..claim(plan) }).await.unwrap().len(), 3);
}

#[tokio::test]
async fn a_write_that_fails_is_taken_back_alone_from_those_that_came_with_it() {
    let board = Board::new();
    let plan = board.plan_of(&["a", "b", "c", "d"]).await;
    let claimed = board.claim(Claim { most: 4, most_in_a_lane: 4, ..claim(plan) }).await.unwrap();
    let write = |n: usize, status| {
        let progress = Progress { status: Some(status), summary: Some("Written.".into()), ..Progress::default() };
        board.advance(claimed[n].1, progress)
    };
    let (a, b, c, d) = tokio::join!(write(0, Running), write(1, Running), write(2, Done), write(3, Running));
    assert_eq!([a.is_ok(), b.is_ok(), c.is_ok(), d.is_ok()], [true, true, false, true]);
    assert_eq!(board.statuses(plan).await, [Running, Running, Claimed, Running]);
    assert_eq!(board.task(claimed[2].0.id).await.unwrap().summary, "");
}

#[tokio::test]
async fn equal_work_is_one_task() {
    let board = Board::new();
    assert_eq!(board.statuses(board.plan_of(&["a", "a"]).await).await, [Ready]);
}

#[tokio::test]
async fn a_lease_outlasts_any_jump_of_the_clock_and_a_heartbeat_moves_it_on() {
    let board = Board::new();
    let plan = board.plan_of(&["a"]).await;
    let lease = board.start(plan).await.unwrap();
    let before = board.task(lease.task).await.unwrap().attempts[0].lease_until;
    board.place.clock.add_days(400);
    assert!(board.start(plan).await.is_none());
    board.renew(lease, Duration::from_secs(60)).await.unwrap();
    assert!(board.task(lease.task).await.unwrap().attempts[0].lease_until > before);
}

#[tokio::test]
async fn recovery_keeps_the_interrupted_attempt_and_gives_up_in_the_end() {
    let board = Board::new();
    let (read, (change, _)) = (board.plan_of(&["a"]).await, board.begun().await);
    for _ in 0..PATIENCE.reads {
        board.start(read).await.unwrap();
        board.start(change).await;
        board.recover(PATIENCE).await.unwrap();
    }
    assert_eq!((board.statuses(read).await, board.statuses(change).await), (vec![Failed], vec![Blocked]));
    let attempts = board.task(TaskId(1)).await.unwrap().attempts;
    assert_eq!(attempts.iter().map(|attempt| attempt.status).collect::<Vec<_>>(), [AttemptStatus::Interrupted; 3]);
}

#[tokio::test]
async fn a_write_with_a_forbidden_transition_leaves_no_trace() {
    let board = Board::new();
    let (_, lease) = board.claim(claim(board.plan_of(&["a"]).await)).await.unwrap().remove(0);
    let before = board.tasks(Filter::default()).await.unwrap();
    let (summary, follow_ups) = (Some("Done.".into()), vec![task("b")]);
    assert!(
        board
            .advance(lease, Progress { status: Some(Done), summary, follow_ups, ..Progress::default() })
            .await
            .is_err()
    );
    assert_eq!(board.tasks(Filter::default()).await.unwrap(), before);
}

#[derive(Debug, Clone, Copy)]
enum Move {
    Claim,
    End(TaskStatus),
    Crash,
    Pause,
    Resume,
    Cancel(i64),
    Retry(i64),
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        4 => Just(Move::Claim),
        3 => prop::sample::select(vec![Done, Failed, Ready]).prop_map(Move::End),
        2 => prop::sample::select(vec![Move::Crash, Move::Pause, Move::Resume]),
        1 => (1..7_i64).prop_map(Move::Cancel),
        1 => (1..7_i64).prop_map(Move::Retry),
    ]
}

async fn play(waits_for: Vec<Vec<usize>>, moves: Vec<Move>) {
    let tasks = waits_for.into_iter().enumerate().map(|(number, mut after)| {
        after.retain(|earlier| *earlier < number);
        (task(&number.to_string()), after)
    });
    let board = Board::new();
    let plan = board.create_plan(board.new_plan(tasks.collect())).await.unwrap();
    let (mut held, mut stale) = (Vec::<Lease>::new(), Vec::new());
    for next in moves.into_iter().chain([Move::Resume]).chain([Move::Claim, Move::End(Done)].repeat(12)) {
        let (before, was_paused) =
            (board.tasks(Filter::plan(plan)).await.unwrap(), board.plan(plan).await.unwrap().paused);
        let steer = async |order| board.steer(order, "person").await.is_ok();
        match next {
            Move::Claim => {
                let lease = board.start(plan).await;
                assert_eq!(lease.is_some(), !was_paused && before.iter().any(|task| task.status == Ready));
                held.extend(lease);
            }
            Move::End(status) => {
                if let Some(lease) = held.pop() {
                    board.move_to(lease, status).await.unwrap();
                    stale.push(lease);
                }
            }
            Move::Crash => {
                board.recover(PATIENCE).await.unwrap();
                stale.append(&mut held);
            }
            Move::Pause => _ = steer(Order::Pause(plan)).await,
            Move::Resume => _ = steer(Order::Resume(plan)).await,
            Move::Retry(id) => _ = steer(Order::RetryTask(TaskId(id))).await,
            Move::Cancel(id) => {
                steer(Order::CancelTask(TaskId(id))).await;
                stale.extend(held.extract_if(.., |lease| lease.task.0 == id));
            }
        }
        let tasks = board.tasks(Filter::plan(plan)).await.unwrap();
        for (task, was) in tasks.iter().zip(&before) {
            check(task, was, &tasks, &held);
        }
        if let Some(lease) = stale.last() {
            assert!(matches!(board.move_to(*lease, Done).await, Err(StoreError::LeaseLost(_))));
            assert!(matches!(board.renew(*lease, Duration::ZERO).await, Err(StoreError::LeaseLost(_))));
            assert!(matches!(board.record(*lease, "").await, Err(StoreError::LeaseLost(_))));
        }
        let (stored, standings) = (board.plan(plan).await.unwrap(), Vec::from_iter(tasks.iter().map(Task::standing)));
        assert_eq!(stored.status, PlanStatus::of(&standings, stored.paused));
    }
    assert!(board.plan(plan).await.unwrap().status.has_ended());
    assert_eq!(board.verify_audit().await.unwrap().broken_at, None);
}

fn check(task: &Task, was: &Task, all: &[Task], held: &[Lease]) {
    let is_free = task.after.iter().all(|id| all[id.0 as usize - 1].status.has_ended());
    assert!(task.status != Backlog || !is_free, "{} is left in the backlog", task.id);
    assert!(is_free || !(was.status == Backlog && task.status == Ready), "{} is ready too soon", task.id);
    let open = task.attempts.iter().filter(|attempt| attempt.finished_at.is_none()).count();
    assert_eq!(open, held.iter().filter(|lease| lease.task == task.id).count());
    assert_eq!(open, usize::from(task.status.is_leased()));
    assert!(task.attempts.len() >= was.attempts.len() && task.setbacks < PATIENCE.reads);
    assert!(task.status == was.status || !matches!(was.status, Done | Cancelled));
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_plan_ends_in_order_with_one_holder_a_task_whatever_fails_crashes_or_is_steered(
        waits_for in prop::collection::vec(prop::collection::vec(0..6_usize, 0..3), 1..7),
        moves in prop::collection::vec(any_move(), 0..40),
    ) {
        tokio::runtime::Runtime::new().unwrap().block_on(play(waits_for, moves));
    }
}
