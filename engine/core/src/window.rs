//! A maintenance window: some hours of some days, on a zone's own clock.

use std::str::FromStr;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

const DAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const SHAPE: &str = "write a window as DAYS FROM-TO ZONE, such as `mon-fri 22:00-02:00 Europe/Berlin`";

/// It belongs to the day on which it opens, and may run past midnight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Window {
    text: String,
    days: [bool; 7],
    from: Time,
    to: Time,
    zone: TimeZone,
}

impl Window {
    /// The first moment, from `now` on, at which it is open.
    pub fn next(&self, now: Timestamp) -> Option<Timestamp> {
        let at = |day: Date, time| Some(day.to_datetime(time).to_zoned_datetime(self.zone.clone()).ok()?.timestamp());
        let yesterday = now.to_zoned_datetime(self.zone.clone()).date().yesterday().ok()?;
        let days = yesterday.series(1.day()).take(16);
        days.filter(|day| self.days[day.weekday().to_monday_zero_offset() as usize]).find_map(|day| {
            let last_day = if self.to <= self.from { day.tomorrow().ok()? } else { day };
            let first = at(day, self.from)?.max(now);
            (first < at(last_day, self.to)?).then_some(first)
        })
    }
}

impl FromStr for Window {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ").replace('–', "-");
        let (rest, zone) = text.rsplit_once(' ').ok_or(SHAPE)?;
        let (days, hours) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).ok_or(SHAPE)?);
        let (from, to) = hours.split_once('-').ok_or(SHAPE)?;
        let zone = TimeZone::get(zone).map_err(|_| format!("`{zone}` is no time zone; {SHAPE}"))?;
        Ok(Self { days: read_days(&days.to_lowercase())?, from: read_time(from)?, to: read_time(to)?, zone, text })
    }
}

fn read_days(text: &str) -> Result<[bool; 7], String> {
    if matches!(text.trim(), "" | "daily") {
        return Ok([true; 7]);
    }
    let day = |name: &str| {
        let found = DAYS.iter().position(|day| name.trim().len() >= 3 && day.starts_with(name.trim()));
        found.ok_or_else(|| format!("`{}` is no day; {SHAPE}", name.trim()))
    };
    let mut days = [false; 7];
    for range in text.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) = (day(first)?, day(last)?);
        (0..=(last + 7 - first) % 7).for_each(|later| days[(first + later) % 7] = true);
    }
    Ok(days)
}

fn read_time(text: &str) -> Result<Time, String> {
    let text = if text.trim() == "24:00" { "0:00" } else { text.trim() };
    Time::strptime("%H:%M", text).map_err(|_| format!("`{text}` is no time of day; {SHAPE}"))
}

impl TryFrom<String> for Window {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Window> for String {
    fn from(window: Window) -> Self {
        window.text
    }
}
