//! What a bundle says of itself, in its `bundle.yaml`.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value;

use super::{Format, plain_text, schema};

/// Names a bundle, so that it can be packed, installed and pinned.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub format: Format,
    /// The bundle's name.
    #[serde(rename = "bundle")]
    pub name: String,
    /// Raise it with each change, since one name and version always stand for the same files.
    pub version: Version,
    /// Makes it an overlay, whose playbooks are added to the default bundle's or replace those of the same name.
    pub extends: Option<Base>,
    /// The versions of WPDoctor that can run it, such as `">=0.1.0"`.
    #[schemars(extend("format" = "versions"))]
    pub engine: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Base {
    Default,
}

#[derive(Debug, Deserialize)]
#[serde(from = "Value")]
pub struct Version(pub String);

schema!(Version, { "type": ["string", "number"], "format": "version", "minimum": 0 });

impl From<Value> for Version {
    fn from(written: Value) -> Self {
        Self(plain_text(&written))
    }
}

pub(super) fn read_version(text: &str) -> Result<(), String> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || ".+-".contains(c));
    let fits = is_plain && (1..=40).contains(&text.len());
    fits.then_some(()).ok_or_else(|| "a version has up to 40 letters, digits, `.`, `+` and `-`".into())
}

pub(super) fn read_versions(text: &str) -> Result<semver::VersionReq, String> {
    text.parse().map_err(|_| format!("`{text}` is no range of versions, such as \">=0.1.0\""))
}

/// This WPDoctor's own version.
pub const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");

/// Fails unless this WPDoctor is one of these versions.
pub(crate) fn runs_here(versions: &str) -> Result<(), String> {
    let wanted = read_versions(versions)?;
    match ENGINE_VERSION.parse().is_ok_and(|own| wanted.matches(&own)) {
        true => Ok(()),
        false => Err(format!("the bundle needs WPDoctor {wanted}, and this is {ENGINE_VERSION}")),
    }
}
