//! What commands print. All text passes through a [`Page`], which keeps it from controlling the terminal.

pub mod access;
pub mod asking;
pub mod bundles;
pub mod causes;
pub mod estate;
pub mod host;
pub mod lists;
pub mod memory;
pub mod narration;
mod next_steps;
mod page;
pub mod report;
pub mod skills;
pub mod tasks;
pub mod watching;

use std::io::Write;
use std::process::ExitCode;

use jiff::Timestamp;
use jiff::tz::TimeZone;
pub use next_steps::Invocation;
pub use page::Page;
use serde::Serialize;
use wpdoctor_core::{EvidenceId, PlanStatus};

/// A command's result, for a person and for a script.
pub struct Reply {
    document: serde_json::Value,
    page: Page,
    status: Status,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Done = 0,
    Failed = 1,
    Invalid = 2,
    Waiting = 3,
}

impl Reply {
    pub fn new(document: &impl Serialize, page: Page) -> Self {
        Self { document: serde_json::json!(document), page, status: Status::Done }
    }

    pub fn saying(document: &impl Serialize, text: &str) -> Self {
        let mut page = Page::for_stdout();
        page.paragraph("", text);
        Self::new(document, page)
    }

    /// For a command whose standard output has been put to another use.
    pub fn silent() -> Self {
        Self::new(&(), Page::default())
    }

    /// Adds another object's fields to the document.
    pub fn and(mut self, more: &impl Serialize) -> Self {
        if let (Some(fields), serde_json::Value::Object(more)) =
            (self.document.as_object_mut(), serde_json::json!(more))
        {
            fields.extend(more);
        }
        self
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    pub fn print(self, json: bool) -> ExitCode {
        let text = if json && !self.document.is_null() {
            wpdoctor_core::printable_json(&format!("{:#}\n", self.document))
        } else {
            self.page.into_text()
        };
        match std::io::stdout().write_all(text.as_bytes()) {
            // A reader such as `head` has all that it wants.
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                Page::for_stderr().paragraph("", &format!("error: the output can't be written: {error}")).tell();
                ExitCode::FAILURE
            }
            _ => ExitCode::from(self.status as u8),
        }
    }
}

impl From<PlanStatus> for Status {
    fn from(status: PlanStatus) -> Self {
        match status {
            PlanStatus::Completed => Self::Done,
            PlanStatus::Waiting | PlanStatus::Paused => Self::Waiting,
            PlanStatus::Running | PlanStatus::Partial | PlanStatus::Failed | PlanStatus::Cancelled => Self::Failed,
        }
    }
}

fn local_time(at: Timestamp, format: &str) -> String {
    at.to_zoned_datetime(TimeZone::system()).strftime(format).to_string()
}

fn date_and_time(at: Timestamp) -> String {
    local_time(at, "%Y-%m-%d %H:%M:%S")
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// The text, followed by the ids of its evidence.
fn citing(text: &str, evidence: &[EvidenceId]) -> String {
    let ids: Vec<_> = evidence.iter().map(EvidenceId::to_string).collect();
    if ids.is_empty() { text.into() } else { format!("{text} [{}]", ids.join(", ")) }
}
