//! A plan's results: what was concluded, on what evidence, and what came of its changes.

use indexmap::IndexMap;
use wpdoctor_core::{
    Diagnosis, Explanation, Finding, Gap, HOST, Hypothesis, Outcome, PlanStatus, Task, TaskStatus, count,
};
use wpdoctor_runtime::{Report, TargetDiagnosis};

use super::next_steps::{self, Invocation};
use super::{Page, citing};

pub fn results(page: &mut Page, report: &Report, invocation: &Invocation) {
    let has_many_hosts = report.tasks.windows(2).any(|pair| pair[0].spec.target.host != pair[1].spec.target.host);
    for TargetDiagnosis { target, diagnosis } in &report.diagnoses {
        let name = if has_many_hosts && target.kind != HOST {
            format!("{target}@{}", target.host)
        } else {
            target.to_string()
        };
        verdict(page, &name, diagnosis);
    }
    section(page, "Remembered, and no evidence", report.recalled.iter().map(|recalled| recalled.text.clone()));
    if report.diagnoses.is_empty() {
        gaps(page, &report.not_checked);
    }
    failures(page, &report.tasks);
    let goals = report.tasks.iter().filter(|task| task.spec.goal).count();
    match report.workplan.spec.rollout.filter(|_| !report.workplan.spec.dry_run) {
        Some(rollout) => next_steps::rollout(page.heading(&rollout.describe(goals)), report, invocation),
        None => next_steps::changes(page, report, invocation),
    }
    status(page, report, invocation);
}

/// How the plan and its incident stand, and what would move them on.
pub fn status(page: &mut Page, report: &Report, invocation: &Invocation) {
    let (plan, status) = (report.workplan.id.to_string(), report.workplan.status);
    let incident = report.incident.as_ref().map(|incident| format!("  {}: {}", incident.id, incident.status));
    page.gap().line("", &format!("{plan}: {status}{}", incident.unwrap_or_default()));
    let (purpose, verb) = match status {
        PlanStatus::Running => ("To follow it, or to resume it if it was interrupted:", "wait"),
        PlanStatus::Paused => ("To let it go on:", "resume"),
        _ => return,
    };
    page.paragraph("  ", purpose).line("    ", &invocation.command(["workplan", verb, &plan]));
}

pub fn gaps(page: &mut Page, gaps: &[Gap]) {
    section(page, "Not checked", gaps.iter().map(|gap| format!("{} ({}): {}", gap.what, gap.target, gap.reason)));
}

/// Once for each host and reason. A change tells of its own failure.
fn failures(page: &mut Page, tasks: &[Task]) {
    let mut failures = IndexMap::<_, Vec<_>>::new();
    for Task { spec, summary, .. } in
        tasks.iter().filter(|task| task.spec.goal && task.status == TaskStatus::Failed && task.result.change.is_none())
    {
        let part = (spec.target.kind != HOST).then(|| spec.target.to_string());
        failures.entry((&spec.target.host, summary)).or_default().extend(part);
    }
    for ((host, reason), parts) in failures {
        let parts = if parts.is_empty() { String::new() } else { format!(", for {}", parts.join(", ")) };
        page.heading(&format!("Failed on {host}{parts}")).paragraph("  ", reason);
    }
}

fn verdict(page: &mut Page, target: &str, diagnosis: &Diagnosis) {
    let cited = |finding: &Finding| citing(&finding.message, &finding.evidence);
    match (&diagnosis.primary, diagnosis.outcome) {
        (Some(primary), _) => {
            let Explanation { cause, subject, confidence, .. } = primary;
            page.heading(&format!("Cause on {target}: {cause} ({subject}), confidence {confidence}"));
            if primary.findings.iter().all(|finding| finding.message != primary.summary) {
                page.paragraph("  ", &primary.summary);
            }
            for finding in &primary.findings {
                page.paragraph("  - ", &cited(finding));
            }
        }
        (None, Outcome::Healthy) => {
            page.heading(&format!("{target} is healthy. {} ruled out.", count(diagnosis.ruled_out.len(), "cause")));
        }
        (None, _) => {
            page.heading(&format!("Inconclusive on {target}: no known cause fits what could be read."));
            section(page, "Seen", diagnosis.symptoms.iter().map(cited));
        }
    }
    let entry = |other: &Explanation| {
        citing(&format!("{} ({}): {}", other.cause, other.subject, other.summary), &other.evidence)
    };
    section(page, "Secondary", diagnosis.secondary.iter().map(entry));
    section(page, "Anomalies", diagnosis.anomalies.iter().map(cited));
    section(page, "Unrelated", diagnosis.unrelated.iter().map(entry));
    for notes in diagnosis.notes.chunk_by(|a, b| a.heading == b.heading) {
        section(page, notes[0].heading.as_deref().unwrap_or_default(), notes.iter().map(cited));
    }
    if diagnosis.outcome != Outcome::Healthy {
        section(
            page,
            "Ruled out",
            diagnosis.ruled_out.iter().map(|entry| format!("{}: {}", entry.cause, entry.reason)),
        );
    }
    gaps(page, &diagnosis.not_checked);
    if let Some(advice) = diagnosis.primary.as_ref().and_then(|primary| primary.advice.as_ref()) {
        page.heading("Advice").paragraph("  ", advice);
    }
    if let Some(Hypothesis { model, text }) = &diagnosis.hypothesis {
        page.heading(&format!("A guess by the model {model}, with no evidence")).paragraph("  ", text);
    }
}

pub(super) fn section(page: &mut Page, heading: &str, items: impl Iterator<Item = String>) {
    for (position, item) in items.enumerate() {
        if position == 0 {
            page.heading(heading);
        }
        page.paragraph("  - ", &item);
    }
}
