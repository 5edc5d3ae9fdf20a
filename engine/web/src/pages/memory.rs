//! What WPDoctor remembers, and the forms that add to it, correct it and delete from it.

use serde_json::json;
use wpdoctor_core::{Filter, MemoryId, MemoryStatus, Override, Select};
use wpdoctor_runtime::Remark;

use super::pager::SIZE;
use super::visit::{Shown, Visit};

pub async fn list(visit: Visit) -> Shown {
    let status = visit.parsed::<MemoryStatus>("status")?;
    let memories = match visit.text("q") {
        Some(words) => {
            let mut found = visit.engine().search_memory(&words).await?;
            found.retain(|memory| status.is_none_or(|status| memory.status == status));
            json!({ "items": found, "before": null, "after": null })
        }
        None => json!(
            visit
                .records(Filter::statuses(status), SIZE, |filter| visit.store().memories(filter), |memory| memory.id.0)
                .await?
        ),
    };
    visit.show("memories.html", json!({ "memories": memories, "hosts": visit.store().hosts().await? })).await
}

pub async fn show(visit: Visit) -> Shown {
    let memory = visit.store().memory(visit.id()?).await?;
    visit
        .show("memory.html", json!({ "rule": memory.lesson.rule.as_ref().map(Override::describe), "memory": memory }))
        .await
}

pub async fn add(visit: Visit) -> Shown {
    let about = Some(Select::of(visit.text("site"), visit.text("host"))).filter(|select| *select != Select::All);
    let memory = visit.engine().remember(Remark { text: visit.raw("text"), about, key: None }, visit.actor()).await?;
    visit.go(format!("/memory/{}", memory.id))
}

pub async fn correct(visit: Visit) -> Shown {
    let memory =
        visit.engine().correct_memory(visit.id()?, &visit.raw("text"), visit.actor(), visit.caller.role).await?;
    visit.go(format!("/memory/{}", memory.id))
}

pub async fn confirm(visit: Visit) -> Shown {
    let id: MemoryId = visit.id()?;
    visit.engine().confirm_memory(id, visit.actor()).await?;
    visit.go(format!("/memory/{id}"))
}

pub async fn forget(visit: Visit) -> Shown {
    visit.engine().forget_memory(visit.id()?, visit.actor(), visit.caller.role).await?;
    visit.go("/memory")
}
