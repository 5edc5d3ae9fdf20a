use wpdoctor_core::{ApprovalStatus, Order, StoreError, TaskStatus};

use super::{Board, PATIENCE};

#[tokio::test]
async fn of_two_answers_at_once_only_one_counts() {
    let board = Board::new();
    let ((plan, id), second) = (board.proposed().await, Board::at(&board.place));
    let (yes, no) = tokio::join!(board.decide(id, true, "one", None), second.decide(id, false, "other", None));
    assert!(matches!((&yes, &no), (Ok(()), Err(StoreError::Conflict(_))) | (Err(StoreError::Conflict(_)), Ok(()))));
    assert_eq!(board.statuses(plan).await, [if yes.is_ok() { TaskStatus::Ready } else { TaskStatus::Cancelled }]);
}

#[tokio::test]
async fn an_approval_outlives_its_process_and_a_recovery() {
    let board = Board::new();
    let (plan, id) = board.proposed().await;
    board.decide(id, true, "person", Some("Go on.".into())).await.unwrap();
    board.start(plan).await.unwrap();
    let later = Board::at(&board.place);
    later.recover(PATIENCE).await.unwrap();
    let approval = later.approval(id).await.unwrap();
    assert_eq!((approval.status, approval.comment.as_deref()), (ApprovalStatus::Approved, Some("Go on.")));
    assert_eq!(approval.incident, later.plan(plan).await.unwrap().incident);
}

#[tokio::test]
async fn a_cancelled_task_voids_its_approval_and_a_second_try_needs_a_new_one() {
    let board = Board::new();
    let (plan, id) = board.proposed().await;
    board.steer(Order::Cancel(plan), "person").await.unwrap();
    assert_eq!(board.approval(id).await.unwrap().status, ApprovalStatus::Void);

    let (_, lease) = board.begun().await;
    board.move_to(lease, TaskStatus::Failed).await.unwrap();
    board.steer(Order::RetryTask(lease.task), "person").await.unwrap();
    assert_eq!(board.approvals(Default::default()).await.unwrap()[1].status, ApprovalStatus::Spent);
    assert_eq!(board.task(lease.task).await.unwrap().result.change, None);
}
