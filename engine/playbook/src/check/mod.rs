//! Checks a bundle like a program: every name, argument, field and risk, before anything runs.

mod adapters;
mod causes;
mod changes;
mod expressions;
mod operations;
mod policies;
mod skills;
mod steps;
mod tools;
mod warnings;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use self::warnings::{causes_reached_from, warnings};
use crate::bundle::{Bundle, closure};
use crate::parts::Places;
use crate::source::{Place, Problem};
use crate::syntax::Type;

/// A kind of target, one of its facts, and that fact's type.
type Fact = (String, String, Type);

pub(crate) fn bundle<'a>(bundle: &'a Bundle, places: &'a Places<'a>) -> (Vec<Problem>, Vec<Fact>) {
    let yields = bundle.adapters.values().flat_map(|adapter| &adapter.discover).flat_map(|found| found.yields.values());
    let capabilities = yields.flat_map(|rule| rule.capabilities.keys()).collect();
    let mut checker = Checker { bundle, places, capabilities, problems: Vec::new(), fact_types: Vec::new() };
    checker.policies();
    checker.types();
    bundle.tools.iter().for_each(|(name, tool)| checker.tool(name, tool));
    bundle.adapters.values().for_each(|adapter| checker.adapter(adapter));
    bundle.skills.values().for_each(|skill| checker.skill(skill));
    bundle.causes.values().for_each(|cause| checker.cause(cause));
    bundle.operations.values().for_each(|operation| checker.operation(operation));
    (checker.problems, checker.fact_types)
}

struct Checker<'a> {
    bundle: &'a Bundle,
    places: &'a Places<'a>,
    /// Those that some adapter can discover.
    capabilities: BTreeSet<&'a String>,
    problems: Vec<Problem>,
    fact_types: Vec<Fact>,
}

impl<'a> Checker<'a> {
    fn place(&self, noun: &'static str, name: &str) -> Place<'a> {
        self.places[&(noun, name.to_owned())].clone()
    }

    fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// Whether `name` is one of the `choices`. If it is not, that is reported.
    fn known<'c>(
        &mut self,
        noun: &str,
        name: &str,
        choices: impl IntoIterator<Item = &'c String> + Clone,
        place: &Place,
    ) -> bool {
        let known = choices.clone().into_iter().any(|choice| choice == name);
        if !known {
            self.report(place.word_problem(name, format!("no {noun} is named `{name}`")).suggesting(name, choices));
        }
        known
    }

    /// The same, without a search through a large map.
    fn defined<T>(&mut self, noun: &str, name: &str, all: &BTreeMap<String, T>, place: &Place) -> bool {
        all.contains_key(name) || self.known(noun, name, all.keys(), place)
    }

    fn role(&mut self, name: &str, place: &Place) {
        self.known("role", name, self.bundle.roles.keys(), place);
    }

    fn kind(&mut self, name: &str, place: &Place) -> bool {
        self.known("kind of target", name, self.bundle.kinds.keys(), place)
    }

    fn requires(&mut self, names: &[String], owner: &Place) {
        for (index, name) in
            Vec::from_iter(names.iter().enumerate().filter(|(_, name)| !self.capabilities.contains(name)))
        {
            self.known("capability", name, self.capabilities.clone(), &owner.at("requires").at(index));
        }
    }
}

/// Whether following `next` from `start` leads back to it.
fn loops<'n>(start: &'n str, next: impl Fn(&'n str) -> Vec<&'n str>) -> bool {
    closure(next(start), &next).contains(start)
}
