//! How a person names a diagnosis.

use wpdoctor_core::{Filter, IncidentId, PlanId, Store};

use crate::failure::{Failure, Result};

/// A health check opens no incident, so its plan can be named instead.
#[derive(Clone, Copy)]
pub enum Named {
    Incident(IncidentId),
    Plan(PlanId),
    /// The plan of the last diagnosis.
    Latest,
}

impl std::str::FromStr for Named {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("latest") {
            return Ok(Self::Latest);
        }
        let named = text.parse().map(Self::Incident).or_else(|_| text.parse().map(Self::Plan));
        named.map_err(|_| "expected an incident such as INC-1, a plan such as WP-1, or `latest`")
    }
}

impl Named {
    /// An incident's first plan is the one that saw the fault. A recheck may have come after the repair.
    pub async fn plan(self, store: &dyn Store) -> Result<PlanId> {
        let first =
            async |filter| Ok::<_, Failure>(store.conclusions(filter).await?.first().map(|found| found.workplan));
        match self {
            Self::Plan(plan) => Ok(plan),
            Self::Latest => first(Filter::default().newest(1))
                .await?
                .ok_or_else(|| Failure::invalid("nothing has been diagnosed yet")),
            Self::Incident(id) => {
                let latest = store.incident(id).await?.workplan;
                Ok(first(Filter { incident: Some(id), ..Filter::default() }).await?.unwrap_or(latest))
            }
        }
    }
}
