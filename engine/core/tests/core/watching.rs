use std::time::Duration;

use jiff::Timestamp;
use proptest::prelude::*;
use serde_json::json;
use wpdoctor_core::{Alarm, Alert, ForIncident, IncidentId, Pacing, Requirement, Schedule, Target};

fn schedule(cron: &str, jitter: u32, since: Timestamp) -> Schedule {
    serde_json::from_value(json!({
        "name": "nightly", "operation": "check", "select": "all", "inputs": {}, "cron": cron, "zone": "Europe/Berlin",
        "jitter": jitter, "if_missed": "run", "paused": false, "created_by": "person", "role": "admin", "since": since,
    }))
    .unwrap()
}

/// When it runs, if it is looked at every minute.
fn runs(cron: &str, jitter: u32, from: &str, hours: u64) -> Vec<Timestamp> {
    let (from, mut runs) = (from.parse().unwrap(), Vec::new());
    let mut schedule = schedule(cron, jitter, from);
    for now in (1..=hours * 60).map(|minute| from + Duration::from_secs(minute * 60)) {
        if let Some(due) = schedule.due(now).unwrap() {
            assert!(!due.was_missed);
            schedule.since = due.since;
            runs.push(now);
        }
    }
    runs
}

#[test]
fn a_time_that_the_clocks_skip_or_repeat_runs_once() {
    let times = |cron, from, hours| {
        Vec::from_iter(runs(cron, 0, from, hours).iter().map(|at| at.strftime("%d %H:%M").to_string()))
    };
    assert_eq!(times("30 2 * * *", "2026-03-27T12:00Z", 72), ["28 01:30", "29 01:00", "30 00:30"]);
    assert_eq!(times("30 2 * * *", "2026-10-23T12:00Z", 72), ["24 00:30", "25 00:30", "26 01:30"]);
    assert_eq!(times("30 2,14 * * SUN", "2026-10-24T12:00Z", 48), ["25 00:30", "25 13:30"]);
    assert_eq!(times("@hourly", "2026-10-24T22:30Z", 4), ["24 23:00", "25 00:00", "25 01:00", "25 02:00"]);
}

#[test]
fn a_clock_that_goes_back_repeats_nothing_and_one_that_was_far_ahead_stops_nothing() {
    let now: Timestamp = "2026-06-01T10:00:10Z".parse().unwrap();
    let is_due =
        |ahead: u64| schedule("@hourly", 0, now + Duration::from_secs(ahead * 3600)).due(now).unwrap().is_some();
    assert_eq!([is_due(2), is_due(9000)], [false, true]);
    for never in ["0 0 30 2 *", "* * * * * *", "daily", ""] {
        assert!(schedule(never, 0, now).next_run(now).unwrap_err().contains("no crontab time"), "{never}");
    }
}

#[test]
fn versions_are_compared_as_people_mean_them() {
    for (search, version, expected) in [
        ("akismet < 5.10", "5.9", Some(true)),
        ("Akismet<5.3", "5.3.1", Some(false)),
        ("akismet <= 5.3", "5.3.1", Some(true)),
        ("akismet < 5.3.1", "5.3", Some(true)),
        ("akismet < 5.3", "5.3-beta1", Some(true)),
        ("php = 8.1", "8.1.27", Some(true)),
        ("php == 8.x", "8.4", Some(true)),
        ("php > 8.1", "8.1.27", Some(false)),
        ("php != 8.1", "8.10", Some(true)),
        ("database >= v10.11.6", "10.11.6-MariaDB-0+deb12u1", Some(true)),
        ("plugin:akismet < 5", "trunk", None),
    ] {
        assert_eq!(search.parse::<Requirement>().unwrap().accepts(Some(version)), expected, "{search} of {version}");
    }
    for unclear in ["", "php 8.1", "php <", "< 5", "php =< 8", "a b c", "php < 8 > 7", "php < new"] {
        assert!(unclear.parse::<Requirement>().is_err(), "{unclear}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..crate::seeded() })]

    #[test]
    fn jitter_delays_each_run_within_its_bound_and_loses_none(jitter in 0..3000_u32, day in 1..29_u8) {
        let runs = runs("0 * * * *", jitter, &format!("2026-02-{day:02}T00:55Z"), 12);
        prop_assert_eq!(runs.len(), 12);
        prop_assert!(runs.iter().all(|at| at.as_second() % 3600 < i64::from(jitter) + 60));
    }

    #[test]
    fn however_alerts_come_investigations_keep_their_distance_and_no_target_is_left_out(
        events in prop::collection::vec((0..200_u64, 0..4_u8, any::<bool>()), 1..80),
    ) {
        let pacing = Pacing { gather: Duration::from_secs(60), quiet: Duration::from_secs(1800) };
        let (mut alarm, mut now, mut seen) = (Alarm::default(), Timestamp::UNIX_EPOCH, Vec::new());
        let last = events.iter().map(|(_, site, is_over)| (1800, *site, *is_over)).next_back();
        for (wait, site, is_over) in events.iter().copied().chain(last) {
            now += Duration::from_secs(wait);
            let (source, name, about, summary, operation, count, is_due) = Default::default();
            let target = Some(Target::host(&site.to_string()));
            alarm.hear(Alert { source, name, about, target, summary, operation, firing: true, count, last_at: now, is_due }, is_over, pacing);
            let (before, known) = (alarm.investigated_at, alarm.investigated.clone());
            if let Some((incident, _)) = alarm.raise(now, is_over, pacing) {
                let waited = before.map_or(i64::MAX, |at| now.as_second() - at.as_second());
                prop_assert!(waited >= 1800 || (waited >= 60 && incident != ForIncident::New && alarm.investigated.iter().any(|each| !known.contains(each))));
                alarm.incident = Some(IncidentId(1));
                seen.extend(alarm.investigated.clone());
            }
        }
        prop_assert!(events.iter().all(|(_, site, _)| seen.contains(&Target::host(&site.to_string()))));
    }
}
