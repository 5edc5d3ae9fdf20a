//! The bundles that a tenant has installed, the one that is pinned, and whose signatures are trusted.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Shelf {
    /// The oldest first.
    pub bundles: Vec<Installed>,
    /// Each digest that was pinned and not rolled back, the oldest first. Null stands for the built-in bundle.
    pub pins: Vec<Option<String>>,
    pub signers: Vec<Signer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Installed {
    pub name: String,
    pub version: String,
    pub digest: String,
    /// Nobody, if an admin vouched for it instead.
    pub signer: Option<Signer>,
    pub installed_by: String,
    #[schemars(with = "crate::Moment")]
    pub installed_at: Timestamp,
}

/// An SSH key.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Signer {
    pub fingerprint: String,
    pub name: String,
}

impl Shelf {
    pub fn pinned(&self) -> Option<&Installed> {
        self.with_digest(self.pins.last()?.as_ref()?)
    }

    /// What a rollback would bring back, if there is a pin to take back. Nothing within stands for the built-in bundle.
    pub fn previous(&self) -> Option<Option<&Installed>> {
        let (_, earlier) = self.pins.split_last()?;
        Some(earlier.last().and_then(|digest| self.with_digest(digest.as_ref()?)))
    }

    pub fn with_digest(&self, digest: &str) -> Option<&Installed> {
        self.bundles.iter().find(|bundle| bundle.digest == digest)
    }

    pub fn trusted(&self, fingerprint: &str) -> Option<&Signer> {
        self.signers.iter().find(|signer| signer.fingerprint == fingerprint)
    }
}

impl Installed {
    /// `NAME@VERSION`.
    pub fn label(&self) -> String {
        format!("{}@{}", self.name, self.version)
    }
}

/// What a person calls the bundle that the binary carries, which is in force while nothing is pinned.
pub const BUILT_IN: &str = "built-in";
