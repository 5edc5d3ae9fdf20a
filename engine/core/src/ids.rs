//! The ids that people read and type, such as `INC-104`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident $prefix:literal,)*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}-{}", $prefix, self.0)
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                parse($prefix, text).map(Self)
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                let (pattern, example) = (concat!("^", $prefix, "-[1-9][0-9]{0,17}$"), concat!($prefix, "-1"));
                json_schema!({ "type": "string", "pattern": pattern, "examples": [example] })
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }
    )*};
}

ids! {
    PlanId "WP",
    TaskId "TASK",
    IncidentId "INC",
    ApprovalId "AP",
    EvidenceId "EV",
    ArtifactId "ART",
    TokenId "TOKEN",
    MemoryId "MEM",
    MuteId "MUTE",
}

/// Takes any letter case, and the number alone.
fn parse(prefix: &str, text: &str) -> Result<i64, String> {
    let upper = text.trim().to_ascii_uppercase();
    let digits = upper.strip_prefix(prefix).map_or(upper.as_str(), |rest| rest.strip_prefix('-').unwrap_or(rest));
    digits.parse().ok().filter(|&number| number > 0).ok_or_else(|| format!("expected an id such as {prefix}-1"))
}
