use wpdoctor_core::TaskStatus::*;
use wpdoctor_core::{
    Filter, ForIncident, Idempotency, IncidentId, IncidentStatus, NewPlan, Order, PlanStatus, StoreError, TaskId,
};

use super::{Board, PATIENCE, task};

const INCIDENT: IncidentId = IncidentId(1);

#[tokio::test]
async fn neither_a_cancel_nor_a_pause_stops_a_change_that_has_begun() {
    let board = Board::new();
    let (plan, lease) = board.begun().await;
    assert!(matches!(board.steer(Order::CancelTask(lease.task), "person").await, Err(StoreError::Conflict(_))));
    board.steer(Order::Pause(plan), "person").await.unwrap();
    board.steer(Order::Cancel(plan), "person").await.unwrap();
    board.recover(PATIENCE).await.unwrap();
    board.move_to(board.start(plan).await.unwrap(), Done).await.unwrap();
    assert_eq!(board.plan(plan).await.unwrap().status, PlanStatus::Completed);
}

#[tokio::test]
async fn a_retry_reopens_the_failures_that_hang_together_and_no_others() {
    let board = Board::new();
    let tasks = vec![(task("a"), vec![]), (task("b"), vec![0]), (task("apart"), vec![])];
    let plan = board.create_plan(board.new_plan(tasks)).await.unwrap();
    while let Some(lease) = board.start(plan).await {
        board.move_to(lease, Failed).await.unwrap();
    }
    board.steer(Order::RetryTask(TaskId(2)), "person").await.unwrap();
    assert_eq!(board.statuses(plan).await, [Ready, Backlog, Failed]);
    assert_eq!(board.plan(plan).await.unwrap().finished_at, None);
}

#[tokio::test]
async fn an_incident_is_closed_only_when_idle_and_a_recheck_opens_it_again() {
    let board = Board::new();
    let first = board.plan_of(&["a"]).await;
    assert!(matches!(board.steer(Order::Close(INCIDENT, None), "person").await, Err(StoreError::Conflict(_))));
    board.move_to(board.start(first).await.unwrap(), Failed).await.unwrap();
    board.steer(Order::Close(INCIDENT, None), "person").await.unwrap();
    assert_eq!(board.incident(INCIDENT).await.unwrap().status, IncidentStatus::Resolved);

    let again = NewPlan { incident: ForIncident::Recheck(INCIDENT), ..board.new_plan(vec![(task("a"), vec![])]) };
    let (second, incident) = (board.create_plan(again).await.unwrap(), board.incident(INCIDENT).await.unwrap());
    assert_eq!((incident.workplan, incident.status), (second, IncidentStatus::Investigating));
}

#[tokio::test]
async fn an_idempotency_key_makes_one_plan_and_only_for_the_same_request() {
    let board = Board::new();
    let second = Board::at(&board.place);
    let plan = |key: &str, request: &str| {
        let idempotency = Some(Idempotency { key: key.into(), request: request.into() });
        NewPlan { idempotency, ..board.new_plan(vec![(task("a"), vec![])]) }
    };
    let (one, other) = tokio::join!(board.create_plan(plan("key", "a")), second.create_plan(plan("key", "a")));
    assert_eq!(one.unwrap(), other.unwrap());
    assert!(matches!(board.create_plan(plan("key", "b")).await, Err(StoreError::Conflict(_))));
    board.create_plan(plan("other key", "a")).await.unwrap();
    assert_eq!(board.plans(Filter::default()).await.unwrap().len(), 2);
}
