//! Removes old records, a little at a time so that work can go on meanwhile.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::params;
use wpdoctor_core::{Act, Action, AuditLink, ENGINE, Filter, Retention, Schedule, Stored, count};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx};

/// Age is measured from when the plan that is this far from the newest was made, so a clock that has jumped
/// ahead removes nothing until it has been trusted with this many.
const LATEST_PLANS: i64 = 10;
const ENTRIES_PER_FILE: i64 = 10_000;

struct Old {
    id: i64,
    is_routine: bool,
    /// When it ended, and when its incident was last touched.
    times: (String, Option<String>),
}

impl Sqlite {
    pub(crate) async fn prune_in_batches(&self, keep: Retention) -> Stored<usize> {
        let Some(now) = self.run(Use::Read, |tx| tx.trusted_time()).await? else { return Ok(0) };
        let before = |age: Duration| now.as_second().saturating_sub_unsigned(age.as_secs());
        let (records, audit, mut plans) = (before(keep.records), before(keep.audit), 0);
        let routine = before(keep.routine.min(keep.records));
        for old in self.run(Use::Read, move |tx| tx.old_plans(records, routine)).await? {
            plans += self.run(Use::Write, move |tx| tx.prune_plan(old)).await?;
        }
        while self.run(Use::DurableWrite, |tx| tx.export_audit()).await? {}
        self.run(Use::DurableWrite, move |tx| tx.prune_rest(records, routine, audit, plans)).await?;
        // Under the write lock, so that no file is taken for spare while its row is about to commit.
        self.run(Use::Write, |tx| tx.remove_spare_artifacts()).await.map(|()| plans)
    }
}

