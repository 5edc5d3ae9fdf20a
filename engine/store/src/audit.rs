//! The audit trail: a chain of entries, each of which covers all before it.

use rusqlite::{Row, params};
use wpdoctor_core::{Act, AuditCheck, AuditEntry, AuditLink, Filter, IncidentId, PlanId, TaskId, chain};

use crate::sql::{Columns, Outcome, Tx, found, to_json};

const LINKS: &str = "SELECT *, ifnull((SELECT link FROM audit AS earlier WHERE earlier.id = audit.id - 1),
                                      (SELECT link FROM audit_start)) AS previous FROM audit";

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
        let traced = "SELECT trace_id FROM attempts WHERE task = ? ORDER BY number DESC LIMIT 1";
        let trace_id = self.first(traced, [task.map(|id| id.0)], |row| Ok(row.get("trace_id")?))?.flatten();

        let last = self.first("SELECT id, link FROM audit ORDER BY id DESC LIMIT 1", [], read_end)?;
        let (last, previous) = last.map_or_else(|| self.audit_start(), Ok)?;
        let (id, tenant, host) = (last + 1, self.tenant()?.id, act.host.clone());
        let entry = to_json(&AuditEntry { id, at: self.now, tenant, incident, workplan, task, trace_id, act });
        let (incident, plan, task) = (incident.map(|id| id.0), workplan.map(|id| id.0), task.map(|id| id.0));
        let values = params![id, incident, plan, task, host, entry, chain(&previous, &entry)];
        self.execute("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub fn audit_links(&self, filter: &Filter) -> Outcome<Vec<AuditLink>> {
        self.list(LINKS, filter, read_link)
    }

    /// Carries the check on through the entries that the filter gives, and gives the id of the last.
    pub fn verify_audit(&self, check: &mut AuditCheck, filter: &Filter) -> Outcome<Option<i64>> {
        let ids = self.list(LINKS, filter, |row| {
            let AuditLink { id, previous, entry, link } = read_link(row)?;
            // The columns that entries are looked up by must agree with the text that the link covers.
            let (incident, plan) = (row.id_if_any("incident", IncidentId)?, row.id_if_any("plan", PlanId)?);
            let columns = (id, incident, plan, row.id_if_any("task", TaskId)?, row.get("host")?);
            let agrees =
                |entry: AuditEntry| (entry.id, entry.incident, entry.workplan, entry.task, entry.act.host) == columns;
            if !row.json("entry").is_ok_and(agrees) || link != chain(&previous, &entry) {
                check.broken_at.get_or_insert(id);
            }
            (check.entries, check.head) = (check.entries + 1, link);
            Ok(id)
        })?;
        Ok(ids.last().copied())
    }

    fn audit_start(&self) -> Outcome<(i64, String)> {
        found(self.first("SELECT * FROM audit_start", [], read_end)?, "start of the audit trail")
    }
}

fn read_end(row: &Row) -> Outcome<(i64, String)> {
    Ok((row.get("id")?, row.get("link")?))
}

fn read_link(row: &Row) -> Outcome<AuditLink> {
    let (id, link) = read_end(row)?;
    Ok(AuditLink { id, previous: row.get("previous")?, entry: row.get("entry")?, link })
}
