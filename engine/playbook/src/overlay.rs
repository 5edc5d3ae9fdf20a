//! Lays an author's files over the default bundle's.

use wpdoctor_core::Files;

use crate::source::{Document, is_document};

/// Before the paths of an overlay's playbooks, since they replace by name and never by path.
pub const OVERLAY: &str = "overlay/";

/// Whether the manifest among these files says that they extend another bundle.
pub fn is_overlay(files: &Files) -> bool {
    let manifests = files.iter().filter(|(path, _)| is_document(path) && !path.contains('/'));
    manifests
        .filter_map(|(path, bytes)| Document::parse(path, bytes).ok())
        .any(|file| file.value.get("extends").is_some())
}

/// Whether a file says that it is an operation, a skill or the like.
pub fn is_playbook(path: &str, bytes: &[u8]) -> bool {
    Document::parse(path, bytes).is_ok_and(|file| file.value.get("format").is_some() && file.noun().is_some())
}

/// A script has no name but its path, so it replaces the one that is there.
pub fn lay_over(mut base: Files, own: Files) -> Files {
    let placed = |path: String| if is_document(&path) { format!("{OVERLAY}{path}") } else { path };
    base.extend(own.into_iter().map(|(path, bytes)| (placed(path), bytes)));
    base
}

impl Document {
    pub(crate) fn is_in_overlay(&self) -> bool {
        self.path.starts_with(OVERLAY)
    }

    /// Within the folder that its author wrote it in.
    pub(crate) fn own_path(&self) -> &str {
        self.path.strip_prefix(OVERLAY).unwrap_or(&self.path)
    }
}
