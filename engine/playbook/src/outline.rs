//! An operation's plan as a tree, before any host has had its say.

use serde::Serialize;

use crate::Bundle;
use crate::check::causes_reached_from;
use crate::syntax::{Change, Operation, Step, Steps};

#[derive(Debug, Serialize)]
pub struct Outline {
    pub label: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Outline>,
}

fn node(label: impl Into<String>, parts: impl IntoIterator<Item = Outline>) -> Outline {
    Outline { label: label.into(), parts: parts.into_iter().collect() }
}

/// A stage with nothing in it is left out.
fn stage(label: &str, parts: impl IntoIterator<Item = Outline>) -> Option<Outline> {
    Some(node(label, parts)).filter(|stage| !stage.parts.is_empty())
}

impl Bundle {
    pub fn outline(&self, operation: &Operation) -> Outline {
        let Operation { name, risk, target, summary, .. } = operation;
        let skills = |names: &[String]| Vec::from_iter(names.iter().map(|name| self.skill_outline(name)));
        let first = operation.skills().into_iter().flat_map(|(_, names)| names);
        let suspect = |name: &String| {
            let (cause, checks) = (&self.causes[name], self.causes[name].check_with.join(", "));
            let remedies = cause.remedies.iter().map(|remedy| node(format!("remedy: {}", remedy.run), []));
            node(if checks.is_empty() { name.clone() } else { format!("{name}, checked with {checks}") }, remedies)
        };
        let stages = [
            stage("Discover", self.discovery_outlines(&operation.discover)),
            stage("Look", skills(&operation.diagnose)),
            stage(
                "Follow up the causes that the findings point to",
                causes_reached_from(self, first).into_iter().map(suspect),
            ),
            stage("If no cause is found", skills(&operation.otherwise)),
            stage("If no root cause is found", skills(&operation.anomalies)),
            stage("If the host can't be reached", skills(&operation.if_unreachable)),
            stage("Read", self.step_outlines(&operation.steps)),
        ];
        let change = operation.change.iter().flat_map(|change| self.change_outline(change));
        let again = stage("Discover again", self.discovery_outlines(&operation.rediscover));
        node(
            format!("{name} ({risk}, on a {target}): {summary}"),
            stages.into_iter().flatten().chain(change).chain(again),
        )
    }

    fn change_outline(&self, change: &Change) -> impl Iterator<Item = Outline> {
        let calls = |steps: &[Step]| Vec::from_iter(steps.iter().map(|step| node(self.step_label(step), [])));
        let conditions = change.when.iter().chain(change.preconditions.iter().map(|each| &each.that));
        let stages = [
            stage("Go on only if", conditions.map(|condition| node(&condition.0.source, []))),
            Some(node("Ask policy, and a person if it says so", [])),
            stage("Snapshot", calls(&change.snapshot)),
            stage("Change", calls(&change.apply)),
            stage("Validate", calls(&change.validate)),
            stage("If that fails, undo", calls(&change.undo)),
            stage("And validate again", calls(&change.after_undo)),
            change.irreversible.as_ref().map(|reason| node(format!("There is no undo: {}", reason.trim()), [])),
        ];
        stages.into_iter().flatten()
    }

    fn discovery_outlines(&self, adapters: &[String]) -> Vec<Outline> {
        let found = self.discoveries(adapters).into_iter();
        found.map(|(adapter, discovery)| node(&adapter.name, self.step_outlines(&discovery.steps))).collect()
    }

    fn skill_outline(&self, name: &str) -> Outline {
        let skill = &self.skills[name];
        node(format!("{name}: {}", skill.summary), self.step_outlines(&skill.steps))
    }

    fn step_outlines(&self, steps: &Steps) -> Vec<Outline> {
        let outline = |(name, step): (&String, &Step)| {
            let earlier = Vec::from_iter(indexmap::IndexSet::<_>::from_iter(step.waits_for(name, steps))).join(", ");
            let after = if earlier.is_empty() { earlier } else { format!(", after {earlier}") };
            node(format!("{name} = {}{after}", self.step_label(step)), [])
        };
        steps.iter().map(outline).collect()
    }

    fn step_label(&self, step: &Step) -> String {
        let risk = self.tools.get(&step.uses).map(|tool| tool.risk).filter(|risk| risk.changes());
        let risk = risk.map_or(String::new(), |risk| format!(" ({risk})"));
        let when = step.when.as_ref().map_or(String::new(), |when| format!(", if {}", when.0.source));
        format!("{}{risk}{when}", step.uses)
    }
}
