//! Single values with a spelling of their own.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::time::Duration;

use regex::Regex;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value;

use crate::units::{read_duration, read_size};

type Reader = fn(&str) -> Result<(), String>;

/// The schema's `format`s, so that a misspelled value is reported at its place.
pub(crate) const FORMATS: [(&str, Reader); 5] = [
    ("version", super::manifest::read_version),
    ("versions", |text| super::manifest::read_versions(text).map(drop)),
    ("seconds", |text| read_duration(text).map(drop)),
    ("bytes", |text| read_size(text).map(drop)),
    ("pattern", |text| regex_syntax::parse(text).map(drop).map_err(not_a_pattern)),
];

macro_rules! schema {
    ($type:ident, $schema:tt) => {
        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}
pub(crate) use schema;

/// The version of the language that a file is written in.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Format(pub u32);

schema!(Format, { "const": 1, "description": "The version of the playbook language." });

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct Seconds(pub Duration);

schema!(Seconds, { "type": ["string", "number"], "format": "seconds", "minimum": 0, "maximum": 1_000_000_000 });

impl TryFrom<Value> for Seconds {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        read_duration(&plain_text(&value)).map(Duration::from_secs_f64).map(Self)
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct Bytes(pub usize);

schema!(Bytes, { "type": ["string", "integer"], "format": "bytes", "minimum": 0 });

impl TryFrom<Value> for Bytes {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        read_size(&plain_text(&value)).map(|bytes| Self(bytes as usize))
    }
}

/// A number from 0 to 1. It may be text, since that is how `0.80` is read.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct Fraction(pub f64);

schema!(Fraction, { "type": ["string", "number"], "pattern": r"^(0\.[0-9]+|1\.0+)$", "minimum": 0, "maximum": 1 });

impl TryFrom<Value> for Fraction {
    type Error = std::num::ParseFloatError;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        plain_text(&value).parse().map(Self)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(pub Regex);

schema!(Pattern, { "type": "string", "format": "pattern" });

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        Regex::new(&pattern).map(Self).map_err(not_a_pattern)
    }
}

/// One that must match all of a text.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "String")]
pub struct WholePattern {
    pub written: String,
    /// A bounded repeat takes megabytes, and a process meets few of a bundle's types.
    compiled: OnceLock<Option<Regex>>,
}

schema!(WholePattern, { "type": "string", "format": "pattern" });

impl From<String> for WholePattern {
    fn from(written: String) -> Self {
        Self { written, compiled: OnceLock::new() }
    }
}

impl WholePattern {
    pub fn compile(&self) -> Result<Regex, String> {
        Regex::new(&format!(r"\A(?:{})\z", self.written)).map_err(not_a_pattern)
    }

    /// One that does not compile matches nothing. The checker has reported it.
    pub fn matches(&self, text: &str) -> bool {
        self.compiled.get_or_init(|| self.compile().ok()).as_ref().is_some_and(|regex| regex.is_match(text))
    }
}

fn not_a_pattern(error: impl ToString) -> String {
    // The library draws its own picture of the pattern above the reason.
    let error = error.to_string();
    let reason = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
    format!("this is not a regular expression: {reason}")
}

/// Text as it is, and any other value as JSON.
pub fn plain_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
