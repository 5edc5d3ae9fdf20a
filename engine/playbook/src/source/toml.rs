//! Reads TOML.

use std::ops::Range;

use serde_json::{Map, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Code, Document, MAX_DEPTH, Position, Problem, child};

pub(super) fn read(document: &mut Document) -> Result<Value, Problem> {
    let text = document.text.clone();
    let root = DeTable::parse(&text)
        .map_err(|error| Problem::at(document, error.span().unwrap_or(0..0), error.message()).is(Code::Syntax))?;
    flatten(document, Spanned::new(0..0, DeValue::Table(root.into_inner())), String::new(), None)
}

fn flatten(
    document: &mut Document,
    node: Spanned<DeValue>,
    pointer: String,
    key: Option<Range<usize>>,
) -> Result<Value, Problem> {
    let span = node.span();
    if pointer.matches('/').count() > MAX_DEPTH {
        return Err(
            Problem::at(document, span, format!("values nest deeper than the limit of {MAX_DEPTH}")).is(Code::Limit)
        );
    }
    let value = match node.into_inner() {
        DeValue::String(text) => text.into_owned().into(),
        DeValue::Boolean(value) => value.into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Float(number) => document.decimal(number.as_str().parse().unwrap_or(f64::NAN), span.clone()),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_err(|_| Problem::at(document, span.clone(), "this number is too large").is(Code::Limit))?
            .into(),
        DeValue::Array(items) => {
            let item = |(index, item)| flatten(document, item, format!("{pointer}/{index}"), None);
            items.into_iter().enumerate().map(item).collect::<Result<_, _>>()?
        }
        DeValue::Table(table) => {
            // The order in which things were written matters, and the parser's map is sorted.
            let mut entries: Vec<_> = table.into_iter().collect();
            entries.sort_by_key(|(key, _)| key.span().start);
            let mut map = Map::new();
            for (key, value) in entries {
                let value = flatten(document, value, child(&pointer, key.get_ref()), Some(key.span()))?;
                map.insert(key.into_inner().into_owned(), value);
            }
            map.into()
        }
    };
    document.positions.insert(pointer, Position { key, value: span });
    Ok(value)
}
