//! The language, tried on the default bundle and on small ones.

mod commands;
mod dispatcher;
mod fuzz;
mod limits;
mod mistakes;
mod providers;
mod redaction;
mod spellings;
mod written;

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use walkdir::WalkDir;
use wpdoctor_core::Files;
use wpdoctor_playbook::{BUNDLE_FOLDERS, Bundle};

fn read_folders(within_crate: &str, folders: &[&str]) -> Files {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(within_crate);
    let paths =
        folders.iter().flat_map(|folder| WalkDir::new(root.join(folder))).flatten().map(|entry| entry.into_path());
    let name = |path: &Path| path.strip_prefix(&root).unwrap().display().to_string();
    paths.filter(|path| path.is_file()).map(|path| (name(&path), std::fs::read(path).unwrap())).collect()
}

fn default_files() -> Files {
    read_folders("../..", &BUNDLE_FOLDERS)
}

/// The default policies, less what names the default operations, with these files.
fn files(own: &[(&str, &str)]) -> Files {
    let mut files = read_folders("../..", &["policies"]);
    files.insert("policies/onboarding.yaml".into(), "{ format: 1, policy: onboarding, new_host: [] }".into());
    files.remove("policies/alerts.yaml");
    files.extend(own.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())));
    files
}

fn load(files: Files) -> Bundle {
    Bundle::load(files).unwrap_or_else(|problems| panic!("{problems}"))
}

/// The same cases on every run, so that a failure always repeats.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}
