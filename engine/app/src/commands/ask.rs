//! From a complaint to a diagnosis, or to a question.

use std::io::Read;

use jiff::tz::TimeZone;
use serde_json::json;
use wpdoctor_runtime::Complaint;

use super::plans;
use crate::cli::AskArgs;
use crate::failure::{Failure, Result};
use crate::show::narration::Narrator;
use crate::show::{Invocation, Page, Reply, Status, asking};
use crate::wiring::App;

/// More than a complaint may have, so that one which is too long is told so.
const MOST_READ: u64 = 1 << 16;

pub async fn run(app: &App, AskArgs { text, dry_run }: AskArgs, invocation: &Invocation) -> Result<Reply> {
    let mut text = text.join(" ");
    if text == "-" {
        let mut piped = Vec::new();
        let read = std::io::stdin().take(MOST_READ).read_to_end(&mut piped);
        read.map_err(|error| Failure::invalid(format!("standard input: {error}")))?;
        text = String::from_utf8_lossy(&piped).into();
    }
    let complaint = Complaint { text, zone: TimeZone::system(), by: app.user.clone(), dry_run, needs_approval: false };
    let response = app.engine.ask(complaint).await?;
    let Some(plan) = response.started else {
        let status = if response.question.is_some() { Status::Waiting } else { Status::Done };
        let nothing = json!({ "workplan": null, "incident": null, "diagnosis": null, "findings": [], "approvals": [] });
        let mut page = Page::for_stdout();
        asking::response(&mut page, &response, invocation);
        return Ok(Reply::new(&nothing, page).and(&response).with_status(status));
    };
    asking::response(&mut Page::for_stderr(), &response, invocation).gap().tell();
    Ok(plans::finish(app, Narrator::from_start(&app.engine, plan), invocation).await?.and(&response))
}
