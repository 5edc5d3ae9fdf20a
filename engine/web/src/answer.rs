//! What a handler can answer with. Each sends itself, and describes itself.

use std::convert::Infallible;

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use futures::stream::BoxStream;
use schemars::{JsonSchema, SchemaGenerator};
use serde::Serialize;
use serde_json::{Value, json};
use wpdoctor_core::StoreError;

pub trait Answer: 'static {
    fn respond(self) -> Response;
    /// OpenAPI's `responses`, apart from the problems.
    fn describe(schemas: &mut SchemaGenerator) -> Value;
}

pub struct Json<T>(pub T);
pub struct Created<T>(pub T);
pub struct Text(pub String);
/// JSON lines, made only as fast as the client reads them. An error breaks the connection.
pub struct Lines(pub BoxStream<'static, Result<String, StoreError>>);
pub struct Events(pub BoxStream<'static, Event>);

impl<T: Serialize + JsonSchema + 'static> Answer for Json<T> {
    fn respond(self) -> Response {
        axum::Json(self.0).into_response()
    }

    fn describe(schemas: &mut SchemaGenerator) -> Value {
        response("200", "application/json", schemas.subschema_for::<T>().into())
    }
}

impl<T: Serialize + JsonSchema + 'static> Answer for Created<T> {
    fn respond(self) -> Response {
        (StatusCode::CREATED, axum::Json(self.0)).into_response()
    }

    fn describe(schemas: &mut SchemaGenerator) -> Value {
        response("201", "application/json", schemas.subschema_for::<T>().into())
    }
}

impl Answer for () {
    fn respond(self) -> Response {
        StatusCode::NO_CONTENT.into_response()
    }

    fn describe(_: &mut SchemaGenerator) -> Value {
        json!({ "204": { "description": "Done" } })
    }
}

impl Answer for Text {
    fn respond(self) -> Response {
        self.0.into_response()
    }

    fn describe(_: &mut SchemaGenerator) -> Value {
        response("200", "text/plain", json!({ "type": "string" }))
    }
}

impl Answer for Lines {
    fn respond(self) -> Response {
        ([(CONTENT_TYPE, "application/x-ndjson")], axum::body::Body::from_stream(self.0)).into_response()
    }

    fn describe(_: &mut SchemaGenerator) -> Value {
        response("200", "application/x-ndjson", json!({ "type": "string" }))
    }
}

impl Answer for Events {
    fn respond(self) -> Response {
        let events = Sse::new(self.0.map(Ok::<_, Infallible>)).keep_alive(KeepAlive::default());
        // nginx would otherwise hold events back.
        ([("x-accel-buffering", "no")], events).into_response()
    }

    fn describe(_: &mut SchemaGenerator) -> Value {
        response("200", "text/event-stream", json!({ "type": "string" }))
    }
}

fn response(status: &str, media_type: &str, schema: Value) -> Value {
    json!({ status: { "description": "Done", "content": { media_type: { "schema": schema } } } })
}
