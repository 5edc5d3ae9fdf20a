//! The interpreter: runs any list of steps, each as soon as the steps that it mentions have ended.

use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use wpdoctor_core::{Check, Gap, Series};
use wpdoctor_playbook::syntax::{Skill, Step, Steps};
use wpdoctor_playbook::{Missing, Reading, Scope, StepResult, Use};

use crate::Result;
use crate::job::Job;

/// What steps show besides their own results.
#[derive(Default)]
pub(crate) struct Shown {
    pub checks: Vec<Check>,
    pub gaps: Vec<Gap>,
    pub series: Vec<Series>,
}

impl Shown {
    pub fn extend(&mut self, other: Self) {
        self.checks.extend(other.checks);
        self.gaps.extend(other.gaps);
        self.series.extend(other.series);
    }
}

impl<'a> Job<'a> {
    /// Gives the scope back with every step's result in it.
    pub async fn steps(&self, mut scope: Scope<'a>, steps: &'a Steps, fresh: bool) -> Result<(Scope<'a>, Shown)> {
        let mut waiting: Vec<_> = steps.iter().enumerate().collect();
        let mut running = FuturesUnordered::new();
        let mut ended = Vec::new();
        loop {
            let is_free = |name, step: &Step| step.waits_for(name, steps).all(|other| scope.has_step(other));
            let room = if self.engine.in_order { 1 } else { usize::MAX };
            for (position, (name, step)) in waiting.extract_if(.., |(_, (name, step))| is_free(name, step)).take(room) {
                let outcome = self.step(scope.clone(), name, step, fresh);
                running.push(async move { (position, name, outcome.await) });
            }
            let Some((position, name, outcome)) = running.next().await else { break };
            let (result, shown) = outcome?;
            scope.set_step(name, result);
            ended.push((position, shown));
        }
        // In the order written, so that the outcome does not depend on which answer came first.
        ended.sort_by_key(|(position, _)| *position);
        let mut all = Shown::default();
        ended.into_iter().for_each(|(_, shown)| all.extend(shown));
        Ok((scope, all))
    }

    pub fn skill(&self, scope: Scope<'a>, skill: &'a Skill, fresh: bool) -> BoxFuture<'_, Result<(Scope<'a>, Shown)>> {
        async move {
            let (scope, mut shown) = self.steps(scope, &skill.steps, fresh).await?;
            shown.checks.extend(scope.judge(skill));
            for (title, step) in &skill.charts {
                // A chart that can't be read is no gap, so it never weakens a diagnosis or fails a validation.
                let (reading, _) = self.step_once(&scope, step, fresh).await?;
                shown.series.extend(reading.ok().and_then(|reading| reading.series(title, scope.target())));
            }
            Ok((scope, shown))
        }
        .boxed()
    }

    async fn step(&self, mut scope: Scope<'a>, name: &str, step: &'a Step, fresh: bool) -> Result<(StepResult, Shown)> {
        let mut outcome = self.step_once(&scope, step, fresh || step.repeat.is_some()).await?;
        let Some(repeat) = &step.repeat else { return Ok(outcome) };
        for _ in 1..repeat.times {
            scope.set_step(name, outcome.0.clone());
            let is_done = repeat.until.as_ref().is_some_and(|until| scope.test(until) == Ok(true));
            if is_done || matches!(outcome.0, Err(Missing::Skipped(_))) || self.cut_off.get().is_some() {
                break;
            }
            self.engine.clock.sleep(repeat.every.0).await;
            outcome = self.step_once(&scope, step, true).await?;
        }
        Ok(outcome)
    }

    async fn step_once(&self, scope: &Scope<'a>, step: &Step, fresh: bool) -> Result<(StepResult, Shown)> {
        let mut shown = Shown::default();
        let result = match scope.resolve(step) {
            Ok(Use::Computed(reading)) => Ok(reading),
            Ok(Use::Call(prepared)) if step.earlier.is_some() => {
                let (now, reach) = (scope.began(), step.earlier.map_or(0, |reach| reach.0.as_secs() as i64));
                prepared.read_earlier(self.engine.store.oldest_answer(&prepared.call.question, now - reach..now).await?)
            }
            Ok(Use::Call(prepared)) => match self.read(&prepared.call, fresh).await? {
                Ok((answer, evidence)) => prepared.read(&answer, evidence),
                Err(reason) => Err(Missing::Unknown(reason.to_string())),
            },
            Ok(Use::Skill(skill, inner)) => {
                let (inner, shown) = self.skill(inner, skill, fresh).await?;
                return Ok((Ok(inner.as_reading()), shown));
            }
            Err(missing) => {
                let (bundle, skill) = (self.bundle, self.bundle.skills.get(&step.uses));
                shown
                    .checks
                    .extend(skill.into_iter().flat_map(|skill| bundle.unchecked(skill, scope.target(), &missing)));
                Err(missing)
            }
        };
        if let Err(Missing::Unknown(reason)) | Ok(Reading { partial: Some(reason), .. }) = &result {
            shown.gaps.push(scope.gap(step, reason));
        }
        Ok((result, shown))
    }
}
