//! Reads YAML, within limits on nesting and aliases.

use std::fmt;
use std::ops::Range;

use serde::de::{DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_saphyr::{Location, Options, Spanned, UserMessageFormatter};

use super::{Code, Document, MAX_DEPTH, Position, Problem, child, offset_of};

pub(super) fn read(document: &mut Document) -> Result<Value, Problem> {
    let limits = serde_saphyr::budget! { max_depth: MAX_DEPTH, flow_nesting_limit: MAX_DEPTH, max_aliases: 200 };
    match serde_saphyr::from_str_with_options(&document.text, options(limits)) {
        Ok(root) => Ok(flatten(document, root, String::new(), None)),
        Err(error) => Err(explain(document, &error).is(code_of(&error))),
    }
}

/// Reads a file that a program wrote, such as a recording, and that may be larger than a playbook.
pub fn read_large_yaml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let limits = serde_saphyr::budget! { max_depth: MAX_DEPTH, flow_nesting_limit: MAX_DEPTH, max_aliases: 0 };
    serde_saphyr::from_str_with_options(text, options(limits)).map_err(|error| error.to_string())
}

/// The library that reads also writes, so that both agree on which text needs quotes.
pub fn write_large_yaml(value: &impl Serialize) -> Result<String, String> {
    let whole_lines = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX };
    serde_saphyr::to_string_with_options(value, whole_lines).map_err(|error| error.to_string())
}

fn options(budget: Option<serde_saphyr::Budget>) -> Options {
    serde_saphyr::options! {
        budget: budget,
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: 20_000 },
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        with_snippet: false,
    }
}

fn code_of(error: &serde_saphyr::Error) -> Code {
    let message = error.render_with_formatter(&UserMessageFormatter);
    if ["limit", "too large"].iter().any(|words| message.contains(words)) { Code::Limit } else { Code::Syntax }
}

fn explain(document: &Document, error: &serde_saphyr::Error) -> Problem {
    // An error in the syntax has a line and a column, but no span.
    let span = error.location().map_or(0..0, |location| {
        let start = offset_of(&document.text, location.line() as usize, location.column() as usize);
        start..start + span_of(&location).len()
    });
    let message = error.render_with_formatter(&UserMessageFormatter);
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    let problem = Problem::at(document, span.clone(), message);
    let line = document.text.lines().nth(problem.line - 1).unwrap_or_default();
    match [": {{", "- {{", "[{{", ", {{"].iter().any(|opening| line.contains(opening)) {
        true => Problem::at(document, span, "YAML reads an unquoted `{{` as a map").hint("put the value in quotes"),
        false => problem,
    }
}

fn span_of(location: &Location) -> Range<usize> {
    let start = location.span().byte_offset().unwrap_or(0) as usize;
    start..start + location.span().byte_len().unwrap_or(0) as usize
}

fn flatten(document: &mut Document, node: Spanned<Node>, pointer: String, key: Option<Range<usize>>) -> Value {
    let span = span_of(&node.referenced);
    let value = match node.value {
        Node::Plain(value) => value,
        Node::Decimal(number) => document.decimal(number, span_of(&node.defined)),
        Node::List(items) => {
            let item = |(index, item)| flatten(document, item, format!("{pointer}/{index}"), None);
            items.into_iter().enumerate().map(item).collect()
        }
        Node::Map(entries) => {
            let entry = |(key, value): (Spanned<String>, _)| {
                let value = flatten(document, value, child(&pointer, &key.value), Some(span_of(&key.referenced)));
                (key.value, value)
            };
            entries.into_iter().map(entry).collect::<Map<_, _>>().into()
        }
    };
    document.positions.insert(pointer, Position { key, value: span });
    value
}

enum Node {
    Plain(Value),
    Decimal(f64),
    List(Vec<Spanned<Node>>),
    Map(Vec<(Spanned<String>, Spanned<Node>)>),
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

macro_rules! plain {
    ($($method:ident $type:ty,)*) => {$(
        fn $method<E>(self, value: $type) -> Result<Node, E> {
            Ok(Node::Plain(value.into()))
        }
    )*};
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    plain! { visit_bool bool, visit_i64 i64, visit_u64 u64, visit_str &str, }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        Ok(Node::Decimal(number))
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Plain(Value::Null))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Map)
    }
}
