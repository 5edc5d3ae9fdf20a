//! The use cases of activity, evidence and the audit trail.

use async_trait::async_trait;
use jiff::Timestamp;
use rusqlite::params;
use wpdoctor_core::{
    Act, Activity, AuditCheck, AuditEntry, Evidence, EvidenceId, Exchange, Lease, Note, PlanId, RecordStore, Stored,
    TaskId,
};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx, found, to_json};

#[async_trait]
impl RecordStore for Sqlite {
    async fn audit(&self, act: Act) -> Stored<()> {
        self.run(Use::Write, |tx| tx.audit(Within::Tenant, act)).await
    }

    async fn record_call(&self, lease: Lease, exchange: Exchange, act: Act, changes: bool) -> Stored<EvidenceId> {
        self.run(if changes { Use::DurableWrite } else { Use::Write }, move |tx| {
            let plan = tx.held(lease)?;
            let id = tx.add_evidence(plan, lease.task, exchange, changes)?;
            tx.audit(Within::Task(plan, lease.task), Act { evidence: Some(id), ..act })?;
            Ok(id)
        })
        .await
    }

    async fn activity(&self, workplan: PlanId, after: i64) -> Stored<Vec<Activity>> {
        self.run(Use::Read, move |tx| {
            tx.all("SELECT * FROM activity WHERE plan = ? AND id > ? ORDER BY id", [workplan.0, after], |row| {
                let task = row.get::<_, Option<i64>>("task")?.map(TaskId);
                Ok(Activity { id: row.get("id")?, at: row.parsed("at")?, workplan, task, note: row.json("note")? })
            })
        })
        .await
    }

    async fn evidence(&self, id: EvidenceId) -> Stored<Evidence> {
        let query = "SELECT * FROM evidence WHERE id = ?";
        self.run(Use::Read, move |tx| found(tx.first(query, [id.0], |row| tx.read_evidence(row))?, id)).await
    }

    async fn evidence_of(&self, plan: PlanId) -> Stored<Vec<Evidence>> {
        let query = "SELECT * FROM evidence WHERE plan = ? ORDER BY id";
        self.run(Use::Read, move |tx| tx.all(query, [plan.0], |row| tx.read_evidence(row))).await
    }

    async fn last_repair(&self, host: &str, before: Timestamp) -> Stored<Option<Timestamp>> {
        let query = "SELECT exchange ->> 'at' AS ended FROM evidence WHERE at < ?2 AND task IN (
                         SELECT task FROM evidence JOIN tasks ON tasks.id = task WHERE changes AND host = ?1 AND status = 'done')
                     ORDER BY at DESC LIMIT 1";
        let (host, before) = (host.to_owned(), before.as_microsecond());
        self.run(Use::Read, move |tx| tx.first(query, params![host, before], |row| row.parsed("ended"))).await
    }

    async fn audit_trail(&self, plan: Option<PlanId>) -> Stored<Vec<AuditEntry>> {
        self.run(Use::Read, move |tx| tx.audit_trail(plan)).await
    }

    async fn verify_audit(&self) -> Stored<AuditCheck> {
        self.run(Use::Read, |tx| tx.verify_audit()).await
    }
}

impl Tx<'_> {
    pub fn narrate(&self, within: Within, note: &Note) -> Outcome<()> {
        let (plan, task) = within.ids();
        let values = params![self.time(), plan.map(|plan| plan.0), task.map(|task| task.0), to_json(note)];
        self.execute("INSERT INTO activity VALUES (NULL, ?, ?, ?, ?)", values).map(drop)
    }
}
