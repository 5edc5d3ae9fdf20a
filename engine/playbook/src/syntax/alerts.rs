//! The sections of a policy that govern alerts.

use schemars::JsonSchema;
use serde::Deserialize;
use wpdoctor_core::Pacing;

use super::{Condition, Seconds, Template};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AlertRules {
    /// The diagnosis for an alert about a site, where no other fits.
    pub on_site: String,
    /// The same, for one about a host.
    pub on_host: String,
    /// After an investigation begins, how long alerts about the host's other sites are gathered for the next.
    pub gather: Seconds,
    /// And how long repeats start no other.
    pub quiet: Seconds,
}

impl AlertRules {
    pub fn pacing(&self) -> Pacing {
        Pacing { gather: self.gather.0, quiet: self.quiet.0 }
    }
}

/// Its expressions can name the request's `body`, and each `row`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AlertSource {
    /// The alerts of one request.
    pub rows: Template,
    /// What kind of alert it is.
    pub name: Template,
    /// Texts that may hold a site's domain or URL, or a host's name or address. One that is missing is left out.
    pub about: Vec<Template>,
    /// What it says.
    pub summary: Option<Template>,
    /// A diagnosis to run, in place of the one that its name calls for.
    pub operation: Option<Template>,
    /// Whether it is firing, and not resolved.
    pub firing: Condition,
}
