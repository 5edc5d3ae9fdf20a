use std::sync::Arc;

use rusqlite::Connection;
use wpdoctor_core::{
    Act, Action, Answer, Clock, Exchange, Exit, Mode, Question, RecordStore, Reply, Target, TenantStore,
};
use wpdoctor_store::Sqlite;

use crate::{Stopped, claim, open, task, with_plan};

#[tokio::test]
async fn a_new_tenant_is_readonly_and_keeps_its_id_and_mode() {
    let folder = tempfile::tempdir().unwrap();
    let new = open(&folder).tenant().await.unwrap();
    open(&folder).set_mode(Mode::Copilot, "person").await.unwrap();
    let later = open(&folder).tenant().await.unwrap();
    assert_eq!((new.mode, later.mode, new.id), (Mode::Readonly, Mode::Copilot, later.id));
}

#[tokio::test]
async fn evidence_comes_back_whole_and_a_large_output_is_one_artifact() {
    let (folder, store, plan) = with_plan(vec![(task("a", "worker"), vec![])]).await;
    let lease = claim(&store, plan, "one").await.unwrap();
    for stdout in ["small".into(), "é\0".repeat(20_000), "é\0".repeat(20_000)] {
        let question =
            Question { target: Target::host("web1"), tool: "a".into(), args: Default::default(), changes: 0 };
        let reply = Reply::Answer(Answer { exit: Exit::Status(0), stdout, stderr: "warning".into(), cut: true });
        let exchange = Exchange { question, at: Stopped.now(), reply };
        let id =
            store.record_call(lease, exchange.clone(), Act::new(Action::CallMade, "role", ""), false).await.unwrap();
        assert!(store.evidence(id).await.unwrap().exchange == exchange);
        assert_eq!(store.audit_trail(Some(plan)).await.unwrap().last().unwrap().act.evidence, Some(id));
    }
    assert_eq!(folder.path().join("artifacts").read_dir().unwrap().count(), 1);
}

#[tokio::test]
async fn an_audit_entry_that_is_altered_moved_or_removed_is_found() {
    for (tampering, broken_at) in [
        ("UPDATE audit SET entry = replace(entry, 'WPDoctor', 'Somebody') WHERE id = 2", 2),
        ("UPDATE audit SET plan = NULL WHERE id = 2", 2),
        ("DELETE FROM audit WHERE id = 2", 3),
    ] {
        let (folder, store, _) = with_plan(vec![(task("a", "worker"), vec![])]).await;
        store.set_mode(Mode::Copilot, "person").await.unwrap();
        let database = Connection::open(folder.path().join("wpdoctor.db")).unwrap();
        assert!(database.execute_batch(tampering).is_err());
        assert_eq!(store.verify_audit().await.unwrap().broken_at, None);

        database.execute_batch("DROP TRIGGER audit_is_not_edited; DROP TRIGGER audit_is_not_cut").unwrap();
        database.execute_batch(tampering).unwrap();
        assert_eq!(store.verify_audit().await.unwrap().broken_at, Some(broken_at), "{tampering}");
    }
}

#[test]
fn a_database_from_a_later_version_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    drop(open(&folder));
    let later = "INSERT INTO refinery_schema_history VALUES (999, 'later', '2030-01-01T00:00:00Z', '1')";
    Connection::open(folder.path().join("wpdoctor.db")).unwrap().execute_batch(later).unwrap();
    let error = Sqlite::open(folder.path(), Arc::new(Stopped)).map(drop).unwrap_err();
    assert!(error.to_string().contains("a later version of WPDoctor"), "{error}");
}
