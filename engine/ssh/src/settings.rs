//! The limits and algorithms of every connection.

use std::time::Duration;

use russh::client::Config;
use russh::keys::{Algorithm, EcdsaCurve, HashAlg};
use russh::{Preferred, compression, kex};

/// For a name lookup, for the handshake and login at one address, and for opening a channel.
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Repeated failures get an address banned, so a run of requests causes only one.
pub const AFTER_A_REFUSAL: Duration = Duration::from_secs(60);

/// How long past a command's own timeout the host has to report that it ended.
pub const GRACE: Duration = Duration::from_secs(5);

/// Half of OpenSSH's default `MaxSessions`, because sshd frees a session some time after it closes.
pub const MAX_CHANNELS: usize = 5;

/// Half of OpenSSH's channel window. With more input than the window holds, russh can overrun it, and then
/// sends nothing on any channel until that command reads on, which one that has exited never does.
pub const MAX_STDIN: usize = 1024 * 1024;

/// For a connection that will log in.
pub fn session(host_keys: Vec<Algorithm>) -> Config {
    Config { keepalive_interval: Some(Duration::from_secs(15)), keepalive_max: 3, ..common(host_keys) }
}

/// For a handshake that only looks at the host's key.
pub fn probe(host_keys: Vec<Algorithm>) -> Config {
    Config { inactivity_timeout: Some(CONNECT_TIMEOUT), ..common(host_keys) }
}

fn common(host_keys: Vec<Algorithm>) -> Config {
    // russh 0.62 does not validate the X25519 half of the hybrid exchange (GHSA-w3jg-pjxf-73p4).
    let kex = Preferred::DEFAULT.kex.iter().copied().filter(|&name| name != kex::MLKEM768X25519_SHA256).collect();
    let compression = vec![compression::NONE].into();
    let preferred = Preferred { kex, key: host_keys.into(), compression, ..Preferred::DEFAULT };
    // Without `nodelay`, each command waits some 40 ms for a delayed acknowledgement.
    Config { preferred, nodelay: true, ..Config::default() }
}

/// The host key algorithms, with the `wanted` ones first. A host shows only the first that it has.
pub fn host_key_algorithms(wanted: impl Fn(&Algorithm) -> bool) -> Vec<Algorithm> {
    let mut algorithms = vec![
        Algorithm::Ed25519,
        Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 },
        Algorithm::Ecdsa { curve: EcdsaCurve::NistP384 },
        Algorithm::Ecdsa { curve: EcdsaCurve::NistP521 },
        Algorithm::Rsa { hash: Some(HashAlg::Sha512) },
        Algorithm::Rsa { hash: Some(HashAlg::Sha256) },
    ];
    algorithms.sort_by_key(|algorithm| !wanted(algorithm));
    algorithms
}

#[cfg(test)]
mod tests {
    use russh::{cipher, mac};

    use super::*;

    #[test]
    fn algorithms_with_open_advisories_are_never_offered() {
        for Config { preferred, .. } in [session(vec![]), probe(vec![])] {
            assert!(!preferred.kex.contains(&kex::MLKEM768X25519_SHA256));
            assert!(!preferred.mac.contains(&mac::NONE));
            assert!(!preferred.cipher.contains(&cipher::NONE) && !preferred.cipher.contains(&cipher::CLEAR));
            assert!(preferred.kex.contains(&kex::EXTENSION_OPENSSH_STRICT_KEX_AS_CLIENT));
        }
    }
}
