//! Shows what another bundle would change, before it is pinned.

use std::path::Path;

use wpdoctor_core::{BUILT_IN, BundleStore, TenantStore};
use wpdoctor_playbook::{Bundle, Inventory};
use wpdoctor_runtime::find_installed;

use super::packs;
use crate::cli::Options;
use crate::eval::replay_past;
use crate::failure::Result;
use crate::files::{DEFAULT, load_bundle};
use crate::folder::DataFolder;
use crate::show::Reply;
use crate::show::bundles::{self, Renewal};
use crate::wiring::{App, bundle_for, store_for, store_if_any};

pub async fn diff(options: &Options, names: &[String]) -> Result<Reply> {
    let (before, after) = match names {
        [before, after] => (named(options, before).await?, named(options, after).await?),
        _ => (bundle_for(options).await?, named(options, &names[0]).await?),
    };
    let mut renewals = Vec::new();
    if let Some(store) = store_if_any(options)? {
        for host in store.hosts().await? {
            let renewal = after.renewal(Inventory::new(&host.name, store.resources(&host.name).await?));
            renewals.extend(renewal.map(|(tools, command)| Renewal { host: host.name, tools, command }));
        }
    }
    Ok(bundles::differences(&before.differences_to(&after), &renewals))
}

pub async fn try_out(options: &Options, candidate: &str, last: usize) -> Result<Reply> {
    DataFolder::with_data(options)?;
    let (candidate, app) = (named(options, candidate).await?, App::open(options).await?);
    Ok(bundles::trials(&replay_past(&app.engine, candidate.into(), last).await?))
}

/// An installed bundle comes before a folder of the same name, which `./NAME` means. Nothing of a pack or a folder
/// runs on a host here, so it needs no signature.
async fn named(options: &Options, typed: &str) -> Result<Bundle> {
    let path = Path::new(typed);
    if [BUILT_IN, DEFAULT].iter().any(|name| typed.trim().eq_ignore_ascii_case(name)) {
        return load_bundle(None);
    }
    let is_path = typed.contains('/') || path.exists();
    if let Some(store) = if is_path { store_if_any(options)? } else { Some(store_for(options)?) } {
        match find_installed(&store.shelf().await?, typed) {
            Ok(installed) => return Ok(Bundle::load(store.bundle(&installed.digest).await?)?),
            Err(wpdoctor_runtime::Error::NotFound(_)) if is_path => {}
            Err(error) => return Err(error.into()),
        }
    }
    if path.is_dir() { load_bundle(Some(path)) } else { Ok(Bundle::load(packs::read(path)?.files)?) }
}
