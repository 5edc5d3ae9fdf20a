//! What one bundle would do that another does not, in the terms that a tenant cares about.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};
use strum::Display;

use crate::launch::Way;
use crate::load::documents;
use crate::parts::Parts;
use crate::scope::Scope;
use crate::source::text_of;
use crate::syntax::plain_text;
use crate::{Bundle, Inventory};
use wpdoctor_core::some_of;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Difference {
    pub topic: Topic,
    /// What differs, such as `operation tune-php-fpm`.
    pub subject: String,
    pub detail: String,
}

/// In order of how much they matter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Display)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Risk,
    Privileges,
    Commands,
    Policy,
    Thresholds,
    Knowledge,
}

/// Each named thing as it was written, by its noun and name.
type Definitions = BTreeMap<(&'static str, String), Value>;

impl Bundle {
    pub fn differences_to(&self, next: &Self) -> Vec<Difference> {
        let (before, after, mut found) = (self.definitions(), next.definitions(), BTreeSet::new());
        for key @ (noun, name) in BTreeSet::from_iter(before.keys().chain(after.keys())) {
            let mut note =
                |topic, detail| _ = found.insert(Difference { topic, subject: format!("{noun} {name}"), detail });
            match (before.get(key), after.get(key)) {
                (Some(old), Some(new)) => compare(noun, old, new, &mut note),
                (_, Some(new)) => introduce(noun, new, &mut note),
                _ => note(topic_of(noun), "is removed".into()),
            }
        }
        for way in next.ways() {
            let old = self.adapters.get(&way.adapter.name).and_then(|adapter| Way::of(self, adapter, way.name));
            let subject = format!("command {}/{}", way.adapter.name, way.name);
            let mut note = |topic, detail| _ = found.insert(Difference { topic, subject: subject.clone(), detail });
            way.compare_with(old.as_ref(), &mut note);
        }
        found.extend(self.edited_scripts(next));
        found.into_iter().collect()
    }

    /// Each once, however many commands run it.
    fn edited_scripts(&self, next: &Self) -> impl Iterator<Item = Difference> {
        let mut runners = BTreeMap::<_, BTreeSet<_>>::new();
        for way in next.ways() {
            way.command.sources().iter().for_each(|path| _ = runners.entry(path).or_default().insert(way.name));
        }
        let text = |bundle: &Self, path: &str| text_of(path, bundle.files.get(path)?).ok();
        runners.into_iter().filter_map(move |(path, tools)| {
            let detail = format!("is edited, and is run for {}", some_of(tools));
            (text(self, path)? != text(next, path)?).then(|| Difference {
                topic: Topic::Commands,
                subject: format!("script {path}"),
                detail,
            })
        })
    }

    /// The tools that a host's dispatcher lacks, or has in another version, and the command that renews it.
    pub fn renewal(&self, inventory: Inventory) -> Option<(BTreeSet<String>, String)> {
        let host = inventory.host().target.clone();
        let scope = Scope::new(self, Arc::new(inventory), Arc::default(), &host);
        let (Some(account), Some(level)) = scope.dispatching() else { return None };
        let lacking = self.ways().filter(|way| way.can_be_dispatched() && way.level() <= level);
        let lacking =
            BTreeSet::from_iter(lacking.filter(|way| scope.is_offered(way).is_err()).map(|way| way.name.into()));
        (!lacking.is_empty()).then(|| (lacking, level.setup_command(&account)))
    }

    fn definitions(&self) -> Definitions {
        let (documents, mut parts) = (documents(&self.files).0, Parts::default());
        documents.iter().for_each(|document| _ = parts.add(document));
        let mut all = Definitions::new();
        for ((noun, name), place) in parts.places {
            let mut value = place.value().clone();
            // A command is told of by itself, and a finding with its skill.
            for (tool, command) in take_map(&mut value, "commands", noun == "adapter") {
                all.insert(("command", format!("{name}/{tool}")), command);
            }
            if noun != "finding" && !place.document.is_recast && (noun, &*name) != ("section", "bundle") {
                all.insert((if noun == "section" { "policy" } else { noun }, name), value);
            }
        }
        for document in documents.iter().filter(|document| document.noun() == Some("policy")) {
            for (name, pattern) in take_map(&mut document.value.clone(), "redact", true) {
                let allowed =
                    document.value["allow_in_inputs"].as_array().is_some_and(|all| all.contains(&name.as_str().into()));
                all.insert(("redaction", name), serde_json::json!({ "pattern": pattern, "allow_in_inputs": allowed }));
            }
        }
        if let Some(dispatcher) = self.dispatcher() {
            let digests =
                [&dispatcher.installer, &dispatcher.program].map(|text| wpdoctor_core::digest(text)[..12].to_owned());
            all.insert(
                ("dispatcher", "itself".into()),
                serde_json::json!({ "installer": digests[0], "program": digests[1] }),
            );
        }
        all
    }
}

type Note<'n> = dyn FnMut(Topic, String) + 'n;

impl Way<'_> {
    /// What the command's own keys don't show: the access that it takes.
    fn compare_with(&self, old: Option<&Way>, note: &mut Note) {
        let level = |way: &Way| way.can_be_dispatched().then(|| way.level());
        if let Some(level) = level(self).filter(|own| old.and_then(level).is_none_or(|was| was < *own)) {
            note(Topic::Privileges, format!("runs as root, on hosts that give {level} access"));
        }
    }
}

