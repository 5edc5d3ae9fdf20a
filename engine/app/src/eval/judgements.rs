//! How each condition came out in a replay. A recording keeps these, so that a change to any of them is noticed even
//! where the diagnosis stays the same.

use std::collections::{BTreeMap, BTreeSet};

use wpdoctor_core::{Check, Evidence, Filter, PlanId, Proposal, ProposedCall, Reply, Resource, Rest, Work};
use wpdoctor_playbook::plain_text;
use wpdoctor_runtime::Replay;

use super::stage::Stage;
use crate::failure::Result;

pub type Judgements = BTreeMap<String, String>;

pub struct Judged {
    pub all: Judgements,
    /// Those that may have come out as they did for want of an answer.
    doubtful: BTreeSet<String>,
}

/// A judgement that is not as it was recorded.
pub struct Drift {
    pub message: String,
    /// It came out differently on answers that the recording has.
    pub is_proven: bool,
}

impl Judged {
    pub async fn of(stage: &Stage, plan: PlanId) -> Result<Self> {
        let (engine, mut judged) = (&stage.engine, Self { all: Judgements::new(), doubtful: BTreeSet::new() });
        let (report, bundle) = (engine.report(plan).await?, engine.bundle());
        let calls = engine.store().evidence_list(Filter::plan(plan)).await?;
        let (missed, answered): (Vec<_>, Vec<_>) = calls.iter().partition(|call| is_unanswered(&call.exchange.reply));
        let discovery_steps =
            bundle.adapters.values().flat_map(|any| &any.discover).flat_map(|found| found.steps.values());
        let discovering = BTreeSet::from_iter(discovery_steps.map(|step| &step.uses));
        let spoils_facts = |call: &&Evidence| discovering.contains(&call.exchange.question.tool);
        for task in &report.tasks {
            // Facts come only from its own discoveries, or from those of an earlier task.
            let own = Vec::from_iter(
                missed.iter().filter(|call| call.task == task.id || (call.task < task.id && spoils_facts(call))),
            );
            let is_change = matches!(task.spec.work, Work::Change { .. });
            let lacks_read = task.result.gaps.iter().any(|gap| gap.reason.contains(Replay::NO_ANSWER));
            for check in &task.result.checks {
                let what = format!(
                    "{} on {}{}",
                    check.id,
                    check.target.name,
                    if is_change { " after the change" } else { "" }
                );
                judged.add(what, finding(check), lacks_read || own.iter().copied().any(spoils_facts));
            }
            if let Work::Change { operation, .. } = &task.spec.work {
                // A remedy that is found needless goes on to its validation, whose reads have no say in that.
                let is_needless = task.result.proposal.is_none() && !task.result.checks.is_empty();
                let steps = || bundle.operations[operation].steps.values();
                let lacks_early_read = own.iter().any(|call| {
                    let question = &call.exchange.question;
                    let is_step = spoils_facts(call)
                        || steps().any(|step| step.uses == question.tool || bundle.skills.contains_key(&step.uses));
                    let is_repeat =
                        answered.iter().any(|other| other.task == task.id && other.exchange.question == *question);
                    question.changes == 0
                        && !bundle.tools[&question.tool].risk.changes()
                        && (!is_needless || (is_step && !is_repeat))
                });
                let outcome = task.result.proposal.as_ref().map_or("none".into(), shape);
                judged.add(format!("the proposal of {operation}"), outcome, lacks_early_read);
            }
        }
        for known in engine.store().resources(&stage.host).await? {
            judged.add_resource(&known, missed.iter().any(spoils_facts));
        }
        let mut counts = BTreeMap::<_, usize>::new();
        answered.iter().for_each(|call| *counts.entry(&call.exchange.question.tool).or_default() += 1);
        for (tool, count) in counts {
            judged.add(format!("the calls of {tool}"), count.to_string(), !missed.is_empty());
        }
        Ok(judged)
    }

    fn add_resource(&mut self, Resource { target, capabilities, links, gone_at, .. }: &Resource, is_doubtful: bool) {
        let target = format!("{} {}", target.kind, target.name);
        self.add(target.clone(), if gone_at.is_some() { "gone" } else { "there" }.into(), is_doubtful);
        for (name, has) in capabilities {
            self.add(format!("{name} of {target}"), has.value.to_string(), is_doubtful);
        }
        for (kind, link) in links {
            self.add(format!("the {kind} of {target}"), format!("{} ({})", link.value, link.certainty), is_doubtful);
        }
    }

    fn add(&mut self, what: String, outcome: String, is_doubtful: bool) {
        self.doubtful.extend(is_doubtful.then(|| what.clone()));
        self.all.entry(what).or_insert(outcome);
    }

    /// What is new is no drift, so a bundle can grow without its recordings being touched.
    pub fn drift_from(&self, recorded: &Judgements) -> Vec<Drift> {
        let drift = |(what, was): (&String, &String)| {
            let now = self.all.get(what);
            let message = format!("{what}: recorded as {was}, and now {}", now.map_or("not looked at", String::as_str));
            (now != Some(was)).then(|| Drift { message, is_proven: now.is_some() && !self.doubtful.contains(what) })
        };
        recorded.iter().filter_map(drift).collect()
    }
}

fn is_unanswered(reply: &Reply) -> bool {
    matches!(reply, Reply::Failure { error } if error.to_string().contains(Replay::NO_ANSWER))
}

fn finding(check: &Check) -> String {
    let subjects = Vec::from_iter(check.findings.iter().map(|found| found.subject.name.as_str())).join(", ");
    match check.rest {
        _ if !check.findings.is_empty() => format!("fired for {subjects}"),
        Rest::Clear(_) => "clear".into(),
        Rest::Unknown(_) => "unknown".into(),
        Rest::Skipped(_) => "skipped".into(),
    }
}

/// Its wording and its scripts are left out, since those may be edited freely.
fn shape(Proposal { snapshot, apply, undo, validate, diff, cautions, .. }: &Proposal) -> String {
    let call = |each: &ProposedCall| {
        format!("{}({})", each.tool, Vec::from_iter(each.args.values().map(plain_text)).join(", "))
    };
    let tools = |calls: &[ProposedCall]| Vec::from_iter(calls.iter().map(call)).join(" ");
    let (snapshot, apply, undo) = (tools(snapshot), tools(apply), tools(undo));
    let (validations, edits, cautions) = (validate.len(), diff.len(), cautions.len());
    format!(
        "snapshot [{snapshot}], do [{apply}], undo [{undo}], validations {validations}, edits {edits}, cautions {cautions}"
    )
}
