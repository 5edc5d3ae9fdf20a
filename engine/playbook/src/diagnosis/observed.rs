//! What an investigation's skills have shown, and how it bears on the target.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;
use wpdoctor_core::{Check, Finding, Gap, HOST, Rest, SITE, Subject, Target, Task, TaskStatus};

use crate::scope::{Missing, Scope};
use crate::syntax::Skill;

pub(super) struct Observed<'s, 'b> {
    /// The scope of the target that is being investigated.
    pub scope: &'s Scope<'b>,
    /// By the finding's id.
    checks: IndexMap<String, Vec<Check>>,
    gaps: IndexSet<Gap>,
    tried: HashSet<&'b str>,
}

/// A finding that fired, and where.
#[derive(Clone, Copy)]
pub(super) struct Seen<'o> {
    pub target: &'o Target,
    pub finding: &'o Finding,
}

/// What is known of one finding.
pub(super) enum Sign<'o> {
    Fired(Seen<'o>),
    Clear(&'o str),
    Unknown(&'o str),
    Skipped,
    Unchecked,
}

impl<'s, 'b> Observed<'s, 'b> {
    pub fn new(scope: &'s Scope<'b>, tasks: &[Task]) -> Self {
        let gaps = super::discovery_gaps(tasks, &scope.target().host).cloned().collect();
        Self { scope, checks: IndexMap::new(), gaps, tried: HashSet::new() }
    }

    /// Whether this is the first time that the skill is called for.
    pub fn try_once(&mut self, skill: &'b Skill) -> bool {
        self.tried.insert(&skill.name)
    }

    pub fn has_tried(&self, skill: &str) -> bool {
        self.tried.contains(skill)
    }

    pub fn add(&mut self, skill: &Skill, task: &Task) {
        if task.status != TaskStatus::Done {
            return self.miss(skill, &task.spec.target, Missing::Unknown(task.summary.clone()));
        }
        self.gaps.extend(task.result.gaps.iter().cloned());
        self.keep(task.result.checks.clone());
    }

    /// Notes a skill that gave nothing.
    pub fn miss(&mut self, skill: &Skill, target: &Target, why: Missing) {
        self.keep(self.scope.bundle.unchecked(skill, target, &why));
        if let Missing::Unknown(reason) = why {
            self.gaps.insert(Gap { what: skill.summary.clone(), reason, target: target.name.clone() });
        }
    }

    fn keep(&mut self, checks: Vec<Check>) {
        for check in checks {
            let known = self.checks.entry(check.id.clone()).or_default();
            // A skill can run both as a task and inside another. Its findings count once.
            if !known.iter().any(|other| other.target == check.target && !matches!(other.rest, Rest::Unknown(_))) {
                known.retain(|other| other.target != check.target || !other.findings.is_empty());
                known.push(check);
            }
        }
    }

    pub fn checks(&self) -> impl Iterator<Item = &Check> {
        self.checks.values().flatten()
    }

    /// Each subject that a finding fired for.
    pub fn seen(&self, id: &str) -> impl Iterator<Item = Seen<'_>> {
        self.checks.get(id).into_iter().flatten().flat_map(Seen::of)
    }

    /// What visitors to the target suffer.
    pub fn symptoms(&self) -> impl Iterator<Item = Seen<'_>> {
        let checks = self.checks().filter(|check| check.symptom && check.severity.matters());
        checks.flat_map(Seen::of).filter(|seen| self.is_about_target(&seen.finding.subject))
    }

    /// What is known of a finding: about the same subject as `anchor`, or else about any.
    pub fn sign(&self, id: &str, anchor: Option<Seen>) -> Sign<'_> {
        let near = |check: &&Check| anchor.is_none_or(|anchor| self.go_together(anchor.target, &check.target));
        let checks = || self.checks.get(id).into_iter().flatten().filter(near);
        let agrees = |seen: &Seen| {
            anchor.is_none_or(|anchor| {
                seen.finding.subject.agrees_with(&anchor.finding.subject)
                    && (self.connects(*seen) || !self.connects(anchor))
            })
        };
        if let Some(seen) = checks().flat_map(Seen::of).find(agrees) {
            return Sign::Fired(seen);
        }
        let signs = checks().map(|check| match &check.rest {
            Rest::Unknown(reason) => (0, Sign::Unknown(reason)),
            Rest::Clear(reason) => (1, Sign::Clear(reason)),
            Rest::Skipped(_) => (2, Sign::Skipped),
        });
        signs.min_by_key(|(rank, _)| *rank).map_or(Sign::Unchecked, |(_, sign)| sign)
    }

    /// Whether a finding could bear on the symptoms: it is about the target, and it is not an event that
    /// began only after they had ended.
    pub fn connects(&self, seen: Seen) -> bool {
        let ends = self.symptoms().map(|symptom| symptom.finding.between.map_or(i64::MAX, |(_, last)| last));
        let is_late = seen.finding.between.is_some_and(|(first, _)| ends.max().is_some_and(|end| first > end));
        self.is_about_target(&seen.finding.subject) && !is_late
    }

    /// What could not be looked at. A finding that is unknown for a reason of its own is listed too.
    pub fn gaps(&self) -> Vec<Gap> {
        let mut gaps = self.gaps.clone();
        for check in self.checks() {
            if let Rest::Unknown(reason) = &check.rest
                && !self.gaps.iter().any(|gap| gap.reason == *reason)
            {
                gaps.insert(Gap { what: check.id.clone(), reason: reason.clone(), target: check.target.name.clone() });
            }
        }
        gaps.into_iter().collect()
    }

    /// A subject is someone else's only if it names services of a kind that the target has its own of, by its
    /// own kind and name or in a field that is called after that kind.
    pub fn is_about_target(&self, subject: &Subject) -> bool {
        let own = |kind: &str| self.scope.inventory.reach(self.scope.target(), kind).map(|own| &own.target.name);
        let names = |value: &Value, own: &String| {
            value == own || value.as_array().is_some_and(|all| all.iter().any(|one| one == own))
        };
        own(&subject.kind).is_none_or(|own| *own == subject.name)
            && subject.fields.iter().all(|(kind, value)| own(kind).is_none_or(|own| names(value, own)))
    }

    /// Where causes are followed up. On a host that is in the sites that its own findings blame, since
    /// looking into all of them would cost more with every site.
    pub fn leads(&self, kind: &str) -> Vec<Target> {
        let (inventory, target) = (&self.scope.inventory, self.scope.target());
        if target.kind != HOST || kind == HOST {
            return inventory.spread(target, kind);
        }
        let own = self.checks().filter(|check| check.target == *target && check.severity.matters());
        let subjects = Vec::from_iter(own.flat_map(Seen::of).map(|seen| &seen.finding.subject));
        let is_blamed = |name: &str| subjects.iter().any(|subject| subject.kind == SITE && subject.name == name);
        let blamed = inventory.all(SITE).filter(|site| is_blamed(&site.target.name));
        IndexSet::<_>::from_iter(blamed.flat_map(|site| inventory.spread(&site.target, kind))).into_iter().collect()
    }

    fn go_together(&self, a: &Target, b: &Target) -> bool {
        let leads_to =
            |from, to: &Target| self.scope.inventory.reach(from, &to.kind).is_none_or(|found| found.target == *to);
        leads_to(a, b) && leads_to(b, a)
    }
}

impl<'o> Seen<'o> {
    pub fn of(check: &'o Check) -> impl Iterator<Item = Self> {
        check.findings.iter().map(|finding| Self { target: &check.target, finding })
    }
}
