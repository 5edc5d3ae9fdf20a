//! The OpenAPI document, made from the routes and their types.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::problem::{self, Problem};
use crate::route::Route;
use crate::server::PREFIX;

pub fn document(routes: &[Route]) -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let mut schemas =
        settings.with(|settings| settings.definitions_path = "/components/schemas".into()).into_generator();
    let mut paths = json!({});
    for route in routes {
        paths[format!("{PREFIX}{}", route.path)][route.method.as_str().to_lowercase()] = operation(route, &mut schemas);
    }
    json!({
        "openapi": "3.1.0",
        "info": { "title": "WPDoctor", "version": env!("CARGO_PKG_VERSION") },
        "paths": paths,
        "components": {
            "schemas": schemas.take_definitions(true),
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
        },
    })
}

fn operation(route: &Route, schemas: &mut SchemaGenerator) -> Value {
    let words: Vec<_> = route.path.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    let mut operation = json!({
        "operationId": format!("{}_{}", route.method.as_str().to_lowercase(), words.join("_")),
        "summary": route.summary,
        "tags": [words.first()],
        "security": Vec::from_iter(route.role.map(|role| json!({ "token": [role] }))),
        "parameters": route.expected.parameters,
        "responses": (route.responses)(schemas),
    });
    if let Some(body) = &route.expected.body {
        operation["requestBody"] = body.clone();
    }
    let content = json!({ problem::MEDIA_TYPE: { "schema": schemas.subschema_for::<Problem>() } });
    operation["responses"]["4XX"] = json!({ "description": "The request is wrong, or refused", "content": content });
    operation["responses"]["5XX"] = json!({ "description": "WPDoctor failed, or has no room", "content": content });
    operation
}
