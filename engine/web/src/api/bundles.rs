//! The installed bundles, and the pin. Installing and trusting are left to the command line.

use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::Shelf;
use wpdoctor_runtime::{pin_bundle, roll_back_bundle};

use crate::answer::Json;
use crate::input::Body;
use crate::problem::Result;
use crate::route::Call;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PinRequest {
    /// NAME@VERSION, a digest, or `built-in`.
    bundle: String,
}

pub async fn show(call: Call, (): ()) -> Result<Json<Shelf>> {
    Ok(Json(call.store().shelf().await?))
}

pub async fn pin(call: Call, Body(PinRequest { bundle }): Body<PinRequest>) -> Result<Json<Shelf>> {
    pin_bundle(call.store(), &bundle, call.actor()).await?;
    show(call, ()).await
}

pub async fn roll_back(call: Call, (): ()) -> Result<Json<Shelf>> {
    roll_back_bundle(call.store(), call.actor()).await?;
    show(call, ()).await
}
