//! Finds the sites and hosts that a person means.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use wpdoctor_core::{Host, Resource, SITE, Select, Store, Target, suggest};

use crate::hosts::NO_HOSTS;
use crate::{Engine, Error, Result};

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Site {
    /// `DOMAIN@HOST`.
    pub id: String,
    pub domain: String,
    pub host: String,
    pub path: Option<String>,
    pub aliases: Vec<String>,
    #[serde(skip)]
    pub target: Target,
}

impl Engine {
    pub async fn sites(&self) -> Result<Vec<Site>> {
        sites_in(self.store()).await
    }

    pub async fn sites_on(&self, host: &str) -> Result<Vec<Site>> {
        Ok(self.store.sites(Some(host)).await?.iter().map(Site::from).collect())
    }

    pub(crate) async fn select(&self, select: &Select) -> Result<Vec<Target>> {
        match select {
            Select::Site { domain, host } => Ok(vec![self.site(domain, host.as_deref()).await?.target]),
            Select::Sites(ids) if ids.is_empty() => Err(Error::Invalid("choose at least one site".into())),
            Select::Sites(ids) => {
                let (known, mut targets) = (self.sites().await?, IndexSet::new());
                let known: HashMap<_, _> = known.iter().map(|site| (&site.id, &site.target)).collect();
                for id in ids {
                    targets.insert(match known.get(id) {
                        Some(target) => (*target).clone(),
                        None => self.site(id, None).await?.target,
                    });
                }
                Ok(targets.into_iter().collect())
            }
            Select::Host(name) => Ok(vec![Target::host(&self.host(name).await?.name)]),
            Select::Tag(tag) => {
                let (hosts, tag) = (self.store.hosts().await?, tag.trim().to_lowercase());
                let tagged = Vec::from_iter(
                    hosts.iter().filter(|host| host.tags.contains(&tag)).map(|host| Target::host(&host.name)),
                );
                let known = BTreeSet::from_iter(hosts.iter().flat_map(|host| &host.tags).map(String::as_str));
                let hint = suggest(&tag, known).unwrap_or("`wpdoctor host tag NAME TAG` gives a host one".into());
                if tagged.is_empty() {
                    Err(Error::NotFound(format!("no host has the tag `{tag}`; {hint}")))
                } else {
                    Ok(tagged)
                }
            }
            Select::With(search) => match self.search(search).await?.sites {
                none if none.is_empty() => Err(Error::Refused(format!("no site is known to have {search}"))),
                sites => Ok(sites.into_iter().map(|site| site.target).collect()),
            },
            Select::All => match self.store.hosts().await? {
                hosts if hosts.is_empty() => Err(Error::Refused(format!("there are no hosts yet; {NO_HOSTS}"))),
                hosts => Ok(hosts.iter().map(|host| Target::host(&host.name)).collect()),
            },
        }
    }

    /// By its domain, an alias or a URL, or as `DOMAIN@HOST`.
    pub async fn site(&self, typed: &str, host: Option<&str>) -> Result<Site> {
        // A URL can have an `@` of its own.
        let (typed, host) = match typed.rsplit_once('@').filter(|_| !typed.contains(['/', ':'])) {
            Some((domain, named)) => (domain, host.or(Some(named))),
            None => (typed, host),
        };
        let mut sites = self.sites().await?;
        if let Some(host) = host {
            let host = self.host(host).await?;
            sites.retain(|site| site.host == host.name);
        }
        let domain = domain_in(typed);
        let mut found: Vec<_> = sites.iter().filter(|site| site.domain.eq_ignore_ascii_case(&domain)).collect();
        if found.is_empty() {
            found.extend(
                sites.iter().filter(|site| site.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(&domain))),
            );
        }
        match found[..] {
            [site] => Ok(site.clone()),
            [] => {
                if let Some(lost) = self.last_lost(&domain, host).await? {
                    return Ok(lost);
                }
                let hint = suggest(&domain, sites.iter().map(|site| site.domain.as_str()));
                let otherwise = if sites.is_empty() { NO_HOSTS } else { "`wpdoctor site list` shows them all" };
                Err(Error::NotFound(format!("there is no site `{domain}`; {}", hint.as_deref().unwrap_or(otherwise))))
            }
            _ => {
                let place =
                    |site: &&Site| format!("{} ({})", site.host, site.path.as_deref().unwrap_or(&site.target.key));
                let places = found.iter().map(place).collect::<Vec<_>>().join(", ");
                Err(Error::Invalid(format!(
                    "`{domain}` is in more than one place: {places}; choose one as DOMAIN@HOST"
                )))
            }
        }
    }

    /// A site that is no longer found can still be looked at, since its loss may be the outage.
    async fn last_lost(&self, domain: &str, host: Option<&str>) -> Result<Option<Site>> {
        let mut resources = Vec::new();
        for Host { name, .. } in self.store.hosts().await? {
            if host.is_none_or(|host| host.trim().eq_ignore_ascii_case(&name)) {
                resources.extend(self.store.resources(&name).await?);
            }
        }
        resources.retain(|found| found.target.kind == SITE && found.target.name.eq_ignore_ascii_case(domain));
        Ok(resources.iter().max_by_key(|found| found.gone_at).map(Site::from))
    }
}

/// In the order of their domains. It takes no bundle, and so no time to load one.
pub async fn sites_in(store: &dyn Store) -> Result<Vec<Site>> {
    Ok(store.sites(None).await?.iter().map(Site::from).collect())
}

/// People paste whole URLs, whose other parts can hold secrets.
fn domain_in(typed: &str) -> String {
    let typed = typed.trim();
    let rest = typed.split_once("://").map_or(typed, |(_, rest)| rest);
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    let address = authority.rsplit_once('@').map_or(authority, |(_, address)| address);
    address.split(':').next().unwrap_or_default().trim_end_matches('.').to_lowercase()
}

impl From<&Resource> for Site {
    fn from(site: &Resource) -> Self {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let aliases = site.fact("aliases").and_then(Value::as_array).into_iter().flatten().filter_map(text).collect();
        let Target { name, host, .. } = site.target.clone();
        Self {
            id: format!("{name}@{host}"),
            domain: name,
            host,
            path: site.fact("path").and_then(text),
            aliases,
            target: site.target.clone(),
        }
    }
}
