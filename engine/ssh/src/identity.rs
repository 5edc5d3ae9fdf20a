//! Chooses the keys to log in with. A key that can't work is found out here, before the host counts a
//! failure.

use std::fmt;
use std::io::{ErrorKind, Read};
use std::path::Path;

use async_ssh2_tokio::AuthMethod;
use russh::keys::agent::client::AgentClient;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::public::KeyData;
use russh::keys::{PrivateKey, decode_secret_key};
use tokio::time::timeout;
use wpdoctor_core::TransportError::{self, LoginRefused};
use wpdoctor_core::{Access, Credential, Secret, Vault};

use crate::HostKey;
use crate::settings::CONNECT_TIMEOUT;

const USUAL_FILES: [&str; 3] = ["id_ed25519", "id_ecdsa", "id_rsa"];

/// Far more than any key takes, in case the path names something else.
const MAX_FILE_SIZE: u64 = 64 * 1024;

/// It displays only where its key came from, so it is safe to log.
#[derive(Clone)]
pub enum Identity {
    Agent,
    /// With no passphrase on it any more.
    Key(Credential, Secret),
}

/// What one login can draw on. Secrets are read anew for each, so a key that has been rotated is taken up.
pub struct Keyring<'a> {
    access: &'a Access,
    vault: Option<&'a dyn Vault>,
    /// The key is wanted for signing, which an agent is not asked to do.
    signs: bool,
}

impl<'a> Keyring<'a> {
    pub fn new(access: &'a Access, vault: Option<&'a dyn Vault>) -> Self {
        Self { access, vault, signs: false }
    }

    /// A key to sign with, with no passphrase on it any more.
    pub async fn private_key(self, source: &Credential) -> Result<Secret, String> {
        match (Self { signs: true, ..self }).open(source).await.map_err(|problem| problem.to_string())? {
            (_, Identity::Key(_, key)) => Ok(key),
            (_, Identity::Agent) => Err("an SSH agent can't sign a pack".into()),
        }
    }

    /// What to try, in order. Never empty.
    pub async fn identities(&self) -> Result<Vec<Identity>, TransportError> {
        match &self.access.key {
            Some(Credential::Agent) if agent_keys().await.is_empty() => {
                Err(self.problem("no SSH agent holds a key. Load one with `ssh-add`."))
            }
            Some(Credential::Agent) => Ok(vec![Identity::Agent]),
            Some(key) => Ok(vec![self.open(key).await?.1]),
            None => self.usual(&agent_keys().await, &std::env::home_dir().unwrap_or_default().join(".ssh")).await,
        }
    }

    async fn usual(&self, in_agent: &[KeyData], folder: &Path) -> Result<Vec<Identity>, TransportError> {
        let mut found = if in_agent.is_empty() { Vec::new() } else { vec![Identity::Agent] };
        let files = USUAL_FILES.iter().map(|name| folder.join(name)).filter(|path| path.exists());
        // A passphrase is asked for only when nothing else could work.
        let (locked, open): (Vec<_>, Vec<_>) =
            files.partition(|path| read_file(path).is_ok_and(|text| is_locked(&text.0)));
        let locked = locked.into_iter().take(usize::from(found.is_empty() && open.is_empty()));
        let mut first_problem = None;
        for path in open.into_iter().chain(locked) {
            match self.open(&Credential::File(path)).await {
                Ok((key, _)) if in_agent.contains(&key) => {}
                Ok((_, identity)) => found.push(identity),
                Err(problem) => first_problem = first_problem.or(Some(problem)),
            }
        }
        if !found.is_empty() {
            return Ok(found);
        }
        Err(first_problem.unwrap_or_else(|| {
            let (folder, names) = (folder.display(), USUAL_FILES.join(", "));
            self.problem(format!(
                "no SSH agent holds a key, and {folder} has none of {names}. Name a key with `--key`, or load one with \
                 `ssh-add`."
            ))
        }))
    }

    /// With the key's public half. No error quotes what was read.
    async fn open(&self, source: &Credential) -> Result<(KeyData, Identity), TransportError> {
        let Secret(text) = self.read(source).await?;
        // A variable or a vault's field often has its line breaks written out.
        let text = text.trim_start_matches('\u{feff}').replace("\\n", "\n").replace("\r\n", "\n");
        let passphrase =
            match &self.access.passphrase {
                _ if !is_locked(&text) => None,
                Some(passphrase) => Some(self.read(passphrase).await?),
                None => {
                    // OpenSSH's own format has the public half in the clear.
                    let public = PrivateKey::from_openssh(text.trim()).map(|key| key.public_key().key_data().clone());
                    if let Ok(public) = public
                        && !self.signs
                        && agent_keys().await.contains(&public)
                    {
                        return Ok((public, Identity::Agent));
                    }
                    let asked = match self.vault {
                        Some(vault) => vault.ask_passphrase(source).await,
                        None => None,
                    };
                    let lead = if self.signs { "Say" } else { "Load it with `ssh-add`, or say" };
                    let hint = format!("{lead} where its passphrase is with `--passphrase`.");
                    Some(asked.ok_or_else(|| {
                        self.problem(format!("the key {source} is protected by a passphrase. {hint}"))
                    })?)
                }
            };
        let passphrase = passphrase.as_ref().map(|Secret(text)| text.trim_end_matches(['\r', '\n']));
        let key = decode_secret_key(&text, passphrase).ok();
        match key.as_ref().and_then(|key| Some((key.public_key(), key.to_openssh(LineEnding::LF).ok()?))) {
            Some((public, open)) => {
                Ok((public.key_data().clone(), Identity::Key(source.clone(), Secret(open.to_string()))))
            }
            None if passphrase.is_some() => {
                Err(self.problem(format!("the passphrase does not open the key {source}.")))
            }
            None if HostKey::parse(&text).is_some() || text.contains("PUBLIC KEY") => Err(self.problem(format!(
                "{source} is a public key. Name the private key, which is usually the same path without `.pub`."
            ))),
            None => Err(self.problem(format!(
                "{source} is not a private key that WPDoctor can read. Name an Ed25519, ECDSA or RSA key with `--key`."
            ))),
        }
    }

