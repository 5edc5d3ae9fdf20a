//! Packs a bundle, and installs one whose pack is whole and trusted.

use std::fs::File;
use std::io::{BufReader, IsTerminal};
use std::path::Path;

use jiff::Timestamp;
use serde_json::json;
use wpdoctor_core::{Act, Action, Installed, RecordStore, Signer, Store, count};
use wpdoctor_playbook::{Bundle, Pack};
use wpdoctor_runtime::Error;
use wpdoctor_ssh::{sign, signer_of};

use crate::cli::{Options, PackArgs};
use crate::failure::{Failure, Result};
use crate::files::{load_bundle, or_here};
use crate::reaching::credential;
use crate::show::{Invocation, Page, Reply};
use crate::vault::Secrets;
use crate::wiring::{store_for, user};

pub async fn pack(folder: Option<&Path>, args: PackArgs) -> Result<Reply> {
    let bundle = load_bundle(Some(or_here(args.dir.as_deref().or(folder))))?;
    let mut pack = Pack::of(&bundle).map_err(Failure::invalid)?;
    if let Some(key) = credential("--key", args.key)? {
        let (passphrase, secrets) =
            (credential("--passphrase", args.passphrase)?, Secrets::new(std::io::stdin().is_terminal()));
        pack.signature = Some(sign(&pack.label, key, passphrase, &secrets).await.map_err(Failure::invalid)?);
    }
    let signer = pack.signature.as_ref().and_then(|signature| signer_of(&pack.label, signature).ok());
    let manifest = bundle.named().map_err(Failure::invalid)?;
    let (name, version) = (&manifest.name, &manifest.version.0);
    let file = args.output.unwrap_or_else(|| format!("{name}-{version}.tar.gz").into());
    pack.write().and_then(|bytes| std::fs::write(&file, bytes)).map_err(|error| Failure::file(&file, error))?;
    let proof = signer.as_ref().map_or("It is unsigned".into(), |signer| format!("It is signed by {signer}"));
    let text = format!(
        "Wrote {name}@{version} to {}: {}, with the digest {}. {proof}.",
        file.display(),
        count(bundle.files.len(), "file"),
        bundle.digest
    );
    let document = json!({ "path": file.to_string_lossy(), "name": name, "version": version, "digest": bundle.digest, "signer": signer });
    Ok(Reply::saying(&document, &text))
}

pub async fn install(options: &Options, path: &Path, unsigned: bool) -> Result<Reply> {
    let store = store_for(options)?;
    let (bundle, signer) = match admit(&store, path, unsigned).await {
        Err(Failure::Service(Error::Refused(reason))) => {
            store.audit(Act::new(Action::BundleRefused, &user(), &reason)).await?;
            return Err(Error::Refused(reason).into());
        }
        other => other?,
    };
    let (installed, mut page) = (keep(&store, bundle, signer).await?, Page::for_stdout());
    let (label, invocation) = (installed.label(), Invocation::of(options));
    let proof = installed.signer.as_ref().map_or("unsigned".into(), |signer| format!("signed by {}", signer.name));
    page.paragraph("", &format!("{label} is installed, {proof}. To see what it would change, and then to use it:"));
    for verb in ["diff", "try", "pin"] {
        page.line("    ", &invocation.command(["bundle", verb, &label]));
    }
    Ok(Reply::new(&installed, page))
}

pub async fn keep(store: &dyn Store, bundle: Bundle, signer: Option<Signer>) -> Result<Installed> {
    let manifest = bundle.named().map_err(Failure::invalid)?;
    let (name, version, digest) = (manifest.name.clone(), manifest.version.0.clone(), bundle.digest.clone());
    let installed = Installed { name, version, digest, signer, installed_by: user(), installed_at: Timestamp::now() };
    store.install(installed.clone(), bundle.files).await?;
    Ok(installed)
}

/// A pack's playbooks are not even parsed until its signature has been checked.
async fn admit(store: &dyn Store, path: &Path, unsigned: bool) -> Result<(Bundle, Option<Signer>)> {
    let pack = (!path.is_dir()).then(|| read(path)).transpose()?;
    let signer = match pack.as_ref().and_then(|pack| Some(signer_of(&pack.label, pack.signature.as_ref()?))) {
        Some(fingerprint) => {
            let (fingerprint, shelf) = (fingerprint.map_err(|reason| refusal(path, reason))?, store.shelf().await?);
            let hint = "if you know the key to be its author's, `wpdoctor bundle trust KEY.pub` accepts it";
            let untrusted = || refusal(path, format!("it is signed by {fingerprint}, which is not trusted; {hint}"));
            Some(shelf.trusted(&fingerprint).cloned().ok_or_else(untrusted)?)
        }
        None if unsigned => None,
        None => return Err(refusal(path, "it is unsigned; if it is your own work, say so with --unsigned")),
    };
    Ok((pack.map_or_else(|| load_bundle(Some(path)), |pack| Ok(Bundle::load(pack.files)?))?, signer))
}

pub fn read(path: &Path) -> Result<Pack> {
    let file = File::open(path).map_err(|error| Failure::bad_file(path, error))?;
    Pack::read(BufReader::new(file)).map_err(|reason| refusal(path, reason))
}

fn refusal(path: &Path, reason: impl std::fmt::Display) -> Failure {
    Error::Refused(format!("{} is refused: {reason}", path.display())).into()
}
