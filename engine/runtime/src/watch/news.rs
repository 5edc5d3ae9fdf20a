//! Decides whether a plan that has come to rest is worth a notification, and words it.

use std::time::Duration;

use wpdoctor_core::{
    ApprovalStatus, Filter, Message, Notice, Outcome, Plan, PlanStatus, Schedule, Task, TaskStatus, Trend, Work, count,
    some_of,
};

use crate::{Engine, EstateReport, Result};

/// What came to rest while no `serve` ran is no news after this long.
const STALE: Duration = Duration::from_secs(24 * 3600);
/// For each part of a message.
const LINES: usize = 8;

impl Engine {
    pub(super) async fn post_news(&self) -> Result<()> {
        for notice in self.store.notices().await? {
            let is_wanted = !self.channels().is_empty() && self.clock.now() < notice.at + STALE;
            let message = if is_wanted { self.news(&self.store.plan(notice.plan).await?).await? } else { None };
            self.post(Some(notice), message).await?;
        }
        Ok(())
    }

    pub(super) async fn post(&self, notice: Option<Notice>, message: Option<Message>) -> Result<()> {
        let to_each = self.channels().iter().filter_map(|channel| Some((channel.name().into(), message.clone()?)));
        Ok(self.store.post(notice, to_each.collect()).await?)
    }

    async fn news(&self, plan: &Plan) -> Result<Option<Message>> {
        let (report, goals) = (self.estate_report(plan.id).await?, Filter { goals: true, ..Filter::plan(plan.id) });
        let pending =
            self.store.approvals(Filter { plan: Some(plan.id), ..Filter::status(ApprovalStatus::Pending) }).await?;
        let amiss =
            Filter { goals: true, plan: Some(plan.id), ..Filter::statuses([TaskStatus::Failed, TaskStatus::Blocked]) };
        let mut failed = self.store.tasks(amiss.newest(LINES)).await?;
        let is_routine = plan.spec.created_by.starts_with(Schedule::ACTOR) && report.targets > 0;
        let mut lines = match is_routine {
            true => {
                let is_news = |task: &Task| {
                    report.unknown.iter().all(|unknown| unknown.task != task.id || !unknown.failed_before)
                };
                failed.retain(is_news);
                new_problems(&report)
            }
            false if plan.incident.is_some() => self.verdicts(plan).await?,
            false => Vec::new(),
        };
        let has_findings = !lines.is_empty();
        let state = match (&failed[..], &pending[..]) {
            _ if matches!(plan.status, PlanStatus::Running | PlanStatus::Paused) => return Ok(None),
            ([.., Task { status: TaskStatus::Blocked, .. }], _) => "has a change that needs a person",
            // A routine check proposes the same remedy on every run.
            (_, [_, ..]) if has_findings || !is_routine => "waits for approval",
            ([_, ..], _) => "has failed",
            _ if !has_findings => return Ok(None),
            _ if is_routine => "has found something new",
            _ if plan.incident.is_some() && report.healthy == report.targets => "has found nothing wrong",
            _ => "has its diagnosis",
        };
        let made = self.store.tasks(goals.newest(LINES)).await?.into_iter().rev();
        let made = made.filter(|task| task.status == TaskStatus::Done && matches!(task.spec.work, Work::Change { .. }));
        lines.extend(made.chain(failed).map(|task| format!("{}: {}", task.spec.target, task.summary)));
        lines.extend(pending.iter().take(LINES).map(|approval| {
            format!("{} waits for approval ({}): {}", approval.id, approval.proposal.risk, approval.proposal.summary)
        }));
        let (name, path) = match (plan.incident, &pending[..]) {
            (Some(incident), _) => (incident.to_string(), format!("/incidents/{incident}")),
            (None, _) if is_routine => (plan.id.to_string(), format!("/reports/{}", plan.id)),
            (None, [only]) => (plan.id.to_string(), format!("/approvals/{}", only.id)),
            (None, _) => (plan.id.to_string(), format!("/workplans/{}", plan.id)),
        };
        Ok(Some(Message { title: format!("{name} {state}"), about: plan.spec.title.clone(), lines, path }))
    }

    async fn verdicts(&self, plan: &Plan) -> Result<Vec<String>> {
        let mut checkups = self.store.checkups(plan.id).await?;
        checkups.retain(|checkup| checkup.outcome.is_some());
        checkups.sort_by_key(|checkup| std::cmp::Reverse(checkup.outcome));
        let rest = checkups.len().saturating_sub(LINES);
        let verdicts = checkups.into_iter().take(LINES).map(|checkup| {
            let first = checkup
                .problems
                .first()
                .filter(|first| checkup.outcome != Some(Outcome::Healthy) && first.trend < Trend::Unknown);
            format!("{} {}", checkup.summary, first.map_or("", |first| &first.summary)).trim().to_owned()
        });
        Ok(verdicts.chain((rest > 0).then(|| format!("And {}.", count(rest, "more target")))).collect())
    }
}

fn new_problems(report: &EstateReport) -> Vec<String> {
    let lines = report.problems.iter().filter(|group| group.severity.matters()).filter_map(|group| {
        let new = Vec::from_iter(
            group.on.iter().filter(|each| each.trend == Trend::New).map(|each| report.name(&each.target)),
        );
        (!new.is_empty()).then(|| format!("{} ({}): {}", group.title, group.severity, some_of(new)))
    });
    lines.take(LINES).collect()
}
