//! Keeps secrets out of everything that WPDoctor parses, stores or shows.

use std::fmt;

use regex::{Captures, Regex};

const MARK: &str = "[redacted]";

/// Bytes from a host. The only way to read them is through a [`Redactor`].
#[derive(Default)]
pub struct Untrusted(Vec<u8>);

impl From<Vec<u8>> for Untrusted {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

impl fmt::Debug for Untrusted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Untrusted({} bytes)", self.0.len())
    }
}

#[derive(Debug, Default)]
pub struct Redactor {
    rules: Vec<Regex>,
}

impl Redactor {
    /// Adds a rule. What its group `secret` matches is replaced, or else all that it matches.
    pub fn add(&mut self, rule: Regex) {
        self.rules.push(rule);
    }

    pub fn open(&self, bytes: &Untrusted) -> String {
        self.redact(&String::from_utf8_lossy(&bytes.0))
    }

    pub fn finds(&self, text: &str) -> bool {
        self.redact(text) != text
    }

    pub fn redact(&self, text: &str) -> String {
        self.rules.iter().fold(text.to_owned(), |text, rule| rule.replace_all(&text, hide).into_owned())
    }
}

fn hide(found: &Captures) -> String {
    let whole = found.get_match();
    let secret = found.name("secret").unwrap_or(whole);
    let text = whole.as_str();
    format!("{}{MARK}{}", &text[..secret.start() - whole.start()], &text[secret.end() - whole.start()..])
}
