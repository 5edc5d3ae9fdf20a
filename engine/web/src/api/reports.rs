//! Estate reports, their mutes, and searches of the estate.

use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Mute, MuteId, Plan, PlanId, Select};
use wpdoctor_runtime::{EstateReport, Found};

use crate::answer::{Created, Json, Text};
use crate::input::{Body, Id, Query};
use crate::paging::{Listed, Page};
use crate::problem::Result;
use crate::route::Call;

const LATEST: usize = 100;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MuteRequest {
    /// The id of a problem in a report.
    problem: String,
    /// With neither this nor `host`, it is muted everywhere.
    site: Option<String>,
    host: Option<String>,
    reason: String,
    /// How long, such as `30d`.
    r#for: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct Search {
    /// Such as `akismet < 5.3`, or `php = 8.1, woocommerce`.
    with: Option<String>,
}

pub async fn list(call: Call, (): ()) -> Listed<Plan> {
    Ok(Json(Page::whole(call.store().checking_plans(LATEST).await?)))
}

pub async fn show(call: Call, Id(id): Id<PlanId>) -> Result<Json<EstateReport>> {
    Ok(Json(call.engine().estate_report(id).await?))
}

pub async fn markdown(call: Call, Id(id): Id<PlanId>) -> Result<Text> {
    Ok(Text(call.engine().estate_report(id).await?.markdown()))
}

pub async fn csv(call: Call, Id(id): Id<PlanId>) -> Result<Text> {
    Ok(Text(call.engine().estate_report(id).await?.csv()))
}

pub async fn mutes(call: Call, (): ()) -> Listed<Mute> {
    Ok(Json(Page::whole(call.store().mutes().await?)))
}

pub async fn mute(
    call: Call,
    Body(MuteRequest { problem, site, host, reason, r#for }): Body<MuteRequest>,
) -> Result<Created<Mute>> {
    Ok(Created(call.engine().mute(&problem, Select::of(site, host), reason, &r#for, call.actor()).await?))
}

pub async fn unmute(call: Call, Id(id): Id<MuteId>) -> Result<()> {
    Ok(call.store().remove_mute(id, call.actor()).await?)
}

pub async fn search(call: Call, Query(Search { with }): Query<Search>) -> Result<Json<Found>> {
    Ok(Json(call.engine().search(&with.unwrap_or_default()).await?))
}
