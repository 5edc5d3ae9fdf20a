//! Memories, their full-text index, and what an outside index has yet to be told.

use std::time::Duration;

use async_trait::async_trait;
use rusqlite::{Row, params};
use wpdoctor_core::{
    Act, Action, Cue, Curation, ENGINE, Filter, Lesson, Memory, MemoryId, MemoryStore, Override, Stored, Target,
    Undelivered,
};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx, conflict, found, to_json};

#[async_trait]
impl MemoryStore for Sqlite {
    async fn memory(&self, id: MemoryId) -> Stored<Memory> {
        self.run(Use::Read, move |tx| tx.memory(id)).await
    }

    async fn memories(&self, filter: Filter) -> Stored<Vec<Memory>> {
        self.run(Use::Read, move |tx| tx.list("SELECT * FROM memories", &filter, read_memory)).await
    }

    async fn search_memories(&self, cue: Cue) -> Stored<Vec<Memory>> {
        let query =
            "WITH matched AS MATERIALIZED (SELECT rowid AS id, rank FROM memory_words WHERE memory_words MATCH ?1)
                     SELECT memory FROM memories LEFT JOIN matched USING (id)
                     WHERE iif(?2 = '[]', rank IS NOT NULL, status = 'active' AND (
                         subject IN (SELECT value FROM json_each(?2)) OR (subject = 'null' AND rank IS NOT NULL)))
                     ORDER BY rank NULLS LAST, id DESC LIMIT ?3";
        // Quoted, each word is only a word, whatever it would mean to the query language.
        let words = cue.words.split(|c: char| !c.is_alphanumeric()).map(|word| format!("\"{word}\""));
        let subjects = Vec::from_iter(cue.subjects.iter().map(|subject| identity(Some(subject))));
        let values = (Vec::from_iter(words).join(" OR "), to_json(&subjects), cue.limit as i64);
        self.run(Use::Read, move |tx| tx.all(query, values, read_memory)).await
    }

    async fn unconfirmed_rules(&self) -> Stored<Vec<Memory>> {
        let query =
            "SELECT memory FROM memories WHERE memory ->> 'rule' IS NOT NULL AND rule IS NULL AND status = 'active'";
        self.run(Use::Read, move |tx| tx.all(query, [], read_memory)).await
    }

    async fn learn(&self, lesson: Lesson) -> Stored<Memory> {
        self.run(Use::DurableWrite, move |tx| tx.learn(Within::Tenant, lesson)).await
    }

    async fn revise_memory(&self, old: Memory, new: Lesson, act: Act) -> Stored<Memory> {
        self.run(Use::DurableWrite, move |tx| {
            if tx.memory(old.id)?.lesson != old.lesson {
                return conflict(format!("{} has changed meanwhile; look at it again", old.id));
            }
            let mut others = tx.same_topic(&new)?;
            others.retain(|other| other.id != old.id);
            tx.erase(old.id)?;
            tx.audit(Within::Tenant, act)?;
            tx.save_memories(new.join(others, old.id, tx.now))
        })
        .await
    }

