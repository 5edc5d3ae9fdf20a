//! The estate report: what one run found on all of its targets, the worst first, and what has changed since the last.

mod formats;
mod mutes;
mod search;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;
use wpdoctor_core::{
    Checkup, EvidenceId, Mute, MuteId, Outcome, Plan, PlanId, Problem, Severity, Target, TaskId, Trend,
};

pub use self::search::{Found, Match};
use crate::{Engine, Error, Result};

#[derive(Serialize, JsonSchema)]
pub struct EstateReport {
    pub workplan: Plan,
    pub targets: usize,
    /// How many of them it has finished with.
    pub ended: usize,
    pub healthy: usize,
    pub problems: Vec<Group>,
    /// The targets that could not be reached, or of which too little could be read.
    pub unknown: Vec<Unknown>,
    pub fixed: Vec<Group>,
    pub muted: Vec<Group>,
    /// Those that are in force now.
    pub mutes: Vec<Mute>,
    /// The names that stand for targets on more than one host.
    #[serde(skip)]
    shared_names: HashSet<String>,
}

/// One problem, wherever it is.
#[derive(Serialize, JsonSchema)]
pub struct Group {
    pub id: String,
    pub title: String,
    pub severity: Severity,
    /// The new ones first.
    pub on: Vec<Affected>,
}

#[derive(Serialize, JsonSchema)]
pub struct Affected {
    pub target: Target,
    pub task: TaskId,
    pub trend: Trend,
    pub subject: String,
    pub summary: String,
    pub evidence: Vec<EvidenceId>,
    pub mute: Option<MuteId>,
}

#[derive(Serialize, JsonSchema)]
pub struct Unknown {
    pub target: Target,
    pub task: TaskId,
    pub reason: String,
    pub failed_before: bool,
}

impl Engine {
    /// The last run that checked several targets, or else the last that checked any.
    pub async fn latest_report(&self) -> Result<PlanId> {
        let missing = || Error::NotFound("nothing has been checked yet; run a check with `--all`".into());
        Ok(self.store.checking_plans(1).await?.pop().ok_or_else(missing)?.id)
    }

    /// It reads each diagnosis only in brief, so it takes little memory however large the plan is.
    pub async fn estate_report(&self, id: PlanId) -> Result<EstateReport> {
        let (workplan, checkups, mutes) =
            (self.store.plan(id).await?, self.store.checkups(id).await?, self.store.mutes().await?);
        let (targets, healthy) =
            (checkups.len(), checkups.iter().filter(|each| each.outcome == Some(Outcome::Healthy)).count());
        let shared_names = shared_names(checkups.iter().map(|each| &each.target));
        let [mut open, mut fixed, mut muted] = <[IndexMap<_, Group>; 3]>::default();
        let (mut unknown, mut ended) = (Vec::new(), 0);
        for Checkup { task, target, summary, outcome, problems, failed_before, .. } in
            checkups.into_iter().filter(|each| each.status.has_ended())
        {
            ended += 1;
            if outcome.is_none_or(|outcome| outcome == Outcome::Inconclusive) {
                let reason = if summary.is_empty() { "It was not checked.".into() } else { summary };
                unknown.push(Unknown { target: target.clone(), task, reason, failed_before });
            }
            for problem in problems.into_iter().filter(|problem| outcome.is_some() || problem.trend != Trend::Fixed) {
                let mute = mutes.iter().find(|mute| mute.covers(&problem, &target)).map(|mute| mute.id);
                let Problem { id, title, severity, subject, summary, evidence, trend } = problem;
                let trend = if outcome.is_some() { trend } else { Trend::Unknown };
                let part = match (trend, mute) {
                    (Trend::Fixed, _) => &mut fixed,
                    (_, Some(_)) => &mut muted,
                    (_, None) => &mut open,
                };
                let group = part.entry(id.clone()).or_insert(Group { id, title, severity, on: Vec::new() });
                group.on.push(Affected { target: target.clone(), task, trend, subject, summary, evidence, mute });
            }
        }
        let [problems, fixed, muted] = [open, fixed, muted].map(|groups| worst_first(groups.into_values().collect()));
        Ok(EstateReport { workplan, targets, ended, healthy, problems, unknown, fixed, muted, mutes, shared_names })
    }
}

fn shared_names<'t>(targets: impl Iterator<Item = &'t Target>) -> HashSet<String> {
    let mut hosts = HashMap::new();
    let is_shared = |target: &&'t Target| *hosts.entry(&target.name).or_insert(&target.host) != &target.host;
    targets.filter(is_shared).map(|target| target.name.clone()).collect()
}

fn worst_first(mut groups: Vec<Group>) -> Vec<Group> {
    groups
        .iter_mut()
        .for_each(|group| group.on.sort_by(|a, b| (a.trend, &a.target.name).cmp(&(b.trend, &b.target.name))));
    groups.sort_by_cached_key(|group| (Reverse((group.severity, group.on.len())), group.id.clone()));
    groups
}

impl EstateReport {
    /// Such as `40 of 150 targets checked: 31 healthy, 2 unknown, 3 new problems, 1 fixed.`
    pub fn headline(&self) -> String {
        let on = |groups: &[Group], trend| {
            groups.iter().flat_map(|group| &group.on).filter(|each| each.trend == trend).count()
        };
        let (new, fixed) =
            (wpdoctor_core::count(on(&self.problems, Trend::New), "new problem"), on(&self.fixed, Trend::Fixed));
        let Self { ended, targets, healthy, unknown, .. } = self;
        format!("{ended} of {targets} checked: {healthy} healthy, {} unknown, {new}, {fixed} fixed.", unknown.len())
    }

    /// With its host, where that is needed to tell it from another.
    pub fn name(&self, target: &Target) -> String {
        if self.shared_names.contains(&target.name) { format!("{target}@{}", target.host) } else { target.to_string() }
    }

    /// Each with its heading.
    pub fn parts(&self) -> [(&'static str, &[Group]); 3] {
        [("Problems", &self.problems), ("Fixed since the last run", &self.fixed), ("Muted", &self.muted)]
    }
}
