//! Checks tools, and the types and parameters that anything can declare.

use super::Checker;
use crate::expr::Names;
use crate::output::UNREAD;
use crate::source::{Code, Place};
use crate::syntax::{Params, Tool, Type};

impl Checker<'_> {
    pub(super) fn types(&mut self) {
        for (name, named) in &self.bundle.types {
            let place = self.place("type", name);
            if Type::BUILT_IN.iter().any(|(built_in, _)| built_in == name) {
                self.report(place.key_problem(format!("`{name}` is a built-in type")));
            }
            match named.pattern.compile() {
                Ok(pattern) if pattern.is_match(&named.example) => {}
                Ok(_) => self.report(place.at("example").problem("the example does not match the pattern")),
                Err(reason) => self.report(place.at("pattern").problem(reason)),
            }
        }
    }

    pub(super) fn tool(&mut self, name: &str, tool: &Tool) {
        let place = self.place("tool", name);
        if self.kind(&tool.target, &place.at("target")) {
            let names = self.names_on(&tool.target);
            self.given(name, &tool.params, &tool.with, &names, &place);
            self.condition(&tool.when, &names, &place.at("when"));
        }
        self.requires(&tool.requires, &place);
        self.params(&tool.params, "", &place);
        self.written_type(&tool.result(), &place.at("returns"));
        if tool.returns.contains_key(UNREAD) {
            let problem = place.at("returns").at(UNREAD).key_problem(format!("`{UNREAD}` is no field of a result"));
            self.report(problem.hint("any command may print it, to say that its answer is partial"));
        }
        if self.bundle.skills.contains_key(name) {
            self.report(place.key_problem(format!("a skill is also named `{name}`")).is(Code::DuplicateName));
        }
        if !self.bundle.adapters.values().any(|adapter| adapter.commands.contains_key(name)) {
            let problem = place.key_problem(format!("no adapter has a command for `{name}`"));
            self.report(problem.hint("add it under an adapter's `commands`"));
        }
    }

    /// Checks the `params` of something about a target of this kind, and gives their types.
    pub(super) fn params(&mut self, params: &Params, kind: &str, owner: &Place) -> Names {
        self.params_at(params, kind, &owner.at("params"))
    }

    pub(super) fn params_at(&mut self, params: &Params, kind: &str, list: &Place) -> Names {
        for (name, param) in params {
            let place = list.at(name);
            self.free_name(name, kind, &place);
            let type_place = if place.at("type").is_written() { place.at("type") } else { place.clone() };
            if !self.written_type(&param.0.kind, &type_place) {
                continue;
            }
            for (key, value) in [("default", &param.0.default), ("min", &param.0.min), ("max", &param.0.max)] {
                if let Some(Err(reason)) = value.clone().map(|value| param.accept(Some(value), &self.bundle.types)) {
                    self.report(place.at(key).problem(reason).is(Code::WrongValue));
                }
            }
        }
        params.iter().map(|(name, param)| (name.clone(), param.0.kind.clone())).collect()
    }

    /// Whether every type that it names is known.
    pub(super) fn written_type(&mut self, kind: &Type, place: &Place) -> bool {
        match kind {
            Type::Named(name) => {
                let built_in = Type::BUILT_IN.map(|(name, _)| name.to_owned());
                self.known("type", name, built_in.iter().chain(self.bundle.types.keys()), place)
            }
            Type::Optional(inner) => self.written_type(inner, place),
            Type::List(item) => self.written_type(item, &place.at(0)),
            Type::Record(fields) => {
                fields.iter().filter(|(name, field)| !self.written_type(field, &place.at(name))).count() == 0
            }
            _ => true,
        }
    }
}
