//! Why a command did not do its job, and how that is told.

use std::path::Path;

use serde_json::json;
use wpdoctor_core::{StoreError, TransportError};
use wpdoctor_playbook::Problems;
use wpdoctor_runtime::Error;

use crate::show::{Page, Reply, Status};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Service(#[from] Error),
    #[error(transparent)]
    Playbook(#[from] Problems),
}

impl Failure {
    pub fn invalid(message: impl Into<String>) -> Self {
        Error::Invalid(message.into()).into()
    }

    pub fn failed(message: impl Into<String>) -> Self {
        Error::Failed(message.into()).into()
    }

    pub fn file(path: &Path, error: impl std::fmt::Display) -> Self {
        Self::failed(format!("{}: {error}", path.display()))
    }

    /// About one that a person gave.
    pub fn bad_file(path: &Path, error: impl std::fmt::Display) -> Self {
        Self::invalid(format!("{}: {error}", path.display()))
    }

    pub fn into_reply(self) -> Reply {
        let mut page = Page::for_stderr();
        let (status, error) = match &self {
            Self::Playbook(problems) => {
                page.verbatim("", &problems.to_string());
                (Status::Invalid, json!({ "message": "the playbooks have problems", "problems": problems }))
            }
            Self::Service(error) => {
                // A file's problems may follow a sentence, or stand alone.
                let text = error.to_string();
                let (sentence, problems) =
                    text.split_at(text.find("error[").filter(|_| text.contains("--> ")).unwrap_or(text.len()));
                if !sentence.is_empty() {
                    page.paragraph("", &format!("error: {sentence}"));
                }
                page.verbatim("", problems);
                let status = if matches!(error, Error::Invalid(_) | Error::NotFound(_)) {
                    Status::Invalid
                } else {
                    Status::Failed
                };
                (status, json!({ "message": error.to_string() }))
            }
        };
        page.tell();
        Reply::new(&json!({ "error": error }), Page::default()).with_status(status)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Service(error.into())
    }
}

impl From<TransportError> for Failure {
    fn from(error: TransportError) -> Self {
        Self::Service(error.into())
    }
}
