//! Plans and incidents, whose statuses are kept in step with their tasks.

use std::collections::BTreeSet;

use rusqlite::{Row, params};
use wpdoctor_core::{
    Act, Action, ENGINE, Event, Filter, ForIncident, Idempotency, Incident, IncidentId, IncidentStatus, NewPlan, Note,
    Plan, PlanId, PlanStatus, Work, count,
};

use crate::audit::Within;
use crate::sql::{Columns, Outcome, Tx, conflict, found, to_json};

const INCIDENTS: &str = "SELECT *, (SELECT max(id) FROM plans WHERE incident = incidents.id) AS plan FROM incidents";
/// An incident is found by what was concluded in it, too.
const INCIDENT_WORDS: &str = "concat_ws(' ', 'INC-' || id, title, (
    SELECT group_concat(concat_ws(' ', conclusion ->> '$.target.name', conclusion ->> 'title', conclusion ->> 'subject'))
    FROM conclusions WHERE plan IN (SELECT id FROM plans WHERE incident = listed.id)))";
const PLANS: &str = "
    SELECT *, concat_ws(' ', 'WP-' || id, 'INC-' || incident, spec ->> 'title', spec ->> 'created_by') AS words FROM plans";

impl Tx<'_> {
    pub fn started_by(&self, Idempotency { key, request }: &Idempotency) -> Outcome<Option<PlanId>> {
        let read = |row: &Row| Ok((PlanId(row.get("id")?), row.get::<_, String>("request")? == *request));
        match self.first("SELECT id, request FROM plans WHERE idempotency_key = ?", [key], read)? {
            Some((id, false)) => conflict(format!("this idempotency key started {id}, which is other work")),
            found => Ok(found.map(|(id, _)| id)),
        }
    }

    pub fn create_plan(&self, NewPlan { spec, incident, tasks, idempotency, origin }: NewPlan) -> Outcome<PlanId> {
        if let Some(Some(earlier)) = idempotency.as_ref().map(|given| self.started_by(given)).transpose()? {
            return Ok(earlier);
        }
        let hosts = BTreeSet::from_iter(tasks.iter().map(|(task, _)| &task.target.host));
        hosts.into_iter().try_for_each(|host| self.refuse_if_removed(host))?;
        let (incident, news) = match incident {
            ForIncident::None => (None, String::new()),
            ForIncident::New => {
                let open = "INSERT INTO incidents VALUES (NULL, ?1, 'open', ?2, ?2, NULL, NULL)";
                let id = IncidentId(self.insert(open, [&spec.title, &self.time()])?);
                (Some(id.0), format!("{id} is open. "))
            }
            ForIncident::Recheck(id) => {
                self.set_aside(id, &spec.created_by)?;
                self.execute("UPDATE incidents SET closed_by = NULL WHERE id = ?", [id.0])?;
                (Some(id.0), format!("{id} is checked again. "))
            }
        };
        let add = "INSERT INTO plans (incident, status, spec, idempotency_key, request, checks) VALUES (?, 'running', ?, ?, ?, ?)";
        let checked = Vec::from_iter(tasks.iter().map(|(task, _)| task).filter(|task| task.work == Work::Diagnose));
        let (key, request) = idempotency.map(|given| (given.key, given.request)).unzip();
        let id = PlanId(self.insert(add, params![incident, to_json(&spec), key, request, checked.len() as i64])?);
        origin.into_iter().try_for_each(|origin| self.note_origin(origin, id, incident.map(IncidentId)))?;
        for host in BTreeSet::from_iter(checked.iter().map(|task| &task.target.host)) {
            let copy = "INSERT INTO starting_inventories
                        SELECT ?1, ?2, json_group_array(json(resource) ORDER BY kind, key) FROM resources WHERE host = ?2";
            self.execute(copy, params![id.0, host])?;
        }
        let mut ids = Vec::new();
        for (task, after) in &tasks {
            let task = self.add_task(id, task, None)?;
            after.iter().try_for_each(|earlier| self.add_dependency(task, ids[*earlier]))?;
            ids.push(task);
        }
        let message = format!("{news}{id} starts with {}: {}.", count(ids.len(), "task"), spec.title);
        self.narrate(Within::Plan(id), &Note::new(Event::WorkplanCreated, ENGINE, message))?;
        let result =
            format!("{}, with the inputs {} and the bundle {}", spec.title, to_json(&spec.inputs), spec.bundle);
        self.audit(Within::Plan(id), Act::new(Action::PlanCreated, &spec.created_by, result))?;
        ids.into_iter().try_for_each(|task| self.release(task))?;
        self.settle(id)?;
        Ok(id)
    }

    /// Follows a change in any task's status through to the incident and the plan.
    pub fn settle(&self, id: PlanId) -> Outcome<()> {
        let plan = self.plan(id)?;
        plan.spec.rollout.iter().try_for_each(|rollout| self.roll_on(id, rollout))?;
        let tasks = self.standings(id)?;
        let status = PlanStatus::of(&tasks, plan.paused);
        let mut message = format!("{id} has ended: {status}.");
        if let Some(incident) = plan.incident.map(|id| self.incident(id)).transpose()?.filter(|own| own.workplan == id)
        {
            let status =
                if incident.closed_by.is_some() { IncidentStatus::Resolved } else { IncidentStatus::of(&tasks) };
            if status != incident.status {
                let update = "UPDATE incidents SET status = ?, updated_at = ? WHERE id = ?";
                self.execute(update, params![status.to_string(), self.time(), incident.id.0])?;
                self.audit(Within::Plan(id), Act::new(Action::IncidentChanged, ENGINE, status.to_string()))?;
            }
            message += &format!(" {} is {status}.", incident.id);
        }
        if status != plan.status {
            let update = "UPDATE plans SET status = ?1, finished_at = ?2, paused = paused AND ?2 IS NULL WHERE id = ?3";
            self.execute(update, params![status.to_string(), status.has_ended().then(|| self.time()), id.0])?;
            if plan.status == PlanStatus::Running && status != PlanStatus::Paused {
                let notice =
                    "INSERT OR REPLACE INTO notices (plan, at) SELECT id, ? FROM plans WHERE id = ? AND NOT cancelled";
                self.execute(notice, params![self.time(), id.0])?;
            }
            if status.has_ended() {
                let event =
                    if status == PlanStatus::Completed { Event::WorkplanCompleted } else { Event::WorkplanFailed };
                self.narrate(Within::Plan(id), &Note::new(event, ENGINE, message))?;
                self.audit(Within::Plan(id), Act::new(Action::PlanEnded, ENGINE, status.to_string()))?;
            }
        }
        Ok(())
    }

    pub fn plan(&self, id: PlanId) -> Outcome<Plan> {
        found(self.first("SELECT * FROM plans WHERE id = ?", [id.0], read_plan)?, id)
    }

    pub fn plans(&self, filter: &Filter) -> Outcome<Vec<Plan>> {
        self.list(PLANS, filter, read_plan)
    }

    pub fn incident(&self, id: IncidentId) -> Outcome<Incident> {
        found(self.first(&format!("{INCIDENTS} WHERE id = ?"), [id.0], |row| self.read_incident(row))?, id)
    }

    pub fn incidents(&self, filter: &Filter) -> Outcome<Vec<Incident>> {
        // SQLite works out every column of a row that it gives, so the words are left out unless they are needed.
        let words = if filter.search.is_some() { INCIDENT_WORDS } else { "''" };
        self.list(&format!("SELECT *, {words} AS words FROM ({INCIDENTS}) AS listed"), filter, |row| {
            self.read_incident(row)
        })
    }

    fn read_incident(&self, row: &Row) -> Outcome<Incident> {
        let workplan = PlanId(row.get("plan")?);
        Ok(Incident {
            id: IncidentId(row.get("id")?),
            title: row.get("title")?,
            status: row.parsed("status")?,
            workplan,
            conclusion: self.gravest_conclusion(workplan)?,
            opened_at: row.parsed("opened_at")?,
            updated_at: row.parsed("updated_at")?,
            acknowledged_by: row.get("acknowledged_by")?,
            closed_by: row.get("closed_by")?,
        })
    }
}

pub(crate) fn read_plan(row: &Row) -> Outcome<Plan> {
    Ok(Plan {
        id: PlanId(row.get("id")?),
        spec: row.json("spec")?,
        status: row.parsed("status")?,
        paused: row.get("paused")?,
        incident: row.id_if_any("incident", IncidentId)?,
        finished_at: row.parsed_if_any("finished_at")?,
    })
}
