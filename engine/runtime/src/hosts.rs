//! Adds hosts, and looks after them.

use std::collections::BTreeSet;

use wpdoctor_core::{Access, Host, OfferedKey, PlanStatus, Select, suggest};
use wpdoctor_playbook::Inventory;

use crate::accounts::plain_name;
use crate::{Engine, Error, Request, Result};

pub(crate) const NO_HOSTS: &str = "add a host with `wpdoctor host add NAME USER@ADDRESS`";

impl Engine {
    /// The name as it is stored, if a new host may have it.
    pub async fn name_for_new_host(&self, name: &str, replace: bool) -> Result<String> {
        let name = plain_name("host", name)?;
        match self.store.hosts().await?.into_iter().find(|host| host.name == name && !replace) {
            Some(Host { access, .. }) => Err(Error::Refused(format!(
                "{name} is already added, as {access}; `--replace` changes how it is reached"
            ))),
            None => Ok(name),
        }
    }

    /// A host of another name that is the same machine. Adding it twice would list each of its sites twice.
    pub async fn twin_of(&self, name: &str, access: &Access) -> Result<Option<Host>> {
        Ok(self.store.hosts().await?.into_iter().find(|host| host.name != name && host.access.is_same_place(access)))
    }

    /// Saves a host, but only once a login to it has worked. One that it replaces keeps its tags and its age.
    pub async fn add_host(&self, name: &str, access: Access, replace: bool, by: &str) -> Result<Host> {
        let name = self.name_for_new_host(name, replace).await?;
        self.transport.log_in(&access).await?;
        let host = match self.store.hosts().await?.into_iter().find(|host| host.name == name) {
            Some(known) => Host { access, ..known },
            None => Host { name, access, tags: BTreeSet::new(), added_at: self.clock.now() },
        };
        self.store.save_host(host.clone(), by).await?;
        Ok(host)
    }

    /// Gives a host these tags, or takes them off.
    pub async fn tag_host(&self, name: &str, tags: &[String], wanted: bool, by: &str) -> Result<Host> {
        let mut host = self.host(name).await?;
        let before = host.tags.clone();
        for tag in tag_names(tags)? {
            if wanted {
                host.tags.insert(tag);
            } else if !host.tags.remove(&tag) {
                let hint = suggest(&tag, before.iter().map(String::as_str)).unwrap_or("it has none".into());
                return Err(Error::Invalid(format!("{} has no tag `{tag}`; {hint}", host.name)));
            }
        }
        if host.tags != before {
            self.store.save_host(host.clone(), by).await?;
        }
        Ok(host)
    }

    /// The host's key with this fingerprint, or else the one that it shows first, for a person to confirm.
    pub async fn host_key(&self, at: &Access, fingerprint: Option<&str>) -> Result<OfferedKey> {
        Ok(self.transport.host_key(at, fingerprint).await?)
    }

    /// Starts each of the bundle's operations for a new host, once the one before has completed. Another part of
    /// the process must be running the work.
    pub async fn discover_in_turn(&self, host: &str, by: &str) -> Result<()> {
        for operation in &self.bundle().new_host {
            let plan = self.start(Request::new(operation, Select::Host(host.into()), by)).await?;
            if self.settled(plan).await? != PlanStatus::Completed {
                break;
            }
        }
        Ok(())
    }

    pub async fn host(&self, name: &str) -> Result<Host> {
        let hosts = self.store.hosts().await?;
        hosts.iter().find(|host| host.name.eq_ignore_ascii_case(name.trim())).cloned().ok_or_else(|| {
            let hint = suggest(name, hosts.iter().map(|host| host.name.as_str()));
            let otherwise = if hosts.is_empty() { NO_HOSTS } else { "`wpdoctor host list` shows them all" };
            Error::NotFound(format!("there is no host `{name}`; {}", hint.as_deref().unwrap_or(otherwise)))
        })
    }

    pub async fn inventory(&self, host: &str) -> Result<Inventory> {
        Ok(Inventory::new(host, self.store.resources(host).await?))
    }
}

/// The tags as they are stored, if each is fit to be one.
pub fn tag_names(tags: &[String]) -> Result<BTreeSet<String>> {
    tags.iter().map(|tag| plain_name("tag", tag)).collect()
}
