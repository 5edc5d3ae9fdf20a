//! WPDoctor's REST API, event stream and pages. Each handler calls a service of the runtime, and knows no SQL
//! and no transition rule.

mod answer;
mod api;
mod bounded;
mod drawing;
mod filters;
mod gate;
mod input;
mod mcp;
mod openapi;
mod pages;
mod paging;
mod problem;
mod public_url;
mod rate;
mod route;
mod server;
mod view;

pub use gate::SignIn;
pub use mcp::serve_agent;
pub use pages::Invitation;
pub use public_url::PublicUrl;
pub use server::{Settings, serve};

/// The same cases on every run, so that a failure always repeats.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}
