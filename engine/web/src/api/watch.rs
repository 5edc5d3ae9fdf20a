//! Schedules, alerts and notifications.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use wpdoctor_core::{Alarm, Filter, IfMissed, Notification, NotificationStatus};
use wpdoctor_runtime::{Intake, NewSchedule, Upcoming};

use super::work::Targets;
use crate::answer::Json;
use crate::input::{Body, Id, Payload, Query};
use crate::paging::{Asked, ByName, Listed};
use crate::problem::Result;
use crate::route::Call;

/// Give the targets as for a plan.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScheduleRequest {
    operation: String,
    #[serde(flatten)]
    targets: Targets,
    #[serde(default)]
    set: Map<String, Value>,
    /// As in a crontab, such as `30 3 * * mon-fri`.
    cron: String,
    /// By default, UTC.
    zone: Option<String>,
    /// Each run starts up to this much later, such as `10m`.
    jitter: Option<String>,
    /// By default `run`, but `skip` for a change.
    if_missed: Option<IfMissed>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Notifications {
    status: Option<NotificationStatus>,
}

pub async fn schedules(call: Call, Query(paging): Query<ByName>) -> Listed<Upcoming> {
    paging.page(call.engine().schedules().await?, |each| each.schedule.name.clone())
}

pub async fn save_schedule(
    call: Call,
    (Id(name), Body(request)): (Id<String>, Body<ScheduleRequest>),
) -> Result<Json<Upcoming>> {
    let ScheduleRequest { operation, targets, set, cron, zone, jitter, if_missed } = request;
    let new = NewSchedule {
        name,
        operation,
        select: targets.select()?,
        inputs: set,
        cron,
        zone: zone.unwrap_or("UTC".into()),
        jitter,
        if_missed,
    };
    Ok(Json(call.engine().save_schedule(new, call.actor(), call.caller.role).await?))
}

pub async fn pause_schedule(call: Call, Id(name): Id<String>) -> Result<Json<Upcoming>> {
    Ok(Json(call.engine().pause_schedule(&name, true, call.actor()).await?))
}

pub async fn resume_schedule(call: Call, Id(name): Id<String>) -> Result<Json<Upcoming>> {
    Ok(Json(call.engine().pause_schedule(&name, false, call.actor()).await?))
}

pub async fn remove_schedule(call: Call, Id(name): Id<String>) -> Result<()> {
    Ok(call.engine().remove_schedule(&name, call.actor()).await?)
}

pub async fn alarms(call: Call, Query(paging): Query<ByName>) -> Listed<Alarm> {
    paging.page(call.store().alarms(false).await?, |alarm| alarm.host.clone())
}

pub async fn take_alerts(call: Call, (Id(source), Payload(payload)): (Id<String>, Payload)) -> Result<Json<Intake>> {
    Ok(Json(call.engine().take_alerts(&source, &payload).await?))
}

pub async fn notifications(
    call: Call,
    (Query(Notifications { status }), Query(paging)): Asked<Notifications>,
) -> Listed<Notification> {
    paging.page(Filter::statuses(status), |filter| call.store().notifications(filter), |each| each.id).await
}
