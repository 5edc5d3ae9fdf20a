//! A complaint, and the question that it may get.

use serde_json::{Value, json};
use wpdoctor_core::Select;
use wpdoctor_runtime::{Choice, Complaint};

use super::visit::{Shown, Visit};

pub async fn form(visit: Visit) -> Shown {
    visit.show("ask.html", json!({ "text": "", "question": null })).await
}

pub async fn ask(visit: Visit) -> Shown {
    let (text, by) = (visit.text("text").unwrap_or_default(), visit.actor().into());
    let complaint = Complaint { text: text.clone(), zone: visit.zone(), by, dry_run: false, needs_approval: false };
    let response = visit.engine().ask(complaint).await?;
    if let Some(plan) = response.started {
        return visit.go_to_plan(plan).await;
    }
    let choices =
        Vec::from_iter(response.choices.iter().map(|choice| json!({ "choice": choice, "fields": fields(choice) })));
    visit.show("ask.html", json!({ "text": text, "question": response.question, "choices": choices })).await
}

/// Those of the operation's form.
fn fields(Choice { select, set, .. }: &Choice) -> Value {
    let mut fields = match select {
        Select::Site { .. } => json!({ "on": "site", "site": select.to_string() }),
        Select::Sites(ids) => json!({ "on": "site", "site": ids.first() }),
        Select::Host(name) => json!({ "on": "host", "host": name }),
        Select::Tag(tag) => json!({ "on": "tag", "tag": tag }),
        Select::With(search) => json!({ "on": "with", "with": search }),
        Select::All => json!({ "on": "all" }),
    };
    set.iter().for_each(|(name, value)| fields[format!("set.{name}")] = value.clone());
    fields
}
