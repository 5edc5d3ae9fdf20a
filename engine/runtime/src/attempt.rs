//! Sees one attempt through: keeps its lease alive, stops it when told to, and sets up its retry.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tracing::{Instrument, info_span};
use wpdoctor_core::{Event, Lease, Progress, StoreError, Task, TaskStatus};
use wpdoctor_playbook::show_duration;

use crate::job::{Job, PlanRun};
use crate::scheduler::Rest;
use crate::telemetry::{METRICS, label, trace_id};
use crate::{Duty, Engine, Error, Result};

/// A long wait is broken up, so that a canary is looked at again, and so are rules that may have been edited.
const LONGEST_REST: Duration = Duration::from_secs(300);

impl Engine {
    pub(crate) async fn attempt(&self, run: &PlanRun, task: Task, lease: Lease, duty: &Duty) -> Result<Option<Rest>> {
        let (role, host) = (&task.spec.role, &task.spec.target.host);
        let span = info_span!(parent: &run.span, "task", task = %task.id, attempt = lease.attempt, role, host);
        let attempt = async {
            let job = Job::new(self, run, task, lease).await?;
            tokio::select! {
                biased;
                outcome = job.run_unless_stopped(duty) => outcome,
                lost = job.keep_lease() => Err(lost.into()),
            }
        };
        match attempt.instrument(span).await {
            Err(Error::LeaseLost(_)) => Ok(None),
            outcome => outcome.inspect_err(|_| METRICS.errors.add(1, &[label("source", "store")])),
        }
    }
}

impl Job<'_> {
    async fn run_unless_stopped(&self, duty: &Duty) -> Result<Option<Rest>> {
        let mut work = Box::pin(self.run());
        tokio::select! {
            biased;
            outcome = &mut work => return outcome,
            () = duty.stopped() => {}
        }
        if self.mid_change.load(Relaxed) {
            return work.await;
        }
        drop(work);
        let notes =
            vec![self.note(Event::TaskRetrying, format!("{}: put back, as WPDoctor is stopping.", self.task.id))];
        self.advance(Progress { status: Some(TaskStatus::Ready), notes, ..Progress::default() }).await.map(|()| None)
    }

    /// Ends only if the task has been cancelled, which a change that has begun can't be.
    async fn keep_lease(&self) -> StoreError {
        let (duration, mut asked) = (self.bundle.limits.lease.0, self.engine.asked.subscribe());
        loop {
            // This says that the process is alive, so it follows the machine's time even in a replay.
            tokio::time::timeout((duration / 3).max(Duration::from_secs(1)), asked.changed()).await.ok();
            match self.store().renew(self.lease, duration).await {
                Err(lost @ StoreError::LeaseLost(_)) => return lost,
                Err(error) => tracing::warn!(%error, "a lease was not renewed"),
                Ok(()) => {}
            }
        }
    }

    async fn run(&self) -> Result<Option<Rest>> {
        let (started, was_lost) = (self.engine.clock.steady(), self.cut_off.get().is_some());
        let summary = self.announcement().filter(|_| !was_lost);
        let notes = Vec::from_iter(summary.iter().map(|text| self.note(Event::TaskStarted, text)));
        let status = Some(TaskStatus::Running);
        self.advance(Progress { status, summary, notes, trace_id: trace_id(), ..Progress::default() }).await?;

        let mut progress = self.work().await?;
        let seconds = (self.engine.clock.steady() - started).as_secs_f64();
        progress.result.iter_mut().for_each(|result| result.seconds = seconds);
        let passing = self.cut_off.get().filter(|error| error.may_pass() && !was_lost).map(ToString::to_string);
        let setback =
            progress.setback.take().or(passing).filter(|_| self.task.may_retry(self.bundle.limits.patience()));
        let rest = match setback {
            Some(error) => {
                let delay = self.bundle.limits.back_off(self.task.setbacks);
                progress = self.retry(error, delay);
                Some(Rest { delay, mid_change: self.mid_change.load(Relaxed) })
            }
            None => {
                if let Some(error) = self.cut_off.get().filter(|error| error.stops_host()) {
                    self.host.lost.lock().await.get_or_insert_with(|| error.clone());
                }
                // The task that lost the host has said so.
                progress.notes.retain(|note| !(was_lost && note.event == Event::TaskFailed));
                let not_before = progress.result.as_ref().and_then(|result| result.not_before);
                not_before.filter(|_| progress.status == Some(TaskStatus::Ready)).map(|at| {
                    let left = Duration::try_from(at.duration_since(self.engine.clock.now())).unwrap_or_default();
                    // Nothing is lost if the process ends meanwhile, so this keeps none from stopping.
                    Rest { delay: left.min(LONGEST_REST), mid_change: false }
                })
            }
        };
        let status = progress.status.unwrap_or(TaskStatus::Running);
        METRICS.task.record(seconds, &[label("role", &self.task.spec.role), label("status", status)]);
        progress.lessons = self.lessons(&progress).await?;
        self.advance(progress).await.map(|()| rest)
    }

    fn retry(&self, error: String, delay: Duration) -> Progress {
        let (next, most) = (self.task.setbacks + 2, self.task.max_attempts(self.bundle.limits.patience()));
        let summary = format!("{error} Attempt {next} of {most} is in {}.", show_duration(delay.as_secs_f64()));
        tracing::info!(next, most, "an attempt failed, and will be made again");
        let notes = vec![self.note(Event::TaskRetrying, format!("{}: {summary}", self.task.id))];
        Progress {
            status: Some(TaskStatus::Ready),
            summary: Some(summary),
            setback: Some(error),
            notes,
            ..Progress::default()
        }
    }
}
