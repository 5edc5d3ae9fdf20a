//! Says how a site or a service differs from what was known of it.

use std::collections::HashSet;

use serde_json::Value;
use wpdoctor_core::Resource;

use crate::Bundle;
use crate::syntax::plain_text;

const ITEMS_NAMED: usize = 3;

impl Bundle {
    /// A phrase for each name, fact and link that had another value. One that was unknown has not changed.
    pub fn what_changed(&self, before: &Resource, after: &Resource) -> Vec<String> {
        let swap = |name: &str, old: &str, new: &str| (old != new).then(|| format!("{name} from {old} to {new}"));
        let facts = before.facts.iter().filter_map(|(name, old)| match (&old.value, after.fact(name)?) {
            (Value::Array(old), Value::Array(new)) => {
                let parts =
                    Vec::from_iter([only_in("gained", new, old), only_in("lost", old, new)].into_iter().flatten());
                (!parts.is_empty()).then(|| format!("{name} {}", parts.join(" and ")))
            }
            (old, new) => {
                let [old, new] =
                    [old, new].map(|value| plain_text(&self.readable_fact(&after.target.kind, name, value)));
                swap(name, &old, &new)
            }
        });
        let links = before
            .links
            .iter()
            .filter_map(|(kind, old)| swap(kind, &old.value, after.links.get(kind).map_or("none", |new| &new.value)));
        swap("name", &before.target.name, &after.target.name).into_iter().chain(facts).chain(links).collect()
    }
}

fn only_in(verb: &str, one: &[Value], other: &[Value]) -> Option<String> {
    let other = HashSet::<_>::from_iter(other);
    let mut items = one.iter().filter(|item| !other.contains(item)).map(brief);
    let mut named = Vec::from_iter(items.by_ref().take(ITEMS_NAMED));
    named.extend(Some(items.count()).filter(|rest| *rest > 0).map(|rest| format!("{rest} more")));
    (!named.is_empty()).then(|| format!("{verb} {}", named.join(", ")))
}

/// A record goes by its text and by the names of its fields that are true, as in `gallery 5.3 active`.
fn brief(item: &Value) -> String {
    let words = item.as_object().into_iter().flatten();
    let words = Vec::from_iter(words.filter_map(|(name, field)| field.as_str().or((*field == true).then_some(name))));
    if words.is_empty() { plain_text(item) } else { words.join(" ") }
}
