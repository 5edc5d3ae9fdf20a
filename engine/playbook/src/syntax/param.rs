//! Parameters, and the binding of values to them.

use std::borrow::Cow;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Type, plain_text};
use crate::types::NamedTypes;

pub type Params = IndexMap<String, Param>;

/// Written as its type alone, or in full.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Value")]
pub struct Param(pub FullParam);

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FullParam {
    /// Such as `text`, `integer`, `size`, `duration` or `[text]`.
    #[serde(rename = "type")]
    pub kind: Type,
    /// Its value where none is given.
    pub default: Option<Value>,
    /// Whether it may have no value at all.
    #[serde(default)]
    pub optional: bool,
    /// Its least value.
    pub min: Option<Value>,
    /// Its greatest value.
    pub max: Option<Value>,
    /// What it means, for the run form.
    pub summary: Option<String>,
}

impl Param {
    pub fn is_required(&self) -> bool {
        let FullParam { kind, default, optional, .. } = &self.0;
        default.is_none() && !optional && !matches!(kind, Type::Optional(_))
    }

    /// The value to use, given the one that was passed, if any. Null means that there is none.
    pub(crate) fn accept(&self, given: Option<Value>, named: &NamedTypes) -> Result<Value, String> {
        let FullParam { kind, default, min, max, .. } = &self.0;
        let Some(value) = given.filter(|value| !value.is_null()).or_else(|| default.clone()) else {
            return if self.is_required() { Err("the value is missing".into()) } else { Ok(Value::Null) };
        };
        let value = kind.coerce(value, named)?;
        for (limit, side, beyond) in [(min, "least", f64::lt as fn(&f64, &f64) -> bool), (max, "most", f64::gt)] {
            if let (Some(limit), Some(number)) = (limit, value.as_f64())
                && kind.coerce(limit.clone(), named)?.as_f64().is_some_and(|limit| beyond(&number, &limit))
            {
                return Err(format!("it must be at {side} {}", plain_text(limit)));
            }
        }
        Ok(value)
    }

    /// What was typed on a command line, where a list is written with commas.
    pub(crate) fn typed(&self, input: &Value) -> Value {
        match (self.0.kind.required(), input) {
            (Type::List(_), Value::String(text)) => {
                text.split(',').map(str::trim).filter(|item| !item.is_empty()).collect()
            }
            _ => input.clone(),
        }
    }
}

/// Gives every parameter that has a value: from `with`, else from the run's inputs, else its default.
pub(crate) fn bind(
    params: &Params,
    inputs: &Map<String, Value>,
    mut with: Map<String, Value>,
    named: &NamedTypes,
) -> Result<Map<String, Value>, String> {
    let mut bound = Map::new();
    for (name, param) in params {
        let given = with.remove(name).or_else(|| inputs.get(name).map(|input| param.typed(input)));
        let value = param.accept(given, named).map_err(|reason| format!("{name}: {reason}"))?;
        bound.extend((!value.is_null()).then(|| (name.clone(), value)));
    }
    Ok(bound)
}

impl TryFrom<Value> for Param {
    type Error = serde_json::Error;

    fn try_from(written: Value) -> Result<Self, Self::Error> {
        let full = if written.get("type").is_some() { written } else { serde_json::json!({ "type": written }) };
        serde_json::from_value(full).map(Self)
    }
}

impl JsonSchema for Param {
    fn schema_name() -> Cow<'static, str> {
        "Param".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "if": { "type": "object", "required": ["type"] },
            "then": generator.subschema_for::<FullParam>(),
            "else": generator.subschema_for::<Type>(),
        })
    }
}
