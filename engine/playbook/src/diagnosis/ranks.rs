//! Says why each supported cause has the rank that the verdict gave it.

use indexmap::IndexSet;

use super::graph::Graph;
use super::hypothesis::Case;

impl Graph<'_, '_> {
    pub fn why_it_won(&self, case: &Case, symptoms: &IndexSet<&str>) -> String {
        let is_explained = |symptom: &&str| self.upstream([*symptom]).contains(case.cause.name.as_str());
        match Vec::from_iter(symptoms.iter().copied().filter(is_explained)).join(", ") {
            explained if explained.is_empty() => {
                "There is no symptom, and this is the gravest and surest of the faults that nothing else explains."
                    .into()
            }
            explained => {
                format!("It explains {explained}, and is the surest of the causes that nothing else explains.")
            }
        }
    }

    pub fn why_it_lost(&self, case: &Case, primary: Option<&Case>, others: &[&Case]) -> String {
        let name = case.cause.name.as_str();
        let leads_here = |other: &&Case| other.cause.name != name && self.downstream(&other.cause.name).contains(name);
        match (primary.into_iter().chain(others.iter().copied()).find(leads_here), primary) {
            (Some(deeper), _) => format!("It is an effect of {}.", deeper.cause.name),
            (None, Some(primary)) if self.confidence(case) == self.confidence(primary) => {
                format!(
                    "It could explain the symptoms too, and is as likely as {}, which comes first by name.",
                    primary.cause.name
                )
            }
            (None, Some(primary)) => format!(
                "It could explain the symptoms too, but with a confidence of {} against {} for {}.",
                self.confidence(case),
                self.confidence(primary),
                primary.cause.name
            ),
            (None, None) => "No cause stands at the start of its chain.".into(),
        }
    }
}

pub(super) fn why_it_is_apart(case: &Case, symptoms: &IndexSet<&str>) -> String {
    match Vec::from_iter(symptoms.iter().copied()).join(", ") {
        _ if !case.connects => {
            "It is about something that this target does not use, or began after the symptoms ended.".into()
        }
        symptoms if !symptoms.is_empty() => format!("It is there, but can't explain {symptoms}."),
        _ if case.cause.severity.matters() => "It is a fault of its own, beside one that is as grave or graver.".into(),
        _ => "It is only worth knowing.".into(),
    }
}
