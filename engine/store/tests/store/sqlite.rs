//! Files that are tampered with, damaged, too new, backed up and restored.

use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use wpdoctor_core::{ApprovalStatus, Filter, Mode, Order, Stored, TaskStatus};
use wpdoctor_store::{Opening, Sqlite};

use crate::Place;
use crate::contract::Board;

fn database(place: &Place) -> PathBuf {
    place.folder.path().join("wpdoctor.db")
}

fn open(place: &Place) -> Stored<Sqlite> {
    Sqlite::open(place.folder.path(), place.clock.clone(), Opening::Alone)
}

fn restore(file: &std::path::Path, place: &Place) -> Stored<()> {
    Sqlite::restore(file, place.folder.path(), place.clock.clone(), "person")
}

#[tokio::test]
async fn an_audit_entry_that_is_altered_moved_or_removed_is_found() {
    for (tampering, broken_at) in [
        ("UPDATE audit SET entry = replace(entry, 'WPDoctor', 'Somebody') WHERE id = 2", 2),
        ("UPDATE audit SET plan = NULL WHERE id = 2", 2),
        ("DELETE FROM audit WHERE id = 2", 3),
        ("DELETE FROM audit WHERE id = 1", 2),
    ] {
        let board = Board::new();
        board.plan_of(&["a"]).await;
        board.set_mode(Mode::Copilot, "person").await.unwrap();
        let database = Connection::open(database(&board.place)).unwrap();
        assert!(database.execute_batch(tampering).is_err());
        assert_eq!(board.verify_audit().await.unwrap().broken_at, None);

        database.execute_batch("DROP TRIGGER audit_is_not_edited; DROP TRIGGER audit_is_not_cut").unwrap();
        database.execute_batch(tampering).unwrap();
        assert_eq!(board.verify_audit().await.unwrap().broken_at, Some(broken_at), "{tampering}");
    }
}

#[tokio::test]
async fn a_database_that_is_damaged_foreign_or_too_new_is_named_and_left_untouched() {
    type Harm = fn(&PathBuf, Vec<u8>);
    let harms: [(Harm, &str); 6] = [
        (|path, _| fs::write(path, "").unwrap(), "is damaged"),
        (|path, _| fs::write(path, "no database ".repeat(999)).unwrap(), "is damaged"),
        (|path, bytes| fs::write(path, &bytes[..bytes.len() / 2]).unwrap(), "is damaged"),
        (
            |path, bytes| fs::write(path, [&bytes[..40_960], &[0xAA; 8192], &bytes[49_152..]].concat()).unwrap(),
            "is damaged",
        ),
        (|path, _| sql(path, "DROP TABLE refinery_schema_history"), "not WPDoctor's"),
        (|path, _| sql(path, "UPDATE refinery_schema_history SET version = 999"), "a later version of WPDoctor"),
    ];
    for (harm, message) in harms {
        let place = Place::new();
        Board::at(&place).proposed().await;
        let path = database(&place);
        harm(&path, fs::read(&path).unwrap());
        let before = fs::read(&path).unwrap();
        let error = open(&place).map(drop).unwrap_err().to_string();
        assert!(error.contains(message) && error.contains(path.to_str().unwrap()), "{error}");
        assert!(fs::read(&path).unwrap() == before, "{error}");
    }
}

fn sql(path: &PathBuf, statement: &str) {
    Connection::open(path).unwrap().execute_batch(statement).unwrap();
}

#[tokio::test]
async fn a_restored_folder_has_everything_but_no_live_approval_and_no_change_that_can_run() {
    let (board, restored) = (Board::new(), Place::new());
    let ((waiting, _), (begun, lease)) = (board.proposed().await, board.begun().await);
    let (evidence, exchange) = board.record(lease, &"x".repeat(50_000)).await.unwrap();
    let file = board.place.folder.path().join("backup");
    open(&board.place).unwrap().backup(&file, "person").await.unwrap();
    restore(&file, &restored).unwrap();

    let copy = Board::at(&restored);
    assert_eq!(copy.tenant().await.unwrap(), board.tenant().await.unwrap());
    assert!(copy.evidence(evidence).await.unwrap().exchange == exchange);
    assert_eq!(copy.verify_audit().await.unwrap().broken_at, None);
    assert_eq!(copy.approvals(Filter::status(ApprovalStatus::Void)).await.unwrap().len(), 2);
    for plan in [waiting, begun] {
        assert_eq!((copy.statuses(plan).await, copy.start(plan).await), (vec![TaskStatus::Blocked], None));
    }
    assert!(copy.task(lease.task).await.unwrap().result.position.unwrap().restored);
    copy.steer(Order::RetryTask(lease.task), "person").await.unwrap();
    assert_eq!(copy.task(lease.task).await.unwrap().result, Default::default());
}

#[tokio::test]
async fn a_backup_and_a_restore_overwrite_nothing_and_a_bad_backup_restores_nothing() {
    let (place, empty) = (Place::new(), Place::new());
    let (store, file) = (open(&place).unwrap(), place.folder.path().join("backup"));
    store.backup(&file, "person").await.unwrap();
    assert!(store.backup(&file, "person").await.unwrap_err().to_string().contains("already there"));
    assert!(restore(&file, &place).unwrap_err().to_string().contains("already there"));

    let whole = fs::read(&file).unwrap();
    for bad in [&whole[..whole.len() / 2], b"not a backup", b""] {
        fs::write(&file, bad).unwrap();
        assert!(restore(&file, &empty).unwrap_err().to_string().contains("can't be restored"));
        assert_eq!(empty.folder.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn the_database_keeps_a_write_ahead_log() {
    let place = Place::new();
    drop(open(&place).unwrap());
    let mode = Connection::open(database(&place)).unwrap().query_one("PRAGMA journal_mode", [], |row| row.get(0));
    assert_eq!(mode, Ok("wal".to_owned()));
}
