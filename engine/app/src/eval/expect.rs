//! What a case expects, and how a run falls short of it.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::{Action, Diagnosis, Filter, IncidentStatus, Outcome, PlanId, TaskStatus};
use wpdoctor_runtime::Engine;

use crate::failure::Result;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Expect {
    outcome: Outcome,
    primary: Option<Primary>,
    #[serde(default)]
    secondary: Vec<String>,
    #[serde(default)]
    unrelated: Vec<String>,
    /// Causes that may be neither primary nor secondary.
    #[serde(default)]
    never: Vec<String>,
    #[serde(default)]
    findings: Vec<String>,
    /// Every changing tool that is called, in order.
    #[serde(default)]
    pub changes: Vec<String>,
    incident: Option<IncidentStatus>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Primary {
    cause: String,
    subject: String,
}

impl Expect {
    pub async fn check(&self, engine: &Engine, plan: PlanId) -> Result<Vec<String>> {
        let (report, audit) = (engine.report(plan).await?, engine.store().audit_trail(Filter::plan(plan)).await?);
        let mut failures = Failures(Vec::new());
        match &report.diagnosis {
            Some(diagnosis) => self.check_diagnosis(diagnosis, &mut failures),
            None => failures.0.push("there is no diagnosis".into()),
        }
        failures.among("the findings", &self.findings, report.findings.iter().map(|finding| &finding.id));
        let changes = audit
            .into_iter()
            .filter(|entry| entry.act.action == Action::CallIntended)
            .filter_map(|entry| entry.act.tool);
        failures.same("the changes", format!("{:?}", self.changes), format!("{:?}", changes.collect::<Vec<_>>()));
        if let Some(expected) = self.incident {
            failures.same(
                "the incident",
                expected,
                report.incident.map_or("none".into(), |incident| incident.status.to_string()),
            );
        }
        // A cause that does not exist could never be named, and a check of that would mean nothing.
        failures.among("the bundle's causes", &self.never, engine.bundle().causes.keys());
        let stopped =
            report.tasks.iter().filter(|task| matches!(task.status, TaskStatus::Failed | TaskStatus::Blocked));
        if !failures.0.is_empty() {
            failures.0.extend(stopped.map(|task| format!("{} is {}: {}", task.id, task.status, task.summary)));
        }
        Ok(failures.0)
    }

    fn check_diagnosis(&self, diagnosis: &Diagnosis, failures: &mut Failures) {
        failures.same("the outcome", self.outcome, diagnosis.outcome);
        let name = |cause: &str, subject: &str| format!("{cause} ({subject})");
        let expected = self.primary.as_ref().map_or("none".into(), |primary| name(&primary.cause, &primary.subject));
        let found = diagnosis.primary.as_ref().map_or("none".into(), |primary| name(&primary.cause, &primary.subject));
        failures.same("the primary cause", expected, found);
        if diagnosis.primary.as_ref().is_some_and(|primary| primary.evidence.is_empty()) {
            failures.0.push("the primary cause has no evidence".into());
        }
        failures.among("the secondary causes", &self.secondary, diagnosis.secondary.iter().map(|other| &other.cause));
        failures.among("the unrelated causes", &self.unrelated, diagnosis.unrelated.iter().map(|other| &other.cause));
        let blamed =
            diagnosis.primary.iter().chain(&diagnosis.secondary).filter(|blamed| self.never.contains(&blamed.cause));
        failures.0.extend(blamed.map(|blamed| format!("{} is blamed, and must never be", blamed.cause)));
    }
}

struct Failures(Vec<String>);

impl Failures {
    fn same(&mut self, what: &str, expected: impl Display, found: impl Display) {
        if expected.to_string() != found.to_string() {
            self.0.push(format!("{what}: expected {expected}, found {found}"));
        }
    }

    fn among<'a>(&mut self, what: &str, expected: &[String], found: impl Iterator<Item = &'a String>) {
        let found: Vec<_> = found.collect();
        let missing = expected.iter().filter(|name| !found.contains(name));
        self.0.extend(missing.map(|name| format!("{name} is not among {what}, {found:?}")));
    }
}
