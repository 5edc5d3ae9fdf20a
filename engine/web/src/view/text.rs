//! Keeps text as text. Every value that a template prints passes through [`shown`].

use std::sync::LazyLock;

use jiff::Timestamp;
use minijinja::Value;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use regex::{Captures, Regex};
use wpdoctor_core::printable_lines;

/// The page of each kind of id.
const PLACES: [(&str, &str); 6] = [
    ("INC", "incidents"),
    ("WP", "workplans"),
    ("TASK", "tasks"),
    ("AP", "approvals"),
    ("EV", "evidence"),
    ("MEM", "memory"),
];

pub fn shown(value: &Value) -> String {
    match value {
        _ if value.is_safe() => value.to_string(),
        _ if value.is_none() => String::new(),
        _ => escape(&value.to_string()),
    }
}

pub fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&#34;"), ('\'', "&#39;")];
    entities.into_iter().fold(printable_lines(text), |text, (character, entity)| text.replace(character, entity))
}

/// Bounds a page's size, whatever a host has written.
pub fn clipped(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// One part of a URL's path.
pub fn segment(text: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'@');
    utf8_percent_encode(text, RESERVED).to_string()
}

/// The script rewrites this in the reader's zone. `style` is `clock`, `minute` or `full`.
pub fn time(at: Timestamp, style: &str) -> String {
    let format = match style {
        "clock" => "%H:%M:%S UTC",
        "minute" => "%H:%M UTC",
        _ => "%Y-%m-%d %H:%M:%S UTC",
    };
    format!(r#"<time datetime="{at:.0}" data-style="{}">{}</time>"#, escape(style), at.strftime(format))
}

/// A sentence of the narration, with its times in the reader's zone. Given the root of the pages, its ids are links.
pub fn prose(text: &str, root: Option<&str>) -> String {
    static SPECIAL: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"\b(?<kind>[A-Z]{2,4})-[1-9][0-9]{0,17}\b|\b(?<time>[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9:]{8}) UTC";
        Regex::new(pattern).expect("the pattern is constant")
    });
    const MOST_REPLACED: usize = 12;
    let replace = |found: &Captures| {
        let whole = found.get_match().as_str();
        let place = PLACES.into_iter().find(|(kind, _)| found.name("kind").is_some_and(|own| own.as_str() == *kind));
        let link = place.zip(root).map(|((_, place), root)| format!(r#"<a href="{root}/{place}/{whole}">{whole}</a>"#));
        let moment = || Some(time(format!("{}Z", found.name("time")?.as_str()).parse().ok()?, "full"));
        link.or_else(moment).unwrap_or_else(|| whole.into())
    };
    SPECIAL.replacen(&escape(text), MOST_REPLACED, replace).into_owned()
}

/// A message of WPDoctor's or a playbook's, which sets commands between backticks. They stay, since they may be
/// part of a host's path.
pub fn with_code(text: &str) -> String {
    static CODE: LazyLock<Regex> = LazyLock::new(|| Regex::new("`[^`]+`").expect("the pattern is constant"));
    CODE.replace_all(&escape(text), "<code>$0</code>").into_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use wpdoctor_core::is_unprintable;

    use super::*;

    #[test]
    fn prose_links_ids_and_marks_times() {
        assert_eq!(
            prose("<b>AP-1</b> UTF-8 at 2026-01-02 03:04:05 UTC", Some("/x")),
            "&lt;b&gt;<a href=\"/x/approvals/AP-1\">AP-1</a>&lt;/b&gt; UTF-8 at \
             <time datetime=\"2026-01-02T03:04:05Z\" data-style=\"full\">2026-01-02 03:04:05 UTC</time>"
        );
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn no_text_gives_markup_but_our_own(text in r#"(<|>|"|'|&|`|a| |/|EV-1|\x1b|\u{9b}|\u{202e}|\r|\n){0,30}"#) {
            let own = Regex::new(r#"<a href="/evidence/EV-1">|</a>|</?code>"#).unwrap();
            for html in [escape(&text), prose(&text, Some("")), with_code(&text), segment(&text)] {
                let is_live = |c: char| "<>\"'".contains(c) || (is_unprintable(c) && c != '\n');
                prop_assert!(!own.replace_all(&html, "").contains(is_live), "{html:?}");
            }
        }
    }
}
