//! The tenant's settings, hosts and inventory.

use async_trait::async_trait;
use jiff::Timestamp;
use rusqlite::params;
use wpdoctor_core::{
    Act, Action, EarlierFact, Host, Mode, Resource, Retention, Rules, SITE, Stored, Tenant, TenantStore,
};

use crate::audit::Within;
use crate::database::{Database, Sqlite, Use};
use crate::sql::{Columns, Outcome, Tx, found, to_json};

#[async_trait]
impl TenantStore for Sqlite {
    async fn tenant(&self) -> Stored<Tenant> {
        self.run(Use::Read, |tx| {
            let mut tenant = tx.tenant()?;
            tenant.rules.overrides.extend(tx.binding_rules()?);
            Ok(tenant)
        })
        .await
    }

    async fn set_mode(&self, mode: Mode, by: &str) -> Stored<()> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| {
            let act = Act::new(Action::ModeChanged, &by, format!("from {} to {mode}", tx.tenant()?.mode));
            tx.execute("UPDATE tenant SET mode = ?", [mode.to_string()])?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn set_allowlist(&self, operations: Vec<String>, by: &str) -> Stored<()> {
        let act = Act::new(Action::AllowlistChanged, by, to_json(&operations));
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("UPDATE tenant SET allowlist = ?", [to_json(&operations)])?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn set_freeze(&self, reason: Option<String>, by: &str) -> Stored<()> {
        let result = reason.as_ref().map_or("lifted".into(), |reason| format!("frozen: {reason}"));
        let act = Act::new(Action::FreezeChanged, by, result);
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("UPDATE tenant SET freeze = ?", [reason])?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn rules_text(&self) -> Stored<String> {
        self.run(Use::Read, |tx| found(tx.first("SELECT rules_text FROM tenant", [], |row| Ok(row.get(0)?))?, "tenant"))
            .await
    }

    async fn set_rules(&self, rules: Rules, text: String, by: &str) -> Stored<()> {
        let act = Act::new(Action::RulesChanged, by, &text);
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("UPDATE tenant SET rules = ?, rules_text = ?", [to_json(&rules), text])?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn hosts(&self) -> Stored<Vec<Host>> {
        self.run(Use::Read, |tx| tx.hosts()).await
    }

    async fn save_host(&self, host: Host, by: &str) -> Stored<()> {
        let by = by.to_owned();
        self.run(Use::DurableWrite, move |tx| tx.save_host(&host, &by)).await
    }

    async fn remove_host(&self, name: &str, by: &str) -> Stored<()> {
        let (name, by) = (name.to_owned(), by.to_owned());
        self.run(Use::DurableWrite, move |tx| tx.remove_host(&name, &by)).await
    }

    async fn host_removed_at(&self, name: &str) -> Stored<Option<Timestamp>> {
        let (query, name) = ("SELECT removed_at FROM hosts WHERE name = ? AND removed_at IS NOT NULL", name.to_owned());
        self.run(Use::Read, move |tx| tx.first(query, [name], |row| row.parsed("removed_at"))).await
    }

    async fn resources(&self, host: &str) -> Stored<Vec<Resource>> {
        let (query, host) = ("SELECT resource FROM resources WHERE host = ? ORDER BY kind, key", host.to_owned());
        self.run(Use::Read, move |tx| tx.all(query, [host], |row| row.json("resource"))).await
    }

    async fn sites(&self, host: Option<&str>) -> Stored<Vec<Resource>> {
        let query = "SELECT brief FROM sites WHERE host = ifnull(?, host) ORDER BY name, host, key";
        let host = host.map(str::to_owned);
        self.run(Use::Read, move |tx| tx.all(query, [host], |row| row.json("brief"))).await
    }

    async fn save_resources(&self, resources: Vec<Resource>) -> Stored<()> {
        self.run(Use::Write, move |tx| resources.iter().try_for_each(|resource| tx.save_resource(resource))).await
    }

    async fn earlier_facts(&self, host: &str, limit: u32) -> Stored<Vec<EarlierFact>> {
        let (query, host) = ("SELECT * FROM earlier_facts WHERE host = ? ORDER BY rowid DESC LIMIT ?", host.to_owned());
        self.run(Use::Read, move |tx| {
            tx.all(query, params![host, limit], |row| {
                let (kind, key, fact) = (row.get("kind")?, row.get("key")?, row.get("fact")?);
                Ok(EarlierFact { kind, key, fact, was: row.json("known")?, replaced_at: row.parsed("replaced_at")? })
            })
        })
        .await
    }

    async fn ensure_room(&self) -> Stored<()> {
        let is_in_memory = |database: &Database| database.connection.path() == Some("");
        self.on_thread(move |database| if is_in_memory(database) { Ok(()) } else { database.folder.ensure_room() })
            .await
    }

    async fn prune(&self, keep: Retention) -> Stored<usize> {
        self.prune_in_batches(keep).await
    }
}

impl Tx<'_> {
    pub fn tenant(&self) -> Outcome<Tenant> {
        let tenant = self.first("SELECT id, mode, allowlist, freeze, rules FROM tenant", [], |row| {
            Ok(Tenant {
                id: row.get("id")?,
                mode: row.parsed("mode")?,
                allowlist: row.json("allowlist")?,
                freeze: row.get("freeze")?,
                rules: row.json::<Option<_>>("rules")?.unwrap_or_default(),
            })
        });
        found(tenant?, "tenant")
    }

    fn save_resource(&self, resource: &Resource) -> Outcome<()> {
        let (host, kind, key) = resource.target.identity();
        let query = "SELECT resource FROM resources WHERE (host, kind, key) = (?, ?, ?)";
        let before: Option<Resource> = self.first(query, [host, kind, key], |row| row.json("resource"))?;
        let facts = before.iter().flat_map(|before| &before.facts);
        for (name, known) in facts.filter(|(name, known)| resource.fact(name) != Some(&known.value)) {
            let keep = "INSERT INTO earlier_facts VALUES (?, ?, ?, ?, ?, ?)";
            self.execute(keep, [host, kind, key, name, &to_json(known), &self.time()])?;
        }
        if kind == SITE {
            let mut brief = Resource::new(resource.target.clone(), None);
            brief.facts.extend(
                ["path", "aliases"]
                    .into_iter()
                    .filter_map(|name| Some((name.into(), resource.facts.get(name)?.clone()))),
            );
            self.execute("DELETE FROM sites WHERE (host, key) = (?, ?)", [host, key])?;
            let list = "INSERT INTO sites SELECT ?, ?, ?, ? WHERE ?";
            self.execute(list, params![host, key, resource.target.name, to_json(&brief), resource.gone_at.is_none()])?;
        }
        let save = "INSERT INTO resources VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET resource = excluded.resource";
        self.execute(save, [host, kind, key, &to_json(resource)]).map(drop)
    }
}
