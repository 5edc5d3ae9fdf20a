//! Replays the bundle's demonstration case through the real engine, and tells its story. On a terminal, the
//! visitor approves the repair in a browser.

use std::io::IsTerminal;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::watch;
use wpdoctor_core::PlanId;
use wpdoctor_runtime::{Duty, Engine, Replay};
use wpdoctor_web::{Settings, SignIn};

use crate::cli::Options;
use crate::eval::{Cases, Stage};
use crate::failure::{Failure, Result};
use crate::files::load_bundle;
use crate::show::narration::Narrator;
use crate::show::{Invocation, Page, Reply, Status, report};
use crate::signals::Signals;

const INTRODUCTION: &str = "This is a replay. The answers come from a recording of a real lab host; the planning, \
    diagnosis, policy and validation run now. No server is contacted, and the data folder is thrown away.";

/// Slow enough for the repair to be watched.
const PACE: Duration = Duration::from_millis(250);

pub async fn run(options: &Options) -> Result<Reply> {
    let folder = options.bundle.as_deref();
    let (bundle, cases) = (Arc::new(load_bundle(folder)?), Cases::load(folder)?);
    let case =
        cases.all.iter().find(|case| case.demo).ok_or_else(|| Failure::invalid("no eval case has `demo: true`"))?;
    let recording = cases.recording(case)?;
    let player = Arc::new(Replay::new(&recording));
    let stage = Stage::replaying(bundle, &recording, player.clone()).await?;
    Page::for_stderr().paragraph("", INTRODUCTION).gap().tell();

    let (engine, plan) = (&stage.engine, stage.start(case).await?);
    let mut narrator = Narrator::from_start(engine, plan);
    narrator.during(engine.drive(plan)).await??;
    Page::for_stderr().line("", "").tell();
    let mut page = Page::for_stderr();
    report::results(&mut page, &engine.report(plan).await?, &Invocation::default());
    page.gap().tell();
    let has_visitor = std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !options.json;
    if has_visitor {
        player.slow_down(PACE);
        narrator.during(serve(engine, plan)).await??;
    } else if case.approve {
        Page::for_stderr()
            .paragraph("", "WPDoctor waits here for a person. The replay now gives the approval.")
            .gap()
            .tell();
        stage.approve(plan).await?;
        narrator.during(engine.drive(plan)).await??;
    }

    let report = engine.report(plan).await?;
    let mut page = Page::for_stdout();
    page.line("", "")
        .paragraph("", "That was a replay. To diagnose a server of your own, which changes nothing there:");
    page.line("  ", "wpdoctor diagnose https://example.com --ssh USER@ADDRESS");
    let mut document = json!(report);
    document["replay"] = true.into();
    Ok(Reply::new(&document, page).with_status(if has_visitor { Status::Done } else { report.workplan.status.into() }))
}

/// Until Ctrl-C.
async fn serve(engine: &Arc<Engine>, plan: PlanId) -> Result<()> {
    let unusable = |error| Failure::failed(format!("can't listen on loopback: {error}"));
    let (listener, mut signals) =
        (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(unusable)?, Signals::catch()?);
    let path = engine.store().plan(plan).await?.incident.map_or(String::new(), |id| format!("incidents/{id}"));
    Page::for_stderr()
        .paragraph(
            "",
            "WPDoctor waits here for a person. Open the incident, and decide on its fix. Ctrl-C ends the demo.",
        )
        .line("  ", &format!("http://{}/{path}", listener.local_addr().map_err(unusable)?))
        .gap()
        .tell();
    let settings = Settings { sign_in: SignIn::Bypassed, public_url: None, invitation: None, is_replay: true };
    let ((_open, closing), duty) = (watch::channel(false), Duty::to_all());
    tokio::select! {
        () = wpdoctor_web::serve(listener, engine.clone(), settings, closing) => Ok(()),
        outcome = engine.work(&duty) => Ok(outcome?),
        () = signals.next() => Ok(()),
    }
}
