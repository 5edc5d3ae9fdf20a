//! What `serve` does by the clock, beside running plans.

use std::cell::Cell;
use std::time::Duration;

use tokio::time::sleep;
use wpdoctor_runtime::{Engine, Error, Result};

use crate::services::Heartbeat;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 3600);
const AFTER_AN_ERROR: Duration = Duration::from_secs(30);

/// Each can be dropped at any point, since all that it has done is in the store.
pub async fn run<T>(engine: &Engine, heartbeat: Option<Heartbeat>) -> T {
    let is_watching = Cell::new(true);
    let watch = async || {
        let watched = engine.watch().await;
        is_watching.set(watched.is_ok());
        watched
    };
    // It stops when WPDoctor lives on but can start nothing, which is as bad as its death.
    let beat = async || match &heartbeat {
        Some(heartbeat) if is_watching.get() && engine.store().ensure_room().await.is_ok() => {
            heartbeat.beat().await.map_err(Error::Failed)
        }
        _ => Ok(()),
    };
    let deliver =
        async || engine.deliver_memories().await?.problem.map_or(Ok(()), |problem| Err(Error::Failed(problem)));
    let prune = async || Ok(engine.store().prune(engine.bundle().limits.retention()).await.map(drop)?);
    tokio::select! {
        never = every(SECOND, "schedules and alerts are held up", watch) => never,
        never = every(SECOND, "notifications are held up", async || engine.send_notifications().await) => never,
        never = every(MINUTE, "the heartbeat was not sent", beat) => never,
        never = every(SECOND * 2, "memories are waiting to be delivered", deliver) => never,
        never = every(DAY, "the curator has not run", async || engine.tend_memory().await.map(drop)) => never,
        never = every(DAY, "old records were not removed", prune) => never,
    }
}

async fn every<T>(time: Duration, trouble: &str, chore: impl AsyncFn() -> Result<()>) -> T {
    loop {
        let done = chore().await.inspect_err(|error| tracing::warn!(%error, "{trouble}"));
        sleep(if done.is_ok() { time } else { time.max(AFTER_AN_ERROR) }).await;
    }
}
