//! The first page, and the stream that tells every page when to look again.

use std::time::Duration;

use axum::response::sse::Event;
use futures::StreamExt;
use serde_json::json;
use wpdoctor_core::{ApprovalStatus, Filter, IncidentStatus, PlanStatus, TaskStatus};
use wpdoctor_runtime::{Health, catalogue};

use super::estate::tally;
use super::visit::{Shown, Visit};
use crate::answer::{Answer, Events};

const LISTED: usize = 6;
const POLL: Duration = Duration::from_millis(300);

pub async fn show(visit: Visit) -> Shown {
    use IncidentStatus::{Diagnosed, Failed, Open};
    let (store, newest) = (visit.store(), |filter: Filter| filter.newest(LISTED));
    let mut sites = visit.engine().site_health(None).await?;
    let health = tally(&sites);
    sites.retain(|site| site.health <= Health::Unclear);
    sites.sort_by_key(|site| site.health);
    sites.truncate(LISTED);

    let under_way = Filter::statuses([PlanStatus::Running, PlanStatus::Paused]);
    let context = json!({
        "counts": store.counts().await?,
        "hosts": store.hosts().await?.len(),
        "approvals": store.approvals(newest(Filter::status(ApprovalStatus::Pending))).await?,
        "blocked": store.tasks(newest(Filter::status(TaskStatus::Blocked))).await?,
        // WPDoctor has done all that it can for these.
        "stalled": store.incidents(newest(Filter::statuses([Failed, Diagnosed, Open]))).await?,
        "health": health,
        "unwell": sites,
        "incidents": store.incidents(newest(Filter::statuses(IncidentStatus::UNRESOLVED))).await?,
        "plans": super::plans::with_progress(&visit, store.plans(newest(under_way)).await?).await?,
        "investigation": catalogue(&visit.engine().bundle()).into_iter().find(|entry| entry.opens_incident).map(|entry| entry.name),
    });
    visit.show("overview.html", context).await
}

/// Sends the store's pulse at once, and again whenever it differs. It says nothing of what has changed, so a
/// page that was cut off needs only to load itself again.
pub async fn pulse(visit: Visit) -> Shown {
    let place = visit.server.place_for_stream()?;
    let pulses = futures::stream::unfold((visit, String::new(), place), async |(visit, last, place)| {
        loop {
            if !last.is_empty() {
                tokio::time::timeout(POLL, visit.server.closed()).await.err()?;
            }
            let pulse = visit.store().pulse().await.ok()?;
            if pulse != last {
                let event = visit.is_still_admitted().await.then(|| Event::default().data(&pulse))?;
                return Some((event, (visit, pulse, place)));
            }
        }
    });
    Ok(Events(pulses.boxed()).respond())
}
