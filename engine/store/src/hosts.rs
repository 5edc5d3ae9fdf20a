//! The hosts. One that is removed keeps its row, so that its plans, incidents and facts stay readable.

use wpdoctor_core::{Act, Action, Filter, Host, Target, TaskStatus};

use crate::audit::Within;
use crate::sql::{Columns, Outcome, Tx, conflict, found, to_json};

impl Tx<'_> {
    pub fn hosts(&self) -> Outcome<Vec<Host>> {
        self.all("SELECT host FROM hosts WHERE removed_at IS NULL ORDER BY name", [], |row| row.json("host"))
    }

    pub fn save_host(&self, host: &Host, by: &str) -> Outcome<()> {
        let action = if self.has_host(&host.name)? { Action::HostChanged } else { Action::HostAdded };
        let save =
            "INSERT INTO hosts VALUES (?, ?, NULL) ON CONFLICT DO UPDATE SET host = excluded.host, removed_at = NULL";
        self.execute(save, [&host.name, &to_json(host)])?;
        let hops = std::iter::successors(Some(&host.access), |access| access.via.as_deref());
        let hops: Vec<_> = hops.map(|access| format!("{access}, with the host key {}", access.host_key)).collect();
        let tags = if host.tags.is_empty() { String::new() } else { format!("; tags {}", to_json(&host.tags)) };
        let result = format!("{}{tags}", hops.join("; by way of "));
        self.audit(Within::Tenant, Act::new(action, by, result).on(&Target::host(&host.name)))
    }

    pub fn remove_host(&self, name: &str, by: &str) -> Outcome<()> {
        use TaskStatus::*;
        found(self.has_host(name)?.then_some(()), format!("host `{name}`"))?;
        let unfinished = Filter::statuses([Backlog, Ready, Claimed, Running, Review, Blocked, WaitingApproval]);
        if let Some(task) = self.tasks(&Filter { host: Some(name.into()), limit: Some(1), ..unfinished })?.pop() {
            return conflict(format!("{} has unfinished work on {name}; wait for it, or cancel it", task.plan));
        }
        self.execute("UPDATE hosts SET removed_at = ? WHERE name = ?", [&self.time(), name])?;
        // Should the name come back, it may be another machine's.
        let gone = "UPDATE resources SET resource = json_set(resource, '$.gone_at', ?)
                    WHERE host = ? AND kind != 'host' AND resource ->> 'gone_at' IS NULL";
        self.execute("DELETE FROM sites WHERE host = ?", [name])?;
        self.execute(gone, [&self.time(), name])?;
        self.audit(Within::Tenant, Act::new(Action::HostRemoved, by, name).on(&Target::host(name)))
    }

    fn has_host(&self, name: &str) -> Outcome<bool> {
        Ok(self.first("SELECT 1 FROM hosts WHERE name = ? AND removed_at IS NULL", [name], |_| Ok(()))?.is_some())
    }

    /// No task may start on a host that has been removed, since nothing says how to reach it.
    pub fn refuse_if_removed(&self, name: &str) -> Outcome<()> {
        match self.first("SELECT 1 FROM hosts WHERE name = ? AND removed_at IS NOT NULL", [name], |_| Ok(()))? {
            Some(()) => conflict(format!("the host {name} has been removed")),
            None => Ok(()),
        }
    }
}
