//! The templates and static files of `webui/`. A debug build reads them from disk.

mod filters;
mod text;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value};
use rust_embed::Embed;
pub use text::{clipped, segment};
use wpdoctor_core::digest;
use wpdoctor_runtime::{Engine, Error};

use crate::problem::Result;

#[derive(Embed)]
#[folder = "../../webui/templates"]
struct Templates;

#[derive(Embed)]
#[folder = "../../webui/static"]
struct Static;

pub struct Views(Environment<'static>);

impl Views {
    pub fn new(engine: Arc<Engine>, root: &str) -> Self {
        let mut environment = Environment::new();
        environment
            .set_loader(|name| Ok(Templates::get(name).map(|file| String::from_utf8_lossy(&file.data).into_owned())));
        environment
            .set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build().unwrap_or_default());
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.set_formatter(|output, _, value| Ok(output.write_str(&text::shown(value))?));
        // The address of a static file changes with any of them, so that a browser may keep each for good.
        let version = digest(Vec::from_iter(
            Static::iter().flat_map(|name| Static::get(&name)).flat_map(|file| file.data.to_vec()),
        ));
        environment.add_global("static", format!("{root}/static/{}", &version[..12]));
        environment.add_global("root", root);
        environment.add_global("version", env!("CARGO_PKG_VERSION"));
        // These are looked up for each page, since a new pin can change them.
        let (for_roles, for_risks) = (engine.clone(), engine.clone());
        environment.add_function("roles", move || Value::from(Serde(&for_roles.bundle().roles)));
        environment.add_function("risks", move || Value::from(Serde(&for_risks.bundle().risks)));
        filters::add_to(&mut environment, engine, root);
        Self(environment)
    }

    pub fn render(&self, name: &str, context: &serde_json::Value) -> Result<String> {
        let rendered = self.0.get_template(name).and_then(|template| template.render(Value::from(Serde(context))));
        // The error's own text holds no value of the page's, and so nothing that a host or a person wrote.
        Ok(rendered.map_err(|error| Error::Failed(format!("the page {name} can't be made: {error}")))?)
    }
}

pub fn static_file(name: &str) -> Response {
    let kinds =
        [(".css", "text/css; charset=utf-8"), (".js", "text/javascript; charset=utf-8"), (".svg", "image/svg+xml")];
    match (Static::get(name), kinds.into_iter().find(|(ending, _)| name.ends_with(ending))) {
        (Some(file), Some((_, kind))) => {
            ([(CONTENT_TYPE, kind), (CACHE_CONTROL, "public, max-age=31536000, immutable")], file.data).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
