//! Learns a host's key before it is pinned. These handshakes stop short of a login.

use std::sync::Arc;

use russh::AlgorithmKind;
use russh::keys::{Algorithm, PublicKey};
use wpdoctor_core::TransportError::{self, HostKeyChanged};

use crate::endpoint::Endpoint;
use crate::known_hosts::Listing;
use crate::{HostKey, settings};

/// The key that the host shows first. Nothing vouches for it.
pub async fn offered_key(address: &str, port: u16) -> Result<HostKey, TransportError> {
    first_key(Endpoint { address, port }, |_| true).await
}

/// The host's key with this fingerprint, of whichever type.
pub async fn key_with_fingerprint(address: &str, port: u16, fingerprint: &str) -> Result<HostKey, TransportError> {
    let endpoint = Endpoint { address, port };
    let mut untried = settings::host_key_algorithms(|_| true);
    let mut offered = Vec::new();
    let mut next = Some(first_key(endpoint, |_| true).await?);
    while let Some(key) = next {
        if key.has_fingerprint(fingerprint) {
            return Ok(key);
        }
        offered.push(key.describe());
        // A host that shows a type that was not asked for would otherwise keep this loop going.
        let asked_for = untried.iter().any(|algorithm| key.signs_with(algorithm));
        untried.retain(|algorithm| !key.signs_with(algorithm));
        next = if asked_for && !untried.is_empty() { handshake(endpoint, &untried).await?.ok() } else { None };
    }
    Err(HostKeyChanged(format!(
        "{endpoint} has no host key with the fingerprint `{}`; it offered {}. Check the address, and read the \
         fingerprint again on the host's own console with `ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub`.",
        fingerprint.trim(),
        offered.join(", ")
    )))
}

/// The host's key if the text of a `known_hosts` file vouches for it, or `None` if the host is not listed.
pub async fn key_in_known_hosts(
    address: &str,
    port: u16,
    known_hosts_text: &str,
) -> Result<Option<HostKey>, TransportError> {
    let endpoint = Endpoint { address, port };
    let Listing { trusted, revoked } = Listing::find(known_hosts_text, endpoint);
    if trusted.is_empty() && revoked.is_empty() {
        return Ok(None);
    }
    let usable = |algorithm: &Algorithm| trusted.iter().any(|key| key.signs_with(algorithm) && !revoked.contains(key));
    let key = first_key(endpoint, usable).await?;
    if revoked.contains(&key) {
        Err(HostKeyChanged(format!(
            "{endpoint} offered the host key {}, which known_hosts marks as revoked. Give the host a new key \
             before you add it.",
            key.describe()
        )))
    } else if trusted.contains(&key) {
        Ok(Some(key))
    } else if trusted.is_empty() {
        Ok(None)
    } else {
        Err(HostKeyChanged(format!(
            "{endpoint} offered the host key {}, but known_hosts lists a different one. The host was rebuilt, or \
             someone is intercepting the connection. Read the fingerprint on the host's own console, then run \
             `wpdoctor host add NAME ... --fingerprint SHA256:...`.",
            key.describe()
        )))
    }
}

async fn first_key(endpoint: Endpoint<'_>, wanted: impl Fn(&Algorithm) -> bool) -> Result<HostKey, TransportError> {
    let algorithms = settings::host_key_algorithms(wanted);
    handshake(endpoint, &algorithms).await?.map_err(|error| endpoint.unreachable(&error))
}

/// The inner error means that the host has no key for any of these algorithms.
async fn handshake(
    endpoint: Endpoint<'_>,
    algorithms: &[Algorithm],
) -> Result<Result<HostKey, russh::Error>, TransportError> {
    let config = &Arc::new(settings::probe(algorithms.to_vec()));
    let attempt = |socket| async move {
        match russh::client::connect(config.clone(), socket, Witness).await {
            Err(Stop::Saw(key)) => Ok(Ok(*key)),
            Err(Stop::Failed(error @ russh::Error::NoCommonAlgo { kind: AlgorithmKind::Key, .. })) => Ok(Err(error)),
            Err(Stop::Failed(error)) => Err(endpoint.unreachable(&error)),
            Ok(_) => Err(endpoint.unreachable(&russh::Error::UnknownKey)),
        }
    };
    endpoint.dial(attempt).await
}

/// Ends the handshake at the host's key. By then russh has checked that the host holds its private half.
struct Witness;

#[derive(Debug)]
enum Stop {
    Saw(Box<HostKey>),
    Failed(russh::Error),
}

impl From<russh::Error> for Stop {
    fn from(error: russh::Error) -> Self {
        Self::Failed(error)
    }
}

impl russh::client::Handler for Witness {
    type Error = Stop;

    async fn check_server_key(&mut self, key: &PublicKey) -> Result<bool, Stop> {
        Err(Stop::Saw(Box::new(HostKey::new(key))))
    }
}
