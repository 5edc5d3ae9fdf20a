//! The outside services that the configuration can name. WPDoctor works without any.

mod hindsight;
mod mail;
mod model;
mod webhook;

use std::sync::Arc;
use std::time::Duration;

pub use hindsight::Hindsight;
pub use model::LanguageModel;
use url::Url;
pub use webhook::Heartbeat;
use wpdoctor_core::{Channel, Credential, Secret, Vault};

use self::mail::Mail;
use self::webhook::Webhook;
use crate::config::{Config, parsed};
use crate::failure::{Failure, Result};
use crate::vault::Secrets;

/// `site` is what their links start with.
pub fn channels(config: &Config, secrets: &Arc<Secrets>, site: &str) -> Result<Vec<Arc<dyn Channel>>> {
    let webhook = Webhook::configured(config, secrets, site)?.map(|channel| Arc::new(channel) as _);
    Ok(webhook
        .into_iter()
        .chain(Mail::configured(&config.mail, secrets, site)?.map(|channel| Arc::new(channel) as _))
        .collect())
}

/// Gives the names of those that are configured, if each is so rightly and its secret can be read.
pub async fn check(config: &Config, secrets: &Arc<Secrets>) -> Result<Vec<&'static str>> {
    let configured = [
        ("hindsight", Hindsight::configured(&config.hindsight, secrets)?.is_some()),
        ("model", LanguageModel::configured(&config.model, secrets)?.is_some()),
        ("webhook", Webhook::configured(config, secrets, "")?.is_some()),
        ("mail", Mail::configured(&config.mail, secrets, "")?.is_some()),
        ("heartbeat", Heartbeat::configured(config, secrets)?.is_some()),
    ];
    let named = [
        Named::by("hindsight.key", &config.hindsight.key, secrets)?,
        Named::by("model.key", &config.model.key, secrets)?,
        Named::by("mail.password", &config.mail.password, secrets)?,
        Named::url("webhook.url", &config.webhook.url, secrets)?,
        Named::url("heartbeat.url", &config.heartbeat.url, secrets)?,
    ];
    for secret in named.iter().flatten() {
        secret.read().await.map_err(Failure::invalid)?;
    }
    Ok(configured.into_iter().filter_map(|(name, is_configured)| is_configured.then_some(name)).collect())
}

/// The value of a key that may be a secret. One that is kept elsewhere is read for each use, so it can be rotated.
enum Named {
    Here(String),
    Elsewhere { key: &'static str, credential: Credential, secrets: Arc<Secrets> },
}

impl Named {
    fn by(key: &'static str, value: &Option<String>, secrets: &Arc<Secrets>) -> Result<Option<Self>> {
        let credential = parsed(key, value, "a file's path, `env:NAME` or `infisical:PROJECT/ENVIRONMENT/NAME`")?;
        Ok(credential.map(|credential| Self::Elsewhere { key, credential, secrets: secrets.clone() }))
    }

    /// A URL need not be a secret, so it may also be written out.
    fn url(key: &'static str, value: &Option<String>, secrets: &Arc<Secrets>) -> Result<Option<Self>> {
        match value {
            Some(url) if url.contains("://") => base_url(key, value).map(|_| Some(Self::Here(url.trim().into()))),
            _ => Self::by(key, value, secrets),
        }
    }

    async fn read(&self) -> Result<String, String> {
        let (key, credential, secrets) = match self {
            Self::Here(text) => return Ok(text.clone()),
            Self::Elsewhere { key, credential, secrets } => (key, credential, secrets),
        };
        let text = match credential {
            Credential::Env(name) => std::env::var(name).map_err(|_| format!("the variable {name} is not set")),
            // The "path" may be the secret itself, so it is not told.
            Credential::File(path) => {
                std::fs::read_to_string(path).map_err(|error| format!("its file can't be read: {error}"))
            }
            other => secrets.read(other).await.map(|Secret(text)| text).map_err(|error| error.to_string()),
        };
        text.map(|text| text.trim().into()).map_err(|problem| format!("`{key}`: {problem}"))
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
