//! The types of parameters and results, and the coercion that keeps text from being compared with numbers.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::syntax::NamedType;
use crate::units::{number, read_duration, read_number, read_size, read_time};

pub(crate) type NamedTypes = BTreeMap<String, NamedType>;

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(from = "Value")]
pub enum Type {
    Text,
    Integer,
    Number,
    Boolean,
    Size,
    Duration,
    Time,
    Path,
    Any,
    Named(String),
    List(Box<Type>),
    Record(IndexMap<String, Type>),
    Optional(Box<Type>),
}

impl Type {
    pub(crate) const BUILT_IN: [(&str, Self); 9] = [
        ("text", Self::Text),
        ("integer", Self::Integer),
        ("number", Self::Number),
        ("boolean", Self::Boolean),
        ("size", Self::Size),
        ("duration", Self::Duration),
        ("time", Self::Time),
        ("path", Self::Path),
        ("any", Self::Any),
    ];

    pub(crate) fn required(&self) -> &Self {
        if let Self::Optional(inner) = self { inner } else { self }
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self.required(), Self::Integer | Self::Number | Self::Size | Self::Duration | Self::Time)
    }

    pub(crate) fn is_textual(&self) -> bool {
        matches!(self.required(), Self::Text | Self::Path | Self::Named(_))
    }

    /// Gives the value in this type's one form. Null stands for a missing value, in and out.
    pub(crate) fn coerce(&self, value: Value, named: &NamedTypes) -> Result<Value, String> {
        match (self, value) {
            (Self::Any, value) => Ok(value),
            (Self::Optional(_), Value::Null) => Ok(Value::Null),
            (Self::Optional(_), Value::String(text)) if text.is_empty() => Ok(Value::Null),
            (Self::Optional(inner), value) => inner.coerce(value, named),
            (Self::List(_), Value::Null) => Ok(Value::Array(Vec::new())),
            (Self::List(item), Value::Array(items)) => {
                items.into_iter().map(|value| item.coerce(value, named)).collect()
            }
            (Self::List(item), value) => Ok(vec![item.coerce(value, named)?].into()),
            (Self::Record(_), Value::Null) => self.coerce(Map::new().into(), named),
            (Self::Record(fields), Value::Object(mut given)) => {
                let mut record = Map::new();
                for (name, kind) in fields {
                    let value = kind.coerce(given.remove(name).unwrap_or_default(), named);
                    let value = value.map_err(|reason| format!("{name}: {reason}"))?;
                    record.extend((!value.is_null()).then(|| (name.clone(), value)));
                }
                Ok(record.into())
            }
            (_, Value::Null) => Err("the value is missing".into()),
            (Self::Record(_), _) | (_, Value::Array(_) | Value::Object(_)) => Err(format!("expected {self}")),
            (_, Value::String(text)) => self.read(&text, named),
            (_, scalar) => self.read(&scalar.to_string(), named),
        }
    }

    fn read(&self, text: &str, named: &NamedTypes) -> Result<Value, String> {
        let value = match self {
            Self::Size => return read_size(text).map(number),
            Self::Duration => return read_duration(text).map(number),
            Self::Time => return read_time(text).map(number),
            Self::Number => read_number(text).map(number),
            Self::Integer => {
                let whole = text.trim().parse::<i64>().ok().map(Value::from);
                whole.or_else(|| read_number(text).filter(|number| number.fract() == 0.0).map(number))
            }
            Self::Boolean => match text.trim().to_ascii_lowercase().as_str() {
                "true" | "yes" | "on" | "1" => Some(true.into()),
                "false" | "no" | "off" | "0" => Some(false.into()),
                _ => None,
            },
            Self::Path => text.starts_with('/').then(|| text.into()),
            Self::Named(name) => named.get(name).filter(|kind| kind.pattern.matches(text)).map(|_| text.into()),
            _ => Some(text.into()),
        };
        value.ok_or_else(|| {
            let shown: String = text.chars().take(80).collect();
            match self {
                Self::Named(name) if named.contains_key(name) => {
                    format!("`{shown}` is not {self}, such as `{}`", named[name].example)
                }
                _ => format!("`{shown}` is not {self}"),
            }
        })
    }
}

impl From<Value> for Type {
    fn from(written: Value) -> Self {
        match written {
            Value::String(name) => match name.strip_suffix('?') {
                Some(name) => Self::Optional(Box::new(Value::from(name.trim_end_matches('?')).into())),
                None => Self::BUILT_IN
                    .into_iter()
                    .find(|(known, _)| *known == name)
                    .map_or(Self::Named(name), |(_, kind)| kind),
            },
            Value::Array(mut items) => Self::List(Box::new(items.pop().unwrap_or_default().into())),
            Value::Object(fields) => Self::Record(fields.into_iter().map(|(name, kind)| (name, kind.into())).collect()),
            _ => Self::Any,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text => f.write_str("text"),
            Self::Integer => f.write_str("a whole number"),
            Self::Number => f.write_str("a number"),
            Self::Boolean => f.write_str("true or false"),
            Self::Size => f.write_str("a size"),
            Self::Duration => f.write_str("a duration"),
            Self::Time => f.write_str("a time"),
            Self::Path => f.write_str("a path that starts with `/`"),
            Self::Any => f.write_str("any value"),
            Self::Named(name) => write!(f, "a valid {name}"),
            Self::List(_) => f.write_str("a list"),
            Self::Record(_) => f.write_str("a record"),
            Self::Optional(inner) => inner.fmt(f),
        }
    }
}

impl JsonSchema for Type {
    fn schema_name() -> Cow<'static, str> {
        "Type".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let inner = generator.subschema_for::<Self>();
        json_schema!({
            "type": ["string", "array", "object"],
            "items": inner, "minItems": 1, "maxItems": 1,
            "additionalProperties": inner,
        })
    }
}
