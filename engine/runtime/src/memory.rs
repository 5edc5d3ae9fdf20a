//! What people do with memories, and the upkeep that needs nobody.

use schemars::JsonSchema;
use serde::Serialize;
use wpdoctor_core::{
    Act, Action, Authority, Cue, HOST, Lesson, Memory, MemoryId, Override, Select, Source, StoreError, Target,
    UserRole, digest,
};
use wpdoctor_playbook::{Phrasebook, plain_words};

use crate::{Engine, Error, Result};

const MAX_CHARACTERS: usize = 1000;
const MAX_FOUND: usize = 100;
/// What finds a memory when no outside index does.
const EMBEDDED: &str = "sqlite";

/// What an operator has to say.
pub struct Remark {
    pub text: String,
    /// Without one, it is the site or host that the text names, or else the whole estate.
    pub about: Option<Select>,
    /// A later remark with the same subject and key replaces this one.
    pub key: Option<String>,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Delivery {
    /// How many changes the outside index has yet to hear of, and why.
    pub undelivered: usize,
    pub problem: Option<String>,
}

impl Engine {
    pub async fn remember(&self, Remark { text, about, key }: Remark, by: &str) -> Result<Memory> {
        let named = self.mention(&self.bundle(), self.fit_to_keep(&text)?).await?;
        let about = match (about, &named.selects[..], named.stranger) {
            (Some(given), ..) => Some(given),
            (None, [], None) => None,
            (None, [only @ (Select::Site { .. } | Select::Host(_))], _) => Some(only.clone()),
            _ => {
                return Err(Error::Invalid(
                    "it is not clear which site or host that is about; name one with `--site` or `--host`".into(),
                ));
            }
        };
        let subject = match about {
            Some(select) => self.select(&select).await?.pop(),
            None => None,
        };
        let lesson = self.instruction(&text, subject, by).await?;
        let key = key.map(|key| self.fit_to_keep(&key).map(str::to_lowercase)).transpose()?;
        Ok(self.store.learn(Lesson { key: key.unwrap_or(lesson.key.clone()), ..lesson }).await?)
    }

    /// It becomes an instruction, which nothing learned can displace. A rule that it held no longer binds.
    pub async fn correct_memory(&self, id: MemoryId, text: &str, by: &str, role: UserRole) -> Result<Memory> {
        let old = self.memory_for(id, role).await?;
        let lesson = self.instruction(text, old.lesson.subject.clone(), by).await?;
        // A key that only stood for the old words would make a repeat of the new ones another memory.
        let key = if old.lesson.key == old.lesson.value { lesson.key.clone() } else { old.lesson.key.clone() };
        let act = Act::new(Action::MemoryCorrected, by, id.to_string());
        Ok(self.store.revise_memory(old, Lesson { key, ..lesson }, act).await?)
    }

    /// Makes its rule policy. The caller must be an admin.
    pub async fn confirm_memory(&self, id: MemoryId, by: &str) -> Result<Memory> {
        let old = self.store.memory(id).await?;
        let Some(rule) = old.lesson.rule.as_ref().filter(|_| old.is_active()) else {
            return Err(Error::Refused(format!(
                "{id} is stale, or asks for no rule; `wpdoctor rules set` takes any rule"
            )));
        };
        let act = Act::new(Action::MemoryConfirmed, by, format!("{id}: {}", rule.describe()));
        let lesson = Lesson { authority: Authority::Policy, ..old.lesson.clone() };
        Ok(self.store.revise_memory(old, lesson, act).await?)
    }

    pub async fn forget_memory(&self, id: MemoryId, by: &str, role: UserRole) -> Result<()> {
        self.memory_for(id, role).await?;
        Ok(self.store.forget(id, by).await?)
    }

    pub async fn search_memory(&self, text: &str) -> Result<Vec<Memory>> {
        let found = self.recall(text, Vec::new()).await?;
        Ok(found.into_iter().map(|(memory, _)| memory).collect())
    }

    /// Runs the curator, and tells an outside index what it has missed.
    pub async fn tend_memory(&self) -> Result<Delivery> {
        if let Some(rules) = self.bundle().memory {
            self.store.curate(rules.curation()).await?;
        }
        self.deliver_memories().await
    }