impl Tx<'_> {
    fn trusted_time(&self) -> Outcome<Option<Timestamp>> {
        let made = "SELECT spec ->> 'created_at' AS at FROM plans ORDER BY id DESC LIMIT 1 OFFSET ?";
        Ok(self.first(made, [LATEST_PLANS - 1], |row| row.parsed("at"))?.map(|made| self.now.min(made)))
    }

    /// An incident keeps all of its plans until it has itself been left alone for long enough, and a schedule keeps its
    /// last run.
    fn old_plans(&self, before: i64, routine_before: i64) -> Outcome<Vec<Old>> {
        let old = "SELECT id, is_routine, finished_at, updated_at FROM (
                       SELECT plans.id, incident, finished_at, incidents.status, updated_at,
                              spec ->> 'created_by' GLOB ?3 AS is_routine, iif(spec ->> 'created_by' GLOB ?3, ?2, ?1) AS cutoff
                       FROM plans LEFT JOIN incidents ON incidents.id = incident) AS aged
                   WHERE unixepoch(finished_at) < cutoff
                   AND 'WP-' || id NOT IN (SELECT ifnull(schedule ->> 'last_workplan', '') FROM schedules)
                   AND (incident IS NULL OR (
                       status IN ('resolved', 'cancelled') AND unixepoch(updated_at) < cutoff
                       AND NOT EXISTS (SELECT * FROM plans AS later WHERE later.incident = aged.incident
                                       AND (later.finished_at IS NULL OR unixepoch(later.finished_at) >= cutoff))))
                   ORDER BY id";
        self.all(old, params![before, routine_before, format!("{}*", Schedule::ACTOR)], |row| {
            Ok(Old { id: row.get(0)?, is_routine: row.get(1)?, times: (row.get(2)?, row.get(3)?) })
        })
    }

    /// Unless somebody has taken it or its incident up again meanwhile. Gives 1 or 0.
    fn prune_plan(&self, Old { id, is_routine, times }: Old) -> Outcome<usize> {
        let remove = "DELETE FROM plans WHERE id = ? AND finished_at = ?
                      AND (SELECT updated_at FROM incidents WHERE incidents.id = incident) IS ? RETURNING incident";
        let removed = self.all(remove, params![id, times.0, times.1], |row| Ok(row.get::<_, Option<i64>>(0)?))?;
        for incident in &removed {
            self.execute(
                "DELETE FROM incidents WHERE id = ?1 AND NOT EXISTS (SELECT * FROM plans WHERE incident = ?1)",
                [incident],
            )?;
            let export = "UPDATE audit_start SET export_until = max(export_until, ifnull((SELECT max(id) FROM audit WHERE plan = ?), 0))
                          WHERE ?";
            self.execute(export, params![id, is_routine])?;
        }
        Ok(removed.len())
    }

    /// Moves the next stretch of the trail to a file, which is whole before any entry goes. It stops short of work that
    /// has not ended. Gives whether there was any.
    fn export_audit(&self) -> Outcome<bool> {
        let end = "SELECT min(export_until, ifnull((
                       SELECT min(id) - 1 FROM audit WHERE plan IN (SELECT id FROM plans WHERE finished_at IS NULL)), export_until))
                   - id FROM audit_start";
        let left: i64 = self.first(end, [], |row| Ok(row.get(0)?))?.unwrap_or_default();
        let links =
            self.audit_links(&Filter { limit: Some(left.clamp(0, ENTRIES_PER_FILE) as usize), ..Filter::default() })?;
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return Ok(false) };
        self.folder.write_export(first.id, links.iter().map(AuditLink::line))?;
        self.execute("UPDATE audit_start SET id = ?, link = ?", params![last.id, last.link])?;
        self.execute("DELETE FROM audit WHERE id <= ?", [last.id]).map(|_| true)
    }

    fn prune_rest(&self, before: i64, routine_before: i64, audit_before: i64, plans: usize) -> Outcome<()> {
        self.execute("DELETE FROM outbox WHERE status != 'pending' AND unixepoch(created_at) < ?", [routine_before])?;
        self.execute("DELETE FROM mutes WHERE until < ? * 1000000", [routine_before])?;
        self.execute("DELETE FROM alarms WHERE host IN (SELECT name FROM hosts WHERE removed_at IS NOT NULL)", [])?;
        for old in [
            "DELETE FROM earlier_facts WHERE unixepoch(replaced_at) < ?1 OR (host, kind, key) IN (
                 SELECT host, kind, key FROM resources WHERE unixepoch(resource ->> 'gone_at') < ?1)",
            "DELETE FROM resources WHERE unixepoch(resource ->> 'gone_at') < ?",
            "DELETE FROM tokens WHERE unixepoch(revoked_at) < ?1 OR unixepoch(spec ->> 'expires_at') < ?1",
        ] {
            self.execute(old, [before])?;
        }
        let unused = "DELETE FROM bundle_files
                      WHERE bundle NOT IN (SELECT spec ->> 'bundle' FROM plans UNION SELECT digest FROM bundles)";
        self.execute(unused, [])?;
        self.execute(
            "DELETE FROM artifacts WHERE NOT EXISTS (SELECT * FROM evidence WHERE artifact = artifacts.id)",
            [],
        )?;

        // The chain can lose only its start, and no entry of a plan that is kept.
        let last_old = "SELECT id, link FROM audit WHERE id = (
                            SELECT id - 1 FROM audit WHERE unixepoch(entry ->> 'at') >= ? OR plan IN (SELECT id FROM plans)
                            ORDER BY id LIMIT 1)";
        let mut entries = 0;
        let read = |row: &rusqlite::Row| Ok((row.get::<_, i64>("id")?, row.get::<_, String>("link")?));
        if let Some((id, link)) = self.first(last_old, [audit_before], read)? {
            self.execute("UPDATE audit_start SET id = ?, link = ?", params![id, link])?;
            entries = self.execute("DELETE FROM audit WHERE id <= ?", [id])?;
        }
        if plans + entries > 0 {
            let result = format!("{}, and the first {entries} of the audit entries", count(plans, "plan"));
            self.audit(Within::Tenant, Act::new(Action::Pruned, ENGINE, result))?;
        }
        Ok(())
    }

    fn remove_spare_artifacts(&self) -> Outcome<()> {
        let kept = self.all("SELECT digest FROM artifacts", [], |row| Ok(row.get::<_, String>("digest")?))?;
        let kept: HashSet<_> = kept.into_iter().collect();
        for file in self.folder.artifacts().read_dir().into_iter().flatten() {
            let file = file?;
            if !kept.contains(&*file.file_name().to_string_lossy()) {
                std::fs::remove_file(file.path())?;
            }
        }
        Ok(())
    }
}
