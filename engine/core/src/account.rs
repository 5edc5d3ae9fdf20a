//! Who may use the API. Passwords and tokens themselves are never kept, only their hashes.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::TokenId;

/// A monitor only sends alerts. A viewer reads. An agent also investigates and proposes, through MCP. An operator also runs and steers work, and
/// decides on approvals. An admin also manages the mode, users and tokens.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display, EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum UserRole {
    Monitor,
    Viewer,
    Agent,
    Operator,
    Admin,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct User {
    pub name: String,
    pub role: UserRole,
    #[schemars(with = "crate::Moment")]
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Token {
    pub id: TokenId,
    #[serde(flatten)]
    pub spec: TokenSpec,
    #[schemars(with = "Option<crate::Moment>")]
    pub revoked_at: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TokenSpec {
    pub name: String,
    pub role: UserRole,
    /// A sign-in gives a session: a token that has its user's name, and expires.
    pub session: bool,
    pub created_by: String,
    #[schemars(with = "crate::Moment")]
    pub created_at: Timestamp,
    #[schemars(with = "Option<crate::Moment>")]
    pub expires_at: Option<Timestamp>,
}

impl UserRole {
    /// An alert can lead to a remedy that runs unattended, which neither a viewer nor an agent may bring about.
    pub fn includes(self, needed: Self) -> bool {
        self == needed || self >= if needed == Self::Monitor { Self::Operator } else { needed }
    }
}

impl Token {
    pub fn is_valid(&self, now: Timestamp) -> bool {
        self.revoked_at.is_none() && self.spec.expires_at.is_none_or(|end| now < end)
    }

    /// Its name in the audit trail, where no token can pass for a person.
    pub fn actor(&self) -> String {
        format!("{}:{}", if self.spec.session { "user" } else { "token" }, self.spec.name)
    }
}
