//! Finds the time that a complaint is about: since when it has lasted, or when it happened.

use std::sync::LazyLock;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Span, SpanRelativeTo, Timestamp, ToSpan, Unit, ZonedDateTime};
use regex::{Captures, Regex};
use serde_json::{Map, Value};
use wpdoctor_playbook::{AT, Bundle, WINDOW};

const LENGTH: &str = r"(?x) \b(?<lead>(?:last|past|for|since)\s+ (?:(?:the|about|around|over|last|past)\s+)*)?
    \b(?<amount>\d{1,4}|half\s+an?|a\s+couple\s+of|a\s+few|an?|one|two|three|four|five|six|ten|twenty|thirty)?\s*
    (?<unit>min|minute|h|hr|hour|day|week)s?\b(?<ago>\s+ago|\s+now)?";
const CLOCK: &str = r"(?x) (?:\b|t)(?: (?<hour>\d{1,2})(?:[:.](?<minute>\d\d))?\s*(?<half>[ap])\.?m\b
    | (?<h24>\d{1,2}):(?<m24>\d\d)(?::\d\d(?:\.\d+)?)?(?<more>\d)? ) \s*(?<zone>z\b|utc|gmt|[+-]\d\d:?\d\d)?";
const DATE: &str = r"\b\d{4}[-/]\d\d[-/]\d\d|\b\d\d?[-/ ][a-z]{3}[-/ ]\d{4}";
const LASTING: &str = r"\b(?:since|start(?:ed|ing)|began|after|from)\b";
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// The earliest hour that each may mean.
const PARTS_OF_DAY: [(&str, i8); 6] =
    [("midnight", 0), ("this morning", 5), ("lunch", 11), ("noon", 12), ("last night", 18), ("overnight", 18)];

static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [LENGTH, CLOCK, DATE, LASTING].map(|pattern| Regex::new(pattern).expect("the pattern is constant"))
});

/// The inputs for that time. There are none if the usual window covers it.
pub(super) fn read(text: &str, now: &ZonedDateTime, bundle: &Bundle) -> Map<String, Value> {
    let (usual, _) = bundle.window(&Map::new());
    let longest = bundle.language.longest_window.map_or(i64::MAX, |longest| longest.0.as_secs() as i64);
    let Some((at, is_lasting)) = moment(&text.to_lowercase(), now) else { return Map::new() };
    Map::from_iter(match now.timestamp().as_second() - at.as_second() {
        // What led to it came a little earlier.
        ago if is_lasting && ago > usual / 2 => {
            Some((WINDOW.into(), format!("{}m", (ago + usual).min(longest) / 60).into()))
        }
        ago if ago > usual => Some((AT.into(), at.to_string().into())),
        _ => None,
    })
}

/// And whether it has gone on since.
fn moment(text: &str, now: &ZonedDateTime) -> Option<(Timestamp, bool)> {
    let [length, clock, date, lasting] = &*PATTERNS;
    let (clock, lasting) = (clock.captures_iter(text).find_map(|found| time_of_day(&found)), lasting.is_match(text));
    let part = PARTS_OF_DAY
        .iter()
        .find(|(words, _)| text.contains(words) && !(text.contains("afternoon") && *words == "noon"));
    let day = day(text, date, now.date());
    if clock.is_none()
        && let Some(seconds) = length.captures_iter(text).find_map(|found| seconds(&found))
    {
        return Some((now.timestamp().checked_sub(seconds.seconds()).ok()?, true));
    }
    let vague = || Some((Time::new(part.map(|(_, hour)| *hour).or(day.map(|_| 0))?, 0, 0, 0).ok()?, None));
    let (time, zone) = clock.clone().or_else(vague)?;
    let zone = zone.unwrap_or(now.time_zone().clone());
    let on = |day: Date| Some(day.to_datetime(time).to_zoned_datetime(zone.clone()).ok()?.timestamp());
    let today = now.timestamp().to_zoned_datetime(zone.clone()).date();
    let days = day.map_or([today, today.yesterday().ok()?], |day| [day; 2]);
    let at = days.into_iter().filter_map(on).find(|at| *at <= now.timestamp())?;
    // A whole morning is no single time to look at.
    Some((at, lasting || clock.is_none()))
}

