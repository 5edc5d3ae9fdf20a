//! The tenant's settings.

use std::fs::File;
use std::io::{Read, read_to_string};
use std::path::Path;

use serde_json::json;
use wpdoctor_core::{Filter, Mode, count};
use wpdoctor_playbook::MAX_FILE_BYTES;

use crate::cli::FreezeCommand;
use crate::failure::{Failure, Result};
use crate::show::{Page, Reply, lists};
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

pub async fn show_rules(app: &App) -> Result<Reply> {
    let text = app.engine.rules().await?;
    for memory in app.engine.store().memories(Filter::default()).await? {
        let binding =
            memory.binding_rule().map(|rule| format!("Also in force, from {}: {}.", memory.id, rule.describe()));
        binding.iter().for_each(|text| Page::for_stderr().paragraph("", text).tell());
    }
    Ok(Reply::new(&json!({ "text": text }), Page::file(text)))
}

pub async fn set_rules(app: &App, file: &Path) -> Result<Reply> {
    let text = File::open(file).and_then(|opened| read_to_string(opened.take(MAX_FILE_BYTES as u64 + 1)));
    let text = text.map_err(|error| Failure::bad_file(file, error))?;
    let rules = app.engine.set_rules(text.clone(), &app.user).await?;
    let news = format!("The rules are set, with {}.", count(rules.overrides.len(), "override"));
    Ok(Reply::saying(&json!({ "text": text }), &news))
}

pub async fn freeze(app: &App, command: FreezeCommand) -> Result<Reply> {
    match command {
        FreezeCommand::Start { reason } => app.engine.freeze(reason, &app.user).await?,
        FreezeCommand::Lift => app.engine.store().set_freeze(None, &app.user).await?,
        FreezeCommand::Show => {}
    }
    let reason = app.engine.store().tenant().await?.freeze;
    let news =
        reason.as_ref().map_or("Changes are not frozen.".into(), |reason| format!("Changes are frozen: {reason}"));
    Ok(Reply::saying(&json!({ "reason": reason }), &news))
}
