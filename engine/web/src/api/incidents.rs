//! Incidents, and what an operator can do about them.

use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Incident, IncidentId, Order};
use wpdoctor_runtime::Report;

use super::Comment;
use super::work::{Reported, Wait, steer};
use crate::answer::{Created, Json};
use crate::filters;
use crate::input::{Body, Id, Query};
use crate::paging::{Asked, Listed};
use crate::problem::Result;
use crate::route::Call;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Note {
    #[schemars(length(min = 1, max = 4000))]
    text: String,
}

pub async fn list(call: Call, (Query(filter), Query(paging)): Asked<filters::Incidents>) -> Listed<Incident> {
    paging.page(filter.into(), |filter| call.store().incidents(filter), |incident| incident.id.0).await
}

pub async fn show(call: Call, Id(id): Id<IncidentId>) -> Reported {
    Ok(Json(call.engine().report(call.store().incident(id).await?.workplan).await?))
}

pub async fn acknowledge(call: Call, Id(id): Id<IncidentId>) -> Reported {
    steer(call, Order::Acknowledge(id)).await
}

pub async fn note(call: Call, (Id(id), Body(Note { text })): (Id<IncidentId>, Body<Note>)) -> Reported {
    steer(call, Order::Note(id, text)).await
}

pub async fn recheck(call: Call, (Id(id), Query(wait)): (Id<IncidentId>, Query<Wait>)) -> Result<Created<Report>> {
    let plan = call.engine().recheck(id, call.actor()).await?;
    wait.then_report(&call, plan).await.map(Created)
}

pub async fn close(call: Call, (Id(id), Body(Comment { comment })): (Id<IncidentId>, Body<Comment>)) -> Reported {
    steer(call, Order::Close(id, comment)).await
}
