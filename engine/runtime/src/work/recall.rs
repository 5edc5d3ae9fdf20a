//! What memory has to say to an investigation as it begins, and to a change as it is proposed.

use std::cmp::Reverse;

use indexmap::IndexSet;
use wpdoctor_core::{Cue, Event, Guidance, Intent, Memory, Note, Recalled, Target};
use wpdoctor_playbook::Scope;
use wpdoctor_playbook::syntax::Operation;

use crate::Result;
use crate::job::Job;

impl Job<'_> {
    /// Only an incident recalls, and only what is about its target, a service that this uses, or its host.
    pub(super) async fn recollect(&self, operation: &Operation, scope: &Scope<'_>) -> Result<(Guidance, Vec<Note>)> {
        let (Some(rules), Some(incident)) = (self.bundle.memory, self.task.incident) else {
            return Ok(Default::default());
        };
        let asked = self.run.plan.spec.asked.as_deref().unwrap_or_default();
        let words = format!("{} {asked}", operation.summary);
        let found = self.engine.recall(&words, self.subjects(scope.target()).await).await?.into_iter();
        let now = self.engine.clock.now();
        let mut found =
            Vec::from_iter(found.filter_map(|(memory, by)| Some((memory.curated(now, &rules.curation(), false)?, by))));
        // A rule, and how a change went, are for when a change is proposed.
        found.retain(|(Memory { lesson, .. }, _)| match &lesson.cause {
            Some(_) => lesson.sources.iter().any(|source| source.incident != Some(incident)),
            None => lesson.rule.is_none() && lesson.sources.iter().all(|source| source.workplan.is_none()),
        });
        found.retain(|(memory, _)| memory.is_active());
        found.sort_by_key(|(memory, _)| Reverse(memory.lesson.authority));
        // Notes outrank causes, and must not crowd them out.
        let (mut causes, mut remarks): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|(memory, _)| memory.lesson.cause.is_some());
        [&mut remarks, &mut causes].into_iter().for_each(|kind| kind.truncate(rules.recalled));

        let (mut guidance, mut notes, mut first) = (Guidance::default(), Vec::new(), IndexSet::new());
        for (memory, found_by) in remarks.into_iter().chain(causes) {
            let cause = memory.lesson.cause.as_ref().and_then(|name| self.bundle.causes.get(name));
            let skills = cause.into_iter().flat_map(|cause| &cause.check_with).filter(|skill| scope.can_add(skill));
            let skills = Vec::from_iter(skills.take(rules.first_skills.saturating_sub(first.len())).cloned());
            let next = if skills.is_empty() { "" } else { " I check that first, and only today's evidence counts." };
            first.extend(skills);
            notes.push(
                self.note(Event::MemoryRecalled, format!("Recalled {}{next}", super::sentence(&memory.retold()))),
            );
            let (target, found_by) = (scope.target().name.clone(), found_by.into());
            guidance.recalled.push(Recalled { memory: memory.id, target, text: memory.retold(), found_by });
        }
        Ok((Guidance { first: first.into_iter().collect(), ..guidance }, notes))
    }

    /// That the change has failed here, or that a person has spoken against it in a rule that does not yet bind.
    pub(super) async fn misgivings(&self, intent: &Intent) -> Result<Vec<String>> {
        let target = &self.task.spec.target;
        let own = Cue { words: String::new(), subjects: vec![target.clone()], limit: 1000 };
        let mut against = self.store().search_memories(own).await?;
        against.retain(|memory| memory.lesson.warns_of.as_ref() == Some(&intent.operation));
        let applies = |memory: &Memory| memory.lesson.rule.as_ref().is_some_and(|rule| rule.applies_to(intent));
        let wishes = self.store().unconfirmed_rules().await?.into_iter().filter(applies);
        Ok(wishes.chain(against).map(|memory| memory.retold()).collect())
    }

    async fn subjects(&self, target: &Target) -> Vec<Target> {
        let connected =
            Vec::from_iter(self.inventory().await.connected(target).into_iter().map(|each| each.target.clone()));
        [target.clone()].into_iter().chain(connected).collect::<IndexSet<_>>().into_iter().collect()
    }
}
