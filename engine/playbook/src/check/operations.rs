//! Checks operations.

use std::sync::Arc;

use wpdoctor_core::Risk;

use super::Checker;
use crate::expr::Names;
use crate::source::{Code, Place};
use crate::syntax::{Operation, PendingRule};

impl Checker<'_> {
    pub(super) fn operation(&mut self, operation: &Operation) {
        let (place, kind) = (self.place("operation", &operation.name), &operation.target);
        operation.role.iter().for_each(|role| self.role(role, &place.at("role")));
        self.requires(&operation.requires, &place);
        self.discoverers(&operation.discover, &place.at("discover"));
        self.discoverers(&operation.rediscover, &place.at("rediscover"));
        if !self.kind(kind, &place.at("target")) {
            return;
        }
        operation.like.iter().for_each(|model| self.model(operation, model, &place.at("like")));
        for (key, names) in operation.skills() {
            if !names.is_empty() && operation.diagnose.is_empty() {
                self.report(place.at(key).key_problem(format!("`{key}` needs `diagnose`")));
            }
            for (index, name) in names.iter().enumerate() {
                self.task_skill(name, &operation.params, &place.at(key).at(index));
                if let Some(skill) = self.bundle.skills.get(name) {
                    self.spreads(kind, &skill.target, &place.at(key).at(index));
                }
            }
        }
        for (key, phrases) in [("phrases", &operation.phrases), ("topics", &operation.topics)] {
            for (index, _) in phrases.iter().enumerate().filter(|(_, phrase)| crate::plain_words(phrase).is_empty()) {
                self.report(place.at(key).at(index).problem("a phrase needs a word"));
            }
        }
        if operation.takes_checks && operation.diagnose.is_empty() {
            self.report(place.at("takes_checks").key_problem("`takes_checks` needs `diagnose`"));
        }
        for (name, value) in &operation.set {
            if let Err(reason) = self.bundle.check_input(operation, name, value) {
                self.report(place.at("set").at(name).key_problem(reason));
            }
        }
        let mut names = self.names_on(kind);
        operation.pending.iter().for_each(|rule| self.pending(operation, rule, names.clone(), &place.at("pending")));
        if operation.rollout && (operation.change.is_none() || operation.risk == Risk::R3) {
            self.report(place.at("rollout").key_problem("only a change below R3 can be rolled out").is(Code::Unsafe));
        }
        names.extend(self.params(&operation.params, kind, &place));
        self.reads(&operation.steps, kind, &mut names, &place);

        match &operation.change {
            Some(_) if !operation.diagnose.is_empty() => {
                let problem = place.at("change").key_problem("an operation diagnoses or changes, not both");
                self.report(problem.hint("make the change a remedy of a cause"));
            }
            Some(change) => self.change(operation, change, &names, &place),
            None if !operation.steps.is_empty() => {
                let problem = place.at("steps").key_problem("only a change has `steps`");
                self.report(problem.hint("put them in a skill, and name it under `diagnose`"));
            }
            None if operation.discover.is_empty() && operation.diagnose.is_empty() => {
                self.report(place.at("operation").problem("an operation needs `discover`, `diagnose` or `change`"));
            }
            None if operation.risk.changes() => {
                self.report(
                    place.at("risk").problem("an operation with no `change` is R0").hint("a remedy has its own risk"),
                );
            }
            None => {}
        }
    }

    fn pending(&mut self, operation: &Operation, rule: &PendingRule, mut names: Names, place: &Place) {
        names.insert("row".into(), self.row(&rule.rows, &names, &place.at("rows")));
        let texts = [("name", &rule.name), ("installed", &rule.installed), ("offered", &rule.offered)];
        self.templates(texts, &names, place);
        if let Some(param) = &rule.param {
            self.known("parameter", param, operation.params.keys(), &place.at("param"));
        }
    }

    fn model(&mut self, operation: &Operation, name: &str, place: &Place) {
        if !self.defined("operation", name, &self.bundle.operations, place) {
            return;
        }
        let model = &self.bundle.operations[name];
        let shares_change =
            model.change.as_ref().zip(operation.change.as_ref()).is_some_and(|(a, b)| Arc::ptr_eq(a, b));
        let both_diagnose = !model.diagnose.is_empty() && !operation.diagnose.is_empty();
        if model.like.is_some() {
            self.report(place.problem(format!("`{name}` has a `like` of its own")).hint("name the one that has none"));
        } else if model.target != operation.target || !(shares_change || both_diagnose) {
            let problem = place.problem("both operations need the same `target`, and `diagnose`");
            self.report(problem.hint("or leave this one's `change` out, to take the other's"));
        }
    }
}
