//! Saves and restores the tenant's own data.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use wpdoctor_core::{Filter, TaskStatus, WorkStore};
use wpdoctor_store::Sqlite;

use crate::cli::Options;
use crate::failure::Result;
use crate::folder::DataFolder;
use crate::show::{self, Page, Reply};
use crate::wiring::{SystemClock, open_store, user};

pub async fn backup(options: &Options, file: &Path) -> Result<Reply> {
    open_store(&DataFolder::with_data(options)?)?.backup(file, &user()).await?;
    let text = format!("Wrote {}. It names the SSH keys' files, and does not hold the keys.", file.display());
    Ok(Reply::saying(&json!({ "path": file.to_string_lossy() }), &text))
}

pub async fn restore(options: &Options, file: &Path) -> Result<Reply> {
    let folder = DataFolder::make(options)?;
    Sqlite::restore(file, folder.path(), Arc::new(SystemClock), &user())?;
    let held = open_store(&folder)?.tasks(Filter::status(TaskStatus::Blocked)).await?;
    let mut page = Page::for_stdout();
    page.paragraph("", &format!("Restored {} to {}.", file.display(), folder.path().display()));
    if !held.is_empty() {
        page.heading(
            "These changes were unfinished. Check each host, then use `wpdoctor task retry` or `task cancel`.",
        );
        show::tasks::table(page.gap(), &held);
    }
    Ok(Reply::new(&json!({ "path": folder.path().to_string_lossy(), "blocked_tasks": held }), page))
}
