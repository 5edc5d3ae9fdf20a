//! Starts, follows, decides on and shows plans.

use serde_json::Map;
use wpdoctor_core::{IncidentId, PlanId};
use wpdoctor_runtime::{Request, Select};

use crate::cli::{DecideArgs, RunArgs};
use crate::failure::{Failure, Result};
use crate::show::narration::{self, Narrator};
use crate::show::{Invocation, Page, Reply, lists, report};
use crate::wiring::App;

pub async fn run(app: &App, args: RunArgs, invocation: &Invocation) -> Result<Reply> {
    let select = match (args.site, args.host) {
        (Some(domain), host) => Select::Site { domain, host },
        (None, Some(host)) => Select::Host(host),
        (None, None) => Select::All,
    };
    let mut inputs = Map::new();
    for (name, value) in args.set {
        if inputs.insert(name.clone(), value.clone().into()).is_some_and(|earlier| earlier != value) {
            return Err(Failure::invalid(format!("--set {name} is given twice, with different values")));
        }
    }
    let _turn = app.take_turn().await?;
    let request = Request { operation: args.operation, select, inputs, by: app.user.clone(), run: None };
    let plan = app.engine.start(request).await?;
    finish(app, Narrator::from_start(&app.engine, plan), plan, invocation).await
}

pub async fn wait(app: &App, plan: PlanId, invocation: &Invocation) -> Result<Reply> {
    let mut narrator = Narrator::from_now(&app.engine, plan).await?;
    let has_ended = app.engine.store().plan(plan).await?.status.has_ended();
    let _turn = if has_ended { None } else { Some(narrator.during(app.take_turn()).await??) };
    finish(app, narrator, plan, invocation).await
}

pub async fn approve(app: &App, DecideArgs { id, comment }: DecideArgs, invocation: &Invocation) -> Result<Reply> {
    let _turn = app.take_turn().await?;
    let plan = app.engine.store().approval(id).await?.workplan;
    let narrator = Narrator::from_now(&app.engine, plan).await?;
    app.engine.approve(id, &app.user, comment).await?;
    finish(app, narrator, plan, invocation).await
}

pub async fn deny(app: &App, DecideArgs { id, comment }: DecideArgs) -> Result<Reply> {
    let plan = app.engine.deny(id, &app.user, comment).await?;
    Ok(Reply::saying(&app.engine.report(plan).await?, &format!("{id} is denied. Nothing was changed.")))
}

pub async fn cancel(app: &App, plan: PlanId) -> Result<Reply> {
    let _turn = app.take_turn().await?;
    app.engine.cancel(plan, &app.user).await?;
    Ok(Reply::saying(&app.engine.report(plan).await?, &format!("{plan} is cancelled.")))
}

pub async fn show(app: &App, plan: PlanId, invocation: &Invocation) -> Result<Reply> {
    let (report, mut page) = (app.engine.report(plan).await?, Page::for_stdout());
    page.heading(&format!("{plan}: {}", report.workplan.spec.title)).gap();
    report::tasks(&mut page, &report.tasks);
    report::results(&mut page, &report, invocation);
    Ok(Reply::new(&report, page))
}

pub async fn show_incident(app: &App, id: IncidentId, invocation: &Invocation) -> Result<Reply> {
    let incident = app.engine.store().incident(id).await?;
    let (report, mut page) = (app.engine.report(incident.workplan).await?, Page::for_stdout());
    page.heading(&format!("{id}: {}", incident.title)).gap();
    narration::story(&mut page, &app.engine.store().activity(incident.workplan, 0).await?);
    report::results(&mut page, &report, invocation);
    Ok(Reply::new(&report, page))
}

async fn finish(app: &App, mut narrator: Narrator<'_>, plan: PlanId, invocation: &Invocation) -> Result<Reply> {
    narrator.drive().await?;
    Page::for_stderr().line("", "").tell();
    let (report, mut page) = (app.engine.report(plan).await?, Page::for_stdout());
    if report.is_discovery() {
        let mut sites = app.engine.sites().await?;
        sites.retain(|site| report.tasks.iter().any(|task| task.spec.target.host == site.host));
        report::tasks(&mut page, &report.tasks);
        page.gap().table(lists::SITE_COLUMNS, sites.iter().map(lists::site_row));
    }
    report::results(&mut page, &report, invocation);
    Ok(Reply::new(&report, page).with_status(report.workplan.status.into()))
}
