use wpdoctor_core::{Act, Action, Filter, IncidentId, Mode, PlanId, TaskStatus, chain};

use super::Board;

#[tokio::test]
async fn a_new_tenant_is_readonly_and_keeps_its_id_and_mode() {
    let board = Board::new();
    let new = board.tenant().await.unwrap();
    board.set_mode(Mode::Copilot, "person").await.unwrap();
    let later = Board::at(&board.place).tenant().await.unwrap();
    assert_eq!((new.mode, later.mode, new.id), (Mode::Readonly, Mode::Copilot, later.id));
}

#[tokio::test]
async fn evidence_comes_back_whole_and_a_large_output_is_one_artifact() {
    let board = Board::new();
    let (lease, large) = (board.start(board.plan_of(&["a"]).await).await.unwrap(), "é\0".repeat(20_000));
    for stdout in ["small", &large, &large] {
        let (id, exchange) = board.record(lease, stdout).await.unwrap();
        assert!(board.evidence(id).await.unwrap().exchange == exchange);
        assert_eq!(board.audit_trail(Filter::default()).await.unwrap().last().unwrap().act.evidence, Some(id));
    }
    let [artifact] = &board.artifacts(Filter::default()).await.unwrap()[..] else { panic!("not one artifact") };
    assert!(board.artifact(artifact.id).await.unwrap() == large);
}

#[tokio::test]
async fn a_filter_narrows_a_list_and_a_cursor_pages_it_in_either_order() {
    let board = Board::new();
    board.plan_of(&["a", "b"]).await;
    board.start(board.plan_of(&["a", "b", "c"]).await).await;
    for (filter, expected) in [
        (Filter::plan(PlanId(2)), &[3, 4, 5][..]),
        (Filter { incident: Some(IncidentId(1)), ..Filter::default() }, &[1, 2]),
        (Filter::status(TaskStatus::Running), &[3]),
        (Filter { host: Some("web2".into()), ..Filter::default() }, &[]),
        (Filter { cursor: Some(1), limit: Some(2), ..Filter::status(TaskStatus::Ready) }, &[2, 4]),
        (Filter { cursor: Some(4), limit: Some(2), newest_first: true, ..Filter::default() }, &[3, 2]),
    ] {
        let tasks = board.tasks(filter.clone()).await.unwrap();
        assert_eq!(tasks.iter().map(|task| task.id.0).collect::<Vec<_>>(), expected, "{filter:?}");
    }
    assert_eq!(board.counts().await.unwrap().tasks["ready"], 4);
}

#[tokio::test]
async fn two_writers_make_one_chain_that_can_be_checked_from_outside() {
    let board = Board::new();
    let second = Board::at(&board.place);
    let write = async |board: &Board| {
        for _ in 0..600 {
            board.audit(Act::new(Action::RunRefused, "person", "")).await.unwrap();
        }
    };
    tokio::join!(write(&board), write(&second));
    let links = board.audit_links(Filter::default()).await.unwrap();
    let check = board.verify_audit().await.unwrap();
    let head = links.iter().fold(String::new(), |previous, link| chain(&previous, &link.entry));
    assert_eq!((check.entries, check.head, check.broken_at), (1200, head, None));
}
