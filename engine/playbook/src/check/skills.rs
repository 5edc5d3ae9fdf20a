//! Checks skills and their findings.

use super::{Checker, loops};
use crate::charts;
use crate::expr::Names;
use crate::source::{Code, Place};
use crate::syntax::{FindingRule, Params, Skill, Step, SubjectRule, Type};

impl Checker<'_> {
    pub(super) fn skill(&mut self, skill: &Skill) {
        let place = self.place("skill", &skill.name);
        self.role(&skill.role, &place.at("role"));
        self.requires(&skill.requires, &place);
        if !self.kind(&skill.target, &place.at("target")) {
            return;
        }
        let mut names = self.names_on(&skill.target);
        names.extend(self.params(&skill.params, &skill.target, &place));
        self.reads(&skill.steps, &skill.target, &mut names, &place);
        for (id, rule) in &skill.findings {
            self.finding(rule, names.clone(), &place.at("findings").at(id));
        }
        for (title, step) in &skill.charts {
            self.chart(step, &skill.target, &names, &place.at("charts").at(title));
        }
        let steps_of = |name| self.bundle.skills.get(name).into_iter().flat_map(|skill| skill.steps.values());
        if loops(&skill.name, |name| steps_of(name).map(|step| step.uses.as_str()).collect()) {
            self.report(place.at("skill").problem(format!("the skill `{}` uses itself", skill.name)).is(Code::Cycle));
        }
    }

    /// Checks a skill that is named as a task of its own, where only `given` can supply parameters.
    pub(super) fn task_skill(&mut self, name: &str, given: &Params, place: &Place) {
        if self.defined("skill", name, &self.bundle.skills, place) {
            let params = self.bundle.skills[name].params.iter();
            for (param, _) in params.filter(|(name, param)| param.is_required() && !given.contains_key(*name)) {
                let problem = place.problem(format!("nothing gives `{name}` its parameter `{param}`"));
                self.report(problem.hint("give the parameter a default"));
            }
        }
    }

    fn chart(&mut self, step: &Step, kind: &str, names: &Names, place: &Place) {
        let Some(target) = self.listed_step(step, names, place) else { return };
        self.reaches(kind, &target, &place.at("use"));
        let tool = self.bundle.tools.get(&step.uses).filter(|tool| !tool.risk.changes());
        if !tool.is_some_and(|tool| charts::FIELDS.iter().all(|field| tool.returns.contains_key(*field))) {
            let problem = place.at("use").problem(format!("`{}` can't be drawn", step.uses));
            self.report(problem.hint("use an R0 tool that returns `from`, `every` and `counts`"));
        }
    }

    fn finding(&mut self, rule: &FindingRule, mut names: Names, place: &Place) {
        self.templates(rule.otherwise.iter().map(|text| ("otherwise", text)), &names, place);
        match &rule.rows {
            Some(rows) => {
                let row = self.row(rows, &names, &place.at("rows"));
                names.insert("row".into(), row.clone());
                self.condition(&rule.keep, &names, &place.at("where"));
                names.insert("rows".into(), Type::List(Box::new(row)));
            }
            None if rule.keep.is_some() => self.report(place.at("where").key_problem("`where` needs `rows`")),
            None if rule.when.is_none() => self.report(place.key_problem("a finding needs `rows`, `when` or both")),
            None => {}
        }
        if let Some(subject) = &rule.subject {
            self.template(&subject.name, &names, &place.at("subject").at("name"));
            self.templates(&subject.fields, &names, &place.at("subject"));
        }
        names.insert("subject".into(), subject_type(&rule.subject));
        self.condition(&rule.when, &names, &place.at("when"));
        self.template(&rule.say, &names, &place.at("say"));
        self.templates(rule.share.iter().map(|share| ("share", share)), &names, place);
        if rule.share.is_some() && rule.heading.is_none() {
            self.report(place.at("share").key_problem("`share` needs `heading`"));
        }
    }
}

/// A subject that has the fields of all of these.
pub(super) fn subject_type<'r>(rules: impl IntoIterator<Item = &'r SubjectRule>) -> Type {
    let fields = rules.into_iter().flat_map(|rule| rule.fields.keys()).map(|name| (name.clone(), Type::Any));
    Type::Record(["kind", "name"].map(|name| (name.to_owned(), Type::Text)).into_iter().chain(fields).collect())
}
