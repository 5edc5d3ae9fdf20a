//! Reads a command's standard output into the fields that its tool declares.

use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::syntax::{Parse, Type};

/// Where output was cut, its last record is incomplete and is left out.
pub(crate) fn parse(
    format: &Parse,
    output: &str,
    cut: bool,
    returns: &IndexMap<String, Type>,
) -> Result<Map<String, Value>, String> {
    let whole_lines = if cut { &output[..output.rfind('\n').unwrap_or(0)] } else { output };
    let lines = whole_lines.lines().filter(|line| !line.trim().is_empty());
    let mut fields = Map::new();
    let mut add = |name: &str, value: Value| merge(&mut fields, name, value, returns);
    match format {
        Parse::Text => add("text", output.trim_end_matches(['\r', '\n']).into()),
        Parse::Ini => {
            lines
                .filter_map(|line| line.split_once('='))
                .for_each(|(name, value)| add(name.trim(), value.trim().into()));
        }
        Parse::Table(columns) => {
            for line in lines {
                add("rows", columns.iter().zip(line.splitn(columns.len(), '\t')).collect());
            }
        }
        Parse::Regex(pattern) => {
            for found in lines.filter_map(|line| pattern.anywhere.captures(line)) {
                let names = pattern.anywhere.capture_names().flatten();
                add("rows", names.filter_map(|name| Some((name, found.name(name)?.as_str()))).collect());
            }
        }
        Parse::Json => {
            for object in serde_json::Deserializer::from_str(output).into_iter::<Map<String, Value>>() {
                match object {
                    Ok(object) => object.into_iter().for_each(|(name, value)| add(&name, value)),
                    Err(error) if cut && error.is_eof() => break,
                    Err(error) => return Err(format!("it is not JSON: {error}")),
                }
            }
        }
    }
    Ok(fields)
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
