//! Counts what each caller does in a window of time.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::problem::{Problem, Result};

/// Callers are counted by a keyed hash. Past this many they share counts, so a flood of new names takes no
/// more memory, and wipes no count.
const BUCKETS: u64 = 1 << 16;

pub struct Rate {
    what: &'static str,
    most: u32,
    window: Duration,
    hasher: RandomState,
    /// When each bucket's window ends, and its count.
    buckets: Mutex<HashMap<u64, (Duration, u32)>>,
}

impl Rate {
    pub fn new(what: &'static str, most: u32, window: Duration) -> Self {
        Self { what, most, window, hasher: RandomState::new(), buckets: Mutex::default() }
    }

    /// `now` is by the steady clock.
    pub fn take(&self, caller: impl Hash, now: Duration) -> Result<()> {
        let mut buckets = self.buckets();
        let (end, count) = buckets.entry(self.bucket(caller)).or_default();
        if now >= *end {
            (*end, *count) = (now + self.window, 0);
        }
        if *count >= self.most {
            let (most, what, seconds) = (self.most, self.what, self.window.as_secs());
            return Err(Problem::too_many(format!("the limit is {most} {what} in {seconds} seconds"), *end - now));
        }
        *count += 1;
        Ok(())
    }

    pub fn give_back(&self, caller: impl Hash) {
        self.buckets().entry(self.bucket(caller)).and_modify(|(_, count)| *count = count.saturating_sub(1));
    }

    fn bucket(&self, caller: impl Hash) -> u64 {
        self.hasher.hash_one(caller) % BUCKETS
    }

    fn buckets(&self) -> MutexGuard<'_, HashMap<u64, (Duration, u32)>> {
        self.buckets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caller_is_refused_until_the_window_ends() {
        let (rate, at) = (Rate::new("tries", 2, Duration::from_secs(60)), Duration::from_secs);
        let taken = [0, 1, 2, 59, 60, 61, 62].map(|second| rate.take("one", at(second)).is_ok());
        assert_eq!(taken, [true, true, false, false, true, true, false]);
        rate.give_back("one");
        assert!(rate.take("one", at(63)).is_ok());
    }
}
