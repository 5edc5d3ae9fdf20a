//! Checks a file's shape against the JSON Schema of its Rust type, and words the errors for people.

use std::marker::PhantomData;

use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use jsonschema::{JsonType, ValidationError, Validator};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Code, Document, Place, Problem, Problems};
use crate::syntax::{FORMATS, Type};

pub struct Schema<T> {
    schema: Value,
    validator: Validator,
    reads: PhantomData<fn() -> T>,
}

pub fn fits_schema(schema: &Value, value: &Value) -> bool {
    jsonschema::is_valid(schema, value)
}

impl<T: DeserializeOwned + JsonSchema> Default for Schema<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: DeserializeOwned + JsonSchema> Schema<T> {
    pub fn new() -> Self {
        // The draft that editors know best.
        let mut settings = SchemaSettings::draft07();
        settings.transforms.insert(0, Box::new(RecursiveTransform(leave_out_null)));
        let schema = settings.into_generator().into_root_schema_for::<T>().to_value();
        let options = jsonschema::options().should_validate_formats(true);
        let options =
            FORMATS.iter().fold(options, |options, (name, read)| options.with_format(*name, |text| read(text).is_ok()));
        let validator = options.build(&schema).expect("a schema made from a Rust type is valid");
        Self { schema, validator, reads: PhantomData }
    }

    pub fn json(&self) -> &Value {
        &self.schema
    }

    pub fn read_file(&self, path: &str, bytes: &[u8]) -> Result<T, Problems> {
        self.read(&Document::parse(path, bytes).map_err(|problem| Problems(vec![problem]))?).map_err(Problems)
    }

    pub(crate) fn read(&self, document: &Document) -> Result<T, Vec<Problem>> {
        let typed = |value: &Value| {
            T::deserialize(value).map_err(|error| vec![document.root().problem(error.to_string()).is(Code::WrongValue)])
        };
        if self.validator.is_valid(&document.value) {
            return typed(&document.value);
        }
        let mut value = document.value.clone();
        for error in self.validator.iter_errors(&document.value) {
            if let (Some(meant), Some(slot)) = (meant(&error), value.pointer_mut(error.instance_path().as_str())) {
                *slot = meant;
            }
        }
        let errors = self.validator.iter_errors(&value);
        let problems: Vec<_> = errors.flat_map(|error| self.explain(document, &error)).collect();
        if problems.is_empty() { typed(&value) } else { Err(problems) }
    }

    fn explain(&self, document: &Document, error: &ValidationError) -> Vec<Problem> {
        let place = Place { document, pointer: error.instance_path().to_string() };
        let written = error.instance().as_str().map_or_else(|| error.instance().to_string(), str::to_owned);
        let problem = match error.kind() {
            Kind::AdditionalProperties { unexpected } => {
                let known = self.keys_beside(error);
                let unknown = |key: &String| {
                    place
                        .at(key)
                        .key_problem(format!("unknown key `{key}`"))
                        .suggesting(key, &known)
                        .is(Code::UnknownKey)
                };
                return unexpected.iter().map(unknown).collect();
            }
            Kind::Required { property } => {
                place.key_problem(format!("the key `{}` is missing", property.as_str().unwrap_or_default()))
            }
            Kind::Enum { options } => {
                let options = options.as_array().into_iter().flatten().filter_map(Value::as_str);
                place.problem(format!("`{written}` is not one of the choices")).suggesting(&written, options)
            }
            Kind::Constant { expected_value } if place.pointer == "/format" => {
                place.problem(format!("this WPDoctor reads format {expected_value}, not {}", error.instance()))
            }
            Kind::Type { kind } => {
                let expected: Vec<_> = match kind {
                    TypeKind::Single(one) => vec![name(*one)],
                    TypeKind::Multiple(several) => several.iter().map(name).collect(),
                };
                let found = name(JsonType::from(&**error.instance()));
                let message = format!("expected {}, found {found}", expected.join(" or "));
                if error.instance().is_string() { place.problem(message) } else { place.key_problem(message) }
            }
            Kind::Format { format } => {
                let reason = FORMATS.iter().find(|(name, _)| name == format).and_then(|(_, read)| read(&written).err());
                place.problem(reason.unwrap_or_else(|| error.to_string()))
            }
            _ => place.problem(error.to_string()),
        };
        vec![problem.is(match error.kind() {
            Kind::Required { .. } => Code::MissingKey,
            Kind::Constant { .. } if place.pointer == "/format" => Code::TooNew,
            _ => Code::WrongValue,
        })]
    }

    fn keys_beside(&self, error: &ValidationError) -> Vec<String> {
        let path = error.schema_path().to_string().replace("/additionalProperties", "/properties");
        let properties = self.schema.pointer(&path).and_then(Value::as_object);
        properties.into_iter().flat_map(|properties| properties.keys().cloned()).collect()
    }
}

/// What text can only mean, where it has another letter case or has quotes that it does not need.
fn meant(error: &ValidationError) -> Option<Value> {
    let text = error.instance().as_str()?.trim();
    let wants = |wanted| match error.kind() {
        Kind::Type { kind: TypeKind::Single(one) } => *one == wanted,
        Kind::Type { kind: TypeKind::Multiple(several) } => several.contains(wanted),
        _ => false,
    };
    match error.kind() {
        Kind::Enum { options } => {
            let is_it = |option: &&Value| option.as_str().is_some_and(|option| option.eq_ignore_ascii_case(text));
            options.as_array()?.iter().find(is_it).cloned()
        }
        Kind::Constant { .. } => Type::Integer.coerce(text.into(), &Default::default()).ok(),
        _ if wants(JsonType::Integer) => Type::Integer.coerce(text.into(), &Default::default()).ok(),
        _ if wants(JsonType::Boolean) => Type::Boolean.coerce(text.into(), &Default::default()).ok(),
        _ => None,
    }
}

fn name(kind: JsonType) -> &'static str {
    match kind {
        JsonType::Array => "a list",
        JsonType::Boolean => "`true` or `false`",
        JsonType::Integer => "a whole number",
        JsonType::Null => "nothing",
        JsonType::Number => "a number",
        JsonType::Object => "a map",
        JsonType::String => "text",
    }
}

/// An optional key is left out, not set to null. Without the choice, errors name the real mistake.
fn leave_out_null(schema: &mut schemars::Schema) {
    if let Some(Value::Array(types)) = schema.get_mut("type") {
        types.retain(|kind| kind != "null");
    }
    if let Some([Value::Object(given), null]) = schema.get("anyOf").and_then(Value::as_array).map(Vec::as_slice)
        && null["type"] == "null"
    {
        let given = given.clone();
        schema.remove("anyOf");
        given.into_iter().for_each(|(key, value)| _ = schema.ensure_object().entry(key).or_insert(value));
    }
}
