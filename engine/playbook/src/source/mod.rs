//! Turns a YAML or TOML file into one tree that remembers where each value was written.

mod problem;
mod schema;
mod toml;
mod yaml;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use problem::{Code, Problem, Problems};
pub use schema::{Schema, fits_schema};
pub use yaml::{read_large_yaml, write_large_yaml};

pub const MAX_FILE_BYTES: usize = 512 * 1024;
const MAX_DEPTH: usize = 32;

#[derive(Debug, Clone)]
pub(crate) struct Document {
    pub path: String,
    pub text: Arc<str>,
    pub value: Value,
    /// It was not written, but made from another document.
    pub is_recast: bool,
    /// By JSON pointer.
    positions: HashMap<String, Position>,
}

#[derive(Debug, Clone)]
struct Position {
    key: Option<Range<usize>>,
    value: Range<usize>,
}

/// Reads one file that is not part of a bundle, such as an eval case, with the same checks and errors.
pub fn read_document<T: DeserializeOwned + JsonSchema>(path: &str, bytes: &[u8]) -> Result<T, Problems> {
    Schema::new().read_file(path, bytes)
}

pub fn is_document(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    [".yaml", ".yml", ".toml"].iter().any(|ending| path.ends_with(ending))
}

/// A file's text, whichever way its editor marked the encoding and ended its lines.
pub(crate) fn text_of(path: &str, bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::in_file(path, format!("the file is over the limit of {} KiB", MAX_FILE_BYTES / 1024))
            .is(Code::Limit));
    }
    let text = str::from_utf8(bytes)
        .map_err(|error| Problem::in_file(path, format!("save the file as UTF-8: {error}")).is(Code::Syntax))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// The byte offset of a line and column, which count from 1.
pub(crate) fn offset_of(text: &str, line: usize, column: usize) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    start + text[start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}

impl Document {
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let text = text_of(path, bytes)?.into();
        let mut document =
            Self { path: path.into(), text, value: Value::Null, is_recast: false, positions: HashMap::new() };
        let read = if path.to_ascii_lowercase().ends_with(".toml") { toml::read } else { yaml::read };
        document.value = read(&mut document).map_err(|problem| match document.text.find('\u{a0}') {
            // It can spoil a later line too.
            Some(at) if !problem.message.contains("non-breaking") => {
                let line = Problem::at(&document, at..at, "").line;
                problem.hint(format!("line {line} has a non-breaking space, which is not a space here"))
            }
            _ => problem,
        })?;
        Ok(document)
    }

    /// Another document: `value`, with each of these keys of this one moved to a JSON pointer in it.
    pub fn recast(&self, mut value: Value, moves: &[(&str, &str)]) -> Self {
        let mut positions = HashMap::new();
        for (key, to) in moves {
            let (Some(written), Some((parent, name))) = (self.value.get(key), to.rsplit_once('/')) else { continue };
            value.pointer_mut(parent).into_iter().for_each(|parent| parent[name] = written.clone());
            for (pointer, position) in &self.positions {
                let within =
                    pointer.strip_prefix(&child("", key)).filter(|rest| rest.is_empty() || rest.starts_with('/'));
                positions.extend(within.map(|rest| (format!("{to}{rest}"), position.clone())));
            }
            // What is blamed on the whole, or on a step, is shown at its first key.
            positions.entry(parent.into()).or_insert_with(|| self.root().at(key).position());
        }
        Self { path: self.path.clone(), text: self.text.clone(), value, is_recast: true, positions }
    }

    pub fn root(&self) -> Place<'_> {
        Place { document: self, pointer: String::new() }
    }

    /// A version such as `8.10` must not become 8.1, so a number that would lose digits stays text.
    /// Where a number is wanted, its type reads the text.
    fn decimal(&self, number: f64, written: Range<usize>) -> Value {
        let written = self.text.get(written).unwrap_or_default();
        let loses_digits = written.contains('.') && written.ends_with('0') && !written.ends_with(".0");
        if loses_digits || !number.is_finite() { written.into() } else { number.into() }
    }
}

fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// A value's place in its file, for pointing at.
#[derive(Debug, Clone)]
pub(crate) struct Place<'a> {
    pub document: &'a Document,
    pointer: String,
}

impl Place<'_> {
    pub fn at(&self, key: impl ToString) -> Self {
        Self { document: self.document, pointer: child(&self.pointer, &key.to_string()) }
    }

    pub fn pointer(&self) -> &str {
        &self.pointer
    }

    pub fn value(&self) -> &Value {
        self.document.value.pointer(&self.pointer).unwrap_or(&Value::Null)
    }

    pub fn is_written(&self) -> bool {
        self.document.positions.contains_key(&self.pointer)
    }

    pub fn problem(&self, title: impl Into<String>) -> Problem {
        Problem::at(self.document, self.position().value, title)
    }

    pub fn key_problem(&self, title: impl Into<String>) -> Problem {
        let Position { key, value } = self.position();
        Problem::at(self.document, key.unwrap_or(value), title)
    }

    /// Points at one word of the value, if it is there to be found.
    pub fn word_problem(&self, word: &str, title: impl Into<String>) -> Problem {
        let value = self.position().value;
        let text = self.document.text.get(value.clone()).unwrap_or_default();
        let in_name = |c: char| c.is_alphanumeric() || c == '_';
        let whole =
            |&(at, _): &(usize, &str)| !text[..at].ends_with(in_name) && !text[at + word.len()..].starts_with(in_name);
        match text.match_indices(word).find(whole).filter(|_| !word.is_empty()) {
            Some((at, _)) => Problem::at(self.document, value.start + at..value.start + at + word.len(), title),
            None => self.problem(title),
        }
    }

    /// A key that was left out is blamed on the nearest thing that was written.
    fn position(&self) -> Position {
        let mut pointer = self.pointer.as_str();
        if let Some(position) = self.document.positions.get(pointer) {
            return position.clone();
        }
        while let Some((parent, _)) = pointer.rsplit_once('/') {
            if let Some(Position { key, value }) = self.document.positions.get(parent) {
                return Position { key: None, value: key.clone().unwrap_or(value.clone()) };
            }
            pointer = parent;
        }
        Position { key: None, value: 0..0 }
    }
}
