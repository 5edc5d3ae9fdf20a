//! Expressions: minijinja's, strict, and compiled when they are first needed.

mod filters;
mod infer;
mod template;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use minijinja::machinery::{ast, parse_expr};
use minijinja::value::ValueKind;
use minijinja::{Environment, Expression, UndefinedBehavior, Value};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

pub(crate) use infer::{Mistake, Names};
pub(crate) use template::Part;
pub use template::Template;

use crate::syntax::{plain_text, schema};

const MAX_LENGTH: usize = 2000;
const FUEL: u64 = 1_000_000;

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(FUEL));
    filters::add_to(&mut environment);
    environment
});

/// One that can't be read is kept with its error, so that the checker can report it at its place.
#[derive(Debug)]
pub(crate) struct Expr {
    pub source: String,
    pub names: BTreeSet<String>,
    /// It takes kilobytes, and a process works out few of a bundle's thousands of expressions.
    compiled: OnceLock<Box<Result<Expression<'static, 'static>, String>>>,
}

impl Expr {
    fn new(source: &str) -> Self {
        let source = source.trim().to_owned();
        let names = parse(&source).map(|tree| infer::names_in(&tree)).unwrap_or_default();
        Self { source, names, compiled: OnceLock::new() }
    }

    fn compiled(&self) -> &Result<Expression<'static, 'static>, String> {
        let compile = || ENVIRONMENT.compile_expression_owned(self.source.clone()).map_err(|error| reason(&error));
        self.compiled.get_or_init(|| parse(&self.source).and_then(|_| compile()).into())
    }

    /// What it names, with the fields that follow each name, as in `probe.replies`.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        self.compiled().iter().flat_map(|expression| expression.undeclared_variables(true))
    }

    /// The result may be undefined; an undefined value that is put to any use is an error.
    pub fn eval(&self, lookup: impl Fn(&str) -> Option<Value>) -> Result<Value, String> {
        let context = self.names.iter().filter_map(|name| Some((name.clone(), lookup(name)?)));
        let context: std::collections::BTreeMap<_, _> = context.collect();
        self.compiled().as_ref()?.eval(Value::from(context)).map_err(|error| reason(&error))
    }
}

fn parse(source: &str) -> Result<ast::Expr<'_>, String> {
    if source.len() > MAX_LENGTH {
        return Err(format!("it is over the limit of {MAX_LENGTH} bytes"));
    }
    parse_expr(source).map_err(|error| reason(&error))
}

fn reason(error: &minijinja::Error) -> String {
    match error.kind() {
        minijinja::ErrorKind::UndefinedError => "a value is missing".into(),
        kind => error.detail().map_or_else(|| kind.to_string(), str::to_owned),
    }
}

/// A bare expression that gives `true` or `false`.
#[derive(Debug, Deserialize)]
#[serde(from = "serde_json::Value")]
pub struct Condition(pub(crate) Expr);

schema!(Condition, { "type": ["string", "boolean"] });

impl From<serde_json::Value> for Condition {
    fn from(written: serde_json::Value) -> Self {
        Self(Expr::new(&plain_text(&written)))
    }
}

impl Condition {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.names.iter().map(String::as_str)
    }
}

/// Nulls are left out, so that a missing value has one form in expressions: undefined.
pub(crate) fn from_json(value: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match value {
        Json::Null => Value::UNDEFINED,
        Json::Array(items) => items.iter().filter(|item| !item.is_null()).map(from_json).collect::<Vec<_>>().into(),
        Json::Object(fields) => record(
            fields.iter().filter(|(_, field)| !field.is_null()).map(|(name, field)| (name.as_str(), from_json(field))),
        ),
        scalar => Value::from(minijinja::value::Serde(scalar)),
    }
}

pub(crate) fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let fields = fields.into_iter().map(|(name, value)| (name.to_owned(), value));
    Value::from(fields.collect::<std::collections::BTreeMap<_, _>>())
}

pub(crate) fn to_json(value: &Value) -> serde_json::Value {
    match value.kind() {
        ValueKind::Number if !value.is_integer() => {
            f64::try_from(value.clone()).map(crate::units::number).unwrap_or_default()
        }
        _ => serde_json::to_value(value).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_looked_up_wherever_it_stands() {
        let expr = Expr::new("a[b:c] ~ d | default(e, true) if f is in(g) else {h: [i, (j, k)]}[l] + -m < n < o");
        assert_eq!(String::from_iter(expr.names), "abcdefghijklmno");
    }
}
