//! One change over many targets: canaries first, then batches, until too many have failed.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use crate::{TaskStatus, count};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rollout {
    pub canaries: usize,
    /// The seconds for which a canary is watched.
    pub canary_watch: u64,
    pub batch: usize,
    /// It stops once this many have failed, or any canary.
    pub max_failures: usize,
}

/// Where a change that has been decided on stands in its rollout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Display, EnumString, EnumIter, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Turn {
    Queued,
    Canary,
    Batch,
}

/// How many of a rollout's tasks stand alike.
#[derive(Debug, Clone, Copy)]
pub struct Tally {
    pub turn: Option<Turn>,
    pub status: TaskStatus,
    pub validated: bool,
    pub tasks: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    Wait,
    /// Give this turn to so many of those that are queued.
    Release(Turn, usize),
    /// Cancel whatever has not begun, for this reason.
    Stop(String),
}

impl Rollout {
    pub fn watch(&self) -> Duration {
        Duration::from_secs(self.canary_watch)
    }

    pub fn next(&self, tallies: &[Tally]) -> Move {
        let sum = |keep: &dyn Fn(&Tally) -> bool| tallies.iter().filter(|each| keep(each)).map(|each| each.tasks).sum();
        let released = |each: &Tally| matches!(each.turn, Some(Turn::Canary | Turn::Batch));
        let failed: usize = sum(&|each| released(each) && each.status == TaskStatus::Failed);
        let proven: usize = sum(&|each| each.validated);
        if sum(&|each| each.status == TaskStatus::Blocked) > 0 {
            Move::Stop("a change is blocked, and needs a person".into())
        } else if sum(&|each| each.turn == Some(Turn::Canary) && each.status == TaskStatus::Failed) > 0 {
            Move::Stop("its canary failed".into())
        } else if failed >= self.max_failures {
            Move::Stop(format!("{} failed, which is its limit", count(failed, "change")))
        } else if sum(&Tally::is_at_work) > 0 {
            Move::Wait
        } else if proven < self.canaries {
            // A canary that turned out to need no change has proved nothing.
            Move::Release(Turn::Canary, self.canaries - proven)
        } else {
            Move::Release(Turn::Batch, self.batch)
        }
    }

    pub fn describe(&self, targets: usize) -> String {
        let canaries = match self.canaries {
            0 => String::new(),
            canaries => format!("{} first, watched for {} s, then ", count(canaries, "canary"), self.canary_watch),
        };
        let (targets, limit) = (count(targets, "target"), count(self.max_failures, "failure"));
        format!("A rollout over {targets}: {canaries}batches of {}, stopping at {limit}.", self.batch)
    }
}

impl Tally {
    /// Whether it is being worked out or made.
    pub fn is_at_work(&self) -> bool {
        self.status == TaskStatus::Ready || self.status.is_leased()
    }
}
