//! Small helpers for messages.

use std::borrow::Borrow;

use sha2::{Digest, Sha256};

/// SHA-256, in hexadecimal.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// The candidate that `typed` is most likely a slip for, if any is close.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Longer text is no slip of a name, and comparing it would take quadratic time.
    let typed = typed.to_lowercase().chars().take(256).collect::<String>();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let part = typed.len() >= 3 && candidate.contains(&typed);
        strsim::normalized_damerau_levenshtein(&typed, &candidate).max(if part { 0.6 } else { 0.0 })
    };
    let scored = candidates.into_iter().map(|candidate| (likeness(candidate), candidate));
    scored.filter(|(score, _)| *score >= 0.55).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, candidate)| candidate)
}

/// "did you mean ...?" for a near miss, or else the choices if there are few.
pub fn suggest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let candidates: Vec<_> = candidates.into_iter().collect();
    match closest(typed, candidates.iter().copied()) {
        Some(near) => Some(format!("did you mean `{near}`?")),
        None if (1..=12).contains(&candidates.len()) => Some(format!("the choices are `{}`", candidates.join("`, `"))),
        None => None,
    }
}

/// Whether a character could control a terminal, or reorder the text around it.
pub fn is_unprintable(character: char) -> bool {
    (character.is_control() && character != '\t')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The same JSON, in which nothing can control a terminal. JSON itself escapes only the first 32 control characters.
pub fn printable_json(json: &str) -> String {
    let spell = |c: char| if c != '\n' && is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    if json.contains(|c| c != '\n' && is_unprintable(c)) { json.chars().map(spell).collect() } else { json.into() }
}

/// One line, with each unprintable character spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) { shown.extend(character.escape_default()) } else { shown.push(character) }
    }
    shown
}

/// The same, but lines stay lines.
pub fn printable_lines(text: &str) -> String {
    text.replace("\r\n", "\n").split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// `1 task`, `2 tasks`.
pub fn count(number: usize, noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
        _ if number == 1 => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}ies"),
        None => format!("{number} {noun}{}", if noun.ends_with('s') { "es" } else { "s" }),
    }
}

/// The first few names, and how many more there are.
pub fn some_of(names: impl IntoIterator<Item = impl Borrow<str>>) -> String {
    let names = Vec::from_iter(names);
    match names.split_at(names.len().min(5)) {
        (all, []) => all.join(", "),
        (first, rest) => format!("{} and {} more", first.join(", "), rest.len()),
    }
}

/// A line that a POSIX shell reads back as exactly these words. A word can't hold a NUL.
pub fn shell_line<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<String, shlex::QuoteError> {
    shlex::try_join(words)
}
