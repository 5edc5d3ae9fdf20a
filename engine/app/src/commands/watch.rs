//! Schedules, notifications, the estate report and its mutes.

use jiff::tz::TimeZone;
use serde_json::json;
use wpdoctor_core::{Filter, Message, Select};
use wpdoctor_runtime::NewSchedule;

use super::plans::{self, ROLE};
use super::serve;
use crate::cli::{MuteCommand, NotificationCommand, Options, ReportArgs, ReportFormat, ScheduleArgs, ScheduleCommand};
use crate::failure::{Failure, Result};
use crate::services;
use crate::show::{Invocation, Page, Reply, Status, estate, watching};
use crate::wiring::App;

const LATEST_NOTIFICATIONS: usize = 100;

pub async fn schedule(app: &App, command: ScheduleCommand) -> Result<Reply> {
    let (engine, by) = (&app.engine, &app.user);
    let changed = match command {
        ScheduleCommand::List => return Ok(watching::schedules(&engine.schedules().await?)),
        ScheduleCommand::Remove { name } => {
            engine.remove_schedule(&name, by).await?;
            return Ok(Reply::saying(&json!({ "name": name }), &format!("{name} is removed.")));
        }
        ScheduleCommand::Pause { name } => engine.pause_schedule(&name, true, by).await?,
        ScheduleCommand::Resume { name } => engine.pause_schedule(&name, false, by).await?,
        ScheduleCommand::Add(args) => {
            let ScheduleArgs { name, operation, targets, cron, zone, jitter, if_missed, set } = *args;
            let zone = zone.unwrap_or_else(|| TimeZone::system().iana_name().unwrap_or("UTC").into());
            let new = NewSchedule {
                name,
                operation,
                select: targets.into(),
                inputs: plans::inputs(set)?,
                cron,
                zone,
                jitter,
                if_missed,
            };
            engine.save_schedule(new, by, ROLE).await?
        }
    };
    Ok(watching::schedule(&changed, serve::is_running(&app.folder)?))
}

pub async fn report(app: &App, ReportArgs { id, format }: ReportArgs, invocation: &Invocation) -> Result<Reply> {
    let id = match id {
        Some(id) => id.plan(app.engine.store()).await?,
        None => app.engine.latest_report().await?,
    };
    let (report, mut page) = (app.engine.estate_report(id).await?, Page::for_stdout());
    match format {
        _ if report.targets == 0 => {
            return Err(Failure::invalid(format!("{id} is no check or investigation, so it has no report")));
        }
        Some(ReportFormat::Markdown) => page = Page::file(report.markdown()),
        Some(ReportFormat::Csv) => page = Page::file(report.csv()),
        Some(ReportFormat::Json) => page = Page::file(format!("{:#}\n", json!(report))),
        None => estate::report(&mut page, &report, invocation),
    }
    Ok(Reply::new(&report, page))
}

pub async fn mute(app: &App, command: MuteCommand) -> Result<Reply> {
    match command {
        MuteCommand::List => Ok(watching::mutes(&app.engine.store().mutes().await?)),
        MuteCommand::Add { problem, site, host, reason, time } => {
            Ok(watching::mute(&app.engine.mute(&problem, Select::of(site, host), reason, &time, &app.user).await?))
        }
        MuteCommand::Remove { id } => {
            app.engine.store().remove_mute(id, &app.user).await?;
            Ok(Reply::saying(&json!({ "id": id }), &format!("{id} has ended.")))
        }
    }
}

pub async fn notification(app: &App, command: NotificationCommand, options: &Options) -> Result<Reply> {
    if let NotificationCommand::List = command {
        return Ok(watching::notifications(
            &app.engine.store().notifications(Filter::default().newest(LATEST_NOTIFICATIONS)).await?,
        ));
    }
    let channels = services::channels(&options.settings, &app.secrets, &serve::usual_site(&options.settings)?)?;
    if channels.is_empty() {
        return Err(Failure::invalid("no channel is configured; set `webhook.url`, or the keys under `mail`"));
    }
    let (title, about) = ("This is a test".into(), format!("sent by {}", app.user));
    let (message, mut results, mut page) =
        (Message { title, about, lines: Vec::new(), path: "/".into() }, Vec::new(), Page::for_stdout());
    for channel in channels {
        let error = channel.send(&format!("test.{}", app.engine.clock().now().as_millisecond()), &message).await.err();
        page.paragraph(&format!("{}: ", channel.name()), error.as_deref().unwrap_or("sent"));
        results.push(json!({ "channel": channel.name(), "error": error }));
    }
    let status = if results.iter().all(|result| result["error"].is_null()) { Status::Done } else { Status::Failed };
    Ok(Reply::new(&results, page).with_status(status))
}
