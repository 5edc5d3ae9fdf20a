//! Sends the notifications that wait, and tries again later where that fails.

use std::time::Duration;

use futures::future::try_join_all;
use wpdoctor_core::{Channel, Filter, Notification, NotificationStatus};

use crate::{Engine, Result};

const FIRST_WAIT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(10 * 60);
const GIVE_UP_AFTER: Duration = Duration::from_secs(3 * 24 * 3600);

impl Engine {
    /// A message is marked only once it has gone, so a crash can repeat one but never lose one.
    pub async fn send_notifications(&self) -> Result<()> {
        let pending = self.store.notifications(Filter::status(NotificationStatus::Pending)).await?;
        for orphan in pending.iter().filter(|each| self.channels().iter().all(|channel| channel.name() != each.channel))
        {
            self.store.mark_unsent(orphan.id, "its channel is no longer configured".into(), None).await?;
        }
        try_join_all(self.channels().iter().map(|channel| self.send_through(&**channel, &pending))).await.map(drop)
    }

    /// It stops at a failure, so that a dead server costs one timeout and not one for each message.
    async fn send_through(&self, channel: &dyn Channel, pending: &[Notification]) -> Result<()> {
        let now = self.clock.now();
        let is_due = |each: &&Notification| each.next_try <= now || each.next_try > now + LONGEST_WAIT;
        for next in pending.iter().filter(|each| each.channel == channel.name()).filter(is_due) {
            let key = format!("{}.{}", next.id, self.store.tenant().await?.id);
            let Err(error) = channel.send(&key, &next.message).await else {
                self.store.mark_sent(next.id).await?;
                continue;
            };
            tracing::warn!(channel = next.channel, notification = next.id, error, "a notification was not sent");
            let wait = FIRST_WAIT.saturating_mul(1 << next.failures.min(20)).min(LONGEST_WAIT);
            let again = (now < next.created_at + GIVE_UP_AFTER).then(|| now + wait);
            return Ok(self.store.mark_unsent(next.id, error, again).await?);
        }
        Ok(())
    }
}
