//! Why a service did not do what was asked.

use wpdoctor_core::{StoreError, TransportError};
use wpdoctor_playbook::PlanError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Each holds a whole message for a person.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request is wrong in itself, or names something that does not exist.
    #[error("{0}")]
    Invalid(String),
    /// The request is sound, but may not or can't be met as things are.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Failed(String),
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NotFound(_) => Self::Invalid(error.to_string()),
            StoreError::Conflict(message) => Self::Refused(message),
            StoreError::Failed(message) => Self::Failed(message),
        }
    }
}

impl From<PlanError> for Error {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Invalid(message) => Self::Invalid(message),
            PlanError::Refused(message) => Self::Refused(message),
        }
    }
}

impl From<TransportError> for Error {
    fn from(error: TransportError) -> Self {
        Self::Failed(error.to_string())
    }
}
