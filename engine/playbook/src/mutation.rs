//! Breaks a bundle in one place at a time, to find what its cases would not notice.

use serde::Serialize;
use serde_json::Value;
use wpdoctor_core::Files;

use crate::load::documents;
use crate::source::{Document, Place};
use crate::syntax::{Type, plain_text};
use crate::units::number;
use crate::{Bundle, Problems};

/// A threshold is moved this far each way, which no honest reading of it would survive.
const FACTOR: f64 = 100.0;

pub struct Mutator {
    files: Files,
    documents: Vec<Document>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Mutation {
    pub file: String,
    pub line: usize,
    /// What it is a part of: `skill`, `operation` and so on, and that thing's name.
    pub noun: &'static str,
    pub name: String,
    /// The keys that lead to it.
    pub key: String,
    pub was: String,
    pub now: String,
    #[serde(skip)]
    document: usize,
}

impl Mutator {
    pub fn new(bundle: &Bundle) -> Self {
        Self { documents: documents(&bundle.files).0, files: bundle.files.clone() }
    }

    /// Each condition is negated, and each parameter's numeric default is raised and lowered. An overlay has only
    /// its own files broken.
    pub fn mutations(&self) -> Vec<Mutation> {
        let is_overlay = self.documents.iter().any(Document::is_in_overlay);
        let mut found = Vec::new();
        for (index, document) in self.documents.iter().enumerate() {
            let Some(noun) = document.noun().filter(|_| document.is_in_overlay() == is_overlay && !document.is_recast)
            else {
                continue;
            };
            walk(&document.value, &mut Vec::new(), &document.root(), &mut |keys, place, was, now| {
                let name = document.value[noun].as_str().or(keys.get(1).map(String::as_str)).unwrap_or_default().into();
                let (file, line, key) = (document.path.clone(), place.problem("").line, place.pointer().into());
                found.push(Mutation { file, line, noun, name, key, was: plain_text(was), now, document: index });
            });
        }
        found
    }

    pub fn apply(&self, mutation: &Mutation) -> Result<Bundle, Problems> {
        let mut broken = self.documents[mutation.document].clone();
        broken.value.pointer_mut(&mutation.key).into_iter().for_each(|slot| *slot = mutation.now.clone().into());
        let (replacements, path) = (broken.spelled_out().map_err(Problems)?, &mutation.file);
        let (before, after) = self.documents.split_at(mutation.document);
        let documents = before.iter().chain(&replacements).chain(after.iter().filter(|other| other.path != *path));
        Bundle::build(self.files.clone(), documents, Vec::new()).map(|(bundle, _)| bundle)
    }
}

type Found<'f> = dyn FnMut(&[String], &Place, &Value, String) + 'f;

fn walk(value: &Value, keys: &mut Vec<String>, place: &Place, found: &mut Found) {
    let path = Vec::from_iter(keys.iter().map(String::as_str));
    let children: Vec<_> = match (&path[..], value) {
        // These hold values and types, whose fields can have any name.
        ([.., "with" | "returns" | "facts" | "subject" | "set"], _) => return,
        ([.., "params", _], Value::Object(param)) => {
            let Some(default) = param.get("default") else { return };
            return thresholds(&value["type"], default).for_each(|now| found(keys, &place.at("default"), default, now));
        }
        (_, Value::Object(fields)) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        (_, Value::Array(items)) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        (
            [.., "when" | "where" | "that" | "until"]
            | [.., "capabilities", _]
            | [.., "links", _, "absent"]
            | [.., "links", _, "inferred", _],
            condition,
        ) => return found(keys, place, condition, format!("not ({})", plain_text(condition).trim())),
        _ => return,
    };
    for (key, child) in children {
        let place = place.at(&key);
        keys.push(key);
        walk(child, keys, &place, found);
        keys.pop();
    }
}

fn thresholds(kind: &Value, default: &Value) -> impl Iterator<Item = String> {
    let kind = Some(Type::from(kind.clone())).filter(Type::is_numeric);
    let was = kind.as_ref().and_then(|kind| kind.coerce(default.clone(), &Default::default()).ok()?.as_f64());
    let is_whole = matches!(kind, Some(Type::Integer | Type::Size));
    let moved = was.into_iter().flat_map(move |was| {
        let raised = if was == 0.0 { FACTOR } else { was * FACTOR };
        [raised, if is_whole { (was / FACTOR).ceil() } else { (was / FACTOR * 1e9).round() / 1e9 }]
            .into_iter()
            .filter(move |now| *now != was)
    });
    moved.map(|now| number(now).to_string())
}
