//! What hosts answered. A large output is kept as an artifact: a file named by its digest.

use std::fs::{self, File};
use std::io::Write;

use rusqlite::{Row, params};
use wpdoctor_core::{Evidence, EvidenceId, Exchange, PlanId, Reply, TaskId, digest};

use crate::sql::{Columns, Outcome, Tx, to_json};

const MAX_INLINE_BYTES: usize = 16 * 1024;

impl Tx<'_> {
    pub fn add_evidence(
        &self,
        plan: PlanId,
        task: TaskId,
        mut exchange: Exchange,
        changes: bool,
    ) -> Outcome<EvidenceId> {
        let artifact = match &mut exchange.reply {
            Reply::Answer(answer) if answer.stdout.len() > MAX_INLINE_BYTES => {
                Some(self.add_artifact(&std::mem::take(&mut answer.stdout))?)
            }
            _ => None,
        };
        let (host, at) = (&exchange.question.target.host, exchange.at.as_microsecond());
        let values = params![plan.0, task.0, host, changes, at, to_json(&exchange), artifact];
        self.insert("INSERT INTO evidence VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values).map(EvidenceId)
    }

    pub fn read_evidence(&self, row: &Row) -> Outcome<Evidence> {
        let mut exchange: Exchange = row.json("exchange")?;
        if let (Reply::Answer(answer), Some(artifact)) =
            (&mut exchange.reply, row.get::<_, Option<String>>("artifact")?)
        {
            answer.stdout = fs::read_to_string(self.artifacts.join(artifact))?;
        }
        let (id, workplan, task) = (EvidenceId(row.get("id")?), PlanId(row.get("plan")?), TaskId(row.get("task")?));
        Ok(Evidence { id, workplan, task, exchange })
    }

    /// The file is whole before its row commits. A crash between the two leaves only a spare file.
    fn add_artifact(&self, text: &str) -> Outcome<String> {
        let name = digest(text);
        if self.execute("INSERT OR IGNORE INTO artifacts VALUES (?, ?)", params![name, text.len() as i64])? == 1 {
            fs::create_dir_all(self.artifacts)?;
            let mut file = File::create(self.artifacts.join(&name))?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
        }
        Ok(name)
    }
}
