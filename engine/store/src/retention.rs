//! Removes old records, a little at a time so that work can go on meanwhile.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::params;
use wpdoctor_core::{Act, Action, ENGINE, Retention, Stored, count};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx};

/// Age is measured from when the plan that is this far from the newest was made, so a clock that has jumped
/// ahead removes nothing until it has been trusted with this many.
const LATEST_PLANS: i64 = 10;

impl Sqlite {
    pub(crate) async fn prune_in_batches(&self, keep: Retention) -> Stored<usize> {
        let Some(now) = self.run(Use::Read, |tx| tx.trusted_time()).await? else { return Ok(0) };
        let before = |age: Duration| now.as_second().saturating_sub_unsigned(age.as_secs());
        let (records, audit, mut plans) = (before(keep.records), before(keep.audit), 0);
        while let removed @ 1.. = self.run(Use::Write, move |tx| tx.prune_plans(records)).await? {
            plans += removed;
        }
        self.run(Use::DurableWrite, move |tx| tx.prune_rest(records, audit, plans)).await?;
        // Under the write lock, so that no file is taken for spare while its row is about to commit.
        self.run(Use::Write, |tx| tx.remove_spare_artifacts()).await.map(|()| plans)
    }
}

impl Tx<'_> {
    fn trusted_time(&self) -> Outcome<Option<Timestamp>> {
        let made = "SELECT spec ->> 'created_at' AS at FROM plans ORDER BY id DESC LIMIT 1 OFFSET ?";
        Ok(self.first(made, [LATEST_PLANS - 1], |row| row.parsed("at"))?.map(|made| self.now.min(made)))
    }

    /// An incident keeps all of its plans until it has itself been left alone for long enough.
    fn prune_plans(&self, before: i64) -> Outcome<usize> {
        let old = "DELETE FROM plans WHERE id IN (
                       SELECT plans.id FROM plans LEFT JOIN incidents ON incidents.id = incident
                       WHERE unixepoch(finished_at) < ?1 AND (incident IS NULL OR (
                           incidents.status IN ('resolved', 'cancelled') AND unixepoch(updated_at) < ?1
                           AND NOT EXISTS (SELECT * FROM plans AS later WHERE later.incident = incidents.id
                                           AND (finished_at IS NULL OR unixepoch(finished_at) >= ?1))))
                       ORDER BY plans.id LIMIT 20)";
        let removed = self.execute(old, [before])?;
        self.execute("DELETE FROM incidents WHERE NOT EXISTS (SELECT * FROM plans WHERE incident = incidents.id)", [])?;
        Ok(removed)
    }

    fn prune_rest(&self, before: i64, audit_before: i64, plans: usize) -> Outcome<()> {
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
