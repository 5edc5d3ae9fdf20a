//! The commands for those who write playbooks.

use std::path::Path;

use serde_json::json;
use wpdoctor_core::count;

use crate::eval::Cases;
use crate::failure::{Failure, Result};
use crate::files::{self, case_files, load_bundle};
use crate::show::Reply;

pub fn lint(folder: Option<&Path>) -> Result<Reply> {
    let bundle = load_bundle(folder)?;
    Cases::load(folder)?;
    let sizes = [
        (bundle.operations.len(), "operation"),
        (bundle.skills.len(), "skill"),
        (bundle.causes.len(), "cause"),
        (bundle.tools.len(), "tool"),
        (bundle.adapters.len(), "adapter"),
    ];
    let text = format!("No problems in {}.", sizes.map(|(number, noun)| count(number, noun)).join(", "));
    Ok(Reply::saying(&json!({ "digest": bundle.digest, "problems": [] }), &text))
}

pub fn export(source: Option<&Path>, folder: &Path) -> Result<Reply> {
    let mut files = load_bundle(source)?.files;
    files.extend(case_files(source)?);
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::invalid(format!(
            "{} is not empty, and nothing in it will be overwritten",
            folder.display()
        )));
    }
    files::write(folder, &files)?;
    let text = format!("Wrote {} to {}. Use them with --bundle.", count(files.len(), "file"), folder.display());
    Ok(Reply::saying(&json!({ "path": folder.to_string_lossy(), "files": files.len() }), &text))
}
