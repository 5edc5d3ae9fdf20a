//! A mistake in a file, shown the way a compiler would.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use wpdoctor_core::{count, suggest};

use super::Document;

/// What kind of problem it is. Scripts match on these, so none is ever renamed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    Syntax,
    Limit,
    TooNew,
    UnknownKey,
    MissingKey,
    WrongValue,
    UnknownName,
    DuplicateName,
    Expression,
    MissingFile,
    Script,
    Cycle,
    Unsafe,
    /// Keys that are each sound, and do not fit together.
    Mismatch,
    UnusedFinding,
    UnreachableCause,
    UntestedCause,
    StrayFile,
}

impl Code {
    pub fn is_warning(self) -> bool {
        matches!(self, Self::UnusedFinding | Self::UnreachableCause | Self::UntestedCause | Self::StrayFile)
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Problem {
    pub code: Code,
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub hint: Option<String>,
    #[serde(skip)]
    source: Option<Box<(Arc<str>, Range<usize>)>>,
}

impl Problem {
    pub fn in_file(path: &str, message: impl Into<String>) -> Self {
        Self {
            code: Code::Mismatch,
            file: path.into(),
            line: 1,
            column: 1,
            message: message.into(),
            hint: None,
            source: None,
        }
    }

    /// A playbook that is outside the bundle's folders.
    pub fn stray(path: &str) -> Self {
        let hint = format!("move it into one of the folders {}", crate::BUNDLE_FOLDERS.join(", "));
        Self::in_file(path, "this file is no part of the bundle").hint(hint).is(Code::StrayFile)
    }

    pub(crate) fn at(document: &Document, span: Range<usize>, message: impl Into<String>) -> Self {
        Self::in_text(&document.path, document.text.clone(), span, message)
    }

    pub(crate) fn in_text(path: &str, text: Arc<str>, span: Range<usize>, message: impl Into<String>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let end = text.floor_char_boundary(span.end.clamp(start, line_end));
        // Pasted from a web page, and invisible in the line that is shown.
        let has_odd_space = text[line_start..line_end].contains('\u{a0}');
        let message =
            format!("{}{}", message.into(), if has_odd_space { " (this line has a non-breaking space)" } else { "" });
        Self {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            source: Some(Box::new((text, start..end))),
            ..Self::in_file(path, message)
        }
    }

    pub(crate) fn is(self, code: Code) -> Self {
        Self { code, ..self }
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        self.hinting(Some(hint.into()))
    }

    pub(crate) fn hinting(self, hint: Option<String>) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn suggesting(self, typed: &str, choices: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let choices: Vec<_> = choices.into_iter().collect();
        self.hinting(suggest(typed, choices.iter().map(AsRef::as_ref))).is(Code::UnknownName)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.code.is_warning() { Level::WARNING } else { Level::ERROR };
        let title = level.primary_title(&self.message).id(<&str>::from(self.code));
        let group = match self.source.as_deref() {
            Some((text, span)) => {
                let mark = AnnotationKind::Primary.span(span.clone()).label(self.hint.as_deref());
                title.element(Snippet::source(&**text).path(&self.file).annotation(mark))
            }
            None => {
                let help = self.hint.as_deref().map(|hint| Level::HELP.message(hint));
                title.element(Origin::path(&self.file)).elements(help)
            }
        };
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// Every mistake of the first stage that found any.
#[derive(Debug, Clone, Serialize)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    const SHOWN: usize = 50;

    pub(crate) fn check(problems: Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self::sorted(problems)) }
    }

    pub(crate) fn sorted(mut problems: Vec<Problem>) -> Self {
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        problems.dedup_by(|a, b| (&a.file, a.line, a.column, &a.message) == (&b.file, b.line, b.column, &b.message));
        Self(problems)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for problem in self.0.iter().take(Self::SHOWN) {
            writeln!(f, "{problem}\n")?;
        }
        let noun = if self.0.iter().all(|problem| problem.code.is_warning()) { "warning" } else { "problem" };
        write!(f, "{} found", count(self.0.len(), noun))
    }
}

impl std::error::Error for Problems {}
