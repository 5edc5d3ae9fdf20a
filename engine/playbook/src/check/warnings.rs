//! What loads, and is probably not what its author meant.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::Bundle;
use crate::bundle::closure;
use crate::parts::Places;
use crate::source::{Code, Problem};

/// `tested` names the causes that some case expects. In an overlay, only its own files are warned of.
pub(crate) fn warnings(bundle: &Bundle, places: &Places, tested: &HashSet<String>) -> Vec<Problem> {
    let first = bundle.operations.values().flat_map(|operation| operation.skills()).flat_map(|(_, names)| names);
    let (used, reachable, mut warnings) = (used_findings(bundle), causes_reached_from(bundle, first), Vec::new());
    let is_overlay = places.values().any(|place| place.document.is_in_overlay());
    for ((noun, name), place) in places.iter().filter(|(_, place)| place.document.is_in_overlay() == is_overlay) {
        if *noun == "finding" && !used.contains(name) {
            let problem = place.key_problem(format!("nothing uses the finding `{name}`")).is(Code::UnusedFinding);
            warnings.push(problem.hint("name it in a cause, or mark it `standalone: true`"));
        }
        if *noun == "cause" && !reachable.contains(name) {
            let problem = place.at("cause").problem(format!("no operation can come to the cause `{name}`"));
            let hint = "say what it `explains`, or put the skill of its first need under an operation's `diagnose`";
            warnings.push(problem.is(Code::UnreachableCause).hint(hint));
        }
        if *noun == "cause" && !tested.contains(name) {
            let problem = place.at("cause").problem(format!("no case expects the cause `{name}`"));
            warnings.push(problem.is(Code::UntestedCause).hint("`wpdoctor eval record` makes a case of a real run"));
        }
    }
    warnings
}

/// Those that bear on a cause or a validation, or that are shown whatever the verdict.
fn used_findings(bundle: &Bundle) -> HashSet<&String> {
    let operations = || bundle.operations.values();
    let changes = operations().flat_map(|operation| &operation.change);
    let validations = changes.flat_map(|change| change.validate.iter().chain(&change.after_undo));
    let (whole, partial): (Vec<_>, Vec<_>) = validations.partition(|step| step.only.is_empty());
    let listed = operations().flat_map(|operation| &operation.anomalies).chain(whole.iter().map(|step| &step.uses));
    let listed = bundle.with_inner_skills(listed).into_iter().flat_map(|skill| skill.findings.keys());
    let rules = bundle.skills.values().flat_map(|skill| &skill.findings);
    let shown = rules.filter(|(_, rule)| rule.symptom || rule.standalone || rule.heading.is_some()).map(|(id, _)| id);
    let causes = bundle.causes.values();
    let decisive = causes.flat_map(|cause| cause.sources().chain(&cause.refuted_by).chain(cause.explains_if.values()));
    decisive.chain(shown).chain(listed).chain(partial.iter().flat_map(|step| &step.only)).collect()
}

/// An investigation comes to a cause by seeing its first need, or something that it explains.
pub(crate) fn causes_reached_from<'b>(
    bundle: &'b Bundle,
    skills: impl Iterator<Item = &'b String>,
) -> BTreeSet<&'b String> {
    let mut suspects = HashMap::<_, Vec<_>>::new();
    for cause in bundle.causes.values() {
        let effects = cause.explains.iter().chain(cause.explains_if.keys());
        let effects = effects.map(|name| (if bundle.causes.contains_key(name) { "cause" } else { "finding" }, name));
        for lead in effects.chain([("finding", &cause.needs[0])]) {
            suspects.entry(lead).or_default().push(("cause", &cause.name));
        }
    }
    let reached = closure(skills.map(|name| ("skill", name)), |(noun, name)| {
        let mut next = suspects.get(&(noun, name)).cloned().unwrap_or_default();
        match (noun, bundle.skills.get(name)) {
            ("skill", Some(skill)) => {
                next.extend(skill.steps.values().map(|step| ("skill", &step.uses)));
                next.extend(skill.findings.keys().map(|id| ("finding", id)));
            }
            ("cause", _) => next.extend(bundle.causes[name].check_with.iter().map(|skill| ("skill", skill))),
            _ => {}
        }
        next
    });
    reached.into_iter().filter(|(noun, _)| *noun == "cause").map(|(_, name)| name).collect()
}
