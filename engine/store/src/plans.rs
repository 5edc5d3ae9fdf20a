//! Plans and incidents, whose statuses are kept in step with their tasks.

use rusqlite::{Row, params};
use wpdoctor_core::{
    Act, Action, ENGINE, Event, Incident, IncidentId, IncidentStatus, NewPlan, Note, Plan, PlanId, PlanStatus, count,
};

use crate::audit::Within;
use crate::sql::{Columns, Outcome, Tx, found, to_json};

const PLANS: &str =
    "SELECT plans.*, incidents.id AS incident FROM plans LEFT JOIN incidents ON incidents.plan = plans.id";

impl Tx<'_> {
    pub fn create_plan(&self, NewPlan { spec, opens_incident, tasks }: NewPlan) -> Outcome<PlanId> {
        let id = PlanId(self.insert("INSERT INTO plans VALUES (NULL, 'running', ?, NULL)", [to_json(&spec)])?);
        let mut ids = Vec::new();
        for (task, after) in &tasks {
            let task = self.add_task(id, task)?;
            after.iter().try_for_each(|earlier| self.add_dependency(task, ids[*earlier]))?;
            ids.push(task);
        }
        let mut message = format!("{id} starts with {}: {}.", count(self.tasks(id)?.len(), "task"), spec.title);
        if opens_incident {
            let open = "INSERT INTO incidents VALUES (NULL, ?1, ?2, 'open', ?3, ?3)";
            let incident = IncidentId(self.insert(open, params![id.0, spec.title, self.time()])?);
            message = format!("{incident} is open. {message}");
        }
        self.narrate(Within::Plan(id), &Note::new(Event::WorkplanCreated, ENGINE, message))?;
        let result =
            format!("{}, with the inputs {} and the bundle {}", spec.title, to_json(&spec.inputs), spec.bundle);
        self.audit(Within::Plan(id), Act::new(Action::PlanCreated, &spec.created_by, result))?;
        self.settle(id)?;
        Ok(id)
    }

    /// Follows a change in any task's status through to other tasks, the incident and the plan.
    pub fn settle(&self, id: PlanId) -> Outcome<()> {
        self.release_tasks(id)?;
        let (plan, tasks) = (self.plan(id)?, self.deciding_tasks(id)?);
        let status = PlanStatus::of(&tasks);
        let mut message = format!("{id} has ended: {status}.");
        if let Some(incident) = plan.incident {
            let status = IncidentStatus::of(&tasks).to_string();
            let update = "UPDATE incidents SET status = ?1, updated_at = ?2 WHERE id = ?3 AND status != ?1";
            if self.execute(update, params![status, self.time(), incident.0])? == 1 {
                self.audit(Within::Plan(id), Act::new(Action::IncidentChanged, ENGINE, &status))?;
            }
            message += &format!(" {incident} is {status}.");
        }
        if status != plan.status {
            let values = params![status.to_string(), status.has_ended().then(|| self.time()), id.0];
            self.execute("UPDATE plans SET status = ?, finished_at = ? WHERE id = ?", values)?;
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
        found(self.first(&format!("{PLANS} WHERE plans.id = ?"), [id.0], read_plan)?, id)
    }

    pub fn plans(&self) -> Outcome<Vec<Plan>> {
        self.all(&format!("{PLANS} ORDER BY plans.id"), [], read_plan)
    }

    pub fn incidents(&self) -> Outcome<Vec<Incident>> {
        self.all("SELECT * FROM incidents ORDER BY id", [], read_incident)
    }

    pub fn incident(&self, id: IncidentId) -> Outcome<Incident> {
        found(self.first("SELECT * FROM incidents WHERE id = ?", [id.0], read_incident)?, id)
    }
}

fn read_plan(row: &Row) -> Outcome<Plan> {
    Ok(Plan {
        id: PlanId(row.get("id")?),
        spec: row.json("spec")?,
        status: row.parsed("status")?,
        incident: row.get::<_, Option<i64>>("incident")?.map(IncidentId),
        finished_at: row.time_if_any("finished_at")?,
    })
}

fn read_incident(row: &Row) -> Outcome<Incident> {
    Ok(Incident {
        id: IncidentId(row.get("id")?),
        title: row.get("title")?,
        status: row.parsed("status")?,
        workplan: PlanId(row.get("plan")?),
        opened_at: row.parsed("opened_at")?,
        updated_at: row.parsed("updated_at")?,
    })
}
