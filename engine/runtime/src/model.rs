//! The only way to a language model: within its budget, traced, and with its answer checked against a schema.

use std::time::Duration;

use serde_json::{Value, json};
use tracing::field::Empty;
use tracing::{Instrument, info_span};
use wpdoctor_core::{Act, Action, Completion, ENGINE, Prompt, count};
use wpdoctor_playbook::fits_schema;
use wpdoctor_playbook::syntax::ModelRules;

use crate::telemetry::{METRICS, label};
use crate::{Engine, Result};

const DAY: Duration = Duration::from_secs(24 * 3600);

pub(crate) struct Consulted {
    /// What is wrong with an answer is told without quoting it.
    pub answer: Result<Value, String>,
    pub act: Act,
}

impl Engine {
    /// Asks for an object with just these `fields`, once. Gives nothing if there is no model.
    pub(crate) async fn consult(
        &self,
        rules: &ModelRules,
        instructions: String,
        request: &str,
        evidence: Option<String>,
        fields: Value,
    ) -> Result<Option<Consulted>> {
        let Some(model) = &self.model else { return Ok(None) };
        let required = Vec::from_iter(fields.as_object().into_iter().flatten().map(|(name, _)| name));
        let schema =
            json!({ "type": "object", "properties": fields, "required": required, "additionalProperties": false });
        let prompt = Prompt { instructions, request: request.into(), evidence, schema, max_tokens: rules.max_tokens };
        let span = info_span!("model", model = model.name(), tokens = Empty, accepted = Empty);
        let completion = match self.store.spend_model_call(rules.calls_per_day, DAY).await? {
            true => tokio::time::timeout(rules.timeout.0, model.complete(&prompt).instrument(span.clone()))
                .await
                .unwrap_or_else(|_| Err("it did not answer in time".into())),
            false => Err(format!("its budget of {} a day is spent", count(rules.calls_per_day, "call"))),
        };
        let tokens = completion.as_ref().map_or(0, |completion| completion.tokens);
        let answer = completion.and_then(|Completion { text, .. }| match serde_json::from_str(&text) {
            Ok(answer) if fits_schema(&prompt.schema, &answer) => Ok(answer),
            Ok(_) => Err("its answer does not fit the schema".into()),
            Err(_) => Err("its answer is not JSON".into()),
        });
        span.record("tokens", tokens).record("accepted", answer.is_ok());
        METRICS.model_tokens.add(tokens.into(), &[label("model", model.name()), label("accepted", answer.is_ok())]);
        let verdict = answer.as_ref().map_or_else(String::as_str, |_| "its answer fits the schema");
        let result = format!("{}, with {}: {verdict}", model.name(), count(tokens as usize, "token"));
        Ok(Some(Consulted { act: Act::new(Action::ModelConsulted, ENGINE, result), answer }))
    }
}
