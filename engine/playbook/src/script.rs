//! Loads the scripts that commands name.

use wpdoctor_core::Files;

use crate::load::Places;
use crate::source::{Place, Problem, text_of};
use crate::syntax::{Program, Template};
use crate::{Bundle, logic};

/// Linux takes 128 KiB in one argument, and quoting makes a script longer.
const MAX_SCRIPT_BYTES: usize = 64 * 1024;
const SHELLS: [(&str, &str); 2] = [("#!/bin/sh", "sh"), ("#!/bin/bash", "bash")];

pub(crate) fn attach(bundle: &mut Bundle, places: &Places) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (name, adapter) in &mut bundle.adapters {
        for (tool, command) in &mut adapter.commands {
            let place = places[&("adapter", name.clone())].at("commands").at(tool);
            let program = match (command.script.first(), &command.rhai) {
                (Some(file), _) => shell(&bundle.files, file, &place.at("script").at(0)),
                (None, Some(file)) => {
                    let params = bundle.tools.get(tool).into_iter().flat_map(|tool| tool.params.keys());
                    let (args, place) = (params.chain(command.args.keys()), place.at("rhai"));
                    open(&bundle.files, &place.document.path, file, |message| place.problem(message))
                        .and_then(|(path, text)| logic::compile(&path, &text, args))
                        .map(Program::Rhai)
                }
                (None, None) => continue,
            };
            command.program = program.map_err(|problem| problems.push(problem)).ok();
        }
    }
    problems
}

fn shell(files: &Files, file: &Template, place: &Place) -> Result<Program, Problem> {
    let file = file.constant_text().ok_or_else(|| place.problem("the first word must be a script's file name"))?;
    let (path, text) = open(files, &place.document.path, &file, |message| place.problem(message))?;
    let first_line = text.lines().next().unwrap_or_default().trim_end();
    let Some((_, shell)) = SHELLS.iter().find(|(line, _)| *line == first_line) else {
        let message = "a script starts with `#!/bin/sh` or `#!/bin/bash`";
        return Err(Problem::in_text(&path, text.as_str().into(), 0..first_line.len(), message));
    };
    let mut program = String::new();
    inline(files, &path, &text, &mut vec![path.clone()], &mut program)?;
    if program.len() > MAX_SCRIPT_BYTES {
        return Err(place.problem(format!("with what it sources, this script is over {} KiB", MAX_SCRIPT_BYTES / 1024)));
    }
    Ok(Program::Shell(vec![(*shell).into(), "-c".into(), program, file]))
}

/// Each file is taken once, however often it is sourced.
fn inline(files: &Files, path: &str, text: &str, seen: &mut Vec<String>, program: &mut String) -> Result<(), Problem> {
    let mut offset = 0;
    for line in text.split('\n') {
        let span = offset..offset + line.len();
        offset = span.end + 1;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [first, ..] if first.starts_with('#') => {}
            ["source" | ".", file] if file.starts_with("./") || file.starts_with("../") => {
                let (path, text) =
                    open(files, path, file, |message| Problem::in_text(path, text.into(), span, message))?;
                if !seen.contains(&path) {
                    seen.push(path.clone());
                    inline(files, &path, &text, seen, program)?;
                }
            }
            _ => program.extend([line, "\n"]),
        }
    }
    Ok(())
}

/// The path and text of a file that is named from within the file `from`.
fn open(
    files: &Files,
    from: &str,
    name: &str,
    problem: impl FnOnce(String) -> Problem,
) -> Result<(String, String), Problem> {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in name.split('/').filter(|part| *part != ".") {
        match part {
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    let path = parts.join("/");
    match files.get(&path) {
        Some(bytes) => text_of(&path, bytes).map(|text| (path, text)),
        None => Err(problem(format!("the bundle has no file {path}")).suggesting(&path, files.keys())),
    }
}
