//! Tries one skill by itself, on a host or on a recording.

use std::sync::Arc;

use serde_json::{Map, Value};
use wpdoctor_core::Select;
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::{Error, Replay, Request};

use super::follow::follow;
use super::plans::inputs;
use crate::cli::{Options, SkillArgs};
use crate::eval::{Cases, Stage};
use crate::failure::{Failure, Result};
use crate::show::{Reply, skills};
use crate::wiring::{App, bundle_for, user};

pub async fn run(options: &Options, args: SkillArgs) -> Result<Reply> {
    let inputs = inputs(args.set)?;
    let Some(name) = args.case else {
        let app = App::open(options).await?;
        check(&app.engine.bundle(), &args.skill, &inputs)?;
        let request = Request { inputs, ..Request::new(&args.skill, Select::of(args.site, args.host), &app.user) };
        let plan = app.engine.start_skill(request, &[]).await?;
        follow(&app, plan).await?;
        return Ok(skills::trial(&app.engine.report(plan).await?));
    };
    let (bundle, cases) = (Arc::new(bundle_for(options).await?), Cases::load(options.bundle.as_deref())?);
    check(&bundle, &args.skill, &inputs)?;
    let case = cases.named(&[name])?[0];
    let (recording, run) = (cases.recording(case)?, &case.run);
    let stage = Stage::replaying(bundle.clone(), &recording, Arc::new(Replay::new(&recording))).await?;
    // With the case's own inputs and discoveries, the skill asks what it asked then.
    let operation = bundle.operation(&run.operation).map_err(Error::from)?;
    let mut recorded = bundle.inputs(operation, run.set.clone()).map_err(Error::from)?;
    recorded.extend(inputs);
    let request = Request::new(&args.skill, Select::of(args.site.or(run.site.clone()), None), &user());
    let request = Request { inputs: recorded, run: Some(recording.run), ..request };
    let plan = stage.engine.start_skill(request, &operation.discover).await?;
    stage.engine.drive(plan).await?;
    Ok(skills::trial(&stage.engine.report(plan).await?))
}

fn check(bundle: &Bundle, skill: &str, inputs: &Map<String, Value>) -> Result<()> {
    let skill = bundle.skill(skill).map_err(Error::from)?;
    inputs.iter().try_for_each(|(name, input)| {
        bundle
            .check_skill_input(skill, name, input)
            .map_err(|reason| Failure::invalid(format!("--set {name}: {reason}")))
    })
}
