//! The tenant's rules, and the freeze.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::answer::Json;
use crate::input::Body;
use crate::problem::Result;
use crate::route::Call;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RulesText {
    /// YAML, with its comments.
    text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Freeze {
    /// Null while changes are not frozen.
    reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FreezeRequest {
    reason: String,
}

pub async fn show(call: Call, (): ()) -> Result<Json<RulesText>> {
    Ok(Json(RulesText { text: call.engine().rules().await? }))
}

pub async fn set(call: Call, Body(RulesText { text }): Body<RulesText>) -> Result<Json<RulesText>> {
    call.engine().set_rules(text, call.actor()).await?;
    show(call, ()).await
}

pub async fn freeze(call: Call, (): ()) -> Result<Json<Freeze>> {
    Ok(Json(Freeze { reason: call.store().tenant().await?.freeze }))
}

pub async fn start_freeze(call: Call, Body(FreezeRequest { reason }): Body<FreezeRequest>) -> Result<Json<Freeze>> {
    call.engine().freeze(reason, call.actor()).await?;
    freeze(call, ()).await
}

pub async fn lift_freeze(call: Call, (): ()) -> Result<()> {
    Ok(call.store().set_freeze(None, call.actor()).await?)
}
