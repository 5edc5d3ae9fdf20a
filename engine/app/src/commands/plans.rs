//! Starts, steers and decides on plans, and shows them.

use serde_json::{Map, Value};
use wpdoctor_core::{Filter, IncidentId, Order, PlanId, PlanStatus, TaskId, UserRole};
use wpdoctor_runtime::Request;

use super::follow::follow;
use crate::cli::{DecideArgs, Named, RunArgs};
use crate::failure::{Failure, Result};
use crate::show::narration::{self, MANY, Narrator};
use crate::show::{self, Invocation, Page, Reply, lists, report};
use crate::wiring::App;

/// Whoever can write to the data folder could make themselves one.
pub const ROLE: UserRole = UserRole::Admin;

pub async fn run(app: &App, args: RunArgs, invocation: &Invocation) -> Result<Reply> {
    let inputs = inputs(args.set)?;
    let select = args.targets.into();
    let (request, priority, dry_run) = (Request::new(&args.operation, select, &app.user), args.priority, args.dry_run);
    let plan = app.engine.start(Request { inputs, priority, dry_run, role: ROLE, ..request }).await?;
    finish(app, Narrator::from_start(&app.engine, plan), invocation).await
}

pub fn inputs(set: Vec<(String, String)>) -> Result<Map<String, Value>> {
    let mut inputs = Map::new();
    for (name, value) in set {
        if inputs.insert(name.clone(), value.clone().into()).is_some_and(|earlier| earlier != value) {
            return Err(Failure::invalid(format!("--set {name} is given twice, with different values")));
        }
    }
    Ok(inputs)
}

pub async fn roll_back(app: &App, id: PlanId, invocation: &Invocation) -> Result<Reply> {
    let plan = app.engine.roll_back(id, &app.user, ROLE).await?;
    finish(app, Narrator::from_start(&app.engine, plan), invocation).await
}

pub async fn recheck(app: &App, id: IncidentId, invocation: &Invocation) -> Result<Reply> {
    let plan = app.engine.recheck(id, &app.user).await?;
    finish(app, Narrator::from_start(&app.engine, plan), invocation).await
}

pub async fn wait(app: &App, plan: PlanId, invocation: &Invocation) -> Result<Reply> {
    finish(app, Narrator::from_now(&app.engine, plan).await?, invocation).await
}

pub async fn approve(app: &App, DecideArgs { id, comment }: DecideArgs, invocation: &Invocation) -> Result<Reply> {
    let narrator = Narrator::from_now(&app.engine, app.engine.store().approval(id).await?.workplan).await?;
    app.engine.approve(id, &app.user, ROLE, comment).await?;
    finish(app, narrator, invocation).await
}

pub async fn deny(app: &App, DecideArgs { id, comment }: DecideArgs) -> Result<Reply> {
    let plan = app.engine.deny(id, &app.user, comment).await?;
    Ok(Reply::saying(&app.engine.report(plan).await?, &format!("{id} is denied. Nothing was changed.")))
}

pub async fn resume(app: &App, plan: PlanId, invocation: &Invocation) -> Result<Reply> {
    let narrator = Narrator::from_now(&app.engine, plan).await?;
    app.engine.steer(Order::Resume(plan), &app.user).await?;
    finish(app, narrator, invocation).await
}

pub async fn retry(app: &App, task: TaskId, invocation: &Invocation) -> Result<Reply> {
    let narrator = Narrator::from_now(&app.engine, app.engine.store().task(task).await?.plan).await?;
    app.engine.steer(Order::RetryTask(task), &app.user).await?;
    finish(app, narrator, invocation).await
}

/// For an order that starts no work.
pub async fn steer(app: &App, order: Order, done: &str, invocation: &Invocation) -> Result<Reply> {
    let plan = app.engine.steer(order, &app.user).await?;
    app.folder.nudge(None);
    let (report, mut page) = (app.engine.report(plan).await?, Page::for_stdout());
    report::status(page.paragraph("", done), &report, invocation);
    Ok(Reply::new(&report, page))
}

pub async fn show(app: &App, plan: PlanId, invocation: &Invocation) -> Result<Reply> {
    let (report, mut page) = (app.engine.report(plan).await?, Page::for_stdout());
    page.heading(&format!("{plan}: {}", report.workplan.spec.title)).gap();
    show::tasks::table(&mut page, &report.tasks);
    report::results(&mut page, &report, invocation);
    Ok(Reply::new(&report, page))
}

pub async fn show_task(app: &App, id: TaskId) -> Result<Reply> {
    let (store, own) = (app.engine.store(), Filter { task: Some(id), ..Filter::default() });
    Ok(show::tasks::history(&store.task(id).await?, &store.activity(own).await?))
}

pub async fn show_incident(app: &App, id: IncidentId, invocation: &Invocation) -> Result<Reply> {
    let (store, own) = (app.engine.store(), Filter { incident: Some(id), ..Filter::default() });
    let incident = store.incident(id).await?;
    let (report, mut page) = (app.engine.report(incident.workplan).await?, Page::for_stdout());
    page.heading(&format!("{id}: {}", incident.title)).gap();
    narration::story(&mut page, &store.activity(own).await?);
    report::results(&mut page, &report, invocation);
    Ok(Reply::new(&report, page))
}

pub async fn explain(app: &App, id: Named) -> Result<Reply> {
    let plan = id.plan(app.engine.store()).await?;
    Ok(show::skills::reasoning(&app.engine.report(plan).await?))
}

pub async fn finish(app: &App, mut narrator: Narrator<'_>, invocation: &Invocation) -> Result<Reply> {
    let plan = narrator.plan;
    narrator.during(follow(app, plan)).await?.map_err(|failure| {
        Failure::failed(format!(
            "{failure}. To carry on: {}",
            invocation.command(["workplan", "wait", &plan.to_string()])
        ))
    })?;
    // The plan's results matter more than this upkeep, which is done again the next time.
    super::memory::tend(app).await.ok();
    Page::for_stderr().line("", "").tell();
    if !invocation.wants_json && app.engine.store().checkups(plan).await?.len() > MANY {
        return summarize(app, plan, invocation).await;
    }
    let (report, mut page) = (app.engine.report(plan).await?, Page::for_stdout());
    if report.is_discovery() {
        let mut sites = app.engine.sites().await?;
        sites.retain(|site| report.tasks.iter().any(|task| task.spec.target.host == site.host));
        show::tasks::table(&mut page, &report.tasks);
        page.gap().table(lists::SITE_COLUMNS, sites.iter().map(lists::site_row));
    }
    report::results(&mut page, &report, invocation);
    Ok(Reply::new(&report, page).with_status(report.workplan.status.into()))
}

async fn summarize(app: &App, plan: PlanId, invocation: &Invocation) -> Result<Reply> {
    let (report, mut page) = (app.engine.estate_report(plan).await?, Page::for_stdout());
    show::estate::report(&mut page, &report, invocation);
    page.gap().line("", &format!("{plan}: {}", report.workplan.status));
    if report.workplan.status == PlanStatus::Waiting {
        page.paragraph("  ", "For the fixes that wait:").line("    ", &invocation.command(["approval", "list"]));
    }
    Ok(Reply::new(&(), page).with_status(report.workplan.status.into()))
}
