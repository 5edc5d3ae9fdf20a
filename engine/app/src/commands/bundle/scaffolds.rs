//! Starts an overlay, and adds playbooks to it that already pass.

use std::path::Path;

use serde_json::json;
use wpdoctor_core::{Files, shell_line};
use wpdoctor_playbook::is_name;

use super::authoring::{refuse_unless_empty, write_schemas};
use crate::cli::Scaffold;
use crate::failure::{Failure, Result};
use crate::files::{self, SCHEMAS, load_bundle, with_schema};
use crate::show::{Page, Reply};

macro_rules! scaffold {
    ($file:literal) => {
        include_str!(concat!("../../../scaffolds/", $file))
    };
}

pub fn init(folder: &Path, name: Option<String>) -> Result<Reply> {
    let whole = std::path::absolute(folder).map_err(|error| Failure::file(folder, error))?;
    let own = || whole.file_name().unwrap_or_default().to_string_lossy().replace(' ', "-");
    let name = plain_name(&name.unwrap_or_else(own), "; give it one with --name")?;
    if [files::DEFAULT, wpdoctor_core::BUILT_IN].contains(&name.as_str()) {
        return Err(Failure::invalid(format!("`{name}` is WPDoctor's own bundle; give yours another with --name")));
    }
    refuse_unless_empty(folder)?;
    write_schemas(&folder.join(SCHEMAS))?;
    files::write(folder, &Files::from([filled("bundle.yaml".into(), "bundle", scaffold!("bundle.yaml"), &name)]))?;
    let (path, mut page) = (folder.to_string_lossy(), Page::for_stdout());
    let next = shell_line(["wpdoctor", "--bundle", &path, "bundle", "new", "check", "NAME"]).unwrap_or_default();
    page.paragraph("", &format!("{path} is now the overlay {name}. To add to it:")).line("    ", &next);
    Ok(Reply::new(&json!({ "path": path, "name": name }), page))
}

pub fn add(folder: &Path, kind: Scaffold, name: &str) -> Result<Reply> {
    let (bundle, name) = (load_bundle(Some(folder))?, plain_name(name, "")?);
    let (has_skill, has_cause) = (bundle.skills.contains_key(&name), bundle.causes.contains_key(&name));
    let file = |path: String, noun: &str, text: &str| filled(path, noun, text, &name);
    let skill = || file(format!("skills/{name}.yaml"), "skill", scaffold!("skill.yaml"));
    let (is_taken, new) = match kind {
        Scaffold::Check => {
            (has_skill || has_cause, vec![file(format!("checks/{name}.yaml"), "check", scaffold!("check.yaml"))])
        }
        Scaffold::Skill => (has_skill, vec![skill()]),
        // A cause stands on a finding: that of the skill of the same name, which is added if need be.
        Scaffold::Cause => {
            let finding = bundle.skills.get(&name).and_then(|skill| skill.findings.keys().next());
            let text = scaffold!("cause.yaml").replace("FINDING", finding.map_or("NAME.found", String::as_str));
            let cause = file(format!("skills/causes/{name}.yaml"), "cause", &text);
            (
                has_cause || (has_skill && finding.is_none()),
                [cause].into_iter().chain((!has_skill).then(skill)).collect(),
            )
        }
        Scaffold::Operation => (
            bundle.operations.contains_key(&name),
            vec![file(format!("operations/{name}.yaml"), "operation", scaffold!("operation.yaml"))],
        ),
        Scaffold::Adapter => {
            let adapter = file(format!("adapters/{name}/adapter.yaml"), "adapter", scaffold!("adapter.yaml"));
            let tools = file(format!("adapters/{name}/tools.yaml"), "tools", scaffold!("tools.yaml"));
            let script = (format!("adapters/{name}/count-sessions.sh"), scaffold!("count-sessions.sh").into());
            (bundle.adapters.contains_key(&name), vec![adapter, tools, script])
        }
    };
    let paths = Vec::from_iter(new.iter().map(|(path, _)| folder.join(path)));
    if is_taken || paths.iter().any(|path| path.exists()) {
        let hint = "choose another, or copy its file from `wpdoctor bundle export` to replace it";
        return Err(Failure::invalid(format!("the name `{name}` is taken; {hint}")));
    }
    write_schemas(&folder.join(SCHEMAS))?;
    files::write(folder, &new.into_iter().collect())?;
    let (paths, mut page) = (Vec::from_iter(paths.iter().map(|path| path.to_string_lossy())), Page::for_stdout());
    paths.iter().for_each(|path| _ = page.line("Wrote ", path));
    Ok(Reply::new(&json!({ "files": paths }), page))
}

fn filled(path: String, noun: &str, text: &str, name: &str) -> (String, Vec<u8>) {
    let text = with_schema(&path, noun, &text.replace("NAME", name));
    (path, text.into())
}

/// It becomes a file's name, and a bare word in YAML.
fn plain_name(typed: &str, hint: &str) -> Result<String> {
    let name = typed.trim().to_lowercase();
    let is_word = name.starts_with(|c: char| c.is_ascii_lowercase()) && !["true", "false", "null"].contains(&&*name);
    match is_name(&name) && is_word && name.len() <= 64 {
        true => Ok(name),
        false => Err(Failure::invalid(format!(
            "`{typed}` can't be a name: start with a letter, and use up to 64 of a-z, 0-9, `.`, `_` and `-`{hint}"
        ))),
    }
}
