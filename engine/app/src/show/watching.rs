//! Schedules, alerts, notifications and mutes.

use wpdoctor_core::{Alarm, Alert, Mute, Notification};
use wpdoctor_runtime::Upcoming;

use super::lists::list;
use super::{Page, Reply, date_and_time, or_blank};

pub fn schedules(schedules: &[Upcoming]) -> Reply {
    let header = ["SCHEDULE", "OPERATION", "ON", "TIMES", "NEXT", "LAST"];
    list(
        schedules,
        "No schedules. `wpdoctor schedule add` adds one.",
        header,
        |Upcoming { schedule: own, next_run }| {
            let (times, next) = (format!("{} {}", own.cron, own.zone), next_run.map_or("paused".into(), date_and_time));
            let last =
                own.passed_over.as_ref().map_or(or_blank(own.last_workplan), |reason| format!("passed over: {reason}"));
            [own.name.clone(), own.operation.clone(), own.select.to_string(), times, next, last]
        },
    )
}

pub fn schedule(upcoming: &Upcoming, is_served: bool) -> Reply {
    let (Upcoming { schedule, next_run }, mut page) = (upcoming, Page::for_stdout());
    let next = next_run.map_or("It is paused".into(), |at| {
        format!("Its next run is at {}", super::local_time(at, "%Y-%m-%d %H:%M:%S %Z"))
    });
    page.paragraph("", &format!("{} runs {} on {}. {next}.", schedule.name, schedule.operation, schedule.select));
    if !is_served && next_run.is_some() {
        page.paragraph("", "Only `wpdoctor serve` runs schedules, and it is not running.");
    }
    Reply::new(upcoming, page)
}

pub fn alerts(alarms: &[Alarm]) -> Reply {
    let alerts = alarms.iter().flat_map(|alarm| alarm.alerts.iter().map(move |alert| (alarm, alert)));
    let rows = alerts.map(|(alarm, Alert { source, name, about, target, firing, count, last_at, .. })| {
        let place = target.as_ref().map_or(format!("not known: {about}"), ToString::to_string);
        let state = if *firing { "firing" } else { "resolved" }.into();
        [
            source.clone(),
            name.clone(),
            place,
            state,
            count.to_string(),
            date_and_time(*last_at),
            or_blank(alarm.incident),
        ]
    });
    let mut page = Page::for_stdout();
    match alarms {
        [] => page.paragraph("", "No alert has come."),
        _ => page.table(["SOURCE", "ALERT", "ABOUT", "STATE", "TIMES", "LAST", "INCIDENT"], rows),
    };
    Reply::new(&alarms, page)
}

pub fn notifications(notifications: &[Notification]) -> Reply {
    list(notifications, "No notifications.", ["TIME", "CHANNEL", "STATUS", "TITLE", "LAST ERROR"], |each| {
        let title = format!("{}: {}", each.message.title, each.message.about);
        [
            date_and_time(each.created_at),
            each.channel.clone(),
            each.status.to_string(),
            title,
            or_blank(each.last_error.as_ref()),
        ]
    })
}

pub fn mutes(mutes: &[Mute]) -> Reply {
    list(mutes, "Nothing is muted.", ["MUTE", "PROBLEM", "ON", "UNTIL", "BY", "REASON"], |mute| {
        [
            mute.id.to_string(),
            mute.problem.clone(),
            place(mute),
            date_and_time(mute.until),
            mute.by.clone(),
            mute.reason.clone(),
        ]
    })
}

pub fn mute(mute: &Mute) -> Reply {
    Reply::saying(
        mute,
        &format!("{}: {} is muted on {} until {}.", mute.id, mute.problem, place(mute), date_and_time(mute.until)),
    )
}

fn place(mute: &Mute) -> String {
    mute.on.as_ref().map_or("every target".into(), ToString::to_string)
}