    async fn forget(&self, id: MemoryId, by: &str) -> Stored<()> {
        let act = Act::new(Action::MemoryForgotten, by, id.to_string());
        self.run(Use::DurableWrite, move |tx| {
            tx.memory(id)?;
            tx.erase(id)?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn curate(&self, rules: Curation) -> Stored<()> {
        let all = "SELECT memory, subject != 'null' AND (
                       host IN (SELECT name FROM hosts WHERE removed_at IS NOT NULL) OR EXISTS (
                           SELECT * FROM resources WHERE (resources.host, kind, resources.key) = (
                               subject ->> 0, subject ->> 1, subject ->> 2) AND resource ->> 'gone_at' IS NOT NULL)) AS gone
                   FROM memories";
        self.run(Use::Write, move |tx| {
            for (memory, is_gone) in tx.all(all, [], |row| Ok((read_memory(row)?, row.get("gone")?)))? {
                match memory.clone().curated(tx.now, &rules, is_gone) {
                    Some(curated) if curated == memory => {}
                    Some(curated) => tx.save_memory(&curated)?,
                    None => {
                        tx.erase(memory.id)?;
                        tx.audit(Within::Tenant, Act::new(Action::MemoryForgotten, ENGINE, memory.id.to_string()))?;
                    }
                }
            }
            Ok(())
        })
        .await
    }

    async fn undelivered(&self) -> Stored<Vec<Undelivered>> {
        self.run(Use::Write, |tx| {
            tx.execute("UPDATE memories SET offered = 1 WHERE NOT offered", [])?;
            tx.all("SELECT * FROM undelivered ORDER BY id", [], |row| {
                Ok(Undelivered { entry: row.get("id")?, memory: MemoryId(row.get("memory")?) })
            })
        })
        .await
    }

    async fn delivered(&self, Undelivered { entry, memory }: Undelivered) -> Stored<()> {
        self.run(Use::Write, move |tx| match tx.execute("DELETE FROM undelivered WHERE id = ?", [entry])? {
            // Another process may have delivered something newer, before this one's request arrived.
            0 => tx.mark_undelivered(memory),
            _ => Ok(()),
        })
        .await
    }

    async fn spend_model_call(&self, most: usize, per: Duration) -> Stored<bool> {
        self.run(Use::Write, move |tx| {
            tx.execute("DELETE FROM model_calls WHERE at < ?", [(tx.now - per).as_microsecond()])?;
            let spend = "INSERT INTO model_calls SELECT ? WHERE (SELECT count(*) FROM model_calls) < ?";
            Ok(tx.execute(spend, [tx.now.as_microsecond(), most as i64])? == 1)
        })
        .await
    }
}

impl Tx<'_> {
    /// The audit trail gets only the id, since it could never forget the words.
    pub fn learn(&self, within: Within, lesson: Lesson) -> Outcome<Memory> {
        let by = lesson.sources.last().map_or(ENGINE, |source| &source.by).to_owned();
        let last = "SELECT seq FROM sqlite_sequence WHERE name = 'memories'";
        let unused = MemoryId(self.first(last, [], |row| Ok(row.get::<_, i64>(0)?))?.unwrap_or(0) + 1);
        let known = self.same_topic(&lesson)?;
        let memory = self.save_memories(lesson.join(known, unused, self.now))?;
        self.audit(within, Act::new(Action::MemoryLearned, &by, memory.id.to_string())).map(|()| memory)
    }

    pub fn binding_rules(&self) -> Outcome<Vec<Override>> {
        self.all("SELECT rule FROM memories WHERE rule IS NOT NULL ORDER BY id", [], |row| row.json("rule"))
    }

    fn memory(&self, id: MemoryId) -> Outcome<Memory> {
        found(self.first("SELECT memory FROM memories WHERE id = ?", [id.0], read_memory)?, id)
    }

    fn same_topic(&self, lesson: &Lesson) -> Outcome<Vec<Memory>> {
        let query = "SELECT memory FROM memories WHERE subject = ? AND key = ? ORDER BY id";
        self.all(query, [&identity(lesson.subject.as_ref()), &lesson.key], read_memory)
    }

    /// Gives the first, which is the only one whose words may be new.
    fn save_memories(&self, mut memories: Vec<Memory>) -> Outcome<Memory> {
        memories.iter().try_for_each(|memory| self.save_memory(memory))?;
        let own = memories.swap_remove(0);
        let index = "INSERT OR REPLACE INTO memory_words (rowid, fact) VALUES (?, ?)";
        self.execute(index, params![own.id.0, own.lesson.fact])?;
        self.mark_undelivered(own.id).map(|()| own)
    }

    fn save_memory(&self, memory: &Memory) -> Outcome<()> {
        // An outside index that is waiting to hear of this id may hold it already.
        let save = "INSERT INTO memories VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?1 IN (SELECT memory FROM undelivered))
                    ON CONFLICT DO UPDATE SET status = ?5, rule = ?6, memory = ?7";
        let (Lesson { subject, key, .. }, status) = (&memory.lesson, memory.status.to_string());
        let (host, rule) = (subject.as_ref().map(|subject| &subject.host), memory.binding_rule().map(to_json));
        let values = params![memory.id.0, identity(subject.as_ref()), key, host, status, rule, to_json(memory)];
        self.execute(save, values).map(drop)
    }

    fn erase(&self, id: MemoryId) -> Outcome<()> {
        self.execute("DELETE FROM memory_words WHERE rowid = ?", [id.0])?;
        self.execute("DELETE FROM undelivered WHERE memory = ?", [id.0])?;
        let erase = "DELETE FROM memories WHERE id = ? RETURNING offered";
        if self.all(erase, [id.0], |row| Ok(row.get::<_, bool>(0)?))? == [true] {
            self.mark_undelivered(id)
        } else {
            Ok(())
        }
    }

    fn mark_undelivered(&self, id: MemoryId) -> Outcome<()> {
        self.execute("INSERT OR REPLACE INTO undelivered (memory) VALUES (?)", [id.0]).map(drop)
    }
}

fn identity(subject: Option<&Target>) -> String {
    to_json(&subject.map(Target::identity))
}

fn read_memory(row: &Row) -> Outcome<Memory> {
    row.json("memory")
}
