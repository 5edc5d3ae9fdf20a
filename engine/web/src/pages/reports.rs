//! Estate reports and their mutes, and searches of the estate.

use serde_json::{Value, json};
use wpdoctor_core::{PlanId, Select, printable_json};
use wpdoctor_runtime::{Error, Group, catalogue};

use super::pager::SIZE;
use super::plans::with_progress;
use super::visit::{Shown, Visit, download};

/// Of each problem, until it is opened by itself.
const TARGETS: usize = 4;
const PROBLEMS: usize = 20;

pub async fn list(visit: Visit) -> Shown {
    let plans = with_progress(&visit, visit.store().checking_plans(SIZE).await?).await?;
    visit.show("reports.html", json!({ "plans": plans, "mutes": visit.store().mutes().await? })).await
}

pub async fn show(visit: Visit) -> Shown {
    let (report, only) = (visit.engine().estate_report(visit.id()?).await?, visit.text("problem"));
    let mut parts = Vec::new();
    for ((heading, groups), field) in report.parts().into_iter().zip(["problems", "fixed", "muted"]) {
        let shown = |Group { id, title, severity, on }: &Group| -> crate::problem::Result<Value> {
            let on = visit.numbered("targets", on, if only.is_some() { SIZE } else { TARGETS })?;
            let details = Vec::from_iter(on.items.iter().map(|each| report.detail(each)));
            Ok(json!({ "id": id, "title": title, "severity": severity, "on": on, "details": details }))
        };
        let groups = visit.numbered(
            field,
            groups.iter().filter(|group| only.as_ref().is_none_or(|id| *id == group.id)),
            PROBLEMS,
        )?;
        let items = groups.items.iter().map(|group| shown(group)).collect::<Result<Vec<_>, _>>()?;
        parts.push(json!({ "field": field, "heading": heading, "groups": items, "pages": groups.without_items() }));
    }
    let context = json!({
        "plan": report.workplan,
        "headline": report.headline(),
        "ended": report.ended,
        "targets": report.targets,
        "parts": parts,
        "unknown": visit.numbered("unknown", &report.unknown, PROBLEMS)?,
    });
    visit.show("report.html", context).await
}

pub async fn file(visit: Visit) -> Shown {
    let (id, format): (PlanId, _) = (visit.id()?, visit.raw("format"));
    let report = visit.engine().estate_report(id).await?;
    match format.as_str() {
        "csv" => download(&format!("{id}.csv"), "text/csv; charset=utf-8", report.csv()),
        "json" => {
            download(&format!("{id}.json"), "application/json", printable_json(&format!("{:#}\n", json!(report))))
        }
        _ => download(&format!("{id}.md"), "text/markdown; charset=utf-8", report.markdown()),
    }
}

pub async fn mute(visit: Visit) -> Shown {
    let (id, on): (PlanId, _) = (visit.id()?, visit.text("site").map_or(Select::All, |site| Select::Sites(vec![site])));
    visit.engine().mute(&visit.raw("problem"), on, visit.raw("reason"), &visit.raw("for"), visit.actor()).await?;
    visit.go(format!("/reports/{id}"))
}

pub async fn unmute(visit: Visit) -> Shown {
    visit.store().remove_mute(visit.id()?, visit.actor()).await?;
    visit.go("/reports")
}

pub async fn search(visit: Visit) -> Shown {
    let (mut found, mut refusal) = (Default::default(), None);
    if let Some(search) = visit.text("q") {
        match visit.engine().search(&search).await {
            Err(Error::Invalid(reason)) => refusal = Some(reason),
            answer => found = answer?,
        }
    }
    let bundle = visit.engine().bundle();
    let context = json!({
        "sites": visit.numbered("page", &found.sites, SIZE)?,
        "unknown": visit.numbered("unknown", &found.unknown, SIZE)?,
        "refusal": refusal,
        "rollouts": Vec::from_iter(catalogue(&bundle).into_iter().filter(|entry| bundle.operations[&entry.name].rollout)),
    });
    visit.show("search.html", context).await
}
