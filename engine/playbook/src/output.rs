//! Reads a command's standard output into the fields that its tool declares.

use std::ops::{Range, RangeInclusive};

use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::syntax::{Parse, Type, plain_text};

#[derive(Default)]
pub(crate) struct Parsed {
    pub fields: Map<String, Value>,
    pub sources: Vec<Source>,
    /// Why the command says that its answer is only a part.
    pub unread: Vec<String>,
}

/// The field by which any command can say what it could not read.
pub(crate) const UNREAD: &str = "unread";

/// Where in the output a field, or some items of a list, were written.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    /// The field's name, after those of any inner skill's steps.
    pub path: Vec<String>,
    pub items: Option<Range<usize>>,
    pub lines: RangeInclusive<usize>,
}

/// Where output was cut, its last record is incomplete and is left out.
pub(crate) fn parse(
    format: &Parse,
    output: &str,
    cut: bool,
    returns: &IndexMap<String, Type>,
) -> Result<Parsed, String> {
    let whole_lines = if cut { &output[..output.rfind('\n').unwrap_or(0)] } else { output };
    let lines = (1..).zip(whole_lines.lines()).filter(|(_, line)| !line.trim().is_empty());
    let mut parsed = Parsed::default();
    let mut add = |lines: RangeInclusive<usize>, name: &str, value: Value| {
        if name == UNREAD {
            return parsed.unread.push(plain_text(&value));
        }
        let length = |fields: &Map<String, Value>| fields.get(name).and_then(Value::as_array).map(Vec::len);
        let before = length(&parsed.fields).unwrap_or(0);
        merge(&mut parsed.fields, name, value, returns);
        parsed.sources.push(Source {
            path: vec![name.into()],
            items: length(&parsed.fields).map(|end| before..end),
            lines,
        });
    };
    match format {
        Parse::Text => add(1..=output.lines().count(), "text", output.trim_end_matches(['\r', '\n']).into()),
        Parse::Ini => {
            for (at, line) in lines {
                line.split_once('=')
                    .into_iter()
                    .for_each(|(name, value)| add(at..=at, name.trim(), value.trim().into()));
            }
        }
        Parse::Table(columns) => {
            for (at, line) in lines {
                add(at..=at, "rows", columns.iter().zip(line.splitn(columns.len(), '\t')).collect());
            }
        }
        Parse::Regex(pattern) => {
            for (at, found) in lines.filter_map(|(at, line)| Some((at, pattern.0.captures(line)?))) {
                let names = pattern.0.capture_names().flatten();
                add(at..=at, "rows", names.filter_map(|name| Some((name, found.name(name)?.as_str()))).collect());
            }
        }
        Parse::Json => {
            let mut objects = serde_json::Deserializer::from_str(output).into_iter::<Map<String, Value>>();
            let (mut start, mut last_line) = (0, 1);
            while let Some(object) = objects.next() {
                let object = match object {
                    Ok(object) => object,
                    Err(error) if cut && error.is_eof() => break,
                    Err(error) => return Err(format!("it is not JSON: {error}")),
                };
                let text = &output[start..objects.byte_offset()];
                (start, last_line) = (objects.byte_offset(), last_line + text.matches('\n').count());
                let first_line = last_line - text.trim_start().matches('\n').count();
                object.into_iter().for_each(|(name, value)| add(first_line..=last_line, &name, value));
            }
        }
    }
    Ok(parsed)
}

fn merge(fields: &mut Map<String, Value>, name: &str, value: Value, returns: &IndexMap<String, Type>) {
    let Some(kind) = returns.get(name) else { return };
    let slot =
        fields.entry(name).or_insert(if let Type::List(_) = kind { Value::Array(Vec::new()) } else { Value::Null });
    match (kind, slot, value) {
        (_, _, Value::Null) => {}
        (Type::List(_), Value::Array(items), Value::Array(more)) => items.extend(more),
        (Type::List(_), Value::Array(items), item) => items.push(item),
        (_, Value::Object(record), Value::Object(more)) => record.extend(more),
        (_, slot, value) => *slot = value,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{from_value, json};

    use super::*;

    fn read(format: Value, output: &str, cut: bool) -> Result<Value, String> {
        let returns = from_value(json!({ "rows": ["any"], "state": "text", "text": "text" })).unwrap();
        parse(&from_value(format).unwrap(), output, cut, &returns).map(|parsed| parsed.fields.into())
    }

    #[test]
    fn each_format_gives_only_the_declared_fields() {
        let rows = json!({ "rows": [{ "name": "a", "size": "1" }, { "name": "b c", "size": "2" }] });
        for (format, output, fields) in [
            (json!("json"), r#"{"rows": 1, "other": 2} {"rows": [2, 3]}"#, json!({ "rows": [1, 2, 3] })),
            (json!("ini"), "other=1\r\n\r\n state = a=b \r\n", json!({ "state": "a=b" })),
            (json!("text"), " two\nlines\n", json!({ "text": " two\nlines" })),
            (json!({ "table": ["name", "size"] }), "a\t1\r\n\nb c\t2", rows.clone()),
            (json!({ "regex": r"^(?<name>.+): (?<size>\d+)" }), "a: 1\nnoise\nb c: 2\n", rows),
        ] {
            assert_eq!(read(format, output, false), Ok(fields));
        }
    }

    #[test]
    fn json_that_stops_short_is_an_error_unless_it_was_cut() {
        assert!(read(json!("json"), r#"{"rows": [1"#, false).is_err());
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn output_cut_anywhere_gives_whole_rows_only(
            names in prop::collection::vec("[a-zé{}\"]{1,6}", 1..6), at: prop::sample::Index,
        ) {
            let rows: Vec<_> = names.iter().map(|name| json!({ "name": name })).collect();
            let as_json = rows.iter().map(|row| format!("{}\n", json!({ "rows": row }))).collect();
            for (format, output) in [(json!("json"), as_json), (json!({ "table": ["name"] }), names.join("\n") + "\n")] {
                let output: String = output;
                let kept = &output[..output.floor_char_boundary(at.index(output.len()))];
                let read = read(format, kept, true).unwrap()["rows"].as_array().cloned().unwrap_or_default();
                prop_assert!(rows.starts_with(&read) && read.len() >= kept.matches('\n').count());
            }
        }
    }
}
