//! Works a change out to the exact calls that a person is asked to approve.

use wpdoctor_core::{Proposal, Target, digest};

use crate::command::{Prepared, Use};
use crate::scope::{Missing, Scope};
use crate::syntax::{Change, Operation, Skill, Step};

pub enum Readiness<'b> {
    Ready(Box<WorkedOut<'b>>),
    Unneeded,
    /// Why it can't be made.
    Unfit(String),
}

pub struct WorkedOut<'b> {
    pub proposal: Proposal,
    pub snapshot: Vec<Prepared<'b>>,
    pub apply: Vec<Prepared<'b>>,
    pub undo: Vec<Prepared<'b>>,
}

impl WorkedOut<'_> {
    pub fn digests(&self) -> Vec<String> {
        self.snapshot.iter().chain(&self.apply).chain(&self.undo).map(|prepared| prepared.call.digest()).collect()
    }
}

impl<'b> Scope<'b> {
    /// The scope must hold the operation's parameters and its ended `steps`.
    pub fn work_out(&self, operation: &Operation, change: &Change) -> Readiness<'b> {
        self.try_work_out(operation, change).unwrap_or_else(|missing| {
            Readiness::Unfit(format!("It can't be worked out: {}.", missing.reason().trim_end_matches('.')))
        })
    }

    fn try_work_out(&self, operation: &Operation, change: &Change) -> Result<Readiness<'b>, Missing> {
        if !change.when.as_ref().map_or(Ok(true), |when| self.test(when))? {
            return Ok(Readiness::Unneeded);
        }
        for precondition in &change.preconditions {
            if !self.test(&precondition.that)? {
                return Ok(Readiness::Unfit(self.say(&precondition.otherwise)));
            }
        }
        let (snapshot, apply, undo) =
            (self.calls(&change.snapshot)?, self.calls(&change.apply)?, self.calls(&change.undo)?);
        if apply.is_empty() {
            return Ok(Readiness::Unneeded);
        }
        let lists = [&snapshot, &apply, &undo];
        let digests = lists.map(|calls| calls.iter().map(|prepared| prepared.call.digest()).collect::<Vec<_>>());
        let [shown_snapshot, shown_apply, shown_undo] =
            lists.map(|calls| calls.iter().map(Prepared::proposed).collect());
        let proposal = Proposal {
            operation: operation.name.clone(),
            target: self.target().clone(),
            risk: operation.risk,
            summary: self.say(&change.say),
            snapshot: shown_snapshot,
            apply: shown_apply,
            validate: change.validate.iter().map(|step| self.bundle.skills[&step.uses].summary.clone()).collect(),
            undo: shown_undo,
            irreversible: change.irreversible.clone(),
            digest: digest(serde_json::json!([operation.name, digests]).to_string()),
        };
        Ok(Readiness::Ready(Box::new(WorkedOut { proposal, snapshot, apply, undo })))
    }

    /// Only its own `when` leaves a call out. A change with any other hole in it is not made.
    fn calls(&self, steps: &[Step]) -> Result<Vec<Prepared<'b>>, Missing> {
        let mut calls = Vec::new();
        for step in steps {
            if step.when.as_ref().map_or(Ok(true), |when| self.test(when))?
                && let Use::Call(prepared) = self.resolve(step)?
            {
                calls.push(*prepared);
            }
        }
        Ok(calls)
    }

    /// The target and whatever else the change locks, in an order that is the same for every change.
    pub fn locks(&self, change: &Change) -> Vec<Target> {
        let mut targets: Vec<_> =
            change.lock.iter().flat_map(|kind| self.inventory.spread(self.target(), kind)).collect();
        targets.push(self.target().clone());
        targets.sort_by(|a, b| a.identity().cmp(&b.identity()));
        targets.dedup();
        targets
    }

    /// The skill that a step of `validate` names, with a scope for each target that it is to look at.
    pub fn validations(&self, step: &Step) -> Result<(&'b Skill, Vec<Scope<'b>>), Missing> {
        let skill = &self.bundle.skills[&step.uses];
        let with = self.arguments(step)?;
        let targets = self.inventory.spread(self.target(), &skill.target);
        if targets.is_empty() {
            return Err(self.no_service(&skill.target));
        }
        let scopes = targets.iter().map(|target| self.on(target).for_skill(skill, with.clone()));
        Ok((skill, scopes.collect::<Result<_, _>>()?))
    }
}
