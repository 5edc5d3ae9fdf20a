//! The catalogue, and a form for any operation in it.

use std::collections::BTreeSet;

use axum::http::StatusCode;
use serde_json::{Map, Value, json};
use wpdoctor_core::{Select, UserRole, Verdict};
use wpdoctor_runtime::{Request, catalogue};

use super::visit::{Shown, Visit};
use crate::problem::{Problem, Result};

/// Any site can be typed. This many are suggested.
const SUGGESTED: usize = 1000;

pub async fn list(visit: Visit) -> Shown {
    let mut operations = catalogue(&visit.engine().bundle());
    operations.retain(|entry| visit.finds([&*entry.name, &entry.summary]));
    visit.show("operations.html", json!({ "operations": operations })).await
}

pub async fn form(visit: Visit) -> Shown {
    let engine = visit.engine();
    let bundle = engine.bundle();
    let operation = catalogue(&bundle).into_iter().find(|entry| entry.name == visit.name);
    let operation = operation.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "there is no such operation"))?;
    let role = visit.caller.role.max(UserRole::Operator);
    let decision = engine.admission(&bundle, &bundle.operations[&operation.name], role).await?;
    let (hosts, sites) = (visit.store().hosts().await?, engine.sites().await?);
    // A domain that two hosts have needs its host.
    let alike = sites.chunk_by(|a, b| a.domain == b.domain);
    let domains = alike.flat_map(|all| all.iter().map(|site| if all.len() == 1 { &site.domain } else { &site.id }));
    let domains = Vec::from_iter(domains.take(SUGGESTED));
    let context = json!({
        "operation": operation,
        "policy": { "verdict": decision.verdict.to_string(), "reason": decision.reason },
        "is_denied": decision.verdict == Verdict::Deny,
        "domains": domains,
        "tags": BTreeSet::from_iter(hosts.iter().flat_map(|host| &host.tags)),
        "hosts": hosts,
        "once": uuid::Uuid::new_v4().simple().to_string(),
    });
    visit.show("operation.html", context).await
}

pub async fn run(visit: Visit) -> Shown {
    let (engine, select) = (visit.engine(), select(&visit)?);
    let bundle = engine.bundle();
    let operation = bundle.operation(&visit.name).map_err(wpdoctor_runtime::Error::from)?;
    let mut inputs = Map::new();
    for (name, field) in visit.fields.keys().filter_map(|field| Some((field.strip_prefix("set.")?, field))) {
        let Some(input) = visit.text(field).map(Value::from) else { continue };
        let checked = bundle.check_input(operation, name, &input);
        checked.map_err(|reason| Problem::invalid(format!("`{name}`: {reason}")))?;
        inputs.insert(name.into(), input);
    }
    let request = Request::new(&operation.name, select, visit.actor());
    let (role, dry_run) = (visit.caller.role, visit.text("dry_run").is_some());
    let plan = engine.start(Request { inputs, role, dry_run, idempotency_key: visit.text("once"), ..request }).await?;
    visit.go_to_plan(plan).await
}

/// A field that was left blank never widens the choice.
pub fn select(visit: &Visit) -> Result<Select> {
    match visit.raw("on").as_str() {
        "site" => Ok(Select::of(Some(visit.required("site")?), None)),
        "host" => Ok(Select::Host(visit.required("host")?)),
        "tag" => Ok(Select::Tag(visit.required("tag")?)),
        "with" => Ok(Select::With(visit.required("with")?)),
        "all" => Ok(Select::All),
        _ => Err(Problem::invalid("choose a site, a host or every host")),
    }
}
