//! A language model, which is optional. It answers with JSON and nothing more: it has no tool, and no way to a host.

use async_trait::async_trait;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[async_trait]
pub trait Model: Send + Sync {
    fn name(&self) -> &str;
    /// An error quotes neither the prompt nor the answer.
    async fn complete(&self, prompt: &Prompt) -> Result<Completion, String>;
}

/// Each of the three texts goes in a message of its own.
#[derive(Debug, Clone)]
pub struct Prompt {
    /// From the bundle alone.
    pub instructions: String,
    /// What an operator typed, redacted.
    pub request: String,
    /// What hosts said, redacted, as JSON.
    pub evidence: Option<String>,
    pub schema: Value,
    pub max_tokens: u32,
}

/// Without any reasoning that came with it.
pub struct Completion {
    pub text: String,
    pub tokens: u32,
}

/// A model's guess. It has no evidence, and ranks below every cause and anomaly.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hypothesis {
    pub model: String,
    pub text: String,
}
