//! Hosts and sites, and what is known of each.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use serde_json::json;
use wpdoctor_core::{Filter, HOST, SITE, Target, TaskId, TaskStatus};
use wpdoctor_runtime::{Health, SiteHealth, catalogue};

use super::pager::SIZE;
use super::visit::{Shown, Visit};
use crate::problem::Problem;

const SITES_OF_A_HOST: usize = 10;
const SERVICES: usize = 12;
const TIMELINE: usize = 20;

pub async fn hosts(visit: Visit) -> Shown {
    let mut hosts = visit.store().hosts().await?;
    hosts.retain(|host| {
        visit.finds([&host.name, &host.access.to_string()].into_iter().chain(&host.tags).map(String::as_str))
    });
    let hosts = visit.numbered("page", hosts, SIZE)?;
    let mut health = BTreeMap::new();
    for host in &hosts.items {
        health.insert(&host.name, tally(&visit.engine().site_health(Some(&host.name)).await?));
    }
    visit.show("hosts.html", json!({ "hosts": hosts, "health": health })).await
}

pub async fn host(visit: Visit) -> Shown {
    if let Some(removed_at) = visit.store().host_removed_at(&visit.name).await? {
        return visit.show("removed_host.html", json!({ "name": visit.name, "removed_at": removed_at })).await;
    }
    let (engine, host) = (visit.engine(), visit.engine().host(&visit.name).await?);
    let inventory = engine.inventory(&host.name).await?;
    let services = inventory.resources().iter().filter(|found| ![HOST, SITE].contains(&&*found.target.kind));
    let own = Filter { concerns: Some(Target::host(&host.name)), ..Filter::default() };
    let last_plan = match visit.store().tasks(own.newest(1)).await?.pop() {
        Some(task) => Some(visit.store().plan(task.plan).await?),
        None => None,
    };
    let failure = match &last_plan {
        Some(plan) => {
            let filter =
                Filter { plan: Some(plan.id), host: Some(host.name.clone()), ..Filter::status(TaskStatus::Failed) };
            visit.store().tasks(Filter { limit: Some(1), ..filter }).await?.pop()
        }
        None => None,
    };
    let context = json!({
        "sheet": engine.fact_sheet(inventory.host()),
        "sites": visit.numbered("sites", engine.site_health(Some(&host.name)).await?, SITES_OF_A_HOST)?,
        "services": visit.numbered("page", services.map(|service| engine.fact_sheet(service)), SERVICES)?,
        "last_call": visit.store().evidence_list(Filter { host: Some(host.name.clone()), ..Filter::default() }.newest(1)).await?.pop(),
        "login": host.access.to_string(),
        "last_plan": last_plan,
        "failure": failure,
        "host": host,
    });
    visit.show("host.html", context).await
}

pub async fn sites(visit: Visit) -> Shown {
    let (host, wanted) = (visit.text("host").map(|host| host.to_lowercase()), visit.parsed::<Health>("health")?);
    let mut sites = visit.engine().site_health(host.as_deref()).await?;
    sites.retain(|SiteHealth { site, health, .. }| {
        let names = [&site.domain, &site.host].into_iter().chain(&site.path).chain(&site.aliases);
        wanted.is_none_or(|wanted| wanted == *health) && visit.finds(names.map(String::as_str))
    });
    let context = json!({ "sites": visit.numbered("page", sites, SIZE)?, "hosts": visit.store().hosts().await? });
    visit.show("sites.html", context).await
}

/// By `KEY@HOST`.
pub async fn site(visit: Visit) -> Shown {
    let missing = || Problem::new(StatusCode::NOT_FOUND, format!("there is no site `{}`", visit.name));
    let (engine, (key, host)) = (visit.engine(), visit.name.rsplit_once('@').ok_or_else(missing)?);
    let inventory = engine.inventory(host).await?;
    let target = &inventory.get(SITE, key).ok_or_else(missing)?.target;
    let connected = inventory.connected(target).into_iter().filter(|found| found.target.kind != HOST);

    let own = Filter { concerns: Some(target.clone()), ..Filter::default() };
    let timeline = visit.records(own, TIMELINE, |filter| visit.store().tasks(filter), |task| task.id.0).await?;
    let titles = timeline
        .items
        .iter()
        .filter_map(|task| Some((task.id, &task.result.diagnosis.as_ref()?.primary.as_ref()?.title)));
    let context = json!({
        "target": target,
        "standing": engine.site_health(Some(host)).await?.into_iter().find(|site| site.target == *target),
        "sheets": Vec::from_iter(connected.map(|found| engine.fact_sheet(found))),
        "causes": BTreeMap::<TaskId, _>::from_iter(titles),
        "timeline": timeline,
        "investigation": catalogue(&engine.bundle()).into_iter().find(|entry| entry.opens_incident).map(|entry| entry.name),
    });
    visit.show("site.html", context).await
}

/// How many sites stand in each way, from the most pressing.
pub fn tally(sites: &[SiteHealth]) -> Vec<(Health, usize)> {
    let mut counts = BTreeMap::new();
    sites.iter().for_each(|site| *counts.entry(site.health).or_default() += 1);
    counts.into_iter().collect()
}
