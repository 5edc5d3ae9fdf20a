//! Hindsight, as the index that finds memories by their meaning. Each tenant has a bank, and each memory is one
//! document in it, under its own id.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::{Client, Method, StatusCode};
use serde_json::{Value, json};
use tokio::sync::OnceCell;
use url::Url;
use wpdoctor_core::{Cue, Memory, MemoryId, MemoryIndex, Target, digest};

use super::{Named, base_url, client, trouble};
use crate::config::HindsightConfig;
use crate::failure::Result;
use crate::vault::Secrets;

/// An investigation waits for a search, and so not for long.
const SEARCH_PATIENCE: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(15);

pub struct Hindsight {
    url: Url,
    key: Option<Named>,
    client: OnceCell<Client>,
}

impl Hindsight {
    pub fn configured(config: &HindsightConfig, secrets: &Arc<Secrets>) -> Result<Option<Self>> {
        let key = Named::by("hindsight.key", &config.key, secrets)?;
        Ok(base_url("hindsight.url", &config.url)?.map(|url| Self { url, key, client: OnceCell::new() }))
    }

    /// Null, if there is no such bank or document.
    async fn send(
        &self,
        method: Method,
        tenant: &str,
        route: &str,
        body: Value,
        patience: Duration,
    ) -> Result<Value, String> {
        let client = self.client.get_or_try_init(async || client(patience)).await?;
        let may_be_absent = method == Method::DELETE || route.ends_with("recall");
        let mut request = client.request(method, format!("{}v1/default/banks/wpdoctor-{tenant}{route}", self.url));
        if let Some(key) = &self.key {
            request = request.bearer_auth(key.read().await?);
        }
        let answered = async {
            match request.timeout(patience).json(&body).send().await? {
                absent if may_be_absent && absent.status() == StatusCode::NOT_FOUND => Ok(Value::Null),
                answer => answer.error_for_status()?.json().await,
            }
        };
        answered.await.map_err(|error| format!("Hindsight is of no use: {}", trouble(&error)))
    }
}

#[async_trait]
impl MemoryIndex for Hindsight {
    fn name(&self) -> &str {
        "hindsight"
    }

    async fn retain(&self, tenant: &str, Memory { id, lesson, .. }: &Memory) -> Result<(), String> {
        // The facts are kept word for word, so Hindsight needs no model. Without a reranker its graph buries the best.
        let bank = json!({ "retain_extraction_mode": "chunks", "enable_observations": false, "enable_graph_retrieval": false });
        self.send(Method::PUT, tenant, "", bank, PATIENCE).await?;
        let item = json!({ "content": lesson.fact, "document_id": id, "tags": [tag(lesson.subject.as_ref())] });
        // What is retained in the background can outlive its own deletion.
        self.send(Method::POST, tenant, "/memories", json!({ "items": [item], "async": false }), PATIENCE)
            .await
            .map(drop)
    }

    async fn forget(&self, tenant: &str, id: MemoryId) -> Result<(), String> {
        self.send(Method::DELETE, tenant, &format!("/documents/{id}"), json!({}), PATIENCE).await.map(drop)
    }

    async fn search(&self, tenant: &str, Cue { words, subjects, limit }: &Cue) -> Result<Vec<(MemoryId, f64)>, String> {
        let mut body = json!({ "query": words, "budget": "low", "max_tokens": limit * 50 });
        if !subjects.is_empty() {
            body["tags"] = subjects.iter().map(Some).chain([None]).map(tag).collect();
            body["tags_match"] = "any_strict".into();
        }
        let found = self.send(Method::POST, tenant, "/memories/recall", body, SEARCH_PATIENCE).await?;
        let hit = |result: &Value| {
            Some((
                result["document_id"].as_str()?.parse().ok()?,
                result["scores"]["semantic"].as_f64().unwrap_or_default(),
            ))
        };
        Ok(found["results"].as_array().into_iter().flatten().filter_map(hit).collect())
    }
}

fn tag(subject: Option<&Target>) -> String {
    format!("about:{}", &digest(json!(subject.map(Target::identity)).to_string())[..16])
}
