//! The tenant's installed bundles, pin and trusted keys. None of this loads the bundle in force, so it works even if
//! that one is broken.

use std::path::Path;

use wpdoctor_core::{BUILT_IN, BundleStore, Installed, Store, suggest};
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Error, find_installed, pin_bundle, roll_back_bundle};
use wpdoctor_ssh::read_signer;

use super::packs::keep;
use crate::cli::Options;
use crate::failure::{Failure, Result};
use crate::files::{DEFAULT, named_built_in};
use crate::reaching::read_text;
use crate::show::{Reply, bundles};
use crate::wiring::{store_for, user};

pub async fn list(options: &Options) -> Result<Reply> {
    Ok(bundles::installed(&store_for(options)?.shelf().await?))
}

pub async fn pin(options: &Options, typed: &str) -> Result<Reply> {
    let store = store_for(options)?;
    let name = match typed.trim().eq_ignore_ascii_case(DEFAULT) {
        true => keep(&store, Bundle::load(named_built_in())?, None).await?.digest,
        false => typed.into(),
    };
    pin_bundle(&store, &name, &user()).await?;
    in_force(&store).await
}

pub async fn roll_back(options: &Options) -> Result<Reply> {
    let store = store_for(options)?;
    roll_back_bundle(&store, &user()).await?;
    in_force(&store).await
}

async fn in_force(store: &dyn Store) -> Result<Reply> {
    let shelf = store.shelf().await?;
    let name = shelf.pinned().map_or(format!("the {BUILT_IN} bundle"), Installed::label);
    let text = format!("New plans start on {name}. Any under way finish on the bundle that they began with.");
    Ok(Reply::saying(&serde_json::json!({ "pinned": shelf.pinned() }), &text))
}

pub async fn remove(options: &Options, typed: &str) -> Result<Reply> {
    let store = store_for(options)?;
    let bundle = find_installed(&store.shelf().await?, typed)?.clone();
    store.uninstall(&bundle.digest, &user()).await?;
    Ok(Reply::saying(&bundle, &format!("{} is removed.", bundle.label())))
}

pub async fn keys(options: &Options) -> Result<Reply> {
    Ok(bundles::signers(&store_for(options)?.shelf().await?.signers))
}

pub async fn trust(options: &Options, file: &Path) -> Result<Reply> {
    let signer =
        read_signer(&read_text(file)?).map_err(|reason| Failure::invalid(format!("{}: {reason}", file.display())))?;
    store_for(options)?.set_trust(signer.clone(), true, &user()).await?;
    Ok(Reply::saying(
        &signer,
        &format!("Packs signed by {} ({}) can now be installed.", signer.name, signer.fingerprint),
    ))
}

pub async fn distrust(options: &Options, typed: &str) -> Result<Reply> {
    let (store, typed) = (store_for(options)?, typed.trim());
    let shelf = store.shelf().await?;
    let named = shelf.signers.iter().filter(|key| key.fingerprint == typed || key.name.eq_ignore_ascii_case(typed));
    let signer = match Vec::from_iter(named)[..] {
        [signer] => signer,
        [] => {
            let hint = suggest(typed, shelf.signers.iter().map(|key| key.name.as_str()));
            let hint = hint.as_deref().unwrap_or("`wpdoctor bundle keys` shows them all");
            return Err(Error::NotFound(format!("no trusted key is `{typed}`; {hint}")).into());
        }
        _ => return Err(Failure::invalid(format!("several keys are named `{typed}`; give the fingerprint"))),
    };
    store.set_trust(signer.clone(), false, &user()).await?;
    let is_its_work =
        |bundle: &&Installed| bundle.signer.as_ref().is_some_and(|own| own.fingerprint == signer.fingerprint);
    let caveat = shelf
        .pinned()
        .filter(is_its_work)
        .map(|bundle| format!(" It signed {}, which stays in force until you pin another.", bundle.label()));
    Ok(Reply::saying(signer, &format!("{} is no longer trusted.{}", signer.name, caveat.unwrap_or_default())))
}
