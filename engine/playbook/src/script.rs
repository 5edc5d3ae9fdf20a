//! Loads the scripts that commands name.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use wpdoctor_core::Files;

use crate::parts::Places;
use crate::source::{Code, Place, Problem, text_of};
use crate::syntax::{Program, Script, Template};
use crate::{Bundle, logic};

/// Linux takes 128 KiB in one argument, and quoting makes a script longer.
const MAX_SCRIPT_BYTES: usize = 96 * 1024;
const MAX_SOURCED: usize = 200;
const SHELLS: [(&str, &str); 2] = [("#!/bin/sh", "sh"), ("#!/bin/bash", "bash")];

/// By path, since most files are sourced by many scripts.
type Pieces = HashMap<String, Rc<[Piece]>>;

/// A part of a script's file, without its comments.
enum Piece {
    Code(Arc<str>),
    Sourced(String),
}

pub(crate) fn attach(bundle: &mut Bundle, places: &Places) -> Vec<Problem> {
    let (mut problems, mut pieces) = (Vec::new(), Pieces::new());
    for (name, adapter) in &mut bundle.adapters {
        for (tool, command) in &mut adapter.commands {
            let place = places[&("adapter", name.clone())].at("commands").at(tool);
            let program = match (command.script.first(), &command.rhai) {
                (Some(file), _) => {
                    shell(&bundle.files, &mut pieces, file, &place.at("script").at(0)).map(Program::Shell)
                }
                (None, Some(file)) => {
                    let params = bundle.tools.get(tool).into_iter().flat_map(|tool| tool.params.keys());
                    let (args, place) = (params.chain(command.args.keys()), place.at("rhai"));
                    open(&bundle.files, place.document.own_path(), file, |message| place.problem(message))
                        .and_then(|(path, text)| Ok(Program::Rhai(logic::compile(&path, &text, args)?, path)))
                }
                (None, None) => continue,
            };
            command.program = program.map_err(|problem| problems.push(problem)).ok();
        }
        if let Some(dispatcher) = &mut adapter.dispatcher {
            let place = places[&("adapter", name.clone())].at("dispatcher");
            for (key, file) in [("installer", &mut dispatcher.installer), ("program", &mut dispatcher.program)] {
                match open(&bundle.files, place.document.own_path(), file, |message| place.at(key).problem(message)) {
                    Ok((_, text)) => *file = text,
                    Err(problem) => problems.push(problem),
                }
            }
        }
    }
    problems
}

fn shell(files: &Files, pieces: &mut Pieces, file: &Template, place: &Place) -> Result<Script, Problem> {
    let name = file.constant_text().ok_or_else(|| place.problem("the first word must be a script's file name"))?;
    let (path, text) = open(files, place.document.own_path(), &name, |message| place.problem(message))?;
    let first_line = text.lines().next().unwrap_or_default().trim_end();
    let Some((_, shell)) = SHELLS.iter().find(|(line, _)| *line == first_line) else {
        let message = "a script starts with `#!/bin/sh` or `#!/bin/bash`";
        return Err(Problem::in_text(&path, text.as_str().into(), 0..first_line.len(), message).is(Code::Script));
    };
    let mut script = Script { shell, name, code: Vec::new(), paths: vec![path.clone()] };
    inline(files, pieces, &path, &mut script)?;
    if script.code.iter().map(|code| code.len()).sum::<usize>() > MAX_SCRIPT_BYTES {
        return Err(place
            .problem(format!("with what it sources, this script is over {} KiB", MAX_SCRIPT_BYTES / 1024))
            .is(Code::Limit));
    }
    Ok(script)
}

/// Each file is taken once, however often it is sourced.
fn inline(files: &Files, pieces: &mut Pieces, path: &str, script: &mut Script) -> Result<(), Problem> {
    if !pieces.contains_key(path) {
        pieces.insert(path.into(), cut(files, path)?.into());
    }
    for piece in pieces[path].clone().iter() {
        match piece {
            Piece::Code(code) => script.code.push(code.clone()),
            Piece::Sourced(path) if script.paths.contains(path) => {}
            Piece::Sourced(path) if script.paths.len() == MAX_SOURCED => {
                return Err(Problem::in_file(
                    &script.paths[0],
                    format!("it sources over {MAX_SOURCED} files, up to {path}"),
                )
                .is(Code::Limit));
            }
            Piece::Sourced(path) => {
                script.paths.push(path.clone());
                inline(files, pieces, path, script)?;
            }
        }
    }
    Ok(())
}

fn cut(files: &Files, path: &str) -> Result<Vec<Piece>, Problem> {
    let (text, mut pieces, mut offset) = (text_of(path, &files[path])?, Vec::new(), 0);
    let mut code = String::new();
    for line in text.split('\n') {
        let span = offset..offset + line.len();
        offset = span.end + 1;
        if let Some(file) = sourced(line) {
            let missing = |message| Problem::in_text(path, text.as_str().into(), span, message);
            pieces.push(Piece::Code(std::mem::take(&mut code).into()));
            pieces.push(Piece::Sourced(find(files, path, file, missing)?));
        } else if !line.trim_start().starts_with('#') {
            code.extend([line, "\n"]);
        }
    }
    pieces.push(Piece::Code(code.into()));
    Ok(pieces)
}

/// The file of the bundle that a line sources.
pub(crate) fn sourced(line: &str) -> Option<&str> {
    let (verb, file) = line.trim().split_once([' ', '\t'])?;
    let file = file.trim_start();
    let is_relative = file.starts_with("./") || file.starts_with("../");
    (matches!(verb, "source" | ".") && is_relative && !file.contains(char::is_whitespace)).then_some(file)
}

/// The path of a file that is named from within the file `from`.
pub(crate) fn beside(from: &str, name: &str) -> String {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in name.split('/').filter(|part| *part != ".") {
        match part {
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/")
}

/// The path and text of a file that is named from within the file `from`.
fn open(
    files: &Files,
    from: &str,
    name: &str,
    problem: impl FnOnce(String) -> Problem,
) -> Result<(String, String), Problem> {
    let path = find(files, from, name, problem)?;
    text_of(&path, &files[&path]).map(|text| (path, text))
}

fn find(files: &Files, from: &str, name: &str, problem: impl FnOnce(String) -> Problem) -> Result<String, Problem> {
    match beside(from, name) {
        path if files.contains_key(&path) => Ok(path),
        path => {
            Err(problem(format!("the bundle has no file {path}")).suggesting(&path, files.keys()).is(Code::MissingFile))
        }
    }
}
