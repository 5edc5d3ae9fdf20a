//! The audit trail: a chain of entries, each of which covers all before it.

use rusqlite::params;
use wpdoctor_core::{Act, AuditCheck, AuditEntry, PlanId, TaskId, chain};

use crate::sql::{Columns, Outcome, Tx, to_json};

/// What a record belongs to.
#[derive(Clone, Copy)]
pub(crate) enum Within {
    Tenant,
    Plan(PlanId),
    Task(PlanId, TaskId),
}

impl Within {
    pub fn ids(self) -> (Option<PlanId>, Option<TaskId>) {
        match self {
            Self::Tenant => (None, None),
            Self::Plan(plan) => (Some(plan), None),
            Self::Task(plan, task) => (Some(plan), Some(task)),
        }
    }
}

impl Tx<'_> {
    pub fn audit(&self, within: Within, mut act: Act) -> Outcome<()> {
        let (workplan, task) = within.ids();
        let plan = workplan.map(|id| self.plan(id)).transpose()?;
        let incident = plan.as_ref().and_then(|plan| plan.incident);
        act.operation = act.operation.or(plan.map(|plan| plan.spec.operation));

        let last = "SELECT id, link FROM audit ORDER BY id DESC LIMIT 1";
        let last = self.first(last, [], |row| Ok((row.get::<_, i64>("id")?, row.get::<_, String>("link")?)))?;
        let (last, previous) = last.unwrap_or_default();
        let (id, tenant) = (last + 1, self.tenant()?.id);
        let entry = to_json(&AuditEntry { id, at: self.now, tenant, incident, workplan, task, act });
        let values = params![id, workplan.map(|plan| plan.0), entry, chain(&previous, &entry)];
        self.execute("INSERT INTO audit VALUES (?, ?, ?, ?)", values).map(drop)
    }

    pub fn audit_trail(&self, plan: Option<PlanId>) -> Outcome<Vec<AuditEntry>> {
        match plan {
            Some(plan) => {
                self.all("SELECT entry FROM audit WHERE plan = ? ORDER BY id", [plan.0], |row| row.json("entry"))
            }
            None => self.all("SELECT entry FROM audit ORDER BY id", [], |row| row.json("entry")),
        }
    }

    pub fn verify_audit(&self) -> Outcome<AuditCheck> {
        let mut check = AuditCheck { entries: 0, head: String::new(), broken_at: None };
        self.all("SELECT * FROM audit ORDER BY id", [], |row| {
            let (id, link): (i64, String) = (row.get("id")?, row.get("link")?);
            // The columns that entries are looked up by must agree with the text that the link covers.
            let columns = (id, row.get::<_, Option<i64>>("plan")?.map(PlanId));
            let agrees = row.json("entry").is_ok_and(|entry: AuditEntry| (entry.id, entry.workplan) == columns);
            if !agrees || link != chain(&check.head, &row.get::<_, String>("entry")?) {
                check.broken_at.get_or_insert(id);
            }
            (check.entries, check.head) = (check.entries + 1, link);
            Ok(())
        })?;
        Ok(check)
    }
}
