use std::time::Duration;

use wpdoctor_core::{Filter, ForIncident, NewPlan, PlanId, Retention, TaskStatus};

use super::{Board, task};

pub const KEEP: Retention = Retention {
    records: Duration::from_secs(90 * 86_400),
    routine: Duration::from_secs(30 * 86_400),
    audit: Duration::from_secs(700 * 86_400),
};

/// A plan of no incident, which has ended.
async fn ended(board: &Board, output: &str) -> PlanId {
    let plan = NewPlan { incident: ForIncident::None, ..board.new_plan(vec![(task("a"), vec![])]) };
    let plan = board.create_plan(plan).await.unwrap();
    let lease = board.start(plan).await.unwrap();
    board.record(lease, output).await.unwrap();
    board.move_to(lease, TaskStatus::Done).await.unwrap();
    plan
}

/// With ordinary work at the new date, so that the clock is believed.
pub async fn pass(board: &Board, days: i64) {
    board.place.clock.add_days(days);
    for _ in 0..10 {
        ended(board, "").await;
    }
}

#[tokio::test]
async fn old_plans_go_with_their_artifacts_and_open_work_stays() {
    let board = Board::new();
    let old = ended(&board, &"x".repeat(50_000)).await;
    let ((waiting, _), unresolved) = (board.proposed().await, board.plan_of(&["a"]).await);
    board.move_to(board.start(unresolved).await.unwrap(), TaskStatus::Failed).await.unwrap();
    pass(&board, 89).await;
    assert_eq!(board.prune(KEEP).await.unwrap(), 0);

    pass(&board, 2).await;
    assert_eq!(board.prune(KEEP).await.unwrap(), 1);
    assert!(
        board.plan(old).await.is_err() && board.plan(waiting).await.is_ok() && board.plan(unresolved).await.is_ok()
    );
    assert!(board.artifacts(Filter::default()).await.unwrap().is_empty());
    assert!(!board.audit_trail(Filter::plan(old)).await.unwrap().is_empty());
}

#[tokio::test]
async fn the_audit_trail_loses_only_its_start_and_still_verifies() {
    let board = Board::new();
    let (old, (waiting, _)) = (ended(&board, "").await, board.proposed().await);
    let kept = board.audit_trail(Filter::plan(waiting)).await.unwrap();
    pass(&board, 701).await;
    board.prune(KEEP).await.unwrap();
    assert!(board.audit_trail(Filter::plan(old)).await.unwrap().is_empty());
    assert_eq!(board.audit_trail(Filter::plan(waiting)).await.unwrap(), kept);
    assert_eq!(board.verify_audit().await.unwrap().broken_at, None);
}

#[tokio::test]
async fn a_clock_that_jumps_ahead_removes_nothing() {
    let board = Board::new();
    pass(&board, 0).await;
    board.place.clock.add_days(4000);
    ended(&board, "").await;
    assert_eq!(board.prune(KEEP).await.unwrap(), 0);
    assert_eq!(board.audit_trail(Filter::default()).await.unwrap()[0].id, 1);
}
