//! Puts a supported cause into words, with its confidence and its remedy.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use wpdoctor_core::{Explanation, Gap, Remedy, count};

use super::graph::Graph;
use super::hypothesis::{Case, Standing};
use super::observed::Seen;
use crate::findings::subject_value;
use crate::scope::{Missing, Scope};
use crate::syntax::{RemedyRule, Weight, bind};

impl<'b> Graph<'_, 'b> {
    /// `rank` says why it stands where it does.
    pub fn explain(&self, case: &Case, rank: String) -> Explanation {
        let (Case { cause, needs, .. }, scope) = (case, self.scope_of(case));
        let findings: IndexMap<_, _> = case.findings().map(|finding| (&finding.id, finding)).collect();
        let evidence: BTreeSet<_> = findings.values().flat_map(|finding| &finding.evidence).copied().collect();
        Explanation {
            cause: cause.name.clone(),
            title: cause.summary.clone(),
            subject: needs[0].finding.subject.name.clone(),
            target: self.observed.scope.target().name.clone(),
            severity: cause.severity,
            confidence: self.confidence(case),
            summary: cause.say.as_ref().map_or_else(|| needs[0].finding.message.clone(), |say| scope.say(say)),
            advice: cause.advice.as_ref().map(|advice| scope.say(advice)),
            findings: findings.into_values().cloned().collect(),
            evidence: evidence.into_iter().collect(),
            why: [rank].into_iter().chain(self.reckoning(case)).collect(),
        }
    }

    /// The steps of [`Self::confidence`], in words.
    fn reckoning(&self, case: &Case) -> Vec<String> {
        let rules = self.observed.scope.bundle.confidence;
        let mut steps = vec![format!("All that it needs was seen, which gives a confidence of {}.", rules.base.0)];
        steps.extend(case.supports.iter().map(|(seen, weight)| {
            format!("{} supports it, and removes {:.0}% of the doubt.", seen.finding.id, self.share(*weight) * 100.0)
        }));
        let unknowns = self.unknowns(case) as usize;
        let doubt = format!("{} that would bear on it could not be read", count(unknowns, "thing"));
        steps.extend(
            (unknowns > 0).then(|| format!("{doubt}, and each multiplies its confidence by {}.", rules.unknown.0)),
        );
        steps
    }

    fn share(&self, weight: Weight) -> f64 {
        let rules = self.observed.scope.bundle.confidence;
        match weight {
            Weight::Strong => rules.strong.0,
            Weight::Moderate => rules.moderate.0,
            Weight::Weak => rules.weak.0,
        }
    }

    fn unknowns(&self, case: &Case) -> i32 {
        let mut deeper = self.explainers(&case.cause.name).map(|deeper| &self.standings[deeper.name.as_str()]);
        case.unknowns + i32::from(deeper.any(|standing| matches!(standing, Standing::Unknown(_))))
    }

    /// Each supporting finding removes a share of the doubt, and each unknown takes a share of the rest.
    pub fn confidence(&self, case: &Case) -> f64 {
        let rules = self.observed.scope.bundle.confidence;
        let left = case.supports.iter().map(|(_, weight)| 1.0 - self.share(*weight));
        let doubt = (1.0 - rules.base.0) * left.product::<f64>();
        ((1.0 - doubt) * rules.unknown.0.powi(self.unknowns(case)) * 100.0).round().min(99.0) / 100.0
    }

    /// The first of the cause's remedies that applies. If one can't be judged, no later one stands in.
    pub fn remedy(&self, case: &Case) -> Result<Option<Remedy>, Gap> {
        for rule in &case.cause.remedies {
            match self.try_remedy(case, rule) {
                Ok(None) | Err(Missing::Skipped(_)) => {}
                Ok(remedy) => return Ok(remedy),
                Err(Missing::Unknown(reason)) => {
                    let target = self.observed.scope.target().name.clone();
                    return Err(Gap { what: format!("whether {} would help", rule.run), reason, target });
                }
            }
        }
        Ok(None)
    }

    fn try_remedy(&self, case: &Case, rule: &RemedyRule) -> Result<Option<Remedy>, Missing> {
        let (scope, investigated) = (self.scope_of(case), self.observed.scope);
        let has_needs = rule.needs.iter().all(|id| self.sighting(case, id).is_some());
        if !has_needs || !rule.when.as_ref().map_or(Ok(true), |when| scope.test(when))? {
            return Ok(None);
        }
        let (bundle, inventory) = (scope.bundle, &scope.inventory);
        let operation = &bundle.operations[&rule.run];
        let origins = [scope.target(), investigated.target()];
        let used = origins.iter().find_map(|from| Some(inventory.reach(from, &operation.target)?.target.clone()));
        let target = match rule.on.as_ref().map(|name| scope.text(name)).transpose()? {
            Some(name) => {
                inventory.all(&operation.target).map(|each| each.target.clone()).find(|each| each.name == name)
            }
            None => used.or_else(|| inventory.spread(scope.target(), &operation.target).into_iter().next()),
        };
        let target = target.ok_or_else(|| investigated.no_service(&operation.target))?;
        let params = bind(&operation.params, &scope.run.inputs, scope.json_map(&rule.with)?, &bundle.types);
        Ok(Some(Remedy { operation: rule.run.clone(), target, params: params.map_err(Missing::Unknown)? }))
    }

    fn scope_of(&self, case: &Case) -> Scope<'b> {
        let first = case.needs[0];
        let mut subject = first.finding.subject.clone();
        let others = case.cause.sources().filter_map(|id| self.sighting(case, id)).map(|seen| &seen.finding.subject);
        for (name, value) in
            others.filter(|other| other.kind == first.finding.subject.kind).flat_map(|other| &other.fields)
        {
            subject.fields.entry(name).or_insert_with(|| value.clone());
        }
        self.observed.scope.on(first.target).with("subject", subject_value(&subject))
    }

    fn sighting(&self, case: &Case, id: &str) -> Option<Seen<'_>> {
        self.observed.sign(id, Some(case.needs[0])).seen()
    }
}
