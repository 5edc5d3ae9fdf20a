//! The playbook language: reading and checking a bundle, and working out what it says for one host.
//!
//! Nothing here reaches a host or a database. The runtime asks what to call, makes the call, and hands
//! the answer back.

mod alerts;
mod allowance;
mod bundle;
mod change;
mod changed;
mod charts;
mod check;
mod clock;
mod command;
mod diagnosis;
mod diff;
mod discovery;
mod dispatcher;
mod expr;
mod findings;
mod inputs;
mod inventory;
mod launch;
mod load;
mod logic;
mod marks;
mod mutation;
mod outline;
mod output;
mod overlay;
mod pack;
mod parts;
mod phrases;
mod planner;
mod readable;
mod rollout;
mod rules;
mod schemas;
mod scope;
mod script;
mod setup;
mod software;
mod source;
pub mod syntax;
mod types;
mod units;
mod vocabulary;

pub use alerts::Heard;
pub use allowance::{Allowance, Allowed, Extent, Verdict};
pub use bundle::{BUNDLE_FOLDERS, Bundle, Kind, MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES};
pub use change::Readiness;
pub use command::{Prepared, Use, exit_status};
pub use diagnosis::Investigation;
pub use diff::{Difference, Topic};
pub use dispatcher::AccessLevel;
pub use inputs::{AT, CIRCUMSTANCES, PAGE, WINDOW};
pub use inventory::Inventory;
pub use mutation::{Mutation, Mutator};
pub use outline::Outline;
pub use overlay::{OVERLAY, is_overlay, is_playbook, lay_over};
pub use pack::Pack;
pub use parts::{digest_of, is_name};
pub use phrases::{Phrasebook, Route};
pub use planner::{PlanError, Selection};
pub use rollout::Pending;
pub use schemas::schemas;
pub use scope::{Missing, Reading, Run, Scope, StepResult};
pub use setup::Setup;
pub use software::Software;
pub use source::{
    MAX_FILE_BYTES, Problem, Problems, Schema, fits_schema, is_document, read_document, read_large_yaml,
    write_large_yaml,
};
pub use syntax::plain_text;
pub use units::{read_duration, show_duration};
pub use vocabulary::{is_slip, plain_words};

/// The same cases on every run, so that a failure always repeats.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}
