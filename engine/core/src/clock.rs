//! Time, injected so that a replay can follow its recording and tests need not wait.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;

#[async_trait]
pub trait Clock: Send + Sync {
    /// For records. It can jump, so no wait, lease or budget is measured by it.
    fn now(&self) -> Timestamp;

    /// Time since some start. It never jumps, and stands still while the machine sleeps.
    fn steady(&self) -> Duration;

    async fn sleep(&self, duration: Duration);
}

/// Describes a [`Timestamp`] in a JSON Schema.
#[derive(schemars::JsonSchema)]
#[schemars(inline, extend("format" = "date-time"), description = "")]
pub struct Moment(pub String);
