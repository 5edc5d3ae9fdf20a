//! Schedules, alerts and notifications.

use std::collections::BTreeSet;

use serde_json::{Map, json};
use wpdoctor_core::{Filter, IfMissed};
use wpdoctor_runtime::NewSchedule;

use super::pager::SIZE;
use super::visit::{Shown, Visit};
use crate::problem::Problem;

const NOTIFICATIONS: usize = 20;

pub async fn schedules(visit: Visit) -> Shown {
    let (schedules, hosts) =
        (visit.numbered("page", visit.engine().schedules().await?, SIZE)?, visit.store().hosts().await?);
    let context = json!({
        "places": Vec::from_iter(schedules.items.iter().map(|each| each.schedule.select.to_string())),
        "schedules": schedules,
        "operations": Vec::from_iter(visit.engine().bundle().operations.keys()),
        "tags": BTreeSet::from_iter(hosts.iter().flat_map(|host| &host.tags)),
        "hosts": hosts,
    });
    visit.show("schedules.html", context).await
}

pub async fn save_schedule(visit: Visit) -> Shown {
    let mut inputs = Map::new();
    for line in visit.raw("set").lines().filter(|line| !line.trim().is_empty()) {
        let (name, value) =
            line.split_once('=').ok_or_else(|| Problem::invalid("write each parameter as NAME=VALUE"))?;
        inputs.insert(name.trim().into(), value.trim().into());
    }
    let new = NewSchedule {
        name: visit.required("name")?,
        operation: visit.required("operation")?,
        select: super::operations::select(&visit)?,
        inputs,
        cron: visit.required("cron")?,
        zone: visit.text("zone").unwrap_or("UTC".into()),
        jitter: visit.text("jitter"),
        if_missed: visit.text("if_missed").map(|rule| if rule == "skip" { IfMissed::Skip } else { IfMissed::Run }),
    };
    visit.engine().save_schedule(new, visit.actor(), visit.caller.role).await?;
    visit.go("/schedules")
}

pub async fn pause_schedule(visit: Visit) -> Shown {
    visit.engine().pause_schedule(&visit.name, true, visit.actor()).await?;
    visit.go("/schedules")
}

pub async fn resume_schedule(visit: Visit) -> Shown {
    visit.engine().pause_schedule(&visit.name, false, visit.actor()).await?;
    visit.go("/schedules")
}

pub async fn remove_schedule(visit: Visit) -> Shown {
    visit.engine().remove_schedule(&visit.name, visit.actor()).await?;
    visit.go("/schedules")
}

pub async fn alerts(visit: Visit) -> Shown {
    let alarms = visit.store().alarms(false).await?;
    let mut alerts =
        Vec::from_iter(alarms.iter().flat_map(|alarm| alarm.alerts.iter().map(|alert| (alert, alarm.incident))));
    alerts.sort_by_key(|(alert, _)| std::cmp::Reverse(alert.last_at));
    let notifications =
        visit.records(Filter::default(), NOTIFICATIONS, |filter| visit.store().notifications(filter), |each| each.id);
    visit
        .show(
            "alerts.html",
            json!({ "alerts": visit.numbered("page", alerts, SIZE)?, "notifications": notifications.await? }),
        )
        .await
}
