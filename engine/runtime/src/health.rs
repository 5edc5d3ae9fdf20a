//! How each site stands, by the last run of each operation that has looked at it.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use wpdoctor_core::{Conclusion, Filter, Outcome, Target};

use crate::{Engine, Result, Site};

#[derive(Serialize)]
pub struct SiteHealth {
    #[serde(flatten)]
    pub site: Site,
    pub target: Target,
    pub health: Health,
    pub conclusion: Option<Conclusion>,
}

// From the most pressing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Health {
    Unwell,
    Unclear,
    Resolved,
    Healthy,
    Unchecked,
}

impl Health {
    pub fn of(conclusion: Option<&Conclusion>) -> Self {
        match conclusion.map(|conclusion| (conclusion.outcome, conclusion.settled)) {
            None => Self::Unchecked,
            Some((Outcome::Healthy, _)) => Self::Healthy,
            Some((_, true)) => Self::Resolved,
            Some((Outcome::Diagnosed, _)) => Self::Unwell,
            Some((Outcome::Inconclusive, _)) => Self::Unclear,
        }
    }
}

impl Engine {
    /// In the order of their domains.
    pub async fn site_health(&self, host: Option<&str>) -> Result<Vec<SiteHealth>> {
        let latest = Filter { latest: true, host: host.map(Into::into), ..Filter::default() };
        let mut conclusions = self.store.conclusions(latest).await?;
        // A check that passes says nothing of what another has found. Apart from that, the newest counts.
        conclusions.sort_by_key(|conclusion| Reverse(Health::of(Some(conclusion)).min(Health::Resolved)));
        let mut latest = HashMap::<_, _>::from_iter(conclusions.into_iter().map(|each| (each.target.clone(), each)));
        let with_health = |site: Site| {
            let conclusion = latest.remove(&site.target);
            SiteHealth { target: site.target.clone(), site, health: Health::of(conclusion.as_ref()), conclusion }
        };
        let sites = match host {
            Some(host) => self.sites_on(host).await?,
            None => self.sites().await?,
        };
        Ok(sites.into_iter().map(with_health).collect())
    }
}
