//! Evals: incidents with known answers, replayed from their recordings or run on a lab host.

mod case;
mod crash;
mod disguise;
mod expect;
mod judgements;
mod lab;
mod mutate;
mod past;
mod record;
mod replaying;
mod score;
mod stage;

use std::path::Path;
use std::sync::Arc;

pub use case::{Case, Cases};
pub use past::{Replayed, Sameness, replay_past};
pub use stage::Stage;
use wpdoctor_core::some_of;
use wpdoctor_playbook::Bundle;
use wpdoctor_runtime::Recording;

use self::case::RecordingFile;
use self::crash::Harness;
use self::lab::LabHost;
use self::replaying::{accept, in_parallel, replay};
use self::score::{Measure, Score, Verdict};
use crate::cli::{EvalArgs, EvalCommand, Options};
use crate::failure::{Failure, Result};
use crate::files::load_bundle;
use crate::outside::Names;
use crate::show::{Page, Reply, Status};

pub async fn run(options: &Options, args: EvalArgs) -> Result<Reply> {
    if let Some(EvalCommand::Record { id, name }) = args.command {
        return record::run(options, id, name).await;
    }
    let folder = options.bundle.as_deref();
    let (bundle, cases) = (load_bundle(folder)?, Arc::new(Cases::load(folder)?));
    let bundle = Arc::new(if args.crash { crash::without_clocks(bundle) } else { bundle });
    if args.mutate {
        return mutate::run(bundle, &cases, &args.cases, args.only.as_deref(), folder).await;
    }
    if (args.record || args.accept) && folder.is_none() {
        return Err(Failure::invalid("this needs --bundle DIR, the folder to save the recordings in"));
    }
    let (mut verdicts, mut page) = (Vec::new(), Page::for_stdout());
    let mut harness = Harness::new(args.seed);
    let mut chosen = cases.named(&args.cases)?;
    if args.crash && args.cases.is_empty() {
        chosen = crash::one_of_each_change(&bundle, &cases, chosen);
    }
    let replays = chosen.iter().filter(|_| !args.live && !args.crash).map(|case| {
        let (bundle, case, cases) = (bundle.clone(), Arc::clone(case), cases.clone());
        let save_in = folder.filter(|_| args.accept && !cases.is_inherited(&case)).map(Path::to_owned);
        async move {
            let file = cases.recording_file(&case)?;
            match save_in {
                Some(folder) => accept(bundle, &case, file, &folder).await,
                None => replay(bundle, &case, &file).await,
            }
        }
    });
    let (mut replays, mut passed_over) = (in_parallel(replays).await.into_iter(), Vec::new());
    let seeds = if args.seeds.is_empty() { vec![None] } else { args.seeds.iter().copied().map(Some).collect() };
    for (seed, case) in seeds.into_iter().flat_map(|seed| chosen.iter().map(move |case| (seed, *case))) {
        let score = match replays.next() {
            Some(score) => score,
            None if args.crash => harness.run(bundle.clone(), case, &cases).await.map(Score::void),
            None => live(bundle.clone(), case, seed, &args, folder.filter(|_| args.record)).await,
        };
        let score = score.unwrap_or_else(|failure| Score::void(vec![failure.to_string()]));
        if score.is_incomplete && cases.is_inherited(case) && args.cases.is_empty() {
            passed_over.push(case.name.as_str());
            continue;
        }
        let (staged, passed) = (case.staged.is_some(), score.failures.is_empty());
        let verdict = Verdict { case: &case.name, seed, staged, passed, score };
        list(&mut page, &verdict);
        if args.live {
            list(&mut Page::for_stderr(), &verdict).tell();
        }
        verdicts.push(verdict);
    }
    if let Some(file) = &args.junit {
        let text = score::junit(&verdicts).map_err(|error| Failure::file(file, error))?;
        std::fs::write(file, text).map_err(|error| Failure::file(file, error))?;
    }
    if !args.crash {
        score::scoreboard(&mut page, &verdicts);
    }
    let passed = verdicts.iter().filter(|verdict| verdict.passed).count();
    let how = match (args.live, args.crash) {
        (true, _) => "live".into(),
        (_, true) => format!("in {} runs with faults, from the seed {}", harness.runs, args.seed),
        _ => "in replay".into(),
    };
    if verdicts.iter().any(|verdict| verdict.score.missed == [Measure::Drift].into()) {
        page.heading("If what is now judged differently is right, `--accept` records it.");
    }
    if !passed_over.is_empty() {
        let reason = "since the overlay reads something that was not recorded for them";
        page.heading(&format!("These default cases are left out, {reason}: {}.", some_of(passed_over)));
    }
    page.heading(&format!("{passed} of {} passed, {how}.", verdicts.len()));
    Ok(Reply::new(&verdicts, page).with_status(if passed == verdicts.len() { Status::Done } else { Status::Failed }))
}

fn list<'p>(page: &'p mut Page, verdict: &Verdict) -> &'p mut Page {
    page.line("", &format!("{}  {}", if verdict.passed { "ok    " } else { "FAILED" }, verdict.name()));
    verdict.score.failures.iter().fold(page, |page, failure| page.paragraph("        - ", failure))
}

async fn live(
    bundle: Arc<Bundle>,
    case: &Case,
    seed: Option<u32>,
    args: &EvalArgs,
    save_in: Option<&Path>,
) -> Result<Score> {
    let setup =
        case.lab.as_ref().ok_or_else(|| Failure::invalid("the case has no `lab`, so it can only be replayed"))?;
    let mut host = LabHost::up(&args.lab, setup, seed)?;
    args.access.and(args.access.max(setup.access)).map_or(Ok(()), |level| host.use_dispatcher(&bundle, level))?;
    let pages = (!case.expect.changes.is_empty()).then(|| host.pages()).transpose()?;
    let early = setup.added_during_fault.then(|| host.inject(setup)).transpose()?;
    let stage = Stage::live(bundle, host.access().await?).await?;
    let fault = early.map_or_else(|| host.inject(setup), Ok)?;
    let stage = stage.resolving(Names::only(fault["resolve"].as_str().unwrap_or_default())?)?;

    // The store keeps this only for a diagnosis.
    let inventory = stage.engine.store().resources(&stage.host).await?;
    let case = if seed.is_some() && !setup.bystander { &case.varied(&fault) } else { case };
    let (plan, mut score) = stage.score(case).await?;
    if let Some(before) = pages.filter(|_| !case.expect.changes.is_empty()) {
        for ((site, was), is) in before.iter().zip(host.pages()?.values()).filter(|((_, was), is)| was != is) {
            score.fail(Measure::Remediation, format!("after the remedy {site} answers {is}, and it answered {was}"));
        }
        if let Some(cause) = stage.remaining_cause(case, plan).await? {
            score.fail(Measure::Remediation, format!("after the remedy a second look still finds {cause}"));
        }
    }
    match save_in {
        _ if !score.failures.is_empty() => {
            let text = format!("The data folder of {} is kept: {}", case.name, stage.keep().display());
            Page::for_stderr().paragraph("", &text).tell();
        }
        Some(folder) => {
            let file = RecordingFile::new(fault, Recording { inventory, ..stage.engine.recording(plan).await? });
            for failure in accept(stage.engine.bundle(), case, file, folder).await?.failures {
                score.fail(Measure::Evidence, format!("in the replay of this run: {failure}"));
            }
        }
        None => {}
    }
    Ok(score)
}
