//! The outside services that the configuration can name. WPDoctor works without any.

mod hindsight;
mod model;

use std::sync::Arc;
use std::time::Duration;

pub use hindsight::Hindsight;
pub use model::LanguageModel;
use url::Url;
use wpdoctor_core::{Credential, Secret, Vault};

use crate::config::parsed;
use crate::failure::{Failure, Result};
use crate::vault::Secrets;

/// A secret that a key of the configuration names. It is read for each use, so it can be rotated.
pub struct Named {
    key: &'static str,
    credential: Credential,
    secrets: Arc<Secrets>,
}

impl Named {
    fn by(key: &'static str, value: &Option<String>, secrets: &Arc<Secrets>) -> Result<Option<Self>> {
        let credential = parsed(key, value, "a file's path, `env:NAME` or `infisical:PROJECT/ENVIRONMENT/NAME`")?;
        Ok(credential.map(|credential| Self { key, credential, secrets: secrets.clone() }))
    }

    async fn read(&self) -> Result<String, String> {
        let text = match &self.credential {
            Credential::Env(name) => std::env::var(name).map_err(|_| format!("the variable {name} is not set")),
            // The "path" may be the secret itself, so it is not told.
            Credential::File(path) => {
                std::fs::read_to_string(path).map_err(|error| format!("its file can't be read: {error}"))
            }
            other => self.secrets.read(other).await.map(|Secret(text)| text).map_err(|error| error.to_string()),
        };
        text.map(|text| text.trim().into()).map_err(|problem| format!("`{}`: {problem}", self.key))
    }
}

/// It ends in a slash, so that a route can be joined to it.
fn base_url(key: &str, value: &Option<String>) -> Result<Option<Url>> {
    let with_slash = value.as_ref().map(|url| format!("{}/", url.trim().trim_end_matches('/')));
    match parsed::<Url>(key, &with_slash, "a URL")? {
        Some(url) if !["http", "https"].contains(&url.scheme()) => {
            Err(Failure::invalid(format!("`{key}` must start with http:// or https://")))
        }
        url => Ok(url),
    }
}

/// It follows no redirect, which could take a key elsewhere.
fn client(patience: Duration) -> Result<reqwest::Client, String> {
    let client = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
    client.connect_timeout(Duration::from_secs(3)).timeout(patience).build().map_err(|error| error.to_string())
}

/// The library's own words would quote the URL, which for a webhook is the secret.
fn trouble(error: &reqwest::Error) -> String {
    match error.status() {
        Some(status) => format!("it answered {status}"),
        None if error.is_timeout() => "it did not answer in time".into(),
        None if error.is_decode() => "its answer can't be read".into(),
        None => "it can't be reached".into(),
    }
}
