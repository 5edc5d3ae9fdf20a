//! Checks a bundle, and writes out what an author starts from.

use std::path::Path;

use serde_json::json;
use wpdoctor_core::{Files, count};
use wpdoctor_playbook::syntax::RulesFile;
use wpdoctor_playbook::{Bundle, Schema, schemas};

use crate::eval::{Case, Cases};
use crate::failure::{Failure, Result};
use crate::files::{self, bundle_files, case_files, load_bundle};
use crate::show::{Page, Reply, Status};

pub fn lint(folder: Option<&Path>, strict: bool) -> Result<Reply> {
    let (files, cases) = (bundle_files(folder)?, Cases::without_recordings(folder));
    let tested = cases.iter().flat_map(|cases| &cases.all).flat_map(|case| case.expect.causes()).cloned().collect();
    let linted = Bundle::lint(files, &tested).map_err(|problems| files::located(problems, folder));
    let ((bundle, warnings), _) = (linted?, cases?);
    let (mut warnings, mut page) = (files::located(warnings, folder), Page::for_stdout());
    warnings.0.extend(folder.into_iter().flat_map(files::strays));
    if !warnings.0.is_empty() {
        Page::for_stderr().verbatim("", &warnings.to_string()).tell();
    }
    let sizes = [
        (bundle.operations.len(), "operation"),
        (bundle.skills.len(), "skill"),
        (bundle.causes.len(), "cause"),
        (bundle.tools.len(), "tool"),
        (bundle.adapters.len(), "adapter"),
    ];
    let lacking = if warnings.0.is_empty() { "problems" } else { "errors" };
    page.paragraph("", &format!("No {lacking} in {}.", sizes.map(|(number, noun)| count(number, noun)).join(", ")));
    if !bundle.overridden.is_empty() {
        page.paragraph("", &format!("The overlay replaces the default {}.", bundle.overridden.join(", ")));
    }
    let document =
        json!({ "digest": bundle.digest, "problems": [], "warnings": warnings, "overrides": bundle.overridden });
    let status = if strict && !warnings.0.is_empty() { Status::Invalid } else { Status::Done };
    Ok(Reply::new(&document, page).with_status(status))
}

pub fn export(source: Option<&Path>, folder: &Path) -> Result<Reply> {
    let bundle = load_bundle(source)?;
    if bundle.manifest.as_ref().is_some_and(|manifest| manifest.extends.is_some()) {
        return Err(Failure::invalid("an overlay is no whole bundle; leave out --bundle to write the default out"));
    }
    let mut files = if source.is_some() { bundle.files } else { files::named_built_in() };
    files.extend(case_files(source, |_| true)?);
    refuse_unless_empty(folder)?;
    files::write(folder, &files)?;
    let text = format!("Wrote {} to {}. Use them with --bundle.", count(files.len(), "file"), folder.display());
    Ok(Reply::saying(&json!({ "path": folder.to_string_lossy(), "files": files.len() }), &text))
}

pub fn write_schemas(folder: &Path) -> Result<Reply> {
    let (case, rules) = (Schema::<Case>::new(), Schema::<RulesFile>::new());
    let all = schemas().into_iter().chain([("case", case.json()), ("rules", rules.json())]);
    let files = Files::from_iter(all.map(|(noun, schema)| (format!("{noun}.json"), format!("{schema:#}\n").into())));
    files::write(folder, &files)?;
    let text = format!("Wrote {} to {}.", count(files.len(), "schema"), folder.display());
    Ok(Reply::saying(&json!({ "path": folder.to_string_lossy(), "files": files.len() }), &text))
}

/// A fresh clone's `.git` is no obstacle.
pub(super) fn refuse_unless_empty(folder: &Path) -> Result<()> {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    match entries.any(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        true => {
            Err(Failure::invalid(format!("{} is not empty, and nothing in it will be overwritten", folder.display())))
        }
        false => Ok(()),
    }
}
