//! An operation that runs by the clock.

use std::time::Duration;

use croner::parser::{CronParser, FixedTimeRule, Seconds, Year};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{PlanId, Select, UserRole, digest};

/// A run that would start later than this after its time was missed.
const LATE: Duration = Duration::from_secs(5 * 60);
/// A clock that goes back by less is waited for, so that no time is run twice. More means that it was wrong before.
const CLOCK_SLIP: Duration = Duration::from_secs(24 * 3600);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Schedule {
    pub name: String,
    pub operation: String,
    pub select: Select,
    pub inputs: Map<String, Value>,
    pub cron: String,
    pub zone: String,
    /// Each run starts up to this many seconds after its time.
    pub jitter: u32,
    pub if_missed: IfMissed,
    pub paused: bool,
    pub created_by: String,
    /// That of whoever made it.
    pub role: UserRole,
    /// Every time up to this one has been run, or passed over.
    #[schemars(with = "crate::Moment")]
    pub since: Timestamp,
    pub last_workplan: Option<PlanId>,
    /// Why its last time started nothing.
    pub passed_over: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum IfMissed {
    /// Once, however many times were missed.
    Run,
    Skip,
}

pub struct Due {
    /// The schedule's next `since`.
    pub since: Timestamp,
    pub was_missed: bool,
}

impl Schedule {
    /// Starts the name under which a schedule acts.
    pub const ACTOR: &str = "schedule:";

    pub fn actor(&self) -> String {
        format!("{}{}", Self::ACTOR, self.name)
    }

    /// With its jitter, which is the same however often it is asked for.
    pub fn next_run(&self, now: Timestamp) -> Result<Timestamp, String> {
        self.next_time(now).map(|time| time + self.delay(time))
    }

    pub fn due(&self, now: Timestamp) -> Result<Option<Due>, String> {
        let (time, jitter) = (self.next_time(now)?, Duration::from_secs(self.jitter.into()));
        if self.paused || now < time + self.delay(time) {
            return Ok(None);
        }
        let recent = self.after(now - jitter - LATE)?.max(time);
        let since = if recent + self.delay(recent) <= now { recent } else { time };
        Ok(Some(Due { since: since.max(now - jitter), was_missed: recent + self.delay(recent) > now }))
    }

    fn next_time(&self, now: Timestamp) -> Result<Timestamp, String> {
        self.after(if self.since > now + CLOCK_SLIP { now - LATE } else { self.since })
    }

    /// As in Vixie cron, a time of day that the clocks skip runs just after, and one that they repeat runs once.
    fn after(&self, at: Timestamp) -> Result<Timestamp, String> {
        let zone =
            TimeZone::get(&self.zone).map_err(|_| format!("`{}` is no time zone, such as Europe/Berlin", self.zone))?;
        let parser = CronParser::builder().seconds(Seconds::Disallowed).year(Year::Disallowed);
        let next = parser.fixed_time_rule(FixedTimeRule::NoWildcard).build().parse(&self.cron);
        let next = next.and_then(|cron| cron.find_next_occurrence(&at.to_zoned_datetime(zone), false));
        next.map(|next| next.timestamp())
            .map_err(|error| format!("`{}` is no crontab time such as `30 3 * * *` ({error})", self.cron))
    }

    fn delay(&self, time: Timestamp) -> Duration {
        let chance = u64::from_str_radix(&digest(format!("{} {time}", self.name))[..15], 16).unwrap_or_default();
        Duration::from_secs(chance % (u64::from(self.jitter) + 1))
    }
}
