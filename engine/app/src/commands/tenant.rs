//! The tenant's settings.

use serde_json::json;
use wpdoctor_core::Mode;

use crate::failure::Result;
use crate::show::{Reply, lists};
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
