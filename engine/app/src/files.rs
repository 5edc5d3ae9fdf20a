//! The files of a bundle and of its eval cases: those built in, or those of a folder.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use rust_embed::Embed;
use walkdir::WalkDir;
use wpdoctor_core::Files;
use wpdoctor_playbook::{BUNDLE_FOLDERS, Bundle, Problems};

use crate::failure::{Failure, Result};

pub const CASES: &str = "evals/cases";

const MAX_FILES: usize = 20_000;
const MAX_BYTES: usize = 128 << 20;

/// The built-in files of these folders.
macro_rules! embedded {
    ($($folder:literal from $source:literal),*) => {{
        let mut files = Files::new();
        $({
            #[derive(Embed)]
            #[folder = $source]
            struct Folder;
            let paths = Folder::iter().filter(|path| !path.split('/').any(is_litter));
            files.extend(paths.filter_map(|path| Some((format!("{}/{path}", $folder), Folder::get(&path)?.data.into()))));
        })*
        files
    }};
}

pub fn load_bundle(folder: Option<&Path>) -> Result<Bundle> {
    let files = match folder {
        Some(folder) => read(folder, &BUNDLE_FOLDERS)?,
        None => embedded!(
            "operations" from "../../operations", "skills" from "../../skills",
            "adapters" from "../../adapters", "policies" from "../../policies"
        ),
    };
    if let Some(folder) = folder.filter(|_| files.is_empty()) {
        let (folder, parts) = (folder.display(), BUNDLE_FOLDERS.join(", "));
        return Err(Failure::invalid(format!("{folder} is not a bundle: it has none of the folders {parts}")));
    }
    Bundle::load(files).map_err(|problems| located(problems, folder))
}

/// A folder's own cases, or the built-in ones if it has none.
pub fn case_files(folder: Option<&Path>) -> Result<Files> {
    match folder.filter(|folder| folder.join(CASES).is_dir()) {
        Some(folder) => read(folder, &[CASES]),
        None => Ok(embedded!("evals/cases" from "../../evals/cases")),
    }
}

/// Gives each problem a path that an editor can open.
pub fn located(mut problems: Problems, folder: Option<&Path>) -> Failure {
    if let Some(folder) = folder.filter(|folder| *folder != Path::new(".")) {
        problems.0.iter_mut().for_each(|problem| problem.file = folder.join(&problem.file).display().to_string());
    }
    problems.into()
}

pub fn write(folder: &Path, files: &Files) -> Result<()> {
    for (path, bytes) in files {
        let path = folder.join(path);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.map_err(|error| Failure::file(&path, error))?;
    }
    Ok(())
}

fn read(root: &Path, folders: &[&str]) -> Result<Files> {
    let unreadable = |path: &Path, error: std::io::Error| Failure::invalid(format!("{}: {error}", path.display()));
    root.read_dir().map_err(|error| unreadable(root, error))?;
    let walks = folders.iter().map(|folder| root.join(folder)).filter(|folder| folder.exists()).map(WalkDir::new);
    let walks = walks.map(|walk| walk.follow_links(true).into_iter());
    let (mut files, mut room) = (Files::new(), MAX_BYTES);
    for entry in walks.flat_map(|walk| walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))) {
        let entry = entry.map_err(|error| Failure::invalid(error.to_string()))?;
        if !entry.file_type().is_file() {
            continue;
        }
        let (path, mut bytes) = (entry.path(), Vec::new());
        let read = File::open(path).and_then(|file| file.take(room as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| unreadable(path, error))?;
        if bytes.len() > room || files.len() == MAX_FILES {
            let limit = format!("{MAX_FILES} files or {} MiB", MAX_BYTES >> 20);
            return Err(Failure::invalid(format!("with {}, the bundle is over its limit of {limit}", path.display())));
        }
        room -= bytes.len();
        files.insert(path.strip_prefix(root).unwrap_or(path).to_string_lossy().into_owned(), bytes);
    }
    Ok(files)
}

/// What editors and file managers leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#']) || ["~", ".bak", ".orig", ".swp"].iter().any(|ending| name.ends_with(ending))
}
