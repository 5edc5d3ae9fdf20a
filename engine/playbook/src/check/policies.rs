//! Checks the sections of the policies.

use wpdoctor_core::{Rule, SITE};

use super::Checker;
use crate::Bundle;
use crate::bundle::{OPERATOR, REVIEWER};
use crate::expr::Names;
use crate::source::Code;
use crate::syntax::Type;

impl Checker<'_> {
    pub(super) fn policies(&mut self) {
        let Bundle { roles, policy, operations, new_host, .. } = self.bundle;
        for role in [OPERATOR, REVIEWER].into_iter().filter(|role| !roles.contains_key(*role)) {
            self.report(self.place("section", "roles").key_problem(format!("the role `{role}` is missing")));
        }
        for (mode, rules) in &policy.0 {
            for (risk, rule) in rules {
                let furthest = Rule::most_lenient(*mode, *risk);
                if *rule > furthest {
                    let place = self.place("section", "modes").at(mode).at(risk);
                    let problem = place.problem(format!("{risk} can't be `{rule}` in {mode} mode"));
                    self.report(
                        problem
                            .hint(format!("`{furthest}` is the most that any policy can grant here"))
                            .is(Code::Unsafe),
                    );
                }
            }
        }
        if !self.bundle.params.is_empty() {
            let section = self.place("section", "params");
            self.params_at(&self.bundle.params, "", &section);
            for (name, _) in self.bundle.params.iter().filter(|(_, param)| param.is_required()) {
                self.report(section.at(name).key_problem("a shared parameter needs a `default`, or is `optional`"));
            }
        }
        for (index, name) in self.bundle.identifying.iter().enumerate() {
            let facts = self.bundle.kinds.values().flat_map(|kind| &kind.facts);
            self.known("fact", name, facts, &self.place("section", "identifying").at(index));
        }
        for (kind, rule) in &self.bundle.software {
            let (mut names, place) = (self.names_on(SITE), self.place("section", "software").at(kind));
            if let Some(rows) = &rule.rows {
                names.insert("row".into(), self.row(rows, &names, &place.at("rows")));
            }
            let texts = rule.name.iter().map(|name| ("name", name)).chain([("version", &rule.version)]);
            self.templates(texts, &names, &place);
            if let Some(param) = &rule.held_by {
                let params = self.bundle.skills.values().flat_map(|skill| skill.params.keys());
                self.known("parameter", param, params, &place.at("held_by"));
            }
        }
        self.alerts();
        if let Some(name) = &self.bundle.any_symptom {
            self.known("operation", name, operations.keys(), &self.place("section", "any_symptom"));
        }
        for (index, name) in new_host.iter().enumerate() {
            let place = self.place("section", "new_host").at(index);
            if self.known("operation", name, operations.keys(), &place) && operations[name].change.is_some() {
                self.report(place.problem("adding a host may not change it").is(Code::Unsafe));
            }
        }
    }

    fn alerts(&mut self) {
        let usual =
            self.bundle.alerts.iter().flat_map(|rules| [("on_site", &rules.on_site), ("on_host", &rules.on_host)]);
        for (key, name) in usual {
            let place = self.place("section", "alerts").at(key);
            if self.defined("operation", name, &self.bundle.operations, &place)
                && self.bundle.operations[name].diagnose.is_empty()
            {
                self.report(place.problem("an alert can start only a diagnosis").is(Code::Unsafe));
            }
        }
        let names = Names::from_iter(["body", "row"].map(|name| (name.to_owned(), Type::Any)));
        for (name, source) in &self.bundle.alert_sources {
            let place = self.place("source", name);
            let texts = [
                ("rows", Some(&source.rows)),
                ("name", Some(&source.name)),
                ("summary", source.summary.as_ref()),
                ("operation", source.operation.as_ref()),
            ];
            self.templates(texts.into_iter().filter_map(|(key, text)| Some((key, text?))), &names, &place);
            for (index, text) in source.about.iter().enumerate() {
                self.template(text, &names, &place.at("about").at(index));
            }
            self.condition(&source.firing, &names, &place.at("firing"));
        }
    }
}
