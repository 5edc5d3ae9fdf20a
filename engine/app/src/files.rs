//! The files of a bundle and of its eval cases: those built in, or those of a folder.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use rust_embed::Embed;
use walkdir::WalkDir;
use wpdoctor_core::Files;
use wpdoctor_playbook::syntax::ENGINE_VERSION;
use wpdoctor_playbook::{
    BUNDLE_FOLDERS, Bundle, MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES, OVERLAY, Problem, Problems, digest_of, is_document,
    is_overlay, is_playbook, lay_over,
};

use crate::failure::{Failure, Result};
use crate::reaching::read_text;

pub const CASES: &str = "evals/cases";

/// What the built-in bundle is called once it is written out or pinned.
pub const DEFAULT: &str = "default";
/// Where an author's folder has the schemas.
pub const SCHEMAS: &str = ".schemas";

const MANIFESTS: [&str; 3] = ["bundle.yaml", "bundle.yml", "bundle.toml"];

/// The built-in files of these folders.
macro_rules! embedded {
    ($($folder:literal from $source:literal),*; $wanted:expr) => {{
        let mut files = Files::new();
        $({
            #[derive(Embed)]
            #[folder = $source]
            struct Folder;
            let paths = Folder::iter().filter(|path| !path.split('/').any(is_litter) && $wanted(path.as_ref()));
            files.extend(paths.filter_map(|path| Some((format!("{}/{path}", $folder), Folder::get(&path)?.data.into()))));
        })*
        files
    }};
}

pub fn built_in() -> Files {
    embedded!(
        "operations" from "../../operations", "skills" from "../../skills",
        "adapters" from "../../adapters", "policies" from "../../policies";
        |_: &str| true
    )
}

/// With a manifest. Its version tells apart two builds that have one number.
pub fn named_built_in() -> Files {
    let mut files = built_in();
    let manifest = format!("format: 1\nbundle: {DEFAULT}\nversion: {ENGINE_VERSION}+{}\n", &digest_of(&files)[..8]);
    files.insert("bundle.yaml".into(), manifest.into());
    files
}

pub fn load_bundle(folder: Option<&Path>) -> Result<Bundle> {
    Ok(Bundle::load(bundle_files(folder)?).map_err(|problems| located(problems, folder))?)
}

pub fn bundle_files(folder: Option<&Path>) -> Result<Files> {
    let Some(folder) = folder else { return Ok(built_in()) };
    let files = read(folder, &[&MANIFESTS[..], &BUNDLE_FOLDERS].concat(), |_| true)?;
    if files.is_empty() {
        let (folder, parts) = (folder.display(), BUNDLE_FOLDERS.join(", "));
        let hint = "`wpdoctor bundle init DIR` starts one";
        return Err(Failure::invalid(format!(
            "{folder} is not a bundle: it has no bundle.yaml, and none of the folders {parts}; {hint}"
        )));
    }
    Ok(if is_overlay(&files) { lay_over(built_in(), files) } else { files })
}

/// A folder's own cases, and the built-in ones if it is an overlay or has none.
pub fn case_files(folder: Option<&Path>, wanted: fn(&str) -> bool) -> Result<Files> {
    let built_in = || embedded!("evals/cases" from "../../evals/cases"; wanted);
    let Some(folder) = folder.filter(|folder| folder.join(CASES).is_dir()) else { return Ok(built_in()) };
    let own = read(folder, &[CASES], wanted)?;
    Ok(if extends_default(folder)? { lay_over(built_in(), own) } else { own })
}

pub fn extends_default(folder: &Path) -> Result<bool> {
    Ok(is_overlay(&read(folder, &MANIFESTS, |_| true)?))
}

/// The playbooks that lie beside a bundle's folders, or in a folder beside them, and so would do nothing.
pub fn strays(folder: &Path) -> Vec<Problem> {
    let is_known = |name: &str| BUNDLE_FOLDERS.contains(&name) || MANIFESTS.contains(&name);
    let walk = WalkDir::new(folder).min_depth(1).max_depth(2).sort_by_file_name().into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        !is_litter(&name) && !is_known(&name)
    });
    let paths =
        walk.flatten().filter(|entry| entry.file_type().is_file()).map(|entry| entry.path().display().to_string());
    let is_stray = |path: &String| {
        is_document(path) && read_text(Path::new(path)).is_ok_and(|text| is_playbook(path, text.as_bytes()))
    };
    paths.filter(is_stray).map(|path| Problem::stray(&path)).collect()
}

pub fn or_here(folder: Option<&Path>) -> &Path {
    folder.unwrap_or(Path::new("."))
}

/// Gives each problem a path that an editor can open.
pub fn located(mut problems: Problems, folder: Option<&Path>) -> Problems {
    problems.0.iter_mut().for_each(|problem| problem.file = path_shown(&problem.file, folder));
    problems
}

pub fn path_shown(path: &str, folder: Option<&Path>) -> String {
    let Some(folder) = folder else { return path.into() };
    let (own, folder) = (path.strip_prefix(OVERLAY), folder.strip_prefix(".").unwrap_or(folder));
    let file = folder.join(own.unwrap_or(path));
    let is_inherited = own.is_none()
        && (is_document(path) || !file.exists())
        && extends_default(&Path::new(".").join(folder)).unwrap_or(false);
    if is_inherited { format!("({DEFAULT} bundle) {path}") } else { file.display().to_string() }
}

/// With the first line by which an editor finds the file's schema.
pub fn with_schema(path: &str, noun: &str, text: &str) -> String {
    format!("# yaml-language-server: $schema={}{SCHEMAS}/{noun}.json\n{text}", "../".repeat(path.matches('/').count()))
}

pub fn write(folder: &Path, files: &Files) -> Result<()> {
    for (path, bytes) in files {
        let path = folder.join(path);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.map_err(|error| Failure::file(&path, error))?;
    }
    Ok(())
}

fn read(root: &Path, folders: &[&str], wanted: fn(&str) -> bool) -> Result<Files> {
    root.read_dir().map_err(|error| Failure::bad_file(root, error))?;
    let walks = folders.iter().map(|folder| root.join(folder)).filter(|folder| folder.exists()).map(WalkDir::new);
    let walks = walks.map(|walk| walk.follow_links(true).into_iter());
    let (mut files, mut room) = (Files::new(), MAX_BUNDLE_BYTES);
    for entry in walks.flat_map(|walk| walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))) {
        let entry = entry.map_err(|error| Failure::invalid(error.to_string()))?;
        if !entry.file_type().is_file() || !wanted(&entry.file_name().to_string_lossy()) {
            continue;
        }
        let (path, mut bytes) = (entry.path(), Vec::new());
        let read = File::open(path).and_then(|file| file.take(room as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| Failure::bad_file(path, error))?;
        if bytes.len() > room || files.len() == MAX_BUNDLE_FILES {
            let limit = format!("{MAX_BUNDLE_FILES} files or {} MiB", MAX_BUNDLE_BYTES >> 20);
            return Err(Failure::invalid(format!("with {}, the bundle is over its limit of {limit}", path.display())));
        }
        room -= bytes.len();
        files.insert(path.strip_prefix(root).unwrap_or(path).to_string_lossy().into_owned(), bytes);
    }
    Ok(files)
}

/// What editors and file managers leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#'])
        || ["~", ".bak", ".orig", ".rej", ".swp", ".tmp"].iter().any(|ending| name.ends_with(ending))
}
