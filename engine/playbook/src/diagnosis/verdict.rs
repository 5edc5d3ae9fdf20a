//! Ranks the supported causes into a diagnosis.

use std::cmp::{Ordering, Reverse};

use indexmap::IndexSet;
use wpdoctor_core::{Check, Diagnosis, Explanation, Finding, Gap, Outcome, Rest, RuledOut, Severity};

use super::graph::Graph;
use super::hypothesis::{Case, Standing};
use super::observed::Seen;
use super::ranks::why_it_is_apart;
use crate::syntax::Cause;

impl<'o> Graph<'o, '_> {
    /// `anomalies` names the skills whose every finding is worth listing when no root cause is found.
    pub fn verdict(&self, anomalies: &[String]) -> Diagnosis {
        let symptoms = self.symptoms_to_explain();
        let paths = self.upstream(symptoms.iter().copied());
        let explains = |case: &&Case| match symptoms.is_empty() {
            true => case.connects && case.cause.severity.matters(),
            false => case.connects && paths.contains(case.cause.name.as_str()),
        };
        let (mut related, mut unrelated): (Vec<_>, Vec<_>) =
            self.standings.values().flat_map(Standing::cases).partition(explains);

        let mut roots: Vec<_> = related.iter().copied().filter(|case| self.is_root(case, &related)).collect();
        let gravity = |case: &Case| symptoms.is_empty().then_some(case.cause.severity);
        roots.sort_by(|a, b| gravity(b).cmp(&gravity(a)).then(self.confidence(b).total_cmp(&self.confidence(a))));
        let primary = roots.first().copied();
        // With no symptom, two problems are no rivals: neither claims to be the reason for anything.
        let rival = roots.get(1).copied().filter(|_| !symptoms.is_empty());

        let chain = primary.map(|primary| self.downstream(&primary.cause.name)).unwrap_or_default();
        if let Some(primary) = primary {
            let position = |case: &Case| chain.get_index_of(case.cause.name.as_str());
            related.retain(|case| !std::ptr::eq(*case, primary));
            unrelated.extend(related.extract_if(.., |case| symptoms.is_empty() && position(case).is_none()));
            related.sort_by_key(|case| position(case).unwrap_or(usize::MAX));
        }
        unrelated.sort_by_key(|case| Reverse(case.cause.severity));

        let mut not_checked = self.not_checked();
        // What was wrong at an earlier time is no ground for a change now.
        let present = primary.filter(|_| self.observed.scope.run.until.is_none());
        let remedy = present.and_then(|case| self.remedy(case).map_err(|gap| not_checked.push(gap)).ok()?);
        let outcome = if primary.is_some() { Outcome::Diagnosed } else { self.outcome_with_no_cause() };
        let is_open = outcome != Outcome::Healthy && primary.is_none_or(|case| case.cause.mechanism);
        Diagnosis {
            outcome,
            anomalies: if is_open { self.anomalies(anomalies) } else { Vec::new() },
            notes: self.notes(),
            primary: primary.map(|case| self.explain_against(case, rival, self.why_it_won(case, &symptoms))),
            secondary: related
                .iter()
                .map(|case| self.explain(case, self.why_it_lost(case, primary, &related)))
                .collect(),
            chain: related.iter().filter(|case| chain.contains(case.cause.name.as_str())).count(),
            symptoms: self.observed.symptoms().map(|seen| seen.finding.clone()).collect(),
            unrelated: unrelated.iter().map(|case| self.explain(case, why_it_is_apart(case, &symptoms))).collect(),
            ruled_out: self.ruled_out(),
            undecided: self.undecided(),
            not_checked,
            unreachable: self.observed.scope.run.unreachable.is_some(),
            hypothesis: None,
            remedy,
        }
    }

    /// While visitors suffer gravely, a cause of some lesser or earlier trouble must not take the blame.
    fn symptoms_to_explain(&self) -> IndexSet<&'o str> {
        let is_pressing = |found: &&Finding| found.severity == Severity::Critical && found.between.is_none();
        let pressing = self.observed.symptoms().map(|seen| seen.finding).filter(is_pressing);
        let pressing: IndexSet<_> = pressing.map(|found| found.id.as_str()).collect();
        if pressing.is_empty() { self.symptoms() } else { pressing }
    }

    /// What is amiss and belongs to no cause or symptom, then all that these skills found.
    fn anomalies(&self, skills: &[String]) -> Vec<Finding> {
        let cases = || self.standings.values().flat_map(Standing::cases);
        let is_used = |found: &Finding| cases().any(|case| case.findings().any(|used| std::ptr::eq(used, found)));
        let is_listed = |check: &Check| skills.contains(&self.observed.scope.bundle.owners[&check.id]);
        let checks =
            self.observed.checks().filter(|check| !check.symptom && (check.severity.matters() || is_listed(check)));
        let is_news = |found: &&Finding| !is_used(found) && self.observed.is_about_target(&found.subject);
        checks.flat_map(|check| &check.findings).filter(is_news).cloned().collect()
    }

    fn notes(&self) -> Vec<Finding> {
        let seen = self.observed.checks().flat_map(Seen::of);
        let notes =
            seen.filter(|seen| seen.finding.heading.is_some() && self.observed.is_about_target(&seen.finding.subject));
        let mut notes = Vec::from_iter(notes.map(|seen| seen.finding.clone()));
        let headings = IndexSet::<_>::from_iter(notes.iter().map(|note| note.heading.clone()));
        let place = |note: &Finding| (headings.get_index_of(&note.heading), -note.share.unwrap_or(0.0));
        notes.sort_by(|a, b| place(a).partial_cmp(&place(b)).unwrap_or(Ordering::Equal));
        notes
    }

    /// Whether no other case explains this one. Where two explain each other, the earlier does.
    fn is_root(&self, case: &Case, cases: &[&Case]) -> bool {
        let leads = |from: &Case, to: &Case| self.downstream(&from.cause.name).contains(to.cause.name.as_str());
        let mut others = cases.iter().filter(|other| other.cause.name != case.cause.name);
        !others.any(|other| leads(other, case) && (!leads(case, other) || other.began() < case.began()))
    }

    fn explain_against(&self, case: &Case, rival: Option<&Case>, rank: String) -> Explanation {
        let (mut explanation, rules) = (self.explain(case, rank), self.observed.scope.bundle.confidence);
        if let Some(rival) = rival.filter(|rival| explanation.confidence - self.confidence(rival) < rules.rival_gap.0) {
            explanation.why.push(format!(
                "{} is nearly as likely, so its confidence is at most {}.",
                rival.cause.name, rules.rival_cap.0
            ));
            explanation.confidence = explanation.confidence.min(rules.rival_cap.0);
        }
        if case.cause.mechanism {
            explanation.summary.push_str(" No deeper cause is known.");
        }
        explanation
    }

    /// Health is claimed only when everything that matters was read, and none of it is amiss.
    fn outcome_with_no_cause(&self) -> Outcome {
        let mut checks = self.observed.checks().filter(|check| check.severity.matters());
        let is_amiss = |check| Seen::of(check).any(|seen| self.observed.connects(seen));
        let has_doubt = checks.any(|check| is_amiss(check) || matches!(check.rest, Rest::Unknown(_)));
        if has_doubt { Outcome::Inconclusive } else { Outcome::Healthy }
    }

    fn ruled_out(&self) -> Vec<RuledOut> {
        let of_interest = self.of_interest();
        let listed = self.standings.iter().filter(|(cause, _)| of_interest.is_empty() || of_interest.contains(*cause));
        let entry = |(cause, standing): (&&str, &Standing)| match standing {
            Standing::RuledOut(reason) => Some(self.set_aside(cause, reason)),
            _ => None,
        };
        listed.filter_map(entry).collect()
    }

    fn undecided(&self) -> Vec<RuledOut> {
        let entry = |cause: &Cause| match &self.standings[cause.name.as_str()] {
            Standing::Unknown(reason) => Some(self.set_aside(&cause.name, reason)),
            Standing::Unchecked => Some(self.set_aside(&cause.name, "what it needs was not looked for")),
            _ => None,
        };
        self.suspects().filter_map(entry).collect()
    }

    fn set_aside(&self, cause: &str, reason: &str) -> RuledOut {
        let (title, target) =
            (self.observed.scope.bundle.causes[cause].summary.clone(), self.observed.scope.target().name.clone());
        RuledOut { cause: cause.into(), title, reason: reason.into(), target }
    }

    fn not_checked(&self) -> Vec<Gap> {
        let mut gaps = self.observed.gaps();
        for cause in self.suspects() {
            if let Standing::Unknown(reason) = &self.standings[cause.name.as_str()]
                && !gaps.iter().any(|gap| gap.reason == *reason)
            {
                let target = self.observed.scope.target().name.clone();
                gaps.push(Gap { what: cause.name.clone(), reason: reason.clone(), target });
            }
        }
        gaps
    }
}
