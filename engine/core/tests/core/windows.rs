use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;
use wpdoctor_core::{Intent, Override, Rules, Tenant, Window};

use crate::seeded;

fn next(window: &str, now: &str) -> String {
    window.parse::<Window>().unwrap().next(now.parse().unwrap()).unwrap().to_string()
}

#[test]
fn a_window_belongs_to_the_day_on_which_it_opens() {
    // 2027-01-15 is a Friday.
    assert_eq!(next("fri 22:00-02:00 UTC", "2027-01-16T01:59:00Z"), "2027-01-16T01:59:00Z");
    assert_eq!(next("fri 22:00-02:00 UTC", "2027-01-16T02:00:00Z"), "2027-01-22T22:00:00Z");
    assert_eq!(next("sat-mon 00:00-24:00 UTC", "2027-01-18T23:00:00Z"), "2027-01-18T23:00:00Z");
}

#[test]
fn it_is_read_as_people_type_it() {
    for text in ["sat,sun 02:00-05:00 Europe/Berlin", " Saturday - Sunday  2:00 – 5:00 europe/berlin", "2:00-5:00 CET"]
    {
        assert_eq!(next(text, "2027-01-15T12:00:00Z"), "2027-01-16T01:00:00Z", "{text}");
    }
}

#[test]
fn it_follows_its_zones_clock_and_skips_an_hour_that_does_not_exist() {
    assert_eq!(next("daily 04:00-05:00 Europe/Berlin", "2027-03-28T00:00:00Z"), "2027-03-28T02:00:00Z");
    assert_eq!(next("sun 02:00-03:00 Europe/Berlin", "2027-03-27T12:00:00Z"), "2027-04-04T00:00:00Z");
}

fn any_window() -> impl Strategy<Value = Window> {
    let text = "(mon|wed-fri|sat-tue|daily) [01][0-9]:[03]0-[01][0-9]:[03]0 (UTC|Europe/Berlin|Asia/Kathmandu)";
    text.prop_map(|text| text.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_opening_is_the_first_moment_at_which_both_sites_are_open(
        windows in [any_window(), any_window()], quarter in 0..35_000_i64,
    ) {
        let (sites, now) = (["a", "b"].map(String::from), Timestamp::from_second(1_800_000_000 + quarter * 900).unwrap());
        let rule = |(site, window): (&String, &Window)| {
            Override { sites: vec![site.clone()], windows: Some(vec![window.clone()]), ..Override::default() }
        };
        let rules = Rules { overrides: sites.iter().zip(&windows).map(rule).collect(), ..Rules::default() };
        let opening = Tenant { rules, ..Tenant::default() }.opening(&Intent { sites: sites.into(), ..Intent::default() }, now);
        let mut quarters = (0..8 * 96).map(|later| now + SignedDuration::from_mins(15 * later));
        let searched = quarters.find(|at| windows.iter().all(|window| window.next(*at) == Some(*at)));
        prop_assert_eq!(opening.filter(|at| *at < now + SignedDuration::from_hours(8 * 24)), searched);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "\\PC{0,12} [0-9:–-]{0,12} \\PC{0,6}") {
        prop_assert!(text.parse::<Window>().map_or_else(|reason| reason.contains("DAYS FROM-TO ZONE"), |_| true));
    }
}
