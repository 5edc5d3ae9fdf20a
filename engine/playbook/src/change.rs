//! Works a change out to the exact calls that a person is asked to approve.

use indexmap::IndexSet;
use serde_json::{Map, Value};
use wpdoctor_core::{Calls, Edit, Proposal, SITE, Target, Validation, digest};

use crate::command::{Prepared, Use};
use crate::scope::{Missing, Scope};
use crate::syntax::{Caution, Change, EditRule, Operation, Skill, Step, Template};

pub enum Readiness {
    Ready(Box<Proposal>, Box<Calls>),
    Unneeded(Option<String>),
    /// Why it can't be made.
    Unfit(String),
}

impl<'b> Scope<'b> {
    /// The scope must hold the operation's parameters and its ended `steps`.
    pub fn work_out(&self, operation: &Operation, change: &Change) -> Readiness {
        self.try_work_out(operation, change).unwrap_or_else(|missing| {
            Readiness::Unfit(format!("It can't be worked out: {}.", missing.reason().trim_end_matches('.')))
        })
    }

    fn try_work_out(&self, operation: &Operation, change: &Change) -> Result<Readiness, Missing> {
        if !change.when.as_ref().map_or(Ok(true), |when| self.test(when))? {
            return Ok(Readiness::Unneeded(change.otherwise.as_ref().map(|reason| self.say(reason))));
        }
        for precondition in &change.preconditions {
            if !self.test(&precondition.that)? {
                return Ok(Readiness::Unfit(self.say(&precondition.otherwise)));
            }
        }
        let (snapshot, apply, undo) =
            (self.calls(&change.snapshot)?, self.calls(&change.apply)?, self.calls(&change.undo)?);
        if apply.is_empty() {
            return Ok(Readiness::Unneeded(change.otherwise.as_ref().map(|reason| self.say(reason))));
        }
        let lists = [&snapshot, &apply, &undo];
        let digests = lists.map(|calls| calls.iter().map(|prepared| prepared.call.digest()).collect::<Vec<_>>());
        let [shown_snapshot, shown_apply, shown_undo] =
            lists.map(|calls| calls.iter().map(Prepared::proposed).collect());
        let (diff, cautions) = (self.diff(&change.diff)?, self.cautions(&change.cautions)?);
        let proposal = Proposal {
            operation: operation.name.clone(),
            target: self.target().clone(),
            risk: operation.risk,
            summary: self.say(&change.say),
            affects: self.affected(change),
            snapshot: shown_snapshot,
            apply: shown_apply,
            validate: change.validate.iter().map(|step| self.bundle.skills[&step.uses].summary.clone()).collect(),
            undo: shown_undo,
            irreversible: change.irreversible.clone(),
            stopgap: change.stopgap.as_ref().map(|rest| self.say(rest)).filter(|rest| !rest.is_empty()),
            digest: digest(serde_json::json!([operation.name, diff, cautions, digests]).to_string()),
            diff,
            cautions,
            remembered: Vec::new(),
        };
        let [snapshot, apply, undo] = lists.map(|calls| calls.iter().map(Prepared::planned).collect());
        let (validate, after_undo) = (self.validations(&change.validate)?, self.validations(&change.after_undo)?);
        let fingerprint = self.calls(&change.fingerprint)?.iter().map(Prepared::planned).collect();
        Ok(Readiness::Ready(proposal.into(), Calls { snapshot, apply, validate, undo, after_undo, fingerprint }.into()))
    }

    fn cautions(&self, rules: &[Caution]) -> Result<Vec<String>, Missing> {
        let each = rules.iter().map(|rule| self.applies(&rule.when).map(|()| self.say(&rule.say)));
        each.filter(|caution| !matches!(caution, Err(Missing::Skipped(_)))).collect()
    }

    /// The name of each site that uses something that the change locks.
    pub fn affected(&self, change: &Change) -> Vec<String> {
        let sites = self.locks(change).into_iter().flat_map(|locked| self.inventory.spread(&locked, SITE));
        sites.map(|site| site.name).collect::<IndexSet<_>>().into_iter().collect()
    }

    fn diff(&self, rules: &[EditRule]) -> Result<Vec<Edit>, Missing> {
        let mut edits = Vec::new();
        for rule in rules {
            if !rule.when.as_ref().map_or(Ok(true), |when| self.test(when))? {
                continue;
            }
            for scope in self.for_each_row(rule.rows.as_ref())? {
                let text = |template: &Option<Template>| template.as_ref().map(|text| scope.text(text)).transpose();
                let (file, line) = (scope.text(&rule.file)?, text(&rule.line)?);
                edits.push(Edit { file, line, before: text(&rule.before)?, after: text(&rule.after)? });
            }
        }
        Ok(edits)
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

    /// Each skill whose `when` holds, with its arguments.
    pub fn validations(&self, steps: &[Step]) -> Result<Vec<Validation>, Missing> {
        let each = steps.iter().map(|step| {
            Ok(Validation { skill: step.uses.clone(), with: self.arguments(step)?, only: step.only.clone() })
        });
        each.filter(|validation| !matches!(validation, Err(Missing::Skipped(_)))).collect()
    }

    /// A scope for each target that a validating skill is to look at.
    pub fn spread(&self, skill: &Skill, with: &Map<String, Value>) -> Result<Vec<Scope<'b>>, Missing> {
        let targets = self.inventory.spread(self.target(), &skill.target);
        if targets.is_empty() {
            return Err(self.no_service(&skill.target));
        }
        targets.iter().map(|target| self.on(target).for_skill(skill, with.clone())).collect()
    }
}
