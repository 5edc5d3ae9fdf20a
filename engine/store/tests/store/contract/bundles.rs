use wpdoctor_core::{Clock, Files, Installed, StoreError};

use super::Board;
use super::retention::{KEEP, pass};

async fn install(board: &Board, version: &str, digest: &str) -> Result<(), StoreError> {
    let (name, installed_by, installed_at) = ("own".into(), "admin".into(), board.place.clock.now());
    let bundle =
        Installed { name, version: version.into(), digest: digest.into(), signer: None, installed_by, installed_at };
    board.install(bundle, Files::from([("file".into(), digest.into())])).await
}

async fn pinned(board: &Board) -> Option<String> {
    board.shelf().await.unwrap().pinned().map(|bundle| bundle.digest.clone())
}

#[tokio::test]
async fn a_rollback_passes_over_a_bundle_that_was_removed() {
    let board = Board::new();
    for digest in ["a", "b", "c"] {
        install(&board, digest, digest).await.unwrap();
        board.pin(Some(digest.into()), "admin").await.unwrap();
    }
    board.pin(Some("c".into()), "admin").await.unwrap();
    assert!(matches!(board.pin(Some("d".into()), "admin").await, Err(StoreError::NotFound(_))));
    assert!(matches!(install(&board, "a", "d").await, Err(StoreError::Conflict(_))));
    board.uninstall("b", "admin").await.unwrap();
    board.roll_back_pin("admin").await.unwrap();
    assert_eq!(pinned(&Board::at(&board.place)).await.as_deref(), Some("a"));
}

#[tokio::test]
async fn pruning_spares_the_files_of_what_is_installed() {
    let board = Board::new();
    install(&board, "1", "kept").await.unwrap();
    install(&board, "2", "removed").await.unwrap();
    board.uninstall("removed", "admin").await.unwrap();
    pass(&board, 100).await;
    board.prune(KEEP).await.unwrap();
    assert_eq!((board.has_bundle("kept").await.unwrap(), board.has_bundle("removed").await.unwrap()), (true, false));
}
