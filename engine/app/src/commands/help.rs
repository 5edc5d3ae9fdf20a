//! Shell completions and manual pages, made from the command line's grammar.

use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

use crate::cli::Cli;
use crate::failure::{Failure, Result};
use crate::show::{Page, Reply};

pub fn completions(shell: Shell) -> Reply {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "wpdoctor", &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    Reply::new(&json!({ "shell": shell.to_string(), "script": script }), Page::file(script))
}

pub fn manual(folder: &Path) -> Result<Reply> {
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .map_err(|error| Failure::file(folder, error))?;
    Ok(Reply::saying(&json!({ "folder": folder }), &format!("Wrote a page for each command to {}.", folder.display())))
}