    /// Stops at the first failure. What is left is kept for the next time.
    pub async fn deliver_memories(&self) -> Result<Delivery> {
        let Some(index) = &self.index else { return Ok(Delivery::default()) };
        let (tenant, waiting) = (self.store.tenant().await?.id, self.store.undelivered().await?);
        for (done, next) in waiting.iter().enumerate() {
            let sent = match self.store.memory(next.memory).await {
                Err(StoreError::NotFound(_)) => index.forget(&tenant, next.memory).await,
                memory => index.retain(&tenant, &memory?).await,
            };
            if let Err(problem) = sent {
                return Ok(Delivery { undelivered: waiting.len() - done, problem: Some(problem) });
            }
            self.store.delivered(*next).await?;
        }
        Ok(Delivery::default())
    }

    /// Each with what found it. The outside index's come first, and the store's own search stands in for what that
    /// has not heard of, or for all of it while it is down.
    pub(crate) async fn recall(&self, text: &str, subjects: Vec<Target>) -> Result<Vec<(Memory, &str)>> {
        let bundle = self.bundle();
        let words = bundle.telling_words(&bundle.redact_typed(text));
        let cue = Cue { words: words[..words.len().min(MAX_FOUND)].join(" "), subjects, limit: MAX_FOUND };
        let mut found = Vec::<(Memory, _)>::new();
        if let (Some(index), Some(rules), false) = (&self.index, bundle.memory, words.is_empty()) {
            let hits = index.search(&self.store.tenant().await?.id, &cue).await;
            let hits =
                hits.inspect_err(|problem| tracing::warn!(problem, "only the store's own memories are searched"));
            for (id, likeness) in hits.unwrap_or_default().into_iter().take(MAX_FOUND) {
                let memory = match self.store.memory(id).await {
                    Err(StoreError::NotFound(_)) => continue,
                    memory => memory?,
                };
                let is_wanted = match (&memory.lesson.subject, cue.subjects.is_empty()) {
                    (Some(subject), false) => cue.subjects.contains(subject),
                    _ => likeness >= rules.likeness.0,
                };
                if is_wanted && (memory.is_active() || cue.subjects.is_empty()) {
                    found.push((memory, index.name()));
                }
            }
        }
        found.extend(self.store.search_memories(cue).await?.into_iter().map(|memory| (memory, EMBEDDED)));
        let mut seen = std::collections::HashSet::new();
        found.retain(|(memory, _)| seen.insert(memory.id));
        Ok(found)
    }

    async fn memory_for(&self, id: MemoryId, role: UserRole) -> Result<Memory> {
        let memory = self.store.memory(id).await?;
        match memory.binding_rule().is_some() && role < UserRole::Admin {
            true => Err(Error::Refused(format!("{id} is policy, which takes the role admin to change"))),
            false => Ok(memory),
        }
    }

    async fn instruction(&self, text: &str, subject: Option<Target>, by: &str) -> Result<Lesson> {
        let (fact, bundle) = (Vec::from_iter(self.fit_to_keep(text)?.split_whitespace()).join(" "), self.bundle());
        let rest = self.mention(&bundle, &fact).await?.rest;
        let rule =
            Phrasebook::new(&bundle, &rest, Vec::new(), &self.software().await?).rule(&fact).map(|rule| Override {
                hosts: Vec::from_iter(subject.iter().map(|subject| subject.host.clone())),
                sites: Vec::from_iter(
                    subject.iter().filter(|subject| subject.kind != HOST).map(|site| site.name.clone()),
                ),
                ..rule
            });
        let (value, observed_at) = (digest(plain_words(&fact).join(" "))[..16].to_owned(), self.clock.now());
        let (incident, workplan, evidence, cause, warns_of) = Default::default();
        let sources = vec![Source { by: by.into(), observed_at, confidence: 1.0, incident, workplan, evidence }];
        Ok(Lesson {
            subject,
            key: value.clone(),
            value,
            fact,
            authority: Authority::Instruction,
            cause,
            warns_of,
            rule,
            sources,
        })
    }

    fn fit_to_keep<'t>(&self, text: &'t str) -> Result<&'t str> {
        let problem = match text.trim() {
            text if text.chars().count() > MAX_CHARACTERS => {
                format!("a memory has at most {MAX_CHARACTERS} characters")
            }
            text if plain_words(text).is_empty() => "a memory needs some words".into(),
            text if self.bundle().holds_secret(text) => "that seems to hold a secret, which no memory may".into(),
            text => return Ok(text),
        };
        Err(Error::Invalid(problem))
    }
}
