//! The configuration: one TOML file, each key of which a variable can override. `docs/configuration.md` lists them.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wpdoctor_playbook::read_document;

use crate::failure::{Failure, Result};

const SYSTEM_FILE: &str = "/etc/wpdoctor/config.toml";

/// Every value is text, so that a variable can stand for any. A secret is only ever named, as a credential.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Config {
    pub data_dir: Option<String>,
    pub listen: Option<String>,
    pub public_url: Option<String>,
    pub hindsight: HindsightConfig,
    pub model: ModelConfig,
    pub webhook: UrlConfig,
    pub mail: MailConfig,
    pub heartbeat: UrlConfig,
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct HindsightConfig {
    pub url: Option<String>,
    pub key: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct ModelConfig {
    pub name: Option<String>,
    pub provider: Option<String>,
    pub url: Option<String>,
    pub key: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct UrlConfig {
    pub url: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct MailConfig {
    pub server: Option<String>,
    pub user: Option<String>,
    pub password: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
}

impl Config {
    pub fn load(named: Option<&Path>) -> Result<Self> {
        let usual = dirs::config_dir().map(|folder| folder.join("wpdoctor/config.toml")).into_iter();
        let file = named.map(Into::into).or(usual.chain([SYSTEM_FILE.into()]).find(|file| file.exists()));
        let mut values = json!(file.as_deref().map(Self::read).transpose()?.unwrap_or_default());
        override_with_variables(&mut values, "WPDOCTOR");
        let config = serde_json::from_value(values).map_err(|error| Failure::invalid(error.to_string()))?;
        Ok(Self { file, ..config })
    }

    fn read(file: &Path) -> Result<Self> {
        let text = crate::reaching::read_text(file)?;
        // A file that is all comments is the one that the package installs.
        if text.split(['\r', '\n']).map(str::trim).all(|line| line.is_empty() || line.starts_with('#')) {
            return Ok(Self::default());
        }
        let name = file.display().to_string();
        Ok(read_document(&format!("{}.toml", name.trim_end_matches(".toml")), text.as_bytes())?)
    }
}

/// The error names the key, and never the value, which may be a secret in the wrong place.
pub fn parsed<T: std::str::FromStr>(key: &str, value: &Option<String>, shape: &str) -> Result<Option<T>> {
    let parse = |text: &String| text.trim().parse().map_err(|_| Failure::invalid(format!("`{key}` must be {shape}")));
    value.as_ref().map(parse).transpose()
}

fn override_with_variables(value: &mut Value, variable: &str) {
    match (value, std::env::var(variable)) {
        (Value::Object(section), _) => section
            .iter_mut()
            .for_each(|(key, value)| override_with_variables(value, &format!("{variable}_{}", key.to_uppercase()))),
        (value, Ok(text)) => *value = json!((!text.is_empty()).then_some(text)),
        _ => {}
    }
}
