//! Chooses the keys to log in with. A key that can't work is found out here, before the host counts a
//! failure.

use std::fmt;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use async_ssh2_tokio::AuthMethod;
use russh::keys::agent::client::AgentClient;
use russh::keys::ssh_key::public::KeyData;
use tokio::time::timeout;
use wpdoctor_core::{Access, TransportError};

use crate::HostKey;
use crate::settings::CONNECT_TIMEOUT;

const USUAL_FILES: [&str; 3] = ["id_ed25519", "id_ecdsa", "id_rsa"];

/// Far more than any key takes, in case the path names something else.
const MAX_FILE_SIZE: u64 = 64 * 1024;

/// Holds no secret, unlike [`AuthMethod`], so it is safe to log.
#[derive(Debug, Clone, PartialEq)]
pub enum Identity {
    Agent,
    File(PathBuf),
}

impl Identity {
    /// What to try, in order. Never empty.
    pub async fn candidates(access: &Access) -> Result<Vec<Self>, TransportError> {
        let found = match &access.key {
            Some(path) => read_key(path).map(|_| vec![Self::File(path.clone())]),
            None => usual(&agent_keys().await, &std::env::home_dir().unwrap_or_default().join(".ssh")),
        };
        found.map_err(|problem| TransportError::LoginRefused(format!("WPDoctor can't log in to {access}: {problem}")))
    }

    pub fn method(&self) -> AuthMethod {
        match self {
            Self::Agent => AuthMethod::Agent,
            Self::File(path) => AuthMethod::with_key_file(path, None),
        }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agent => f.write_str("the keys in the SSH agent"),
            Self::File(path) => write!(f, "the key {}", path.display()),
        }
    }
}

async fn agent_keys() -> Vec<KeyData> {
    let ask = async { AgentClient::connect_env().await?.request_identities().await };
    let held = timeout(CONNECT_TIMEOUT, ask).await.ok().and_then(Result::ok).unwrap_or_default();
    held.iter().map(|identity| identity.public_key().key_data().clone()).collect()
}

fn usual(in_agent: &[KeyData], folder: &Path) -> Result<Vec<Identity>, String> {
    let mut found = if in_agent.is_empty() { Vec::new() } else { vec![Identity::Agent] };
    let mut first_problem = None;
    for path in USUAL_FILES.iter().map(|name| folder.join(name)).filter(|path| path.exists()) {
        match read_key(&path) {
            Ok(key) if in_agent.contains(&key) => {}
            Ok(_) => found.push(Identity::File(path)),
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    if !found.is_empty() {
        return Ok(found);
    }
    Err(first_problem.unwrap_or_else(|| {
        format!(
            "no SSH agent holds a key, and {} has none of {}. Name a key with `--key`, or load one with `ssh-add`.",
            folder.display(),
            USUAL_FILES.join(", ")
        )
    }))
}

/// The public half of a private key file, or what is wrong with the file. Never quotes its content.
fn read_key(path: &Path) -> Result<KeyData, String> {
    let file = path.display();
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_FILE_SIZE).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        ErrorKind::NotFound => format!("the key file {file} does not exist. Name the right one with `--key`."),
        kind => format!("the key file {file} can't be read ({kind}). Check the path, its owner and its mode."),
    })?;
    let text = String::from_utf8_lossy(&bytes);
    match russh::keys::decode_secret_key(&text, None) {
        Ok(key) => Ok(key.public_key().key_data().clone()),
        // russh recognises only some of the encrypted PEM forms, but all of them say so in a header.
        Err(error) if matches!(error, russh::keys::Error::KeyIsEncrypted) || text.contains("ENCRYPTED") => {
            Err(format!(
                "the key file {file} is protected by a passphrase. Load it with `ssh-add`, and add the host without \
             `--key`."
            ))
        }
        Err(_) if HostKey::parse(&text).is_some() || text.contains("PUBLIC KEY") => {
            Err(format!("{file} is a public key. Name the private key, which is usually the same path without `.pub`."))
        }
        Err(_) => Err(format!(
            "{file} is not a private key that WPDoctor can read. Name an Ed25519, ECDSA or RSA key with `--key`."
        )),
    }
}

#[cfg(test)]
mod tests {
    use russh::keys::PrivateKey;
    use russh::keys::ssh_key::LineEnding;
    use russh::keys::ssh_key::private::Ed25519Keypair;

    use super::*;

    fn write_key(path: &Path, seed: u8) -> KeyData {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32]));
        std::fs::write(path, key.to_openssh(LineEnding::LF).unwrap()).unwrap();
        key.public_key().key_data().clone()
    }

    #[test]
    fn agent_comes_first_and_no_key_is_tried_twice() {
        let folder = tempfile::tempdir().unwrap();
        assert!(usual(&[], folder.path()).unwrap_err().contains("no SSH agent holds a key"));

        let in_agent = write_key(&folder.path().join("id_ed25519"), 1);
        let other = folder.path().join("id_rsa");
        write_key(&other, 2);
        std::fs::write(folder.path().join("id_ecdsa"), "damaged").unwrap();
        assert_eq!(usual(&[in_agent], folder.path()), Ok(vec![Identity::Agent, Identity::File(other)]));
    }

    #[test]
    fn unusable_key_file_is_explained() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("key");
        assert!(read_key(&path).unwrap_err().contains("does not exist"));
        assert!(read_key(folder.path()).unwrap_err().contains("can't be read"));
        for (text, expected) in [
            (format!("{} me@laptop\n", HostKey::numbered(1)).as_str(), "is a public key"),
            ("-----BEGIN ENCRYPTED PRIVATE KEY-----\nAAAA\n-----END ENCRYPTED PRIVATE KEY-----\n", "passphrase"),
            ("hunter2", "is not a private key"),
            ("", "is not a private key"),
        ] {
            std::fs::write(&path, text).unwrap();
            let problem = read_key(&path).unwrap_err();
            assert!(problem.contains(expected) && !problem.contains("hunter2"), "{problem}");
        }
    }
}
