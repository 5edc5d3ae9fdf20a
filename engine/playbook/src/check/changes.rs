//! Checks changes, and above all that each states its risk and has a way back.

use wpdoctor_core::Risk;

use super::Checker;
use crate::expr::Names;
use crate::source::{Code, Place};
use crate::syntax::{Change, EditRule, Operation, Program, Step};

impl Checker<'_> {
    pub(super) fn change(&mut self, operation: &Operation, change: &Change, names: &Names, owner: &Place) {
        let (place, kind) = (owner.at("change"), &operation.target);
        self.condition(&change.when, names, &place.at("when"));
        self.template(&change.say, names, &place.at("say"));
        for (index, edit) in change.diff.iter().enumerate() {
            self.edit(edit, names.clone(), &place.at("diff").at(index));
        }
        for (index, locked) in change.lock.iter().enumerate() {
            self.kind(locked, &place.at("lock").at(index));
            self.spreads(kind, locked, &place.at("lock").at(index));
        }
        for (index, precondition) in change.preconditions.iter().enumerate() {
            let place = place.at("preconditions").at(index);
            self.condition(&precondition.that, names, &place.at("that"));
            self.template(&precondition.otherwise, names, &place.at("else"));
        }
        for (index, caution) in change.cautions.iter().enumerate() {
            let place = place.at("cautions").at(index);
            self.condition(&caution.when, names, &place.at("when"));
            self.template(&caution.say, names, &place.at("say"));
        }
        let texts = [("stopgap", &change.stopgap), ("otherwise", &change.otherwise)];
        self.templates(texts.into_iter().filter_map(|(key, text)| Some((key, text.as_ref()?))), names, &place);

        let lists = [
            ("snapshot", &change.snapshot),
            ("do", &change.apply),
            ("undo", &change.undo),
            ("fingerprint", &change.fingerprint),
        ];
        for (list, steps) in lists {
            steps.iter().enumerate().for_each(|(index, step)| self.call(step, kind, names, &place.at(list).at(index)));
        }
        for (list, steps) in [("validate", &change.validate), ("after_undo", &change.after_undo)] {
            steps
                .iter()
                .enumerate()
                .for_each(|(index, step)| self.validation(step, kind, names, &place.at(list).at(index)));
        }
        let changes = |step: &Step| self.bundle.tools.get(&step.uses).is_some_and(|tool| tool.risk.changes());
        if let Some(index) = change.fingerprint.iter().position(changes) {
            self.report(
                place.at("fingerprint").at(index).at("use").problem("a fingerprint only reads").is(Code::Unsafe),
            );
        }

        let tools =
            lists.iter().flat_map(|(_, steps)| *steps).filter_map(|step| self.bundle.tools.get_key_value(&step.uses));
        match tools.max_by_key(|(_, tool)| tool.risk) {
            Some((name, tool)) if tool.risk > operation.risk => {
                let problem = owner.at("risk").problem(format!("the risk is understated: `{name}` is {}", tool.risk));
                self.report(problem.hint(format!("write {}", tool.risk)).is(Code::Unsafe));
            }
            _ if operation.risk == Risk::R0 => {
                self.report(owner.at("risk").problem("a change is R1 or above").is(Code::Unsafe))
            }
            _ => {}
        }
        if change.validate.is_empty() {
            self.report(
                place
                    .key_problem("this change is never validated")
                    .hint("name a skill under `validate`")
                    .is(Code::Unsafe),
            );
        }
        if change.undo.is_empty() == change.irreversible.is_none() {
            self.report(
                place.key_problem("a change has either `undo`, or `irreversible` with the reason").is(Code::Unsafe),
            );
        }
    }

    fn edit(&mut self, edit: &EditRule, mut names: Names, place: &Place) {
        self.condition(&edit.when, &names, &place.at("when"));
        if let Some(rows) = &edit.rows {
            names.insert("row".into(), self.row(rows, &names, &place.at("rows")));
        }
        self.template(&edit.file, &names, &place.at("file"));
        let texts = [("line", &edit.line), ("before", &edit.before), ("after", &edit.after)];
        self.templates(texts.into_iter().filter_map(|(key, text)| Some((key, text.as_ref()?))), &names, place);
        if edit.before.is_none() && edit.after.is_none() {
            self.report(place.problem("an entry of `diff` needs `before`, `after` or both"));
        }
    }

    /// A step of `snapshot`, `do` or `undo`.
    fn call(&mut self, step: &Step, kind: &str, names: &Names, place: &Place) {
        if let Some(target) = self.listed_step(step, names, place) {
            self.reaches(kind, &target, &place.at("use"));
        }
        let mut commands = self.bundle.adapters.values().filter_map(|adapter| adapter.commands.get(&step.uses));
        let is_computed = commands.any(|command| matches!(command.program, Some(Program::Rhai(_, _))));
        if is_computed || self.bundle.skills.contains_key(&step.uses) {
            let problem = place.at("use").problem("only a tool that runs on the host can stand here");
            self.report(problem.hint("move it to `steps`"));
        }
    }

    fn validation(&mut self, step: &Step, kind: &str, names: &Names, place: &Place) {
        let Some(target) = self.listed_step(step, names, place) else { return };
        self.spreads(kind, &target, &place.at("use"));
        let skills = self.bundle.with_inner_skills([&step.uses]);
        let findings = || skills.iter().flat_map(|skill| &skill.findings);
        for (index, id) in step.only.iter().enumerate() {
            self.known("finding of this skill", id, findings().map(|(id, _)| id), &place.at("only").at(index));
        }
        if step.only.is_empty() && !findings().any(|(_, rule)| rule.severity.matters()) {
            let problem = place.at("use").problem(format!("`{}` could never fail a validation", step.uses));
            self.report(problem.hint("use a skill with a finding of severity `warning` or `critical`"));
        }
    }

    pub(super) fn listed_step(&mut self, step: &Step, names: &Names, place: &Place) -> Option<String> {
        for key in ["after", "repeat", "earlier"].into_iter().filter(|key| place.at(key).is_written()) {
            self.report(place.at(key).key_problem(format!("this list runs once and in order, so it has no `{key}`")));
        }
        self.step(step, names, place)
    }
}
