//! Approvals. A task has at most one that is pending or approved.

use jiff::Timestamp;
use rusqlite::{Row, params};
use wpdoctor_core::{
    Act, Action, Approval, ApprovalId, ApprovalStatus, Covered, ENGINE, Event, Filter, IncidentId, Note, PlanId,
    TaskId, TaskStatus,
};

use crate::audit::Within;
use crate::sql::{Columns, Outcome, Tx, conflict, found};
use crate::tasks::task_id;

const APPROVALS: &str =
    "SELECT approvals.*, incident, spec ->> 'created_by' AS requested_by, concat_ws(' ', 'AP-' || approvals.id,
         proposal ->> 'operation', proposal ->> 'summary', proposal ->> 'digest',
         proposal ->> '$.target.name', decided_by) AS words
     FROM approvals JOIN plans ON plans.id = plan";

impl Tx<'_> {
    /// One answer is to decide the proposals of all these tasks.
    pub fn ask_approval(&self, tasks: &[TaskId], news: &str) -> Outcome<()> {
        let ask = "INSERT INTO approvals (plan, task, status, proposal, requested_at, expires_at, part_of)
                   SELECT plan, id, 'pending', result -> 'proposal', ?, ?, ? FROM tasks WHERE id = ?";
        let (expires, mut first) = ((self.now + self.tenant()?.rules.decide_within).as_microsecond(), None);
        for task in tasks {
            let id = ApprovalId(self.insert(ask, params![self.time(), expires, first, task.0])?);
            let (approval, asked) = (self.approval(id)?, *first.get_or_insert(id.0));
            let act = format!("covers the digest {}", approval.proposal.digest);
            let message = format!("{news}{id} waits for approval ({}).", approval.proposal.risk);
            let note = (asked == id.0).then(|| Note::new(Event::ApprovalRequired, ENGINE, message));
            self.record(&approval, note, Act::new(Action::ApprovalRequested, ENGINE, act))?;
        }
        Ok(())
    }

    pub fn decide(&self, id: ApprovalId, approve: bool, by: &str, comment: Option<String>) -> Outcome<()> {
        let (approval, rules) = (self.approval(id)?, self.tenant()?.rules);
        if let Some(whole) = approval.part_of {
            return conflict(format!("{id} is decided with the rest of its rollout, in {whole}"));
        } else if approval.status != ApprovalStatus::Pending {
            return conflict(format!("{id} is already {}", approval.status));
        } else if approval.expires_at <= self.now {
            return conflict(format!("{id} has expired"));
        }
        let saying = |news: String| comment.as_ref().map_or(format!("{news}."), |comment| format!("{news}: {comment}"));
        let needs_two = approve && rules.second_approver.is_some_and(|least| approval.proposal.risk >= least);
        match approval.first_approver.as_deref() {
            Some(first) if needs_two && is_same_person(first, by) => {
                return conflict(format!("{first} has approved {id} already, and it needs a second person"));
            }
            None if needs_two => {
                self.execute("UPDATE approvals SET first_by = ? WHERE id = ?", params![by, id.0])?;
                let message = saying(format!("{id} has one approver, and needs a second"));
                let note = Note::new(Event::ApprovalRequired, by, &message);
                return self.record(&approval, Some(note), Act::new(Action::ApprovalGranted, by, message));
            }
            _ => {}
        }
        let (status, event, action) = match approve {
            true => (ApprovalStatus::Approved, Event::ApprovalGranted, Action::ApprovalGranted),
            false => (ApprovalStatus::Denied, Event::ApprovalDenied, Action::ApprovalDenied),
        };
        let update = "UPDATE approvals SET decided_by = ?1, decided_at = ?2, comment = ?3, expires_at = ?4
                      WHERE (id = ?5 OR part_of = ?5) AND status = 'pending'";
        self.execute(update, params![by, self.time(), comment, (self.now + rules.use_within).as_microsecond(), id.0])?;
        let message = saying(format!("{id} is {status}"));
        self.record(&approval, Some(Note::new(event, by, &message)), Act::new(action, by, &message))?;
        self.close_approval(&approval, status, &message)
    }

    pub fn expired_approvals(&self) -> Outcome<Vec<ApprovalId>> {
        let due = "SELECT id FROM approvals WHERE status = 'pending' AND expires_at <= ? AND part_of IS NULL";
        self.all(due, [self.now.as_microsecond()], |row| Ok(ApprovalId(row.get("id")?)))
    }

    pub fn expire_approvals(&self) -> Outcome<()> {
        for id in self.expired_approvals()? {
            let (approval, message) = (self.approval(id)?, format!("{id} has expired, since nobody answered it."));
            let note = Note::new(Event::ApprovalVoided, ENGINE, &message);
            self.record(&approval, Some(note), Act::new(Action::ApprovalExpired, ENGINE, &message))?;
            self.close_approval(&approval, ApprovalStatus::Expired, &message)?;
        }
        Ok(())
    }

    fn close_approval(&self, approval: &Approval, status: ApprovalStatus, message: &str) -> Outcome<()> {
        let close = "UPDATE approvals SET status = ?1 WHERE (id = ?2 OR part_of = ?2) AND status = 'pending' RETURNING task AS id";
        let is_rollout = self.plan(approval.workplan)?.spec.rollout.is_some();
        for task in self.all(close, params![status.to_string(), approval.id.0], task_id)? {
            match status {
                ApprovalStatus::Approved if is_rollout => self.queue(task)?,
                ApprovalStatus::Approved => self.move_task(task, TaskStatus::Ready)?,
                _ => self.move_task(task, TaskStatus::Cancelled)?,
            }
            self.summarize(task, message)?;
        }
        self.settle(approval.workplan)
    }

    /// Does nothing if the task has no approval in this status.
    pub fn void_approval(&self, task: TaskId, status: ApprovalStatus, reason: &str) -> Outcome<()> {
        let Some(approval) = self.approvals(&Filter { task: Some(task), ..Filter::status(status) })?.pop() else {
            return Ok(());
        };
        // The parts that it would have decided are asked about afresh.
        let void = "UPDATE approvals SET status = 'void' WHERE id = ?1 OR (part_of = ?1 AND status = 'pending')";
        self.execute(void, [approval.id.0])?;
        let note = Note::new(Event::ApprovalVoided, ENGINE, format!("{} is void. {reason}", approval.id));
        let note = Some(note).filter(|_| approval.part_of.is_none());
        self.record(&approval, note, Act::new(Action::ApprovalVoided, ENGINE, reason))
    }

    pub fn approval(&self, id: ApprovalId) -> Outcome<Approval> {
        found(self.first(&format!("{APPROVALS} WHERE approvals.id = ?"), [id.0], |row| self.read_approval(row))?, id)
    }

    pub fn approvals(&self, filter: &Filter) -> Outcome<Vec<Approval>> {
        let whole = if filter.task.is_some() { "" } else { "WHERE part_of IS NULL" };
        self.list(&format!("{APPROVALS} {whole}"), filter, |row| self.read_approval(row))
    }

    fn record(&self, approval: &Approval, note: Option<Note>, act: Act) -> Outcome<()> {
        let (within, proposal) = (Within::Task(approval.workplan, approval.task), &approval.proposal);
        note.iter().try_for_each(|note| self.narrate(within, note))?;
        let (operation, approval) = (Some(proposal.operation.clone()), Some(approval.answered_in()));
        self.audit(within, Act { operation, approval, ..act.on(&proposal.target) })
    }

    fn read_approval(&self, row: &Row) -> Outcome<Approval> {
        let id = ApprovalId(row.get("id")?);
        let parts = "SELECT id, task, proposal -> 'target' AS target, proposal ->> 'summary' AS summary,
                         proposal -> 'cautions' AS cautions FROM approvals WHERE part_of = ? ORDER BY id";
        let covers = self.all(parts, [id.0], |part| {
            let (id, task, summary) = (ApprovalId(part.get("id")?), TaskId(part.get("task")?), part.get("summary")?);
            Ok(Covered { id, task, target: part.json("target")?, summary, cautions: part.json("cautions")? })
        })?;
        Ok(Approval {
            id,
            status: row.parsed("status")?,
            incident: row.id_if_any("incident", IncidentId)?,
            workplan: PlanId(row.get("plan")?),
            task: TaskId(row.get("task")?),
            proposal: row.json("proposal")?,
            requested_by: row.get("requested_by")?,
            requested_at: row.parsed("requested_at")?,
            expires_at: Timestamp::from_microsecond(row.get("expires_at")?).unwrap_or_default(),
            first_approver: row.get("first_by")?,
            decided_by: row.get("decided_by")?,
            decided_at: row.parsed_if_any("decided_at")?,
            comment: row.get("comment")?,
            covers,
            part_of: row.id_if_any("part_of", ApprovalId)?,
        })
    }
}

/// A user, their token and their login on the command line are one person if they have one name.
fn is_same_person(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|actor| actor.split_once(':').map_or(actor, |(_, name)| name));
    one.eq_ignore_ascii_case(other)
}
