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
mod receipt;
mod settings;
mod signing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use tracing::{Instrument, info_span};
use wpdoctor_core::{Access, Call, OfferedKey, Output, Permit, Receipt, Transport, TransportError, Vault};

pub use host_key::HostKey;
use link::{Link, at_jump_host};
pub use probe::Probe;
pub use signing::{read_signer, sign, signer_of};

/// Keeps one connection for each [`Access`], and for a while remembers a refused login or a changed key.
#[derive(Default)]
pub struct Ssh {
    links: Mutex<HashMap<Access, Arc<Link>>>,
    vault: Option<Arc<dyn Vault>>,
}

impl Ssh {
    pub fn with_vault(vault: Arc<dyn Vault>) -> Self {
        Self { vault: Some(vault), ..Self::default() }
    }

    /// Logs in to the host's jump host, if it has one, and not to the host.
    pub async fn probe(&self, Access { address, port, via, .. }: &Access) -> Result<Probe, TransportError> {
        let via = match via {
            Some(via) => Some(self.link(via).log_in().await.map_err(at_jump_host)?),
            None => None,
        };
        Ok(Probe { via, ..Probe::direct(address, *port) })
    }

    fn link(&self, access: &Access) -> Arc<Link> {
        let via = access.via.as_ref().map(|via| self.link(via));
        let mut links = self.links.lock().expect("nothing panics under this lock");
        links.entry(access.clone()).or_insert_with(|| Link::new(access.clone(), via, self.vault.clone()).into()).clone()
    }
}

#[async_trait]
impl Transport for Ssh {
    async fn host_key(&self, at: &Access, fingerprint: Option<&str>) -> Result<OfferedKey, TransportError> {
        let probe = self.probe(at).await?;
        let key = match fingerprint {
            Some(fingerprint) => probe.key_with_fingerprint(fingerprint).await?,
            None => probe.offered_key().await?,
        };
        Ok(OfferedKey { key: key.to_string(), algorithm: key.algorithm(), fingerprint: key.fingerprint() })
    }

    async fn log_in(&self, access: &Access) -> Result<(), TransportError> {
        self.link(access).log_in().await.map(drop)
    }

    async fn run(&self, access: &Access, permit: Permit) -> Result<Output, TransportError> {
        let (link, Call { command, receipt, .. }) = (self.link(access), permit.call());
        match receipt {
            Some(name) => receipt::run(&link, name, command).instrument(span(access)).await,
            None => command::run(&link, command).instrument(span(access)).await.map(Output::from),
        }
    }

    async fn recall(&self, access: &Access, permit: Permit) -> Result<Receipt, TransportError> {
        let Call { command, receipt, .. } = permit.call();
        let name = receipt.as_ref().ok_or_else(|| TransportError::NotSent("The call names no receipt.".into()))?;
        receipt::recall(&self.link(access), name, command).instrument(span(access)).await
    }
}

fn span(access: &Access) -> tracing::Span {
    info_span!("ssh", otel.kind = "client", server.address = access.address, server.port = access.port)
}

/// The same cases on every run, so that a failure always repeats.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}
