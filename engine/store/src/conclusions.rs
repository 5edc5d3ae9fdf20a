//! Each diagnosis in brief.

use rusqlite::{Row, params};
use wpdoctor_core::{Checkup, Conclusion, Diagnosis, Filter, PlanId, Task, Work};

use crate::sql::{Columns, Outcome, Tx, to_json};
use crate::tasks::task_id;

/// One is settled by its incident's end, or by a later run of its own remedy. Any other change may have mended nothing.
const CONCLUSIONS: &str = "
    SELECT conclusions.*, incident, incidents.status IS 'resolved' OR EXISTS (
        SELECT * FROM tasks WHERE tasks.host = conclusions.host AND goal_on = target AND tasks.id > conclusions.id
        AND goal = 'resolved' AND result ->> 'change' IS NOT NULL AND spec ->> '$.work.operation' = (
            SELECT own.result ->> '$.diagnosis.remedy.operation' FROM tasks AS own WHERE own.id = conclusions.id)) AS settled
    FROM conclusions JOIN plans ON plans.id = plan LEFT JOIN incidents ON incidents.id = incident";

/// These two look for the same target in earlier runs of the operation `?3`.
const EARLIER_PROBLEMS: &str = "ifnull((
    SELECT problems FROM conclusions AS earlier WHERE earlier.target = tasks.goal_on AND earlier.id < tasks.id AND operation = ?3
    ORDER BY earlier.id DESC LIMIT 1), '[]')";
const EARLIER_STATUS: &str = "
    SELECT earlier.status FROM tasks AS earlier JOIN plans ON plans.id = earlier.plan
    WHERE (earlier.host, earlier.goal_on) = (tasks.host, tasks.goal_on) AND earlier.id < tasks.id
    AND earlier.identity = tasks.identity AND plans.spec ->> 'operation' = ?3 ORDER BY earlier.id DESC LIMIT 1";

impl Tx<'_> {
    pub fn conclude(&self, task: &Task, diagnosis: &Diagnosis) -> Outcome<()> {
        let (primary, target) = (diagnosis.primary.as_ref(), &task.spec.target);
        let conclusion = Conclusion {
            task: task.id,
            workplan: task.plan,
            incident: task.incident,
            target: target.clone(),
            at: self.now,
            outcome: diagnosis.outcome,
            title: primary.map(|cause| cause.title.clone()),
            subject: primary.map(|cause| cause.subject.clone()),
            confidence: primary.map(|cause| cause.confidence),
            settled: false,
        };
        let (identity, weight) = (to_json(&target.identity()), diagnosis.weight());
        let operation = self.plan(task.plan)?.spec.operation;
        let earlier = format!("SELECT {EARLIER_PROBLEMS} AS problems FROM (SELECT ?1 AS id, ?2 AS goal_on) AS tasks");
        let earlier = self.first(&earlier, params![task.id.0, identity, operation], |row| row.json("problems"))?;
        let problems = to_json(&diagnosis.problems(earlier.unwrap_or_default()));
        let values =
            params![task.id.0, task.plan.0, target.host, identity, weight, to_json(&conclusion), operation, problems];
        self.execute("INSERT OR REPLACE INTO conclusions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub fn checkups(&self, plan: PlanId) -> Outcome<Vec<Checkup>> {
        let query = format!(
            "SELECT tasks.id, spec -> 'target' AS target, status, summary, ifnull(conclusion -> 'outcome', 'null') AS outcome,
                    ifnull(problems, {EARLIER_PROBLEMS}) AS problems,
                    iif(status = 'failed', ({EARLIER_STATUS}) IS 'failed', 0) AS failed_before
             FROM tasks LEFT JOIN conclusions USING (id)
             WHERE tasks.plan = ?1 AND goal_on IS NOT NULL AND identity LIKE ?2 ORDER BY tasks.id"
        );
        let diagnoses = format!("[{},%", to_json(&Work::Diagnose));
        self.all(&query, params![plan.0, diagnoses, self.plan(plan)?.spec.operation], |row| {
            Ok(Checkup {
                task: task_id(row)?,
                target: row.json("target")?,
                status: row.parsed("status")?,
                summary: row.get("summary")?,
                outcome: row.json("outcome")?,
                problems: row.json("problems")?,
                failed_before: row.get("failed_before")?,
            })
        })
    }

    pub fn conclusions(&self, filter: &Filter) -> Outcome<Vec<Conclusion>> {
        self.list(CONCLUSIONS, filter, read_conclusion)
    }

    pub fn gravest_conclusion(&self, plan: PlanId) -> Outcome<Option<Conclusion>> {
        let gravest = format!("{CONCLUSIONS} WHERE plan = ? ORDER BY weight DESC, conclusions.id LIMIT 1");
        self.first(&gravest, [plan.0], read_conclusion)
    }
}

fn read_conclusion(row: &Row) -> Outcome<Conclusion> {
    Ok(Conclusion { settled: row.get("settled")?, ..row.json("conclusion")? })
}
