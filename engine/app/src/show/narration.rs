//! Tells a plan's story as it happens, from the activity that the store has committed.

use std::time::Duration;

use wpdoctor_core::{Activity, Event, Filter, PlanId};
use wpdoctor_runtime::Engine;

use super::{Page, citing, local_time};
use crate::failure::Result;

const POLL: Duration = Duration::from_millis(100);

/// With more diagnoses than this, a plan is told by its progress and summed up as an estate report.
pub const MANY: usize = 10;

pub struct Narrator<'a> {
    engine: &'a Engine,
    pub plan: PlanId,
    told: i64,
    /// For a plan of many diagnoses, how many twentieths of it have been told of.
    twentieths: Option<usize>,
}

impl<'a> Narrator<'a> {
    pub fn from_start(engine: &'a Engine, plan: PlanId) -> Self {
        Self { engine, plan, told: 0, twentieths: None }
    }

    pub async fn from_now(engine: &'a Engine, plan: PlanId) -> Result<Self> {
        engine.store().plan(plan).await?;
        let told = engine.store().activity(Filter::plan(plan).newest(1)).await?.last().map_or(0, |last| last.id);
        Ok(Self { engine, plan, told, twentieths: None })
    }

    /// Narrates on standard error for as long as `work` takes.
    pub async fn during<T>(&mut self, work: impl Future<Output = T>) -> Result<T> {
        self.twentieths = (self.engine.store().checkups(self.plan).await?.len() > MANY).then_some(0);
        let following = async {
            loop {
                // Narration must never stop the work. A lasting failure shows once that has ended.
                self.catch_up().await.ok();
                tokio::time::sleep(POLL).await;
            }
        };
        let outcome = tokio::select! {
            outcome = work => outcome,
            never = following => never,
        };
        self.catch_up().await.map(|()| outcome)
    }

    async fn catch_up(&mut self) -> Result<()> {
        let mut news =
            self.engine.store().activity(Filter { cursor: Some(self.told), ..Filter::plan(self.plan) }).await?;
        self.told = news.last().map_or(self.told, |last| last.id);
        news.retain(|line| self.twentieths.is_none() || line.task.is_none() || line.severity.matters());
        story(&mut Page::for_stderr(), &news).tell();
        if let Some(told) = self.twentieths {
            let (ended, all) = self.engine.store().progress(self.plan, true).await?;
            if ended * 20 / all.max(1) > told {
                self.twentieths = Some(ended * 20 / all);
                Page::for_stderr()
                    .line("", &format!("{}  {ended} of {all} done", local_time(self.engine.clock().now(), "%H:%M:%S")))
                    .tell();
            }
        }
        Ok(())
    }
}

/// A task's quiet end is left out: what it found has been told already.
pub fn story<'p>(page: &'p mut Page, activity: &[Activity]) -> &'p mut Page {
    for Activity { at, note, .. } in activity.iter().filter(|activity| activity.note.event != Event::TaskCompleted) {
        let lead = format!("{}  {:<22}  ", local_time(*at, "%H:%M:%S"), note.actor);
        page.paragraph(&lead, &citing(&note.message, &note.evidence));
    }
    page
}
