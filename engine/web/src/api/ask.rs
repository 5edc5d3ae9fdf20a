//! Complaints.

use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wpdoctor_runtime::{Complaint, Report, Response};

use super::work::Wait;
use crate::answer::Json;
use crate::input::{Body, Query};
use crate::problem::{Problem, Result};
use crate::route::Call;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    /// A complaint, a URL or an error message.
    #[schemars(length(max = 8000))]
    text: String,
    /// The zone of the times in it, such as `Europe/Berlin`. By default, UTC.
    zone: Option<String>,
    /// Say what would be started, and start nothing.
    #[serde(default)]
    dry_run: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Answered {
    #[serde(flatten)]
    response: Response,
    /// Null if nothing was started.
    report: Option<Report>,
}

pub async fn ask(
    call: Call,
    (Body(Ask { text, zone, dry_run }), Query(wait)): (Body<Ask>, Query<Wait>),
) -> Result<Json<Answered>> {
    let named =
        |name: String| TimeZone::get(name.trim()).map_err(|_| Problem::invalid(format!("`{name}` is no time zone")));
    let zone = zone.map_or(Ok(TimeZone::UTC), named)?;
    let response =
        call.engine().ask(Complaint { text, zone, by: call.actor().into(), dry_run, needs_approval: false }).await?;
    let report = match response.started {
        Some(plan) => Some(wait.then_report(&call, plan).await?),
        None => None,
    };
    Ok(Json(Answered { response, report }))
}
