//! The rules that hold whatever a bundle or a host says.

mod memory;
mod policy;
mod redaction;
mod statuses;
mod typed;
mod watching;
mod windows;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use strum::IntoEnumIterator;

/// The same cases on every run, so that a failure always repeats.
fn seeded() -> Config {
    Config { cases: 512, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}

fn any_of<T: IntoEnumIterator + Clone + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
    prop::sample::select(T::iter().collect::<Vec<_>>())
}
