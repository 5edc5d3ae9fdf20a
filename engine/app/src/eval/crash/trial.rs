//! One run with faults, and what must be true at its end.

use std::sync::Arc;

use wpdoctor_core::{
    Action, ApprovalStatus, AttemptStatus, ChangeOutcome, Filter, IncidentStatus, PlanId, PlanStatus, TaskStatus,
};
use wpdoctor_runtime::{ChangeReport, Report};

use super::host::{CountingHost, Ledger, Script};
use crate::eval::Stage;
use crate::eval::case::Case;
use crate::failure::Result;

const PLAN: PlanId = PlanId(1);

/// As far as a trial is played.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    Approval,
    End,
}

/// Plays the case on a copy of `from`, and after each kill starts a new process on what had been committed.
pub async fn play(from: &Stage, host: &Arc<CountingHost>, case: &Case, until: Until) -> Result<Stage> {
    let restart = async |stage: &Stage| {
        let guarded = host.clone();
        stage.copy(host.clone(), move || guarded.saboteur.may_commit()).await
    };
    let mut stage = restart(from).await?;
    host.ledger().is_approved = !case.approve;
    loop {
        let outcome = carry_on(&stage, host, case, until).await;
        if !host.saboteur.state().is_dead {
            return outcome.map(|()| stage);
        }
        stage = restart(&stage).await?;
        host.saboteur.state().is_dead = false;
    }
}

/// The person approves once. If that were lost, the plan would be left waiting.
async fn carry_on(stage: &Stage, host: &CountingHost, case: &Case, until: Until) -> Result<()> {
    if stage.engine.store().plans(Filter::default()).await?.is_empty() {
        stage.start(case).await?;
    }
    stage.engine.drive(PLAN).await?;
    if until == Until::End && !host.ledger().is_approved {
        stage.approve(PLAN).await?;
        host.ledger().is_approved = true;
        stage.engine.drive(PLAN).await?;
    }
    Ok(())
}

/// Each way in which the records and the host disagree, or the host was wronged.
pub async fn judge(stage: &Stage, host: &CountingHost, script: &Script) -> Result<Vec<String>> {
    let (report, store) = (stage.engine.report(PLAN).await?, stage.engine.store());
    let (audit, chain) = (store.audit_trail(Filter::default()).await?, store.verify_audit().await?);
    let intents = audit.iter().filter(|entry| entry.act.action == Action::CallIntended).count();
    let mut attempts = report.tasks.iter().flat_map(|task| &task.attempts);
    let ledger = host.ledger();
    let wrongs = [
        (chain.broken_at.is_some(), "the audit chain is broken"),
        (intents < ledger.executions, "a changing command ran that the audit trail does not have"),
        (attempts.any(|attempt| attempt.status == AttemptStatus::Running), "an attempt was left open"),
        (report.approvals.iter().any(|each| each.status != ApprovalStatus::Approved), "an approval was lost"),
    ];
    let wrongs = wrongs.into_iter().filter(|(holds, _)| *holds).map(|(_, wrong)| wrong.to_owned());
    Ok(wrongs.chain(ledger.offences.iter().cloned()).chain(untruth(&report, &ledger, script)).collect())
}

/// Only a reboot of the host excuses a change from ending as it would have with no fault.
fn untruth(report: &Report, ledger: &Ledger, script: &Script) -> Option<String> {
    let [ChangeReport { status, outcome, summary, proposal, .. }] = &report.changes[..] else {
        return Some(format!("the plan has {} changes, not one", report.changes.len()));
    };
    let Ledger { done, undone, last_call_fails, was_rebooted, .. } = *ledger;
    let (is_made, is_whole) = (done == script.apply.len() && undone == 0, ledger.cut_short.is_none());
    let (is_true, plan) = match (status, outcome) {
        (TaskStatus::Done, ChangeOutcome::Validated) => {
            (is_made && is_whole && !last_call_fails, PlanStatus::Completed)
        }
        (TaskStatus::Failed, ChangeOutcome::Undone) => {
            (undone == script.undo.len() && is_whole && (last_call_fails || was_rebooted), PlanStatus::Failed)
        }
        (TaskStatus::Failed, ChangeOutcome::Begun) => (last_call_fails && script.undo.is_empty(), PlanStatus::Failed),
        (TaskStatus::Blocked, ChangeOutcome::Begun) => (!is_whole, PlanStatus::Waiting),
        _ => (false, report.workplan.status),
    };
    let is_cured = plan == PlanStatus::Completed && proposal.iter().all(|proposal| proposal.stopgap.is_none());
    let resolves = |incident: IncidentStatus| (incident == IncidentStatus::Resolved) == is_cured;
    let is_told = report.workplan.status == plan && report.incident.as_ref().is_none_or(|each| resolves(each.status));
    (!(is_true && is_told)).then(|| {
        let plan = report.workplan.status;
        format!("the host has run {done} calls of `do` and {undone} of `undo`, but the plan is {plan}: {summary}")
    })
}
