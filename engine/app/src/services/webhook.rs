//! A webhook that takes messages as Slack's does, and the heartbeat.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::{Method, RequestBuilder};
use serde_json::json;
use wpdoctor_core::{Channel, Message, printable};

use super::{Named, client, trouble};
use crate::config::Config;
use crate::failure::Result;
use crate::vault::Secrets;

const PATIENCE: Duration = Duration::from_secs(10);
/// Slack splits a text of over 4,000, which would cut the block open.
const MAX_CHARACTERS: usize = 3000;

pub struct Webhook {
    url: Named,
    /// What links start with.
    site: String,
}

pub struct Heartbeat(Named);

impl Webhook {
    pub fn configured(config: &Config, secrets: &Arc<Secrets>, site: &str) -> Result<Option<Self>> {
        Ok(Named::url("webhook.url", &config.webhook.url, secrets)?.map(|url| Self { url, site: site.into() }))
    }
}

#[async_trait]
impl Channel for Webhook {
    fn name(&self) -> &str {
        "webhook"
    }

    async fn send(&self, _: &str, message: &Message) -> Result<(), String> {
        let body = json!({ "text": text(message, &self.site), "unfurl_links": false, "unfurl_media": false });
        call(Method::POST, &self.url, |request| request.json(&body)).await
    }
}

impl Heartbeat {
    pub fn configured(config: &Config, secrets: &Arc<Secrets>) -> Result<Option<Self>> {
        Ok(Named::url("heartbeat.url", &config.heartbeat.url, secrets)?.map(Self))
    }

    pub async fn beat(&self) -> Result<(), String> {
        call(Method::GET, &self.0, |request| request).await
    }
}

async fn call(method: Method, url: &Named, fill: impl FnOnce(RequestBuilder) -> RequestBuilder) -> Result<(), String> {
    let answer =
        fill(client(PATIENCE)?.request(method, url.read().await?)).send().await.map_err(|error| trouble(&error))?;
    if answer.status().is_success() { Ok(()) } else { Err(format!("it answered {}", answer.status())) }
}

/// All that a host may have written is in one code block, which it can't close, and has none of Slack's brackets.
fn text(Message { title, about, lines, path }: &Message, site: &str) -> String {
    let quoted = Vec::from_iter([about].into_iter().chain(lines).map(|line| printable(line))).join("\n");
    let escape = |character| match character {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '`' => "'".into(),
        other => String::from(other),
    };
    let mut room = MAX_CHARACTERS;
    let fits = |piece: &String| room.checked_sub(piece.len()).inspect(|left| room = *left).is_some();
    format!("{title}\n```\n{}\n```\n{site}{path}", String::from_iter(quoted.chars().map(escape).take_while(fits)))
}
