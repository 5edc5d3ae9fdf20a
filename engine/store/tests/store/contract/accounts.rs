use wpdoctor_core::{Clock, StoreError, Stored, Token, TokenSpec, User, UserRole};

use super::Board;

async fn issue(board: &Board, digest: &str, session: bool) -> Stored<Token> {
    let (name, role, created_by, created_at) = ("oncall".into(), UserRole::Viewer, "".into(), board.place.clock.now());
    board.create_token(TokenSpec { name, role, session, created_by, created_at, expires_at: None }, digest.into()).await
}

async fn is_valid(board: &Board, digest: &str) -> bool {
    board.token(digest).await.unwrap().unwrap().is_valid(board.place.clock.now())
}

#[tokio::test]
async fn a_tokens_name_is_its_own_until_it_is_revoked() {
    let board = Board::new();
    let first = issue(&board, "first", false).await.unwrap();
    assert!(matches!(issue(&board, "second", false).await, Err(StoreError::Conflict(_))));
    board.revoke_token(first.id, "person").await.unwrap();
    issue(&board, "second", false).await.unwrap();
    assert_eq!((is_valid(&board, "first").await, is_valid(&board, "second").await), (false, true));
}

#[tokio::test]
async fn a_new_password_or_a_removal_ends_a_users_sessions_and_no_token() {
    let board = Board::new();
    let user = User { name: "oncall".into(), role: UserRole::Viewer, created_at: board.place.clock.now() };
    issue(&board, "token", false).await.unwrap();
    issue(&board, "before", true).await.unwrap();
    board.save_user(user.clone(), "hash".into(), "person").await.unwrap();
    assert_eq!((board.user("oncall").await.unwrap(), is_valid(&board, "before").await), ((user, "hash".into()), false));
    issue(&board, "after", true).await.unwrap();
    board.remove_user("oncall", "person").await.unwrap();
    assert_eq!((is_valid(&board, "after").await, is_valid(&board, "token").await), (false, true));
}
