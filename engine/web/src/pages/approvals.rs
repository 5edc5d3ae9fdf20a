//! The changes that wait for a person.

use serde_json::json;
use wpdoctor_core::{Approval, ApprovalStatus, Event, Filter, Risk, Verdict};

use super::pager::SIZE;
use super::visit::{Shown, Visit};
use crate::problem::{Problem, Result};

const SITES: usize = 200;

pub async fn list(visit: Visit) -> Shown {
    let statuses = Filter::statuses(visit.parsed::<ApprovalStatus>("status")?);
    let filter = Filter { search: visit.text("q"), incident: visit.parsed("incident")?, ..statuses };
    let approvals = visit.records(filter, SIZE, |filter| visit.store().approvals(filter), |found| found.id.0).await?;
    visit.show("approvals.html", json!({ "approvals": approvals })).await
}

pub async fn show(visit: Visit) -> Shown {
    let (store, approval) = (visit.store(), visit.store().approval(visit.id()?).await?);
    let (proposal, own) = (&approval.proposal, Filter { task: Some(approval.task), ..Filter::default() });
    let (bundle, mut refusal) = (visit.engine().bundle(), None);
    if let Some(operation) = bundle.operations.get(&proposal.operation) {
        let decision = visit.engine().admission(&bundle, operation, visit.caller.role).await?;
        refusal = (decision.verdict == Verdict::Deny).then_some(decision.reason);
    }
    let rollout = store.plan(approval.workplan).await?.spec.rollout.filter(|_| !approval.covers.is_empty());
    let voiding = Filter { search: Some(format!("{} void", approval.id)), ..own.clone() };
    let mut conclusions = store.conclusions(Filter::plan(approval.workplan)).await?.into_iter();
    let context = json!({
        "task": store.task(approval.task).await?,
        "reason": conclusions.find(|conclusion| conclusion.target == proposal.target),
        "sites": visit.numbered("page", &proposal.affects, SITES)?,
        "refusal": refusal,
        "rollout": rollout.map(|rollout| rollout.describe(approval.covers.len() + 1)),
        "covers": visit.numbered("covers", &approval.covers, SITES)?,
        "must_type": must_type(&approval),
        "twins": twins(&visit, &approval).await?.len(),
        "voided": store.activity(voiding).await?.into_iter().find(|line| line.note.event == Event::ApprovalVoided),
        "latest": store.approvals(own.newest(1)).await?.pop().map(|latest| latest.id),
        "approval": approval,
    });
    visit.show("approval.html", context).await
}

pub async fn approve(visit: Visit) -> Shown {
    let approval = visit.store().approval(visit.id()?).await?;
    if let Some(name) = must_type(&approval).filter(|name| !visit.raw("name").trim().eq_ignore_ascii_case(name)) {
        return Err(Problem::invalid(format!("to approve this, type `{name}`")));
    }
    let outcome = visit.engine().approve(approval.id, visit.actor(), visit.caller.role, visit.text("comment")).await;
    if outcome.is_ok() && visit.text("twins").is_some() {
        for twin in twins(&visit, &approval).await? {
            // One that somebody has decided meanwhile stays so, and any that is left still shows as pending.
            visit.engine().approve(twin.id, visit.actor(), visit.caller.role, visit.text("comment")).await.ok();
        }
    }
    decided(&visit, outcome.map(drop), ApprovalStatus::Approved).await
}

pub async fn deny(visit: Visit) -> Shown {
    let outcome = visit.engine().deny(visit.id()?, visit.actor(), visit.text("comment")).await;
    decided(&visit, outcome.map(drop), ApprovalStatus::Denied).await
}

/// The store lets only one decision through. The second of a double click is refused, and has what it wanted.
async fn decided(visit: &Visit, outcome: wpdoctor_runtime::Result<()>, wanted: ApprovalStatus) -> Shown {
    let approval = visit.store().approval(visit.id()?).await?;
    let is_first = wanted == ApprovalStatus::Approved && approval.first_approver.as_deref() == Some(visit.actor());
    if is_first && approval.status == ApprovalStatus::Pending {
        return visit.go(format!("/approvals/{}", approval.id));
    } else if approval.status != wanted || approval.decided_by.as_deref() != Some(visit.actor()) {
        outcome?;
    }
    match approval.incident {
        None if !approval.covers.is_empty() => visit.go(format!("/workplans/{}", approval.workplan)),
        Some(incident) => visit.go(format!("/incidents/{incident}?task={}", approval.task)),
        None => visit.go(format!("/tasks/{}", approval.task)),
    }
}

/// The plan's other pending approvals that cover the very same calls, as when one service is down for many sites.
/// R3 has none, since each of its targets is named by hand.
async fn twins(visit: &Visit, approval: &Approval) -> Result<Vec<Approval>> {
    let pending = Filter { plan: Some(approval.workplan), ..Filter::status(ApprovalStatus::Pending) };
    let mut twins =
        visit.store().approvals(Filter { search: Some(approval.proposal.digest.clone()), ..pending }).await?;
    twins.retain(|twin| {
        twin.id != approval.id && twin.proposal.digest == approval.proposal.digest && must_type(twin).is_none()
    });
    Ok(twins)
}

fn must_type(Approval { proposal, .. }: &Approval) -> Option<&str> {
    (proposal.risk == Risk::R3).then_some(&proposal.target.name)
}
