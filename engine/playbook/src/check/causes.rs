//! Checks causes: that the graph's names exist, and that each cause can be decided.

use super::Checker;
use super::skills::subject_type;
use crate::expr::Names;
use crate::source::Place;
use crate::syntax::{Cause, Params, RemedyRule};

impl Checker<'_> {
    pub(super) fn cause(&mut self, cause: &Cause) {
        let (bundle, place) = (self.bundle, self.place("cause", &cause.name));
        if let Some(name) = &cause.like
            && self.defined("cause", name, &bundle.causes, &place.at("like"))
            && bundle.causes[name].like.is_some()
        {
            self.report(place.at("like").problem(format!("`{name}` has a `like` of its own")));
        }
        let is_symptom = |id: &&String| bundle.finding(id).is_some_and(|(_, rule)| rule.symptom);
        let is_effect = |name: &String| bundle.causes.contains_key(name) || is_symptom(&name);
        let effects = || bundle.causes.keys().chain(bundle.owners.keys().filter(is_symptom));
        for (index, name) in cause.explains.iter().enumerate().filter(|(_, name)| !is_effect(name)) {
            self.known("cause or symptom", name, effects(), &place.at("explains").at(index));
        }
        for (name, id) in &cause.explains_if {
            if !is_effect(name) {
                self.known("cause or symptom", name, effects(), &place.at("explains_if").at(name));
            }
            self.decisive_one(cause, id, &place.at("explains_if").at(name));
        }
        for (index, name) in cause.check_with.iter().enumerate() {
            self.task_skill(name, &Params::new(), &place.at("check_with").at(index));
        }
        self.decisive(cause, &cause.needs, &place.at("needs"));
        self.decisive(cause, &cause.refuted_by, &place.at("refuted_by"));
        for id in cause.supported_by.keys().filter(|id| !bundle.owners.contains_key(*id)) {
            let problem = place.at("supported_by").at(id).key_problem(format!("no finding is named `{id}`"));
            self.report(problem.suggesting(id, bundle.owners.keys()));
        }

        let Some((skill, first)) = bundle.finding(&cause.needs[0]) else { return };
        let kind = first.subject.as_ref().map_or(&skill.target, |subject| &subject.kind);
        let subjects = cause.sources().filter_map(|id| bundle.finding(id)?.1.subject.as_ref());
        let mut names = self.names_on(&skill.target);
        names.insert("subject".into(), subject_type(subjects.filter(|subject| subject.kind == *kind)));
        let texts = [("say", &cause.say), ("advice", &cause.advice)];
        self.templates(texts.into_iter().filter_map(|(key, text)| Some((key, text.as_ref()?))), &names, &place);
        for (index, remedy) in cause.remedies.iter().enumerate() {
            self.remedy(cause, remedy, &names, &place.at("remedies").at(index));
        }
    }

    fn decisive(&mut self, cause: &Cause, ids: &[String], list: &Place) {
        ids.iter().enumerate().for_each(|(index, id)| self.decisive_one(cause, id, &list.at(index)));
    }

    /// A finding that decides something must be sure to be looked for.
    fn decisive_one(&mut self, cause: &Cause, id: &String, place: &Place) {
        self.defined("finding", id, &self.bundle.owners, place);
        if let Some((skill, rule)) = self.bundle.finding(id)
            && !rule.symptom
            && !self.bundle.with_inner_skills(&cause.check_with).iter().any(|checked| checked.name == skill.name)
        {
            let problem = place.problem(format!("no skill of this cause looks for `{id}`"));
            self.report(problem.hint(format!("add `{}` to `check_with`", skill.name)));
        }
    }

    fn remedy(&mut self, cause: &Cause, remedy: &RemedyRule, names: &Names, place: &Place) {
        self.decisive(cause, &remedy.needs, &place.at("needs"));
        self.condition(&remedy.when, names, &place.at("when"));
        self.templates(remedy.on.iter().map(|name| ("on", name)), names, place);
        if self.defined("operation", &remedy.run, &self.bundle.operations, &place.at("run")) {
            let operation = &self.bundle.operations[&remedy.run];
            if operation.change.is_none() {
                self.report(place.at("run").problem(format!("`{}` has no `change`, so it is no remedy", remedy.run)));
            }
            self.arguments(&remedy.run, &operation.params, &remedy.with, names, place);
        }
    }
}
