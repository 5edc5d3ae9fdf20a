//! Validates a change, as the reviewer, from reads that are all made after it.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;

use jiff::Timestamp;
use wpdoctor_core::{Action, Event, Gap, Note, Progress, Rest, TaskResult, TaskStatus, Validation};
use wpdoctor_playbook::syntax::Operation;
use wpdoctor_playbook::{Missing, Scope};

use super::sentence;
use crate::Result;
use crate::job::Job;
use crate::steps::Shown;

impl<'a> Job<'a> {
    /// Gives what a pass has to report, or the reason if it fails, and keeps what was seen in `result`. With the host
    /// cut off it gives no verdict. It is blind to what happened before `since`, or else before now.
    pub(super) async fn validate(
        &self,
        operation: &'a Operation,
        skills: &[Validation],
        since: Option<Timestamp>,
        result: &mut TaskResult,
    ) -> Result<Result<String, String>> {
        if skills.is_empty() && self.run.plan.spec.undoes.is_some() {
            return Ok(Ok(String::new()));
        }
        let (clock, reviewer) = (&self.engine.clock, self.bundle.reviewer());
        // Logs count whole seconds, and the one in which the change ended may hold errors from before it.
        let ended = clock.now();
        let since = since.unwrap_or(ended).as_second() + 1;
        let notes = vec![Note::new(Event::ValidationStarted, reviewer, "Validating the change.")];
        let summary = Some(notes[0].message.clone());
        let status = (!self.in_review.swap(true, Relaxed)).then_some(TaskStatus::Review);
        self.advance(Progress { status, summary, notes, ..Progress::default() }).await?;
        clock
            .sleep(Timestamp::from_second(since).unwrap_or(ended).max(ended).duration_since(ended).unsigned_abs())
            .await;

        self.refresh(operation).await?;
        let shown = self.validations(&self.scope().await.since(since), skills).await?;
        if let Some(error) = self.cut_off.get() {
            return Ok(Err(error.to_string()));
        }
        let failure = failure_in(&shown);
        (result.checks, result.gaps, result.series) = (shown.checks, shown.gaps, shown.series);
        // A pass is told in the words of its `info` findings, which are the only ones that can have fired.
        let findings: Vec<_> = result.checks.iter().flat_map(|check| &check.findings).collect();
        let seen: String = findings.iter().map(|finding| format!(" {}", finding.message)).collect();
        let (event, message) = match &failure {
            Some(reason) => (Event::ValidationFailed, format!("Validation failed: {reason}")),
            None => (Event::ValidationPassed, format!("Validation passed.{seen}")),
        };
        let evidence: BTreeSet<_> = findings.iter().flat_map(|finding| &finding.evidence).copied().collect();
        let notes = vec![Note::new(event, reviewer, &message).citing(&Vec::from_iter(evidence))];
        let acts = vec![self.act(Action::Validated, reviewer, &message)];
        self.advance(Progress { notes, acts, ..Progress::default() }).await?;
        Ok(if failure.is_some() { Err(message) } else { Ok(seen) })
    }

    async fn validations(&self, scope: &Scope<'a>, skills: &[Validation]) -> Result<Shown> {
        let mut shown = Shown::default();
        for Validation { skill, with, only } in skills {
            let skill = &self.bundle.skills[skill];
            match scope.spread(skill, with) {
                Ok(scopes) => {
                    for scope in scopes {
                        shown.extend(narrowed(self.skill(scope, skill, true).await?.1, only));
                    }
                }
                Err(Missing::Unknown(reason)) => {
                    shown.gaps.push(Gap { what: skill.summary.clone(), reason, target: scope.target().name.clone() });
                }
                Err(Missing::Skipped(_)) => {}
            }
        }
        Ok(shown)
    }
}

/// What could not be read still counts where it leaves one of these findings unknown.
fn narrowed(mut shown: Shown, only: &[String]) -> Shown {
    if !only.is_empty() {
        shown.checks.retain(|check| only.contains(&check.id));
        shown.gaps.clear();
    }
    shown
}

fn failure_in(Shown { checks, gaps, .. }: &Shown) -> Option<String> {
    let checks = || checks.iter().filter(|check| check.severity.matters());
    let fired = checks().flat_map(|check| &check.findings).map(|finding| finding.message.clone());
    let unread = gaps.iter().map(|Gap { what, reason, .. }| format!("{what} could not be read: {reason}"));
    let unknown = checks().filter_map(|check| match &check.rest {
        Rest::Unknown(reason) => Some(format!("{} is unknown: {reason}", check.id)),
        _ => None,
    });
    let is_unproven = !checks().any(|check| matches!(check.rest, Rest::Clear(_)));
    let unproven = is_unproven.then(|| "none of its checks applies here".to_owned());
    fired.chain(unread).chain(unknown).chain(unproven).next().map(|reason| sentence(&reason))
}
