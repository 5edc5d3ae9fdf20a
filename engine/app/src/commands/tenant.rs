//! The tenant's settings and its audit trail.

use serde_json::json;
use wpdoctor_core::{Mode, PlanId};

use crate::failure::Result;
use crate::show::{Reply, Status, lists};
use crate::wiring::App;

pub async fn mode(app: &App, mode: Option<Mode>) -> Result<Reply> {
    if let Some(mode) = mode {
        app.engine.store().set_mode(mode, &app.user).await?;
    }
    let mode = app.engine.store().tenant().await?.mode;
    let meaning = match mode {
        Mode::Readonly => "WPDoctor only reads",
        Mode::Copilot => "every change waits for approval",
        Mode::Autopilot => "a change runs unattended if policy and the allowlist let it, and else waits for approval",
    };
    Ok(Reply::saying(&json!({ "mode": mode }), &format!("{mode}: {meaning}.")))
}

pub async fn allowlist(app: &App, change: Option<(&str, bool)>) -> Result<Reply> {
    if let Some((operation, allowed)) = change {
        app.engine.allow(operation, allowed, &app.user).await?;
    }
    Ok(lists::allowlist(&app.engine.store().tenant().await?.allowlist))
}

pub async fn audit(app: &App, plan: Option<PlanId>) -> Result<Reply> {
    if let Some(plan) = plan {
        app.engine.store().plan(plan).await?;
    }
    Ok(lists::audit(&app.engine.store().audit_trail(plan).await?))
}

pub async fn verify_audit(app: &App) -> Result<Reply> {
    let check = app.engine.store().verify_audit().await?;
    Ok(match check.broken_at {
        None => Reply::saying(
            &check,
            &format!("The audit trail is whole. Entries: {}. Last link: {}", check.entries, check.head),
        ),
        Some(entry) => Reply::saying(
            &check,
            &format!("The audit trail is broken: entry {entry} does not follow from those before it."),
        )
        .with_status(Status::Failed),
    })
}
