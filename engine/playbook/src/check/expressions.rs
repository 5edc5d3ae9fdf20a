//! What each expression may name, and the checking of templates and conditions against that.

use indexmap::IndexSet;
use serde_json::Value;
use wpdoctor_core::HOST;

use super::Checker;
use crate::bundle::closure;
use crate::expr::{Expr, Mistake, Names, Part};
use crate::source::{Code, Place};
use crate::syntax::{Condition, Template, Type};

impl<'a> Checker<'a> {
    /// The kind, those that it links to, and the host.
    pub(super) fn reach<'k>(&self, kind: &'k str) -> IndexSet<&'k str>
    where
        'a: 'k,
    {
        let kinds = &self.bundle.kinds;
        closure([kind, HOST], |kind| kinds.get(kind).iter().flat_map(|kind| &kind.links).map(String::as_str).collect())
    }

    /// Whether something written for `to` can be spread from a target of the kind `from`.
    pub(super) fn spreads(&mut self, from: &str, to: &str, place: &Place) {
        let known = [from, to].iter().all(|kind| self.bundle.kinds.contains_key(*kind));
        if known && !self.reach(from).contains(to) && !self.reach(to).contains(from) {
            self.report(place.problem(format!("this works on a {to}, and no link joins that to a {from}")));
        }
    }

    pub(super) fn facts(&self, kind: &str) -> Type {
        let Some(kind) = self.bundle.kinds.get(kind) else { return Type::Any };
        let facts = kind.facts.iter().map(|name| (name.clone(), Type::Any));
        Type::Record(facts.chain(["name", "key"].map(|name| (name.to_owned(), Type::Text))).collect())
    }

    /// What any expression about a target of this kind can name.
    pub(super) fn names_on(&self, kind: &str) -> Names {
        let run = [
            ("id", Type::Text),
            ("now", Type::Time),
            ("since", Type::Time),
            ("until", Type::Optional(Type::Time.into())),
            ("past", Type::Boolean),
            ("window", Type::Duration),
            ("rollout", Type::Boolean),
            ("unreachable", Type::Optional(Type::Text.into())),
            ("set", Type::Any),
        ];
        let services = self.bundle.kinds.keys().map(|kind| (kind.clone(), Type::List(Box::new(self.facts(kind)))));
        let mut names: Names = self.reach(kind).iter().map(|kind| (kind.to_string(), self.facts(kind))).collect();
        names.extend(self.bundle.params.iter().map(|(name, param)| (name.clone(), param.0.kind.clone())));
        names.insert("run".into(), Type::Record(run.into_iter().map(|(name, kind)| (name.into(), kind)).collect()));
        names.insert("services".into(), Type::Record(services.collect()));
        names
    }

    /// Checks the name of a parameter, step or argument. It may hide a linked kind, but nothing that
    /// its own file is about.
    pub(super) fn free_name(&mut self, name: &str, kind: &str, place: &Place) {
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_word {
            let problem = place.key_problem(format!("an expression could not name `{name}`"));
            self.report(problem.hint("use letters, digits and `_`"));
        } else if [kind, HOST, "run", "services", "row", "rows", "subject"].contains(&name) {
            self.report(
                place.key_problem(format!("`{name}` already means something here")).hint("choose another name"),
            );
        }
    }

    pub(super) fn template(&mut self, template: &Template, names: &Names, place: &Place) -> Type {
        match template {
            Template::Constant(Value::Bool(_)) => Type::Boolean,
            Template::Constant(_) => Type::Any,
            Template::Whole(expr) => self.expr(expr, names, place),
            Template::Text(parts) => {
                for part in parts {
                    if let Part::Insert(expr) = part {
                        self.expr(expr, names, place);
                    }
                }
                Type::Text
            }
            Template::List(items) => {
                self.templates(items.iter().enumerate(), names, place);
                Type::List(Box::new(Type::Any))
            }
            Template::Map(fields) => {
                let field = |(name, field): (&String, _)| (name.clone(), self.template(field, names, &place.at(name)));
                Type::Record(fields.iter().map(field).collect())
            }
            Template::Broken(reason) => {
                self.report(place.problem(reason).is(Code::Expression));
                Type::Any
            }
        }
    }

    /// Checks each template at its own key within `place`.
    pub(super) fn templates<'t>(
        &mut self,
        templates: impl IntoIterator<Item = (impl ToString, &'t Template)>,
        names: &Names,
        place: &Place,
    ) {
        for (key, template) in templates {
            self.template(template, names, &place.at(key));
        }
    }

    pub(super) fn condition<'c>(&mut self, condition: impl Into<Option<&'c Condition>>, names: &Names, place: &Place) {
        let Some(Condition(expr)) = condition.into() else { return };
        let kind = self.expr(expr, names, place);
        if !matches!(kind, Type::Boolean | Type::Any) {
            let problem = place.problem(format!("a condition gives true or false, and this gives {kind}"));
            self.report(problem.hint("compare it with something, as in `| length > 0`").is(Code::Expression));
        }
    }

    /// The type of one of the rows that the template gives.
    pub(super) fn row(&mut self, rows: &Template, names: &Names, place: &Place) -> Type {
        match self.template(rows, names, place) {
            Type::List(row) => *row,
            one => one,
        }
    }

    fn expr(&mut self, expr: &Expr, names: &Names, place: &Place) -> Type {
        let (kind, mistakes) = expr.infer(names);
        for Mistake { word, message, hint } in mistakes {
            self.report(place.word_problem(&word, message).hinting(hint).is(Code::Expression));
        }
        kind
    }
}
