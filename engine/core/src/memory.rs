//! What WPDoctor remembers of an estate, and the rules by which memories merge, contradict each other and fade.
//!
//! A memory can say where to look first, and can warn. No diagnosis reads one, so none can stand in for evidence.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::{EvidenceId, IncidentId, MemoryId, Override, PlanId, Target};

/// Older ones have faded too far to count.
const MAX_SOURCES: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Memory {
    pub id: MemoryId,
    #[serde(flatten)]
    pub lesson: Lesson,
    pub status: MemoryStatus,
    #[schemars(with = "crate::Moment")]
    pub status_since: Timestamp,
    pub confidence: f64,
    /// The memory that says otherwise, and counts in its place.
    pub contradicted_by: Option<MemoryId>,
}

/// A candidate memory.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lesson {
    /// What it is about. Null stands for the whole estate.
    pub subject: Option<Target>,
    /// Two with the same subject and key are one if their values are equal, and else contradict each other.
    pub key: String,
    pub value: String,
    pub fact: String,
    pub authority: Authority,
    /// The cause to check for first, the next time.
    pub cause: Option<String>,
    /// The change to warn of, the next time.
    pub warns_of: Option<String>,
    /// The policy that it asks for. It binds only once an admin has confirmed it.
    pub rule: Option<Override>,
    /// From the oldest.
    pub sources: Vec<Source>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Source {
    pub by: String,
    #[schemars(with = "crate::Moment")]
    pub observed_at: Timestamp,
    pub confidence: f64,
    pub incident: Option<IncidentId>,
    pub workplan: Option<PlanId>,
    pub evidence: Vec<EvidenceId>,
}

/// From the least: what one diagnosis found; what a validation or several incidents bore out; what a person said;
/// and what an admin made binding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Authority {
    Inference,
    History,
    Instruction,
    Policy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MemoryStatus {
    Active,
    /// It is no longer recalled.
    Stale,
    DeleteCandidate,
}

#[derive(Debug, Clone, Copy)]
pub struct Curation {
    pub half_life: Duration,
    pub stale_below: f64,
    /// How many sources make history of an inference.
    pub promote_after: usize,
    pub stale_for: Duration,
    pub grace: Duration,
}

impl Lesson {
    /// Joins the `known` memories of its subject and key. Gives them all as they then stand, its own first, which has
    /// the id `unused` if it is new. At most one is active: the one of the highest authority, and of those the latest.
    pub fn join(self, mut known: Vec<Memory>, unused: MemoryId, now: Timestamp) -> Vec<Memory> {
        let confidence = self.sources.iter().map(|source| source.confidence).fold(0.0, f64::max);
        let mut own = match known.iter().position(|memory| memory.lesson.value == self.value) {
            Some(same) => known.remove(same).merged_with(self),
            None => {
                let (status, contradicted_by) = (MemoryStatus::Active, None);
                Memory { id: unused, lesson: self, status, status_since: now, confidence, contradicted_by }
            }
        };
        own.confidence = own.confidence.max(confidence);
        match known.iter_mut().find(|rival| rival.is_active()) {
            Some(rival) if rival.lesson.authority > own.lesson.authority => own.stand(Some(rival.id), now),
            rival => {
                rival.into_iter().for_each(|rival| rival.stand(Some(own.id), now));
                own.stand(None, now);
            }
        }
        [own].into_iter().chain(known).collect()
    }
}

impl Memory {
    pub fn is_active(&self) -> bool {
        self.status == MemoryStatus::Active
    }

    /// The rule that it adds to the tenant's.
    pub fn binding_rule(&self) -> Option<&Override> {
        self.lesson.rule.as_ref().filter(|_| self.lesson.authority == Authority::Policy)
    }

    /// Its fact, with the incident or the plan that last bore it out.
    pub fn retold(&self) -> String {
        let origin = self.lesson.sources.last().map(|source| match (source.incident, source.workplan) {
            (Some(incident), _) => incident.to_string(),
            (None, Some(plan)) => plan.to_string(),
            (None, None) => source.by.clone(),
        });
        format!("{}, from {}: {}", self.id, origin.unwrap_or_default(), self.lesson.fact)
    }

    /// As it should stand now, or nothing once its grace has run out. It moves by one status at a time, so even a
    /// clock that jumps ahead deletes nothing at once. What a person said outranks both time and discovery.
    pub fn curated(mut self, now: Timestamp, rules: &Curation, subject_is_gone: bool) -> Option<Self> {
        let age = |since: Timestamp| now.duration_since(since).as_secs_f64().max(0.0);
        let is_learned = self.lesson.authority < Authority::Instruction;
        if is_learned {
            let faded = |source: &Source| 0.5_f64.powf(age(source.observed_at) / rules.half_life.as_secs_f64());
            let doubt: f64 = self.lesson.sources.iter().map(|source| 1.0 - source.confidence * faded(source)).product();
            self.confidence = ((1.0 - doubt) * 100.0).round() / 100.0;
            if self.lesson.sources.len() >= rules.promote_after {
                self.lesson.authority = Authority::History;
            }
        }
        let has_lasted = |time: Duration| age(self.status_since) >= time.as_secs_f64();
        let status = match self.status {
            MemoryStatus::Active if is_learned && (subject_is_gone || self.confidence < rules.stale_below) => {
                MemoryStatus::Stale
            }
            MemoryStatus::Stale if has_lasted(rules.stale_for) => MemoryStatus::DeleteCandidate,
            MemoryStatus::DeleteCandidate if has_lasted(rules.grace) => return None,
            _ => return Some(self),
        };
        Some(Self { status, status_since: now, ..self })
    }

    /// The words of the higher authority stand. An incident counts once, however often it is rechecked.
    fn merged_with(mut self, mut newer: Lesson) -> Self {
        let mut sources = std::mem::take(&mut self.lesson.sources);
        for source in newer.sources.drain(..) {
            sources.retain(|known| source.incident.is_none() || known.incident != source.incident);
            sources.push(source);
        }
        sources.drain(..sources.len().saturating_sub(MAX_SOURCES));
        let kept = if newer.authority >= self.lesson.authority { newer } else { self.lesson };
        Self { lesson: Lesson { sources, ..kept }, ..self }
    }

    fn stand(&mut self, contradicted_by: Option<MemoryId>, now: Timestamp) {
        let status = if contradicted_by.is_some() { MemoryStatus::Stale } else { MemoryStatus::Active };
        (self.status, self.status_since, self.contradicted_by) = (status, now, contradicted_by);
    }
}

/// What to look for among the memories.
#[derive(Debug, Clone)]
pub struct Cue {
    pub words: String,
    /// Only memories about these, whatever their words, and those about the whole estate that match. With none, any
    /// memory that matches.
    pub subjects: Vec<Target>,
    pub limit: usize,
}

/// An outside service that finds memories by their meaning. The store stays the record: whatever an index finds is
/// looked up there, so it can bring back nothing that was forgotten, and nothing of another tenant's.
#[async_trait]
pub trait MemoryIndex: Send + Sync {
    fn name(&self) -> &str;
    /// Adds or replaces it.
    async fn retain(&self, tenant: &str, memory: &Memory) -> Result<(), String>;
    async fn forget(&self, tenant: &str, id: MemoryId) -> Result<(), String>;
    /// The best first, each with its likeness to the words, from 0 to 1.
    async fn search(&self, tenant: &str, cue: &Cue) -> Result<Vec<(MemoryId, f64)>, String>;
}
