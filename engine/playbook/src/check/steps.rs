//! Checks steps: what they use, their arguments, and their order.

use indexmap::IndexMap;
use wpdoctor_core::Risk;

use super::{Checker, loops};
use crate::expr::Names;
use crate::source::{Code, Place};
use crate::syntax::{Params, Step, Steps, Template, Type};

/// How many skills deep the fields of a result are checked. It also ends a walk through skills that
/// use each other, which is reported elsewhere.
const DEPTH: usize = 3;

impl Checker<'_> {
    /// Checks the `steps` of something about a target of this kind, and adds their results to `names`.
    pub(super) fn reads(&mut self, steps: &Steps, kind: &str, names: &mut Names, owner: &Place) {
        names.extend(steps.iter().map(|(name, step)| (name.clone(), self.result(step, DEPTH))));
        for (name, step) in steps {
            let place = owner.at("steps").at(name);
            self.free_name(name, kind, &place);
            if owner.at("params").at(name).is_written() {
                self.report(place.key_problem(format!("a parameter is also named `{name}`")).is(Code::DuplicateName));
            }
            if let Some(target) = self.step(step, names, &place) {
                self.reaches(kind, &target, &place.at("use"));
            }
            if let Some(tool) = self.bundle.tools.get(&step.uses).filter(|tool| tool.risk > Risk::R0) {
                let problem = place.at("use").problem(format!("steps only read, and `{}` is {}", step.uses, tool.risk));
                self.report(problem.hint("use it in an operation's `change`").is(Code::Unsafe));
            }
            if !step.only.is_empty() && self.bundle.skills.contains_key(&step.uses) {
                self.report(place.at("only").key_problem("only a validating skill has `only`"));
            }
            if step.earlier.is_some() && self.bundle.skills.contains_key(&step.uses) {
                self.report(place.at("earlier").key_problem("only a tool has earlier answers"));
            }
            for (index, other) in step.after.iter().enumerate() {
                self.known("step", other, steps.keys(), &place.at("after").at(index));
            }
            let until = step.repeat.as_ref().and_then(|repeat| repeat.until.as_ref());
            self.condition(until, names, &place.at("repeat").at("until"));
            if loops(name, |name| steps[name].waits_for(name, steps).collect()) {
                let problem = place.key_problem(format!("the step `{name}` waits for itself"));
                self.report(problem.hint("a step waits for each step that it mentions").is(Code::Cycle));
            }
        }
    }

    /// Checks one step's `use`, `with` and `when`, and gives the kind of target that it works on.
    pub(super) fn step(&mut self, step: &Step, names: &Names, place: &Place) -> Option<String> {
        let (tools, skills) = (&self.bundle.tools, &self.bundle.skills);
        self.condition(&step.when, names, &place.at("when"));
        if !step.only.is_empty() && tools.contains_key(&step.uses) {
            self.report(place.at("only").key_problem("only a validating skill has `only`"));
        }
        if !tools.contains_key(&step.uses) && !skills.contains_key(&step.uses) {
            self.known("tool or skill", &step.uses, tools.keys().chain(skills.keys()), &place.at("use"));
        }
        let tool = tools.get(&step.uses).map(|tool| (&tool.params, &tool.target));
        let (params, target) = tool.or(skills.get(&step.uses).map(|skill| (&skill.params, &skill.target)))?;
        self.arguments(&step.uses, params, &step.with, names, place);
        Some(target.clone())
    }

    pub(super) fn reaches(&mut self, from: &str, to: &str, place: &Place) {
        if [from, to].iter().all(|kind| self.bundle.kinds.contains_key(*kind)) && !self.reach(from).contains(to) {
            self.report(place.problem(format!("this works on a {to}, and a {from} does not link to one")));
        }
    }

    /// Checks the `with` of something that runs `callee`.
    pub(super) fn arguments(
        &mut self,
        callee: &str,
        params: &Params,
        with: &IndexMap<String, Template>,
        names: &Names,
        caller: &Place,
    ) {
        self.given(callee, params, with, names, caller);
        let own = self.bundle.tools.get(callee).map(|tool| &tool.with);
        let is_given = |name: &String| own.into_iter().chain([with]).any(|with| with.contains_key(name));
        for (name, _) in params.iter().filter(|(name, param)| param.is_required() && !is_given(name)) {
            let problem = caller.word_problem(callee, format!("`{callee}` needs the parameter `{name}`"));
            self.report(problem.hint("give it under `with`").is(Code::MissingKey));
        }
    }

    /// The same, for a `with` that need not be complete.
    pub(super) fn given(
        &mut self,
        callee: &str,
        params: &Params,
        with: &IndexMap<String, Template>,
        names: &Names,
        caller: &Place,
    ) {
        for (name, value) in with {
            let place = caller.at("with").at(name);
            let given = self.template(value, names, &place);
            let Some(param) = params.get(name) else {
                let problem = place.key_problem(format!("`{callee}` has no parameter `{name}`"));
                self.report(problem.suggesting(name, params.keys()));
                continue;
            };
            let wanted = param.0.kind.required();
            let is_compound = |kind: &Type| matches!(kind, Type::List(_) | Type::Record(_));
            if let Template::Constant(value) = value
                && let Err(reason) = param.accept(Some(value.clone()), &self.bundle.types)
            {
                self.report(place.problem(reason).is(Code::WrongValue));
            } else if is_compound(&given) && !is_compound(wanted) && *wanted != Type::Any {
                self.report(
                    place.problem(format!("`{name}` takes {wanted}, and this is {given}")).is(Code::WrongValue),
                );
            }
        }
    }

    fn result(&self, step: &Step, depth: usize) -> Type {
        match (self.bundle.tools.get(&step.uses), self.bundle.skills.get(&step.uses)) {
            (Some(tool), _) => tool.result(),
            (None, Some(skill)) if depth > 0 => {
                let inner = skill.steps.iter().map(|(name, step)| (name.clone(), self.result(step, depth - 1)));
                Type::Record(inner.collect())
            }
            _ => Type::Any,
        }
    }
}
