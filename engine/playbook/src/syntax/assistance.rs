//! The sections of a policy that govern `ask`, memory and a language model.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::Curation;

use super::{Bytes, Fraction, Pattern, Seconds};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Language {
    /// For a word of the phrases, the other ways to say it. `host` also stands for any host's name.
    pub synonyms: IndexMap<String, Vec<String>>,
    /// Words that tell nothing.
    pub filler: Vec<String>,
    /// Words that may come before the verb of a request.
    pub lead_ins: Vec<String>,
    /// Phrases that make a request of the verb that follows, wherever they stand.
    pub requests: Vec<String>,
    /// Phrases for the whole estate.
    pub everything: Vec<String>,
    /// Phrases that make a note a rule against a change.
    pub forbids: Vec<String>,
    /// Phrases that make it a rule to ask first.
    pub asks_first: Vec<String>,
    /// Redaction rules for what people type, besides the others.
    pub secrets: Vec<Pattern>,
    /// The furthest back that a complaint's `since` can reach.
    pub longest_window: Option<Seconds>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MemoryRules {
    /// The most notes that one investigation recalls, and the most causes.
    pub recalled: usize,
    /// The most skills that they put first.
    pub first_skills: usize,
    /// How alike in meaning an outside index must find a memory and a search.
    pub likeness: Fraction,
    /// The time in which a source loses half of its weight.
    pub half_life: Seconds,
    /// The confidence under which a learned memory is stale.
    pub stale_below: Fraction,
    /// The incidents that make history of an inference.
    #[schemars(range(min = 2, max = 10))]
    pub promote_after: usize,
    /// How long a memory is stale before it is a candidate for deletion.
    pub stale_for: Seconds,
    /// How long it is then kept.
    pub grace: Seconds,
}

impl MemoryRules {
    pub fn curation(&self) -> Curation {
        Curation {
            half_life: self.half_life.0.max(std::time::Duration::from_secs(1)),
            stale_below: self.stale_below.0,
            promote_after: self.promote_after,
            stale_for: self.stale_for.0,
            grace: self.grace.0,
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ModelRules {
    /// The most calls in any 24 hours.
    pub calls_per_day: usize,
    /// The most for one target of an investigation.
    pub calls_per_investigation: usize,
    /// The most skills that one answer may choose.
    pub skills_per_call: usize,
    /// The longest answer.
    pub max_tokens: u32,
    /// The most evidence that is sent.
    pub evidence: Bytes,
    /// How long an answer may take.
    pub timeout: Seconds,
    /// What it is told when it is to choose an operation.
    pub routing: String,
    /// What it is told after an inconclusive investigation.
    pub investigating: String,
}
