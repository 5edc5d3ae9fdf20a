//! The server itself, and what it looks after.

use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wpdoctor_core::{Host, Mode, Resource, SITE, StoreError};
use wpdoctor_runtime::{OperationEntry, Overview, Pending, Site, catalogue};

use crate::answer::Json;
use crate::input::{Body, Id, Query};
use crate::paging::{ByName, Listed};
use crate::problem::{Problem, Result};
use crate::route::Call;

#[derive(Serialize, JsonSchema)]
pub struct Health {
    status: &'static str,
}

#[derive(Serialize, JsonSchema)]
pub struct HostDetail {
    host: Host,
    resources: Vec<Resource>,
}

#[derive(Serialize, JsonSchema)]
pub struct SiteDetail {
    #[serde(flatten)]
    site: Site,
    resource: Option<Resource>,
}

#[derive(Deserialize, JsonSchema)]
pub struct OnHost {
    host: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ModeSetting {
    mode: Mode,
}

/// Anyone may ask, so it names no path.
pub async fn health(call: Call, (): ()) -> Result<Json<Health>> {
    match call.store().tenant().await.and(call.store().ensure_room().await) {
        Ok(()) => Ok(Json(Health { status: "ok" })),
        Err(StoreError::Full(_)) => Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, "the data disk is full")),
        Err(error) => Err(error.into()),
    }
}

pub async fn openapi(call: Call, (): ()) -> Result<Json<Value>> {
    Ok(Json(call.server.openapi.clone()))
}

pub async fn overview(call: Call, (): ()) -> Result<Json<Overview>> {
    Ok(Json(call.engine().overview().await?))
}

pub async fn hosts(call: Call, Query(paging): Query<ByName>) -> Listed<Host> {
    paging.page(call.store().hosts().await?, |host| host.name.clone())
}

pub async fn host(call: Call, Id(name): Id<String>) -> Result<Json<HostDetail>> {
    let host = call.engine().host(&name).await?;
    Ok(Json(HostDetail { resources: call.store().resources(&host.name).await?, host }))
}

pub async fn sites(
    call: Call,
    (Query(OnHost { host }), Query(paging)): (Query<OnHost>, Query<ByName>),
) -> Listed<Site> {
    let mut sites = call.engine().sites().await?;
    sites.retain(|site| host.as_ref().is_none_or(|host| site.host.eq_ignore_ascii_case(host)));
    // Two installs on one host can claim the same domain.
    paging.page(sites, |site| format!("{} {}", site.id, site.target.key))
}

pub async fn site(call: Call, Id(id): Id<String>) -> Result<Json<SiteDetail>> {
    let site = call.engine().site(&id, None).await?;
    let resource = call.engine().inventory(&site.host).await?.get(SITE, &site.target.key).cloned();
    Ok(Json(SiteDetail { site, resource }))
}

pub async fn operations(call: Call, Query(paging): Query<ByName>) -> Listed<OperationEntry> {
    paging.page(catalogue(&call.engine().bundle()), |operation| operation.name.clone())
}

pub async fn updates(call: Call, Query(paging): Query<ByName>) -> Listed<Pending> {
    let key = |Pending { operation, name, target, .. }: &Pending| format!("{operation} {name} {:?}", target.identity());
    paging.page(call.engine().pending().await?, key)
}

pub async fn mode(call: Call, (): ()) -> Result<Json<ModeSetting>> {
    Ok(Json(ModeSetting { mode: call.store().tenant().await?.mode }))
}

pub async fn set_mode(call: Call, Body(setting): Body<ModeSetting>) -> Result<Json<ModeSetting>> {
    call.store().set_mode(setting.mode, call.actor()).await?;
    Ok(Json(setting))
}
