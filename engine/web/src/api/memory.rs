//! Memories.

use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Filter, Memory, MemoryId, MemoryStatus, Select};
use wpdoctor_runtime::Remark;

use crate::answer::{Created, Json};
use crate::input::{Body, Id, Query};
use crate::paging::{Asked, Listed, Page};
use crate::problem::Result;
use crate::route::Call;

#[derive(Deserialize, JsonSchema)]
pub struct Narrowed {
    status: Option<MemoryStatus>,
    host: Option<String>,
    /// Words to search for. The best 100 then come as one page, and the other parameters don't count.
    q: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMemory {
    #[schemars(length(min = 1, max = 1000))]
    text: String,
    /// With neither this nor `host`, it is about what the text names, or else the whole estate.
    site: Option<String>,
    host: Option<String>,
    /// A later memory with the same subject and key replaces this one.
    key: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    #[schemars(length(min = 1, max = 1000))]
    text: String,
}

pub async fn list(call: Call, (Query(Narrowed { status, host, q }), Query(paging)): Asked<Narrowed>) -> Listed<Memory> {
    match q {
        Some(words) => Ok(Json(Page::whole(call.engine().search_memory(&words).await?))),
        None => {
            paging
                .page(
                    Filter { host, ..Filter::statuses(status) },
                    |filter| call.store().memories(filter),
                    |memory| memory.id.0,
                )
                .await
        }
    }
}

pub async fn show(call: Call, Id(id): Id<MemoryId>) -> Result<Json<Memory>> {
    Ok(Json(call.store().memory(id).await?))
}

pub async fn add(call: Call, Body(NewMemory { text, site, host, key }): Body<NewMemory>) -> Result<Created<Memory>> {
    let about = Some(Select::of(site, host)).filter(|select| *select != Select::All);
    Ok(Created(call.engine().remember(Remark { text, about, key }, call.actor()).await?))
}

pub async fn correct(
    call: Call,
    (Id(id), Body(Correction { text })): (Id<MemoryId>, Body<Correction>),
) -> Result<Json<Memory>> {
    Ok(Json(call.engine().correct_memory(id, &text, call.actor(), call.caller.role).await?))
}

pub async fn confirm(call: Call, Id(id): Id<MemoryId>) -> Result<Json<Memory>> {
    Ok(Json(call.engine().confirm_memory(id, call.actor()).await?))
}

pub async fn forget(call: Call, Id(id): Id<MemoryId>) -> Result<()> {
    Ok(call.engine().forget_memory(id, call.actor(), call.caller.role).await?)
}
