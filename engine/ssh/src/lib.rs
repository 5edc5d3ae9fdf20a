//! WPDoctor's SSH transport: learns and pins host keys, logs in, and runs permitted commands. It knows
//! nothing of what the commands are for.

mod command;
mod connection;
mod endpoint;
mod framing;
mod host_key;
mod identity;
mod known_hosts;
mod link;
mod probe;
mod settings;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use wpdoctor_core::{Access, Output, Permit, Transport, TransportError};

pub use host_key::HostKey;
use link::Link;
pub use probe::{key_in_known_hosts, key_with_fingerprint, offered_key};

/// Keeps one connection for each [`Access`], and remembers each refused login and changed host key.
#[derive(Default)]
pub struct Ssh {
    links: Mutex<HashMap<Access, Arc<Link>>>,
}

impl Ssh {
    fn link(&self, access: &Access) -> Arc<Link> {
        let mut links = self.links.lock().expect("nothing panics under this lock");
        links.entry(access.clone()).or_insert_with(|| Arc::new(Link::new(access.clone()))).clone()
    }
}

#[async_trait]
impl Transport for Ssh {
    async fn log_in(&self, access: &Access) -> Result<(), TransportError> {
        self.link(access).log_in().await
    }

    async fn run(&self, access: &Access, permit: Permit) -> Result<Output, TransportError> {
        command::run(&self.link(access), &permit.call().command).await
    }
}

/// The same cases on every run, so that a failure always repeats.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}
