//! Replays the bundle's demonstration case through the real engine, and tells its story.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use wpdoctor_runtime::Replay;

use crate::eval::{Cases, Stage};
use crate::failure::{Failure, Result};
use crate::files::load_bundle;
use crate::show::narration::Narrator;
use crate::show::{Invocation, Page, Reply, report};

const INTRODUCTION: &str = "This is a replay. The answers come from a recording of a real lab host; the planning, \
    diagnosis, policy and validation run now. No server is contacted, and the data folder is thrown away.";

pub async fn run(folder: Option<&Path>) -> Result<Reply> {
    let (bundle, cases) = (Arc::new(load_bundle(folder)?), Cases::load(folder)?);
    let case =
        cases.all.iter().find(|case| case.demo).ok_or_else(|| Failure::invalid("no eval case has `demo: true`"))?;
    let recording = cases.recording(case)?;
    let stage = Stage::replaying(bundle, &recording, Arc::new(Replay::new(&recording))).await?;
    Page::for_stderr().paragraph("", INTRODUCTION).gap().tell();

    let (engine, plan) = (&stage.engine, stage.start(case).await?);
    let mut narrator = Narrator::from_start(engine, plan);
    narrator.during(engine.drive(plan)).await??;
    Page::for_stderr().line("", "").tell();
    let mut page = Page::for_stderr();
    report::results(&mut page, &engine.report(plan).await?, &Invocation::default());
    page.gap().tell();
    if case.approve {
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
    page.line("  ", "wpdoctor host add web1 USER@ADDRESS");
    page.line("  ", &format!("wpdoctor run {} --site DOMAIN", case.run.operation));
    let mut document = json!(report);
    document["replay"] = true.into();
    Ok(Reply::new(&document, page).with_status(report.workplan.status.into()))
}