    async fn read(&self, credential: &Credential) -> Result<Secret, TransportError> {
        match (credential, self.vault) {
            (Credential::File(path), _) => read_file(path).map_err(|problem| self.problem(problem)),
            (Credential::Env(name), _) => std::env::var(name)
                .map(Secret)
                .map_err(|_| self.problem(format!("the variable {name} is not set for the process that connects."))),
            (Credential::Infisical { .. }, Some(vault)) => vault.read(credential).await,
            _ => Err(self.problem(format!("nothing can be read from `{credential}`."))),
        }
    }

    fn problem(&self, problem: impl fmt::Display) -> TransportError {
        let aim = if self.signs { "sign".into() } else { format!("log in to {}", self.access) };
        LoginRefused(format!("WPDoctor can't {aim}: {problem}"))
    }
}

impl Identity {
    pub fn method(&self) -> AuthMethod {
        match self {
            Self::Agent => AuthMethod::Agent,
            Self::Key(_, Secret(key)) => AuthMethod::with_key(key, None),
        }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agent => f.write_str("the keys in the SSH agent"),
            Self::Key(source, _) => write!(f, "the key {source}"),
        }
    }
}

async fn agent_keys() -> Vec<KeyData> {
    let ask = async { AgentClient::connect_env().await?.request_identities().await };
    let held = timeout(CONNECT_TIMEOUT, ask).await.ok().and_then(Result::ok).unwrap_or_default();
    held.iter().map(|identity| identity.public_key().key_data().clone()).collect()
}

/// russh recognises only some of the encrypted PEM forms, but all of them say so in a header.
fn is_locked(key: &str) -> bool {
    key.contains("ENCRYPTED") || matches!(decode_secret_key(key, None), Err(russh::keys::Error::KeyIsEncrypted))
}

fn read_file(path: &Path) -> Result<Secret, String> {
    let (file, mut bytes) = (path.display(), Vec::new());
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_FILE_SIZE).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        ErrorKind::NotFound => format!("the file {file} does not exist. Name the right one with `--key`."),
        kind => format!("the file {file} can't be read ({kind}). Check the path, its owner and its mode."),
    })?;
    Ok(Secret(String::from_utf8_lossy(&bytes).into()))
}

#[cfg(test)]
mod tests {
    use russh::keys::ssh_key::private::Ed25519Keypair;

    use super::*;

    fn write_key(path: &Path, seed: u8) -> KeyData {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32]));
        std::fs::write(path, key.to_openssh(LineEnding::LF).unwrap()).unwrap();
        key.public_key().key_data().clone()
    }

    fn told(identities: Result<Vec<Identity>, TransportError>) -> String {
        identities.map_or_else(
            |error| error.to_string(),
            |all| Vec::from_iter(all.iter().map(Identity::to_string)).join(", "),
        )
    }

    #[tokio::test]
    async fn agent_comes_first_and_no_key_is_tried_twice() {
        let (folder, access) = (tempfile::tempdir().unwrap(), Access::new("me", "host.invalid", None));
        let keyring = Keyring::new(&access, None);
        assert!(told(keyring.usual(&[], folder.path()).await).contains("no SSH agent holds a key"));

        let in_agent = write_key(&folder.path().join("id_ed25519"), 1);
        let other = folder.path().join("id_rsa");
        write_key(&other, 2);
        std::fs::write(folder.path().join("id_ecdsa"), "damaged").unwrap();
        let expected = format!("the keys in the SSH agent, the key {}", other.display());
        assert_eq!(told(keyring.usual(&[in_agent], folder.path()).await), expected);
    }

    #[tokio::test]
    async fn a_key_is_read_however_it_was_saved_and_an_unusable_one_is_explained() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("key");
        let open = async |path: &Path| {
            let access = Access { key: Some(Credential::File(path.into())), ..Access::new("me", "host.invalid", None) };
            told(Keyring::new(&access, None).identities().await)
        };
        assert!(open(&path).await.contains("does not exist"));
        assert!(open(folder.path()).await.contains("can't be read"));
        write_key(&path, 1);
        let (key, works) = (std::fs::read_to_string(&path).unwrap(), &*format!("the key {}", path.display()));
        for (text, expected) in [
            (format!("{} me@laptop\n", HostKey::numbered(1)).as_str(), "is a public key"),
            ("-----BEGIN ENCRYPTED PRIVATE KEY-----\nAAAA\n-----END ENCRYPTED PRIVATE KEY-----\n", "passphrase"),
            ("hunter2", "is not a private key"),
            ("", "is not a private key"),
        ] {
            std::fs::write(&path, text).unwrap();
            let problem = open(&path).await;
            assert!(problem.contains(expected) && !problem.contains("hunter2"), "{problem}");
        }
        for text in [format!("\u{feff}{}", key.replace('\n', "\r\n")), key.replace('\n', "\\n"), key.trim().into()] {
            std::fs::write(&path, text).unwrap();
            assert_eq!(open(&path).await, works);
        }
    }
}
