//! Which bundle is in force, and how a person names one that is installed.

use std::sync::Arc;

use wpdoctor_core::{BUILT_IN, Files, Installed, Plan, Shelf, Store, suggest};
use wpdoctor_playbook::Bundle;

use crate::{Engine, Error, Result};

/// How an engine keeps to the tenant's pin.
pub(crate) struct Following {
    built_in: fn() -> Files,
    /// The pin that the engine's bundle was loaded for. The lock lets one caller do the loading.
    pin: tokio::sync::Mutex<Option<String>>,
}

/// The pinned bundle, or else the built-in one.
pub async fn bundle_in_force(store: &dyn Store, built_in: fn() -> Files) -> Result<Bundle> {
    load(store, store.shelf().await?.pinned(), built_in).await
}

async fn load(store: &dyn Store, pinned: Option<&Installed>, built_in: fn() -> Files) -> Result<Bundle> {
    let (files, name) = match pinned {
        Some(pinned) => (store.bundle(&pinned.digest).await?, pinned.label()),
        None => (built_in(), BUILT_IN.into()),
    };
    Bundle::load(files).map_err(|problems| {
        Error::Failed(format!("the bundle {name} can't be loaded; `wpdoctor bundle pin` chooses another\n{problems}"))
    })
}

/// By `NAME@VERSION`, by `NAME` if only one version is installed, or by the start of its digest.
pub fn find_installed<'s>(shelf: &'s Shelf, typed: &str) -> Result<&'s Installed> {
    let typed = typed.trim().to_lowercase();
    let fits = |bundle: &&Installed| {
        bundle.name == typed
            || bundle.label().to_lowercase() == typed
            || (typed.len() >= 8 && bundle.digest.starts_with(&typed))
    };
    match Vec::from_iter(shelf.bundles.iter().filter(fits))[..] {
        [bundle] => Ok(bundle),
        [] => {
            let labels = Vec::from_iter(shelf.bundles.iter().map(Installed::label));
            let hint = suggest(&typed, labels.iter().map(String::as_str));
            let hint = hint.as_deref().unwrap_or("`wpdoctor bundle list` shows those that are");
            Err(Error::NotFound(format!("no bundle `{typed}` is installed; {hint}")))
        }
        ref several => {
            let labels = Vec::from_iter(several.iter().map(|bundle| bundle.label())).join(", ");
            Err(Error::Invalid(format!("`{typed}` is installed in several versions; choose one of {labels}")))
        }
    }
}

/// Pins an installed bundle, or `built-in`. One that this version can't load is refused.
pub async fn pin_bundle(store: &dyn Store, typed: &str, by: &str) -> Result<()> {
    let shelf = store.shelf().await?;
    let bundle = (!typed.trim().eq_ignore_ascii_case(BUILT_IN)).then(|| find_installed(&shelf, typed)).transpose()?;
    refuse_unless_it_loads(store, bundle).await?;
    Ok(store.pin(bundle.map(|bundle| bundle.digest.clone()), by).await?)
}

pub async fn roll_back_bundle(store: &dyn Store, by: &str) -> Result<()> {
    refuse_unless_it_loads(store, store.shelf().await?.previous().flatten()).await?;
    Ok(store.roll_back_pin(by).await?)
}

async fn refuse_unless_it_loads(store: &dyn Store, bundle: Option<&Installed>) -> Result<()> {
    let Some(bundle) = bundle else { return Ok(()) };
    let loaded = Bundle::load(store.bundle(&bundle.digest).await?);
    loaded.map(drop).map_err(|problems| Error::Refused(format!("{} can't be loaded:\n{problems}", bundle.label())))
}

impl Engine {
    /// Has it take up each new pin. Its bundle must be the one that is in force.
    pub async fn following_pin(self, built_in: fn() -> Files) -> Result<Self> {
        let pin = self.store.shelf().await?.with_digest(&self.bundle().digest).map(|bundle| bundle.digest.clone());
        Ok(Self { following: Some(Following { built_in, pin: pin.into() }), ..self })
    }

    /// False if it was given a bundle to use whatever is pinned.
    pub fn follows_pin(&self) -> bool {
        self.following.is_some()
    }

    /// The bundle that new plans start on, as it was when the pin was last looked at.
    pub fn bundle(&self) -> Arc<Bundle> {
        self.bundle.borrow().clone()
    }

    /// The same, after a look at the pin.
    pub async fn fresh_bundle(&self) -> Result<Arc<Bundle>> {
        if let Some(Following { built_in, pin }) = &self.following {
            let mut pin = pin.lock().await;
            let shelf = self.store.shelf().await?;
            let wanted = shelf.pinned().map(|bundle| bundle.digest.clone());
            if *pin != wanted {
                self.bundle.send_replace(load(self.store(), shelf.pinned(), *built_in).await?.into());
                *pin = wanted;
            }
        }
        Ok(self.bundle())
    }

    /// A plan finishes on the bundle that it started on, whatever has been edited or pinned since.
    pub async fn bundle_of(&self, plan: &Plan) -> Result<Arc<Bundle>> {
        let current = self.bundle();
        if plan.spec.bundle == current.digest {
            return Ok(current);
        }
        let bundle = Bundle::load(self.store.bundle(&plan.spec.bundle).await?);
        bundle
            .map(Arc::new)
            .map_err(|problems| Error::Failed(format!("the bundle of {} can't be loaded:\n{problems}", plan.id)))
    }

    /// Keeps the files, so that a plan can finish on them.
    pub(crate) async fn keep_bundle(&self, bundle: &Bundle) -> Result<()> {
        if self.keeps_bundles && !self.store.has_bundle(&bundle.digest).await? {
            self.store.save_bundle(&bundle.digest, bundle.files.clone()).await?;
        }
        Ok(())
    }
}
