//! A language model of any provider that genai knows, or behind any server that speaks as one of them does.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use genai::adapter::AdapterKind;
use genai::chat::{ChatMessage, ChatOptions, ChatRequest, JsonSpec};
use genai::resolver::{AuthData, Endpoint};
use genai::{Client, ModelIden, ServiceTarget, webc};
use url::Url;
use wpdoctor_core::{Completion, Model, Prompt};

use super::{Named, base_url, client, trouble};
use crate::config::ModelConfig;
use crate::failure::{Failure, Result};
use crate::vault::Secrets;

/// The bundle's own limit is the one that counts.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct LanguageModel {
    name: String,
    provider: AdapterKind,
    url: Option<Url>,
    key: Option<Named>,
}

impl LanguageModel {
    pub fn configured(config: &ModelConfig, secrets: &Arc<Secrets>) -> Result<Option<Self>> {
        let (url, key) = (base_url("model.url", &config.url)?, Named::by("model.key", &config.key, secrets)?);
        // No provider is assumed unless the URL says where the evidence goes.
        let (name, provider) = match (&config.name, config.provider.as_deref().or(url.as_ref().map(|_| "openai"))) {
            (None, None) => return Ok(None),
            (Some(name), Some(provider)) => (name.trim().into(), provider.trim().to_lowercase()),
            _ => return Err(Failure::invalid("a model needs `model.name`, and `model.provider` or `model.url`")),
        };
        let provider = AdapterKind::from_lower_str(&provider).ok_or_else(|| {
            Failure::invalid(format!(
                "`model.provider` is `{provider}`; use one such as openai, anthropic, gemini or ollama"
            ))
        })?;
        Ok(Some(Self { name, provider, url, key }))
    }

    async fn client(&self) -> Result<Client, String> {
        let key = match &self.key {
            Some(key) => key.read().await?,
            // The provider's usual variable is never read, so a key goes only where the configuration sends it.
            None => "none".into(),
        };
        let url = self.url.clone();
        let aim = move |usual: ServiceTarget| {
            let endpoint = url.map_or(usual.endpoint, |url| Endpoint::from_owned(url.as_str()));
            Ok(ServiceTarget { endpoint, auth: AuthData::from_single(key), model: usual.model })
        };
        let client = Client::builder().with_reqwest(client(PATIENCE)?).with_service_target_resolver_fn(aim);
        client.build().map_err(|error| error.to_string())
    }
}

#[async_trait]
impl Model for LanguageModel {
    fn name(&self) -> &str {
        &self.name
    }

    async fn complete(&self, prompt: &Prompt) -> Result<Completion, String> {
        let said = [&prompt.request].into_iter().chain(&prompt.evidence).map(ChatMessage::user);
        let request = ChatRequest::new(said.collect()).with_system(&prompt.instructions);
        let options = ChatOptions::default()
            .with_max_tokens(prompt.max_tokens)
            .with_response_format(JsonSpec::new("answer", prompt.schema.clone()))
            // This takes reasoning out of the text, and so it is dropped.
            .with_normalize_reasoning_content(true);
        let model = ModelIden::new(self.provider, &self.name);
        let response =
            self.client().await?.exec_chat(model, request, Some(&options)).await.map_err(|error| match error {
                genai::Error::WebModelCall { webc_error: webc::Error::Reqwest(error), .. } => trouble(&error),
                genai::Error::WebModelCall { webc_error: webc::Error::ResponseFailedStatus { status, .. }, .. } => {
                    format!("it answered {status}")
                }
                _ => "its answer can't be read".into(),
            })?;
        let tokens = response.usage.total_tokens.and_then(|tokens| tokens.try_into().ok()).unwrap_or_default();
        Ok(Completion { text: response.into_first_text().unwrap_or_default(), tokens })
    }
}
