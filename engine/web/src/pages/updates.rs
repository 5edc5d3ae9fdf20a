//! What the sites have been offered, and the form that rolls it out.

use std::collections::{BTreeMap, BTreeSet};

use axum::http::StatusCode;
use serde_json::{Map, Value, json};
use wpdoctor_core::{Select, Target};
use wpdoctor_runtime::{Bundle, Pending, PendingRule, Request};

use super::visit::{Shown, Visit};
use crate::problem::{Problem, Result};

/// Past these, a form offers no more to tick.
const MAX_NAMES: usize = 200;
const MAX_TARGETS: usize = 600;

pub async fn list(visit: Visit) -> Shown {
    let (pending, mut kinds) = (visit.engine().pending().await?, Vec::new());
    for operation in visit.engine().bundle().operations.values() {
        let Some(rule) = &operation.pending else { continue };
        let own = Vec::from_iter(pending.iter().filter(|each| each.operation == operation.name));
        let (names, targets) = (by_name(&own), by_target(&own).len());
        kinds.push(json!({ "operation": operation.name, "title": rule.title, "names": names, "targets": targets }));
    }
    visit.show("updates.html", json!({ "kinds": kinds })).await
}

/// For the names that were ticked in the list.
pub async fn form(visit: Visit) -> Shown {
    let bundle = visit.engine().bundle();
    let (rule, names, pending) = (rule(&visit, &bundle)?, ticked(&visit, "name."), visit.engine().pending().await?);
    let is_wanted = |each: &&Pending| each.operation == visit.name && (names.is_empty() || names.contains(&each.name));
    let wanted = Vec::from_iter(pending.iter().filter(is_wanted));
    let targets = by_target(&wanted).into_iter().take(MAX_TARGETS).map(|(id, own)| {
        let versions = own.iter().map(|each| format!("{} {} → {}", each.name, each.installed, each.offered));
        json!({ "id": id, "name": own[0].target.name, "versions": Vec::from_iter(versions).join(", ") })
    });
    let context = json!({
        "operation": visit.name,
        "title": rule.title,
        "names": BTreeSet::from_iter(wanted.iter().map(|each| &each.name)),
        "targets": Vec::from_iter(targets),
        "left_out": by_target(&wanted).len().saturating_sub(MAX_TARGETS),
        "rollout": bundle.rollout(&bundle.operations[&visit.name], &Map::new()).ok(),
        "once": uuid::Uuid::new_v4().simple().to_string(),
    });
    visit.show("rollout.html", context).await
}

pub async fn start(visit: Visit) -> Shown {
    let settings = visit.fields.keys().filter_map(|field| Some((field.strip_prefix("set.")?, visit.text(field)?)));
    let mut inputs: Map<_, _> = settings.map(|(name, text)| (name.to_owned(), Value::from(text))).collect();
    inputs.extend(
        rule(&visit, &visit.engine().bundle())?.param.clone().map(|param| (param, ticked(&visit, "name.").into())),
    );
    let request = Request::new(&visit.name, Select::Sites(ticked(&visit, "site.")), visit.actor());
    let request = Request { inputs, role: visit.caller.role, idempotency_key: visit.text("once"), ..request };
    visit.go(format!("/workplans/{}", visit.engine().start(request).await?))
}

fn rule<'b>(visit: &Visit, bundle: &'b Bundle) -> Result<&'b PendingRule> {
    let rule = bundle.operations.get(&visit.name).and_then(|operation| operation.pending.as_ref());
    rule.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "no operation of that name makes updates"))
}

fn ticked(visit: &Visit, prefix: &str) -> Vec<String> {
    visit.fields.keys().filter_map(|field| field.strip_prefix(prefix)).map(Into::into).collect()
}

/// The most widespread first.
fn by_name(pending: &[&Pending]) -> Vec<Value> {
    let mut names = Vec::from_iter(grouped(pending, |each| each.name.clone()));
    names.sort_by_key(|(_, own)| std::cmp::Reverse(own.len()));
    let entry = |(name, own): (String, Vec<&Pending>)| {
        let installed = BTreeSet::from_iter(own.iter().map(|each| &each.installed));
        let offered = BTreeSet::from_iter(own.iter().map(|each| &each.offered));
        json!({ "name": name, "targets": own.len(), "installed": installed, "offered": offered })
    };
    names.into_iter().take(MAX_NAMES).map(entry).collect()
}

fn by_target<'a>(pending: &[&'a Pending]) -> BTreeMap<String, Vec<&'a Pending>> {
    grouped(pending, |Pending { target: Target { name, host, .. }, .. }| format!("{name}@{host}"))
}

fn grouped<'a>(pending: &[&'a Pending], key: fn(&Pending) -> String) -> BTreeMap<String, Vec<&'a Pending>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    pending.iter().for_each(|each| groups.entry(key(each)).or_default().push(*each));
    groups
}