fn time_of_day(found: &Captures) -> Option<(Time, Option<TimeZone>)> {
    let number =
        |one, other| found.name(one).or(found.name(other)).map_or(Some(0), |digits| digits.as_str().parse::<i8>().ok());
    let hour = match (number("hour", "h24")?, found.name("half").map(|half| half.as_str())) {
        _ if found.name("more").is_some() => return None,
        (13.., Some(_)) => return None,
        (hour, Some(half)) => hour % 12 + if half == "p" { 12 } else { 0 },
        (hour, None) => hour,
    };
    let offset =
        |written: &str| jiff::fmt::temporal::DateTimeParser::new().parse_time_zone(written).unwrap_or(TimeZone::UTC);
    Some((Time::new(hour, number("minute", "m24")?, 0, 0).ok()?, found.name("zone").map(|zone| offset(zone.as_str()))))
}

fn day(text: &str, date: &Regex, today: Date) -> Option<Date> {
    let written = date.find(text).map(|found| found.as_str().replace(['/', ' '], "-"));
    let written = written.and_then(|date| date.parse().or_else(|_| Date::strptime("%d-%b-%Y", &date)).ok());
    let mut week = today.series(-1.day()).take(7);
    written
        .or_else(|| text.contains("yesterday").then(|| today.yesterday().ok())?)
        .or_else(|| week.find(|day| text.contains(WEEKDAYS[day.weekday().to_monday_zero_offset() as usize])))
}

fn seconds(found: &Captures) -> Option<i64> {
    found.name("lead").or(found.name("ago"))?;
    let amount = match found.name("amount").map_or("a", |amount| amount.as_str()) {
        half if half.starts_with("half") => 0.5,
        several if several.contains("couple") || several.contains("few") => 4.0,
        word => {
            let numbers = [
                ("two", 2),
                ("three", 3),
                ("four", 4),
                ("five", 5),
                ("six", 6),
                ("ten", 10),
                ("twenty", 20),
                ("thirty", 30),
            ];
            word.parse()
                .unwrap_or(numbers.iter().find(|(name, _)| *name == word).map_or(1.0, |(_, number)| f64::from(*number)))
        }
    };
    let unit: Span = format!("1 {}", &found["unit"]).parse().ok()?;
    Some((amount * unit.total((Unit::Second, SpanRelativeTo::days_are_24_hours())).ok()?) as i64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn now() -> ZonedDateTime {
        "2026-03-31T15:30:00+02:00[Europe/Berlin]".parse().unwrap()
    }

    #[test]
    fn times_are_read_as_people_and_logs_write_them() {
        for (text, at, is_lasting) in [
            ("crawling since 2pm", "03-31T12:00", true),
            ("down since 11.30 p.m.", "03-30T21:30", true),
            ("it was down at 3am", "03-31T01:00", false),
            ("yesterday around 14:05", "03-30T12:05", false),
            ("at 12:15am utc", "03-31T00:15", false),
            ("on saturday at 9:00, before the clocks changed", "03-28T08:00", false),
            ("[31-mar-2026 03:12:01 utc] php fatal error", "03-31T03:12", false),
            ("2026/03/30 07:31:09 [error] 12#12", "03-30T05:31", false),
            ("2026-03-30t07:31:09-04:00", "03-30T11:31", false),
            ("for the last 2 hours", "03-31T11:30", true),
            ("began half an hour ago", "03-31T13:00", true),
            ("in the past hour", "03-31T12:30", true),
            ("slow for two days now", "03-29T13:30", true),
            ("since this morning", "03-31T03:00", true),
            ("last night", "03-30T16:00", true),
        ] {
            assert_eq!(moment(text, &now()), Some((format!("2026-{at}:00Z").parse().unwrap(), is_lasting)), "{text}");
        }
        for text in [
            "error 502",
            "pages take 2 minutes",
            "line 12:345",
            "connect to 127.0.0.1:9000",
            "at 25:00",
            "2027-01-01 10:00",
        ] {
            assert_eq!(moment(text, &now()), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_text_gives_a_time_to_come(text in "(since |at |for |[0-9]{1,4}|:|-| |pm|am|hours|weeks| ago|sunday|utc|é){0,12}") {
            prop_assert!(moment(&text, &now()).is_none_or(|(at, _)| at <= now().timestamp()));
        }
    }
}
