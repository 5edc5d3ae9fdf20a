//! The alerts about one host and its sites, and when they call for an investigation.

use std::time::Duration;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ForIncident, IncidentId, Target};

/// For one host. Past it, the one that was heard of longest ago makes room.
const MAX_ALERTS: usize = 500;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Alarm {
    /// Empty for the alerts that name nothing known.
    pub host: String,
    pub incident: Option<IncidentId>,
    #[schemars(with = "Option<crate::Moment>")]
    pub investigated_at: Option<Timestamp>,
    /// What the last investigation was for.
    pub investigated: Vec<Target>,
    pub alerts: Vec<Alert>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Alert {
    pub source: String,
    pub name: String,
    /// What it says that it is about.
    pub about: String,
    pub target: Option<Target>,
    pub summary: String,
    /// The diagnosis that fits it, if one does better than the usual.
    pub operation: Option<String>,
    pub firing: bool,
    /// How often it has been sent as firing.
    pub count: u64,
    #[schemars(with = "crate::Moment")]
    pub last_at: Timestamp,
    /// Whether it waits for an investigation.
    pub is_due: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Pacing {
    /// After an investigation begins, how long further targets are gathered for the next.
    pub gather: Duration,
    /// And how long the same ones start no other.
    pub quiet: Duration,
}

impl Alarm {
    /// Whether it had not been firing.
    pub fn hear(&mut self, mut alert: Alert, incident_is_over: bool, pacing: Pacing) -> bool {
        let is_same = |known: &Alert| {
            (&known.source, &known.name, &known.target) == (&alert.source, &alert.name, &alert.target)
                && (known.target.is_some() || known.about == alert.about)
        };
        let known = self.alerts.iter().position(is_same).map(|at| self.alerts.remove(at));
        let (count, was_due, was_firing) =
            known.map_or((0, false, false), |known| (known.count, known.is_due, known.firing));
        // A repeat that its incident has not outlived needs nothing, until the quiet has passed.
        let is_news = incident_is_over || self.is_fresh(&alert) || self.has_waited(alert.last_at, pacing.quiet);
        alert.is_due = alert.firing && alert.target.is_some() && (was_due || is_news);
        alert.count = count + u64::from(alert.firing);
        let has_begun = alert.firing && !was_firing;
        self.alerts.extend((alert.count > 0).then_some(alert));
        self.alerts.drain(..self.alerts.len().saturating_sub(MAX_ALERTS));
        has_begun
    }

    pub fn is_due(&self) -> bool {
        self.alerts.iter().any(|alert| alert.is_due)
    }

    /// The investigation to start now: for which incident, and for which alerts. The alarm is left as it will be once
    /// that has started.
    pub fn raise(
        &mut self,
        now: Timestamp,
        incident_is_over: bool,
        pacing: Pacing,
    ) -> Option<(ForIncident, Vec<Alert>)> {
        let has_more = self.alerts.iter().any(|alert| alert.is_due && self.is_fresh(alert));
        let incident = match (self.incident, self.has_waited(now, pacing.quiet)) {
            _ if !self.is_due() => return None,
            (_, false) if !(has_more && self.has_waited(now, pacing.gather)) => return None,
            (Some(incident), is_quiet) if !(is_quiet && incident_is_over) => ForIncident::Recheck(incident),
            _ => ForIncident::New,
        };
        // A recheck takes the place of the last plan, and so takes over its targets.
        self.alerts.retain(|alert| alert.is_due || incident != ForIncident::New);
        self.alerts.iter_mut().for_each(|alert| alert.is_due = false);
        let alerts = Vec::from_iter(self.alerts.iter().filter(|alert| alert.firing).cloned());
        let targets = indexmap::IndexSet::<_>::from_iter(alerts.iter().filter_map(|alert| alert.target.clone()));
        (self.investigated_at, self.investigated) = (Some(now), targets.into_iter().collect());
        Some((incident, alerts))
    }

    fn is_fresh(&self, alert: &Alert) -> bool {
        alert.target.as_ref().is_some_and(|target| !self.investigated.contains(target))
    }

    /// A clock that has gone back holds nothing up for longer.
    fn has_waited(&self, now: Timestamp, time: Duration) -> bool {
        self.investigated_at.is_none_or(|at| now.duration_since(at).unsigned_abs() >= time)
    }
}
