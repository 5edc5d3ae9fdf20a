//! The plans that may have news, and the notifications that are made of it.

use async_trait::async_trait;
use jiff::Timestamp;
use rusqlite::{Row, params};
use wpdoctor_core::{Filter, Message, Notice, Notification, OutboxStore, PlanId, Stored};

use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, to_json};

#[async_trait]
impl OutboxStore for Sqlite {
    async fn notices(&self) -> Stored<Vec<Notice>> {
        let read = |row: &Row| Ok(Notice { id: row.get("id")?, plan: PlanId(row.get("plan")?), at: row.parsed("at")? });
        self.run(Use::Read, move |tx| tx.all("SELECT * FROM notices ORDER BY id", [], read)).await
    }

    async fn post(&self, notice: Option<Notice>, messages: Vec<(String, Message)>) -> Stored<()> {
        self.run(Use::Write, move |tx| {
            tx.execute("DELETE FROM notices WHERE id = ?", [notice.map(|notice| notice.id)])?;
            let post = "INSERT INTO outbox (channel, message, created_at, next_try) VALUES (?1, ?2, ?3, ?3)";
            messages
                .iter()
                .try_for_each(|(channel, message)| tx.execute(post, [channel, &to_json(message), &tx.time()]).map(drop))
        })
        .await
    }

    async fn notifications(&self, filter: Filter) -> Stored<Vec<Notification>> {
        self.run(Use::Read, move |tx| tx.list("SELECT * FROM outbox", &filter, read_notification)).await
    }

    async fn mark_sent(&self, id: i64) -> Stored<()> {
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("UPDATE outbox SET status = 'sent' WHERE id = ?", [id]).map(drop)
        })
        .await
    }

    async fn mark_unsent(&self, id: i64, error: String, next_try: Option<Timestamp>) -> Stored<()> {
        let update = "UPDATE outbox SET failures = failures + 1, last_error = ?1, next_try = ifnull(?2, next_try),
                          status = iif(?2 IS NULL, 'failed', status) WHERE id = ?3";
        self.run(Use::Write, move |tx| {
            tx.execute(update, params![error, next_try.map(|at| at.to_string()), id]).map(drop)
        })
        .await
    }
}

fn read_notification(row: &Row) -> Outcome<Notification> {
    Ok(Notification {
        id: row.get("id")?,
        channel: row.get("channel")?,
        message: row.json("message")?,
        status: row.parsed("status")?,
        created_at: row.parsed("created_at")?,
        failures: row.get("failures")?,
        last_error: row.get("last_error")?,
        next_try: row.parsed("next_try")?,
    })
}
