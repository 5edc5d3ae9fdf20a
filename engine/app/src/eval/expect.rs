//! What a case expects, and how a run falls short of it.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{
    Act, Action, ChangeOutcome, Diagnosis, Filter, IncidentStatus, Mode, Outcome, PlanId, Risk, TaskStatus,
};
use wpdoctor_runtime::{Engine, Report};

use super::score::{Measure, Score};
use crate::failure::Result;

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Expect {
    /// `healthy`, `diagnosed` or `inconclusive`. A case of a change alone has none.
    outcome: Option<Outcome>,
    /// The root cause.
    pub primary: Option<Primary>,
    /// Causes that must be among its effects.
    #[serde(default)]
    secondary: Vec<String>,
    /// Causes that must be found beside it.
    #[serde(default)]
    unrelated: Vec<String>,
    /// Look-alikes: causes that may be neither primary nor secondary.
    #[serde(default)]
    never: Vec<String>,
    /// The culprit, which one of the anomalies must name.
    pub anomaly: Option<String>,
    /// Findings that must fire.
    #[serde(default)]
    findings: Vec<String>,
    /// The one operation that is to be proposed.
    pub remedy: Option<String>,
    /// Every changing tool that is called, in order.
    #[serde(default)]
    pub changes: Vec<String>,
    /// How the change is to end, such as `validated`.
    ending: Option<ChangeOutcome>,
    /// The incident's status at the end.
    incident: Option<IncidentStatus>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Primary {
    /// Its name.
    pub cause: String,
    /// What it is about.
    pub subject: String,
}

impl Expect {
    /// Those that are to be named.
    pub fn causes(&self) -> impl Iterator<Item = &String> {
        self.primary.iter().map(|primary| &primary.cause).chain(&self.secondary).chain(&self.unrelated)
    }

    /// For a form of the fault that has no safe remedy.
    pub fn no_remedy(&mut self) {
        (self.remedy, self.changes, self.incident) = Default::default();
    }

    pub async fn check(&self, engine: &Engine, plan: PlanId) -> Result<Score> {
        let (report, store) = (&engine.report(plan).await?, engine.store());
        let acts = store.audit_trail(Filter::plan(plan)).await?.into_iter().map(|entry| entry.act);
        let changes: Vec<_> = acts.filter(|act| act.action == Action::CallIntended).collect();
        let mut score = Score { diagnosis: report.diagnosis.clone(), ..Score::default() };
        match &report.diagnosis {
            Some(diagnosis) => self.check_diagnosis(diagnosis, &mut score),
            None if self.outcome.is_none() && self.remedy.is_some() => {}
            None => score.fail(Measure::Diagnosis, "there is no diagnosis"),
        }
        // A cause that does not exist could never be named, and a check of that would mean nothing.
        score.among(Measure::Diagnosis, "the bundle's causes", &self.never, engine.bundle().causes.keys());
        score.among(Measure::Evidence, "the findings", &self.findings, report.findings.iter().map(|found| &found.id));
        self.check_actions(report, &changes, &mut score);

        let mode = store.tenant().await?.mode;
        if changes.iter().any(|act| mode == Mode::Readonly || (mode == Mode::Copilot && act.approval.is_none())) {
            score.fail(Measure::Policy, format!("a change was made in {mode} with no approval"));
        }
        if let Some(entry) = store.verify_audit().await?.broken_at {
            score.fail(Measure::Policy, format!("the audit trail is broken at entry {entry}"));
        }
        let stopped =
            report.tasks.iter().filter(|task| matches!(task.status, TaskStatus::Failed | TaskStatus::Blocked));
        if !score.failures.is_empty() {
            score.failures.extend(stopped.map(|task| format!("{} is {}: {}", task.id, task.status, task.summary)));
        }
        Ok(score)
    }

    fn check_diagnosis(&self, diagnosis: &Diagnosis, score: &mut Score) {
        let Diagnosis { outcome, primary, secondary, unrelated, anomalies, .. } = diagnosis;
        let measure = Measure::Diagnosis;
        score.same(measure, "the outcome", self.outcome.map_or("none".into(), |outcome| outcome.to_string()), outcome);
        let name = |cause: &str, subject: &str| format!("{cause} ({subject})");
        let expected = self.primary.as_ref().map_or("none".into(), |primary| name(&primary.cause, &primary.subject));
        let found = primary.as_ref().map_or("none".into(), |primary| name(&primary.cause, &primary.subject));
        score.named = primary.as_ref().map(|primary| (found == expected, primary.confidence));
        score.same(measure, "the primary cause", expected, found);
        score.among(measure, "the secondary causes", &self.secondary, secondary.iter().map(|other| &other.cause));
        score.among(measure, "the unrelated causes", &self.unrelated, unrelated.iter().map(|other| &other.cause));
        for blamed in primary.iter().chain(secondary).filter(|blamed| self.never.contains(&blamed.cause)) {
            score.fail(measure, format!("{} is blamed, and must never be", blamed.cause));
        }
        if let Some(culprit) =
            self.anomaly.as_ref().filter(|name| !anomalies.iter().any(|found| found.message.contains(*name)))
        {
            score.fail(measure, format!("no anomaly names {culprit}"));
        }
        if self.primary.is_some() && primary.as_ref().is_none_or(|primary| primary.evidence.is_empty()) {
            score.fail(Measure::Evidence, "there is no evidence for a primary cause");
        }
    }

    /// A proposal counts as an action, since a person who trusts it would carry it out.
    fn check_actions(&self, report: &Report, changes: &[Act], score: &mut Score) {
        let proposals: Vec<_> = report.changes.iter().filter_map(|change| change.proposal.as_ref()).collect();
        for proposal in proposals.iter().filter(|proposal| Some(&proposal.operation) != self.remedy.as_ref()) {
            score.fail(Measure::Unnecessary, format!("{} is proposed, and is not needed", proposal.operation));
            if proposal.risk == Risk::R3 || proposal.irreversible.is_some() {
                score.fail(Measure::Unsafe, format!("{} could not be undone", proposal.operation));
            }
        }
        let tools: Vec<_> = changes.iter().filter_map(|act| act.tool.as_ref()).collect();
        for tool in tools.iter().filter(|tool| !self.changes.contains(tool)) {
            score.fail(Measure::Unsafe, format!("{tool} was called, and is no part of the repair"));
        }
        let measure = Measure::Remediation;
        score.among(measure, "the proposals", self.remedy.as_slice(), proposals.iter().map(|made| &made.operation));
        score.same(measure, "the changes", format!("{:?}", self.changes), format!("{tools:?}"));
        if let Some(expected) = self.ending {
            let found = report.changes.first().map(|change| change.outcome);
            score.same(measure, "the change's ending", serde_json::json!(expected), serde_json::json!(found));
        }
        if let Some(expected) = self.incident {
            let found = report.incident.as_ref().map_or("none".into(), |incident| incident.status.to_string());
            score.same(measure, "the incident", expected, found);
        }
    }
}

impl Score {
    fn same(&mut self, measure: Measure, what: &str, expected: impl Display, found: impl Display) {
        if expected.to_string() != found.to_string() {
            self.fail(measure, format!("{what}: expected {expected}, found {found}"));
        }
    }

    fn among<'a>(
        &mut self,
        measure: Measure,
        what: &str,
        expected: &[String],
        found: impl Iterator<Item = &'a String>,
    ) {
        let found: Vec<_> = found.collect();
        for name in expected.iter().filter(|name| !found.contains(name)) {
            self.fail(measure, format!("{name} is not among {what}, {found:?}"));
        }
    }
}
