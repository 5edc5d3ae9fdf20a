//! Starts work without being asked, by the clock and on alerts, and tells people what came of it.

mod alerts;
mod news;
mod outbox;
mod schedules;

pub use alerts::Intake;
pub use schedules::{NewSchedule, Upcoming};

use crate::{Engine, Result};

impl Engine {
    /// Does what is due. All of its state is in the store, so any process can carry on, but only one at a time may.
    pub async fn watch(&self) -> Result<()> {
        // One that fails holds up neither of the others.
        [self.run_schedules().await, self.raise_alarms().await, self.post_news().await].into_iter().collect()
    }
}
