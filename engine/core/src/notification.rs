//! What WPDoctor tells people who are not looking at it.

use async_trait::async_trait;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

#[async_trait]
pub trait Channel: Send + Sync {
    fn name(&self) -> &str;
    /// `key` is the same each time that one message is tried.
    async fn send(&self, key: &str, message: &Message) -> Result<(), String>;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Message {
    /// In WPDoctor's own words. The other texts can quote a host.
    pub title: String,
    pub about: String,
    pub lines: Vec<String>,
    /// Of its page.
    pub path: String,
}

/// One message, on its way through one channel.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Notification {
    pub id: i64,
    pub channel: String,
    #[serde(flatten)]
    pub message: Message,
    pub status: NotificationStatus,
    #[schemars(with = "crate::Moment")]
    pub created_at: Timestamp,
    pub failures: u32,
    pub last_error: Option<String>,
    #[schemars(with = "crate::Moment")]
    pub next_try: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum NotificationStatus {
    Pending,
    Sent,
    /// It has been given up.
    Failed,
}
