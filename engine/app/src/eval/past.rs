//! Replays a tenant's own diagnoses under another bundle.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;
use wpdoctor_core::{Diagnosis, Explanation, Filter, IncidentId, Plan, PlanId, Rules, Select, Target};
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Engine, PastRun, Replay, Report, Request};

use super::stage::{PERSON, Stage};
use crate::failure::Result;

#[derive(Serialize)]
pub struct Replayed {
    pub incident: Option<IncidentId>,
    pub workplan: PlanId,
    pub operation: String,
    pub target: String,
    pub result: Sameness,
    pub before: String,
    pub after: Option<String>,
    /// Why it can't be replayed.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sameness {
    Same,
    Changed,
    Unreplayable,
}

/// Each target's diagnosis in the `last` plans that came to any, the newest first.
pub async fn replay_past(engine: &Engine, candidate: Arc<Bundle>, last: usize) -> Result<Vec<Replayed>> {
    let (mut bundles, mut all) = (HashMap::new(), Vec::new());
    for plan in diagnosing_plans(engine, last).await? {
        if !bundles.contains_key(&plan.spec.bundle) {
            bundles.insert(plan.spec.bundle.clone(), engine.bundle_of(&plan).await?);
        }
        let (report, own) = (engine.report(plan.id).await?, bundles[&plan.spec.bundle].clone());
        let past = engine.past_run(plan, own).await?;
        let (replayed, mut control) = (replay(engine, &past, &candidate).await, None);
        for stored in &report.diagnoses {
            let (before, mut after) = (gist(&stored.diagnosis), answer(&replayed, &stored.target));
            // A difference counts only if the plan's own bundle still gives the old answer on the same evidence.
            if after.as_ref().is_ok_and(|after| *after != before) {
                if control.is_none() {
                    control = Some(replay(engine, &past, &past.bundle).await);
                }
                if control.as_ref().is_some_and(|control| answer(control, &stored.target).as_ref() != Ok(&before)) {
                    after =
                        Err("it rested on more than its own evidence, such as earlier readings or other rules".into());
                }
            }
            let result = match &after {
                Ok(after) if *after == before => Sameness::Same,
                Ok(_) => Sameness::Changed,
                Err(_) => Sameness::Unreplayable,
            };
            let (Plan { id, incident, spec, .. }, reason) = (&past.plan, after.clone().err());
            let (operation, target) = (spec.operation.clone(), stored.target.name.clone());
            all.push(Replayed {
                incident: *incident,
                workplan: *id,
                operation,
                target,
                result,
                before,
                after: after.ok(),
                reason,
            });
        }
    }
    Ok(all)
}

async fn diagnosing_plans(engine: &Engine, last: usize) -> Result<Vec<Plan>> {
    let (mut ids, mut cursor) = (indexmap::IndexSet::new(), None);
    while ids.len() < last {
        let page = engine.store().conclusions(Filter { cursor, ..Filter::default().newest(500) }).await?;
        let Some(oldest) = page.last() else { break };
        cursor = Some(oldest.task.0);
        ids.extend(page.iter().map(|conclusion| conclusion.workplan));
    }
    let mut plans = Vec::new();
    for id in ids.into_iter().take(last) {
        plans.push(engine.store().plan(id).await?);
    }
    Ok(plans)
}

/// In READONLY mode, with the tenant's own thresholds.
async fn replay(tenant: &Engine, past: &PastRun, bundle: &Arc<Bundle>) -> Result<Report> {
    let stage = Stage::replaying(bundle.clone(), &past.recording, Arc::new(Replay::new(&past.recording))).await?;
    let (engine, spec) = (&stage.engine, &past.plan.spec);
    let overrides = tenant.store().tenant().await?.rules.overrides;
    engine.store().set_rules(Rules { overrides, ..Rules::default() }, String::new(), PERSON).await?;
    for host in tenant.store().hosts().await?.into_iter().filter(|host| !host.tags.is_empty()) {
        if engine.host(&host.name).await.is_ok() {
            engine.tag_host(&host.name, &Vec::from_iter(host.tags), true, PERSON).await?;
        }
    }
    let select =
        if matches!(spec.select, Select::Site { .. } | Select::Sites(_)) { spec.select.clone() } else { Select::All };
    let request = Request::new(&spec.operation, select, PERSON);
    let plan = engine.start(Request { inputs: past.inputs.clone(), run: Some(spec.run.clone()), ..request }).await?;
    engine.drive(plan).await?;
    Ok(engine.report(plan).await?)
}

/// What a replay concluded, or why that means nothing.
fn answer(replayed: &Result<Report>, target: &Target) -> Result<String, String> {
    let report = replayed.as_ref().map_err(ToString::to_string)?;
    let diagnosis = report.diagnoses.iter().find(|each| each.target == *target).map(|each| &each.diagnosis);
    let gaps = diagnosis.map_or(&report.not_checked, |diagnosis| &diagnosis.not_checked);
    let unanswered = gaps.iter().filter_map(|gap| Some(gap.reason.split_once(Replay::NO_ANSWER)?.1.trim()));
    match (diagnosis, Vec::from_iter(indexmap::IndexSet::<_>::from_iter(unanswered)).join(", ")) {
        (Some(diagnosis), tools) if tools.is_empty() => Ok(gist(diagnosis)),
        (None, tools) if tools.is_empty() => Err("the replay came to no diagnosis".into()),
        (diagnosis, tools) => {
            let so_far =
                diagnosis.map_or(String::new(), |diagnosis| format!(". On the rest it says: {}", gist(diagnosis)));
            Err(format!("the bundle asks for {tools}, which was not read then{so_far}"))
        }
    }
}

/// All of a diagnosis that a person would act on.
fn gist(diagnosis: &Diagnosis) -> String {
    let names = |causes: &[Explanation]| Vec::from_iter(causes.iter().map(|each| each.cause.as_str())).join(", ");
    let lead =
        diagnosis.primary.as_ref().map(|found| format!("{} ({}) at {}", found.cause, found.subject, found.confidence));
    let remedy = diagnosis.remedy.as_ref().map_or(String::new(), |remedy| remedy.operation.clone());
    let rest =
        [("secondary", names(&diagnosis.secondary)), ("unrelated", names(&diagnosis.unrelated)), ("remedy", remedy)];
    let rest =
        rest.into_iter().filter(|(_, names)| !names.is_empty()).map(|(rank, names)| format!("; {rank}: {names}"));
    [lead.unwrap_or_else(|| diagnosis.outcome.to_string())].into_iter().chain(rest).collect()
}
