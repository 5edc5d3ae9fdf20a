//! What hosts answered. A large output is kept as an artifact: a file named by its digest.

use rusqlite::{Row, params};
use wpdoctor_core::{ArtifactId, Evidence, EvidenceId, Exchange, Lease, PlanId, Reply, TaskId, digest};

use crate::sql::{Columns, Outcome, Tx, found, to_json};

const MAX_INLINE_BYTES: usize = 16 * 1024;

impl Tx<'_> {
    pub fn add_evidence(&self, plan: PlanId, by: Lease, mut exchange: Exchange, changes: bool) -> Outcome<EvidenceId> {
        let artifact = match &mut exchange.reply {
            Reply::Answer(answer) if answer.stdout.len() > MAX_INLINE_BYTES => {
                Some(self.add_artifact(&std::mem::take(&mut answer.stdout))?)
            }
            _ => None,
        };
        let count = "UPDATE attempts SET calls = calls + 1 WHERE task = ? AND number = ?";
        self.execute(count, params![by.task.0, by.attempt])?;
        let (host, at) = (&exchange.question.target.host, exchange.at.as_microsecond());
        let values = params![plan.0, by.task.0, host, changes, at, to_json(&exchange), artifact];
        self.insert("INSERT INTO evidence VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values).map(EvidenceId)
    }

    pub fn evidence(&self, id: EvidenceId) -> Outcome<Evidence> {
        let mut evidence = found(self.first("SELECT * FROM evidence WHERE id = ?", [id.0], read_evidence)?, id)?;
        if let (Reply::Answer(answer), Some(artifact)) = (&mut evidence.exchange.reply, evidence.artifact) {
            answer.stdout = self.artifact(artifact)?;
        }
        Ok(evidence)
    }

    pub fn artifact(&self, id: ArtifactId) -> Outcome<String> {
        let name = self.first("SELECT digest FROM artifacts WHERE id = ?", [id.0], |row| Ok(row.get("digest")?))?;
        Ok(std::fs::read_to_string(self.folder.artifacts().join::<String>(found(name, id)?))?)
    }

    fn add_artifact(&self, text: &str) -> Outcome<i64> {
        let name = digest(text);
        if let Some(id) = self.first("SELECT id FROM artifacts WHERE digest = ?", [&name], |row| Ok(row.get("id")?))? {
            return Ok(id);
        }
        self.folder.write_artifact(&name, text.as_bytes())?;
        self.insert("INSERT INTO artifacts VALUES (NULL, ?, ?)", params![name, text.len() as i64])
    }
}

pub(crate) fn read_evidence(row: &Row) -> Outcome<Evidence> {
    let (id, workplan, task) = (EvidenceId(row.get("id")?), PlanId(row.get("plan")?), TaskId(row.get("task")?));
    Ok(Evidence {
        id,
        workplan,
        task,
        artifact: row.id_if_any("artifact", ArtifactId)?,
        exchange: row.json("exchange")?,
    })
}
