//! The use cases of activity, evidence and the audit trail.

use std::ops::Range;

use async_trait::async_trait;
use jiff::Timestamp;
use rusqlite::{Row, params};
use wpdoctor_core::{
    Act, Action, Activity, Artifact, ArtifactId, AuditCheck, AuditEntry, AuditLink, Event, Evidence, EvidenceId,
    Exchange, Filter, IncidentId, Lease, Note, PlanId, Question, RecordStore, Stored, TaskId,
};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::evidence::read_evidence;
use crate::sql::{Columns, Outcome, Tx, to_json};

#[async_trait]
impl RecordStore for Sqlite {
    async fn audit(&self, act: Act) -> Stored<()> {
        self.run(Use::Write, |tx| tx.audit(Within::Tenant, act)).await
    }

    async fn record_call(&self, lease: Lease, exchange: Exchange, act: Act, changes: bool) -> Stored<EvidenceId> {
        self.run(if changes { Use::DurableWrite } else { Use::Write }, move |tx| {
            let plan = tx.held(lease)?;
            let id = tx.add_evidence(plan, lease, exchange, changes)?;
            tx.audit(Within::Task(plan, lease.task), Act { evidence: Some(id), ..act })?;
            Ok(id)
        })
        .await
    }

    async fn activity(&self, filter: Filter) -> Stored<Vec<Activity>> {
        let rows = "SELECT activity.*, incident, host, ifnull(tasks.spec -> 'target', 'null') AS target,
                        concat_ws(' ', 'TASK-' || task, 'WP-' || activity.plan, 'INC-' || incident, note ->> 'actor',
                                  note ->> 'message', tasks.spec ->> '$.target.name') AS words
                    FROM activity JOIN plans ON plans.id = activity.plan LEFT JOIN tasks ON tasks.id = task";
        self.run(Use::Read, move |tx| tx.list(rows, &filter, read_activity)).await
    }

    async fn pulse(&self) -> Stored<String> {
        let ends = "SELECT concat((SELECT max(id) FROM activity), '-', (SELECT max(id) FROM audit))";
        self.run(Use::Read, |tx| Ok(tx.first(ends, [], |row| Ok(row.get(0)?))?.unwrap_or_default())).await
    }

    async fn evidence(&self, id: EvidenceId) -> Stored<Evidence> {
        self.run(Use::Read, move |tx| tx.evidence(id)).await
    }

    async fn evidence_list(&self, filter: Filter) -> Stored<Vec<Evidence>> {
        let rows = "SELECT evidence.*, incident FROM evidence JOIN plans ON plans.id = plan";
        self.run(Use::Read, move |tx| tx.list(rows, &filter, read_evidence)).await
    }

    async fn oldest_answer(&self, question: &Question, within: Range<i64>) -> Stored<Option<Evidence>> {
        let query =
            "SELECT id FROM evidence WHERE host = ?1 ->> '$.target.host' AND exchange ->> 'tool' = ?1 ->> 'tool'
                     AND at >= ?2 * 1000000 AND at < ?3 * 1000000 AND exchange -> 'stdout' IS NOT NULL
                     AND exchange -> 'target' = ?1 -> 'target' AND exchange -> 'args' IS ?1 -> 'args'
                     ORDER BY at LIMIT 1";
        let values = (serde_json::json!(question).to_string(), within.start, within.end);
        match self.run(Use::Read, move |tx| tx.first(query, values, |row| Ok(EvidenceId(row.get("id")?)))).await? {
            Some(id) => self.evidence(id).await.map(Some),
            None => Ok(None),
        }
    }

    async fn artifact(&self, id: ArtifactId) -> Stored<String> {
        self.run(Use::Read, move |tx| tx.artifact(id)).await
    }

    async fn artifacts(&self, filter: Filter) -> Stored<Vec<Artifact>> {
        let read = |row: &Row| {
            let bytes = row.get::<_, i64>("bytes")? as u64;
            Ok(Artifact { id: ArtifactId(row.get("id")?), digest: row.get("digest")?, bytes })
        };
        self.run(Use::Read, move |tx| tx.list("SELECT * FROM artifacts", &filter, read)).await
    }

    async fn last_repair(&self, host: &str, before: Timestamp) -> Stored<Option<Timestamp>> {
        let query = "SELECT exchange ->> 'at' AS ended FROM evidence WHERE at < ?2 AND task IN (
                         SELECT task FROM evidence JOIN tasks ON tasks.id = task
                         WHERE changes AND evidence.host = ?1 AND status = 'done')
                     ORDER BY at DESC LIMIT 1";
        let (host, before) = (host.to_owned(), before.as_microsecond());
        self.run(Use::Read, move |tx| tx.first(query, params![host, before], |row| row.parsed("ended"))).await
    }

    async fn audit_trail(&self, filter: Filter) -> Stored<Vec<AuditEntry>> {
        let rows = "SELECT *, (SELECT group_concat(value, ' ') FROM json_each(entry) WHERE key != 'tenant') AS words FROM audit";
        self.run(Use::Read, move |tx| tx.list(rows, &filter, |row| row.json("entry"))).await
    }

    async fn audit_links(&self, filter: Filter) -> Stored<Vec<AuditLink>> {
        self.run(Use::Read, move |tx| tx.audit_links(&filter)).await
    }

    async fn verify_audit(&self) -> Stored<AuditCheck> {
        let (mut check, mut cursor) = (AuditCheck::default(), None);
        // In parts, so that a long trail keeps no task waiting.
        loop {
            let part = Filter { cursor, limit: Some(1000), ..Filter::default() };
            (cursor, check) = self.run(Use::Read, move |tx| Ok((tx.verify_audit(&mut check, &part)?, check))).await?;
            if cursor.is_none() {
                return Ok(check);
            }
        }
    }
}

impl Tx<'_> {
    pub fn narrate(&self, within: Within, note: &Note) -> Outcome<()> {
        let (plan, task) = within.ids();
        let values = params![self.time(), plan.map(|plan| plan.0), task.map(|task| task.0), to_json(note)];
        self.execute("INSERT INTO activity VALUES (NULL, ?, ?, ?, ?)", values).map(drop)
    }

    /// Narrates and audits what a person or the engine did.
    pub fn announce(&self, within: Within, event: Event, action: Action, by: &str, message: &str) -> Outcome<()> {
        self.narrate(within, &Note::new(event, by, message))?;
        self.audit(within, Act::new(action, by, message))
    }
}

fn read_activity(row: &Row) -> Outcome<Activity> {
    let note: Note = row.json("note")?;
    Ok(Activity {
        id: row.get("id")?,
        at: row.parsed("at")?,
        incident: row.id_if_any("incident", IncidentId)?,
        workplan: PlanId(row.get("plan")?),
        task: row.id_if_any("task", TaskId)?,
        target: row.json("target")?,
        severity: note.event.severity(),
        note,
    })
}
