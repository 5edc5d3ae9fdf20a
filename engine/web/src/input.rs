//! The parts of a request that a handler can ask for. Each reads itself, and describes itself.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde_json::{Value, json};
use wpdoctor_core::suggest;

use crate::problem::{Problem, Result};

const MAX_BODY_BYTES: usize = 64 << 10;
/// A monitor sends a whole storm in one request.
const MAX_PAYLOAD_BYTES: usize = 4 << 20;
const BODY_PATIENCE: Duration = Duration::from_secs(10);

pub trait Input: Sized + 'static {
    fn read(received: &Received) -> Result<Self>;
    fn describe(expected: &mut Expected);
}

/// What a route takes, as OpenAPI has it.
#[derive(Default)]
pub struct Expected {
    pub parameters: Vec<Value>,
    pub body: Option<Value>,
    is_payload: bool,
}

pub struct Received {
    head: Parts,
    id: String,
    body: Bytes,
}

impl Received {
    pub async fn from(request: Request, expected: &Expected) -> Result<Self> {
        let (mut head, body) = request.into_parts();
        let most = if expected.is_payload { MAX_PAYLOAD_BYTES } else { MAX_BODY_BYTES };
        let received = Self { id: path_id(&mut head).await?, head, body: body_within(body, most).await? };
        received.refuse_unknown_parameters(expected).map(|()| received)
    }

    /// A misspelt filter would otherwise give everything.
    fn refuse_unknown_parameters(&self, expected: &Expected) -> Result<()> {
        let in_query = expected.parameters.iter().filter(|parameter| parameter["in"] == "query");
        let known: Vec<_> = in_query.filter_map(|parameter| parameter["name"].as_str()).collect();
        match self.query::<Vec<(String, String)>>()?.iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((name, _)) => {
                let hint = suggest(name, known).unwrap_or("this route takes none".into());
                Err(Problem::invalid(format!("there is no parameter `{name}`; {hint}")))
            }
            None => Ok(()),
        }
    }

    fn query<T: DeserializeOwned>(&self) -> Result<T> {
        let query = axum::extract::Query::try_from_uri(&self.head.uri);
        query.map(|query| query.0).map_err(|error| Problem::invalid(error.body_text()))
    }
}

/// Empty, where the route has none.
pub async fn path_id(head: &mut Parts) -> Result<String> {
    let path = Option::<Path<String>>::from_request_parts(head, &()).await;
    Ok(path.map_err(|error| Problem::invalid(error.body_text()))?.map(|Path(id)| id).unwrap_or_default())
}

pub async fn whole_body(body: axum::body::Body) -> Result<Bytes> {
    body_within(body, MAX_BODY_BYTES).await
}

async fn body_within(body: axum::body::Body, most: usize) -> Result<Bytes> {
    let too_large = Problem::new(StatusCode::PAYLOAD_TOO_LARGE, format!("a body has at most {most} bytes"));
    if hyper::body::Body::size_hint(&body).lower() > most as u64 {
        return Err(too_large);
    }
    let body = tokio::time::timeout(BODY_PATIENCE, axum::body::to_bytes(body, most)).await;
    body.map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time"))?
        .map_err(|_| too_large)
}

/// The `{id}` in the path.
pub struct Id<T>(pub T);
pub struct Query<T>(pub T);
/// JSON. No body at all is taken for `{}`.
pub struct Body<T>(pub T);
/// A JSON object whose shape is another program's.
pub struct Payload(pub Value);
/// Each field is a header, by its name in lower case.
pub struct Headers<T>(pub T);

impl<T: DeserializeOwned + JsonSchema + 'static> Input for Id<T> {
    fn read(received: &Received) -> Result<Self> {
        let id = T::deserialize(received.id.clone().into_deserializer());
        id.map(Self).map_err(|error: serde::de::value::Error| Problem::invalid(error.to_string()))
    }

    fn describe(expected: &mut Expected) {
        expected.parameters.push(json!({ "name": "id", "in": "path", "required": true, "schema": schema::<T>() }));
    }
}

impl<T: DeserializeOwned + JsonSchema + 'static> Input for Query<T> {
    fn read(received: &Received) -> Result<Self> {
        received.query().map(Self)
    }

    fn describe(expected: &mut Expected) {
        expected.parameters.extend(parameters::<T>("query"));
    }
}

impl<T: DeserializeOwned + JsonSchema + 'static> Input for Headers<T> {
    fn read(received: &Received) -> Result<Self> {
        let text = |value: &axum::http::HeaderValue| String::from_utf8_lossy(value.as_bytes()).into();
        let headers = received.head.headers.iter().map(|(name, value)| (name.to_string(), Value::String(text(value))));
        T::deserialize(Value::Object(headers.collect())).map(Self).map_err(|error| Problem::invalid(error.to_string()))
    }

    fn describe(expected: &mut Expected) {
        expected.parameters.extend(parameters::<T>("header"));
    }
}

impl<T: DeserializeOwned + JsonSchema + 'static> Input for Body<T> {
    fn read(received: &Received) -> Result<Self> {
        match if received.body.is_empty() { b"{}" } else { received.body.trim_ascii() } {
            // serde would also take an array for an object's fields in order.
            body @ [b'{', ..] => axum::Json::from_bytes(body).map_err(|error| Problem::invalid(error.body_text())),
            _ => Err(Problem::invalid("the body must be a JSON object")),
        }
        .map(|body| Self(body.0))
    }

    fn describe(expected: &mut Expected) {
        let schema = schema::<T>();
        let required = schema.get("required").is_some();
        expected.body = Some(json!({ "required": required, "content": { "application/json": { "schema": schema } } }));
    }
}

impl Input for Payload {
    fn read(received: &Received) -> Result<Self> {
        Body::<serde_json::Map<_, _>>::read(received).map(|Body(fields)| Self(fields.into()))
    }

    fn describe(expected: &mut Expected) {
        Body::<serde_json::Map<_, _>>::describe(expected);
        expected.is_payload = true;
    }
}

impl Input for () {
    fn read(_: &Received) -> Result<Self> {
        Ok(())
    }

    fn describe(_: &mut Expected) {}
}

impl<A: Input, B: Input> Input for (A, B) {
    fn read(received: &Received) -> Result<Self> {
        Ok((A::read(received)?, B::read(received)?))
    }

    fn describe(expected: &mut Expected) {
        A::describe(expected);
        B::describe(expected);
    }
}

pub fn schema<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().subschema_for::<T>().into()
}

/// One for each field. They are all optional, and none can be null, as a URL has no way to say that.
fn parameters<T: JsonSchema>(place: &str) -> Vec<Value> {
    let parameter = |(name, mut schema): (String, Value)| {
        for choices in ["type", "enum", "anyOf"] {
            if let Some(choices) = schema.get_mut(choices).and_then(Value::as_array_mut) {
                choices.retain(|choice| !(choice.is_null() || choice == "null" || choice["type"] == "null"));
            }
        }
        json!({ "name": name, "in": place, "schema": schema })
    };
    schema::<T>()["properties"].as_object().cloned().into_iter().flatten().map(parameter).collect()
}