fn take_map(value: &mut Value, key: &str, wanted: bool) -> Map<String, Value> {
    match value.as_object_mut().filter(|_| wanted).and_then(|fields| fields.shift_remove(key)) {
        Some(Value::Object(map)) => map,
        _ => Map::new(),
    }
}

fn topic_of(noun: &str) -> Topic {
    match noun {
        "command" | "tool" => Topic::Commands,
        "policy" | "redaction" => Topic::Policy,
        // A type's pattern is all that stands between a caller and a command that runs as root.
        "type" | "dispatcher" => Topic::Privileges,
        _ => Topic::Knowledge,
    }
}

fn introduce(noun: &str, new: &Value, note: &mut Note) {
    let words = ["run", "script", "rhai", "fetch", "summary", "pattern"].iter().find_map(|key| new.get(key));
    note(topic_of(noun), words.map_or("is new".into(), |words| format!("is new: {}", brief(words))));
    if let Some(risk) = new["risk"].as_str().filter(|risk| !risk.eq_ignore_ascii_case("R0")) {
        note(Topic::Risk, format!("is new, and changes hosts at {risk}"));
    }
    if let Some(launchers) = new.get("launchers") {
        note(Topic::Privileges, format!("has launchers of its own: {}", brief(launchers)));
    }
}

fn compare(noun: &str, old: &Value, new: &Value, note: &mut Note) {
    let mut reworded = false;
    leaves(old, new, &mut Vec::new(), &mut |keys, old, new| {
        let change = match (old.is_null(), new.is_null()) {
            (true, _) => format!("is added: {}", brief(new)),
            (_, true) => format!("is removed, and was {}", brief(old)),
            _ => format!("goes from {} to {}", brief(old), brief(new)),
        };
        let topic = match keys {
            [.., "say" | "summary" | "advice" | "otherwise" | "else" | "example" | "reads"] => return reworded = true,
            ["risk"] => {
                let is_raised = plain_text(new).to_uppercase() > plain_text(old).to_uppercase();
                let verb = if is_raised { "raised" } else { "lowered" };
                return note(Topic::Risk, format!("has its risk {verb} from {} to {}", brief(old), brief(new)));
            }
            ["shell"] | ["change", "irreversible" | "undo" | "do" | "preconditions" | "cautions", ..] => Topic::Risk,
            ["requires" | "as" | "launchers" | "dispatcher", ..] => Topic::Privileges,
            [.., "default" | "min" | "max"] | ["set" | "budget", ..] => Topic::Thresholds,
            _ => topic_of(noun),
        };
        let path = Vec::from_iter(keys.iter().copied().filter(|key| !["params", "default"].contains(key))).join(".");
        note(topic, if path.is_empty() { change } else { format!("`{path}` {change}") });
    });
    if reworded {
        note(Topic::Knowledge, "is reworded".into());
    }
}

/// Calls `differs` for each innermost pair of values that differ. A missing one is null.
fn leaves<'v>(
    old: &'v Value,
    new: &'v Value,
    keys: &mut Vec<&'v str>,
    differs: &mut dyn FnMut(&[&str], &Value, &Value),
) {
    match (old, new) {
        (Value::Object(before), Value::Object(after)) => {
            for key in BTreeSet::from_iter(before.keys().chain(after.keys())) {
                keys.push(key);
                leaves(&old[key], &new[key], keys, differs);
                keys.pop();
            }
        }
        (Value::Array(before), Value::Array(after))
            if before.len() == after.len() && before.iter().any(Value::is_object) =>
        {
            before.iter().zip(after).for_each(|(old, new)| leaves(old, new, keys, differs));
        }
        _ if old != new && plain_text(old).trim() != plain_text(new).trim() => differs(keys, old, new),
        _ => {}
    }
}

fn brief(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(brief)).join(", ")),
        other => plain_text(other).trim().into(),
    }
}
