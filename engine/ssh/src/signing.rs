//! Signatures made with SSH keys, in the format of `ssh-keygen -Y sign`.

use russh::keys::ssh_key::{LineEnding, SshSig};
use russh::keys::{HashAlg, PrivateKey, PublicKey};
use wpdoctor_core::{Access, Credential, Secret, Signer, Vault};

use crate::identity::Keyring;

/// Keeps a signature that was made for anything else, such as a commit, from counting.
const NAMESPACE: &str = "wpdoctor-bundle";

pub async fn sign(
    message: &[u8],
    key: Credential,
    passphrase: Option<Credential>,
    vault: &dyn Vault,
) -> Result<Vec<u8>, String> {
    let holder = Access { passphrase, ..Access::new("", "", None) };
    let Secret(text) = Keyring::new(&holder, Some(vault)).private_key(&key).await?;
    let signed = PrivateKey::from_openssh(text).and_then(|key| key.sign(NAMESPACE, HashAlg::Sha512, message));
    let signed = signed.and_then(|signature| signature.to_pem(LineEnding::LF));
    signed.map(String::into_bytes).map_err(|error| format!("{key} can't sign: {error}"))
}

/// The fingerprint of the key that signed the message. Whether that key is trusted is for the caller to say.
pub fn signer_of(message: &[u8], signature: &[u8]) -> Result<String, String> {
    let signature = SshSig::from_pem(signature).map_err(|error| format!("its signature can't be read: {error}"))?;
    let key = PublicKey::from(signature.public_key().clone());
    match key.verify(NAMESPACE, message, &signature) {
        Ok(()) => Ok(key.fingerprint(HashAlg::Sha256).to_string()),
        Err(_) => Err("it was altered after it was signed: its signature does not match".into()),
    }
}

/// The key in a `.pub` file, named by its comment.
pub fn read_signer(text: &str) -> Result<Signer, &'static str> {
    if text.contains("PRIVATE KEY") {
        return Err("this is a private key; name its public half, which is usually the same path with `.pub`");
    }
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let [line] = Vec::from_iter(lines.filter(|line| !line.is_empty() && !line.starts_with('#')))[..] else {
        return Err("it must hold one public key, on one line");
    };
    let line = Vec::from_iter(line.split_whitespace()).join(" ");
    let key = PublicKey::from_openssh(&line).map_err(|_| "this is no SSH public key, such as `ssh-ed25519 AAAA...`")?;
    let name = line.splitn(3, ' ').nth(2).unwrap_or("a key with no comment").into();
    Ok(Signer { fingerprint: key.fingerprint(HashAlg::Sha256).to_string(), name })
}
