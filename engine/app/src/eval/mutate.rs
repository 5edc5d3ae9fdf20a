//! Breaks the bundle's conditions and thresholds one at a time, and lists those that no case notices.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde_json::json;
use wpdoctor_core::count;
use wpdoctor_playbook::{Bundle, Mutation, Mutator};

use super::case::{Case, Cases, RecordingFile};
use super::replaying::{in_parallel, replay};
use crate::failure::{Failure, Result};
use crate::files::path_shown;
use crate::show::{Page, Reply};

#[derive(Serialize)]
struct Trial {
    #[serde(flatten)]
    mutation: Mutation,
    loads: bool,
    /// The first case that failed on answers that it has.
    caught_by: Option<String>,
    /// The cases that failed only with a call that their recording lacks, which proves nothing.
    unanswered: usize,
}

struct Witness {
    case: Arc<Case>,
    recording: RecordingFile,
    tools: HashSet<String>,
}

struct Bench {
    bundle: Arc<Bundle>,
    mutator: Mutator,
    /// One that has just caught something comes first, since neighbouring mutations tend to show in the same case.
    witnesses: Mutex<Vec<Arc<Witness>>>,
}

pub async fn run(
    bundle: Arc<Bundle>,
    cases: &Cases,
    names: &[String],
    only: Option<&str>,
    folder: Option<&Path>,
) -> Result<Reply> {
    let mut witnesses = Vec::new();
    for case in cases.named(names)? {
        let recording = cases.recording_file(case)?;
        let score = replay(bundle.clone(), case, &recording).await?;
        if score.failures.is_empty() {
            let tools = recording.recording.exchanges.iter().map(|exchange| exchange.question.tool.clone()).collect();
            witnesses.push(Arc::new(Witness { case: case.clone(), recording, tools }));
        } else if !(score.is_incomplete && cases.is_inherited(case)) {
            return Err(Failure::failed(format!("{} fails with nothing broken; `wpdoctor eval` says why", case.name)));
        }
    }
    let mutator = Mutator::new(&bundle);
    let mut mutations = mutator.mutations();
    mutations.retain(|mutation| only.is_none_or(|part| mutation.file.contains(part)));
    let (total, cases) = (mutations.len(), count(witnesses.len(), "case"));
    Page::for_stderr().paragraph("", &format!("Trying {} against {cases}.", count(total, "mutation"))).tell();
    let bench = Arc::new(Bench { bundle, mutator, witnesses: witnesses.into() });
    let trials = in_parallel(mutations.into_iter().enumerate().map(|(done, mutation)| {
        if done > 0 && done % 100 == 0 {
            Page::for_stderr().paragraph("", &format!("{done} of {total}")).tell();
        }
        bench.clone().try_one(mutation)
    }));
    let mut trials = trials.await;
    trials.iter_mut().for_each(|trial| trial.mutation.file = path_shown(&trial.mutation.file, folder));
    Ok(report(&trials))
}

impl Bench {
    async fn try_one(self: Arc<Self>, mutation: Mutation) -> Trial {
        let broken = self.mutator.apply(&mutation).ok().map(Arc::new);
        let mut trial = Trial { mutation, loads: broken.is_some(), caught_by: None, unanswered: 0 };
        let (Some(broken), lock) = (broken, || self.witnesses.lock().unwrap_or_else(PoisonError::into_inner)) else {
            return trial;
        };
        let mut witnesses =
            Vec::from_iter(lock().iter().filter(|witness| self.could_notice(witness, &trial.mutation)).cloned());
        witnesses.sort_by_key(|witness| !self.is_about(witness, &trial.mutation));
        for witness in witnesses {
            match replay(broken.clone(), &witness.case, &witness.recording).await {
                Ok(score) if score.failures.is_empty() => {}
                Ok(score) if score.is_proven_wrong => {
                    lock().sort_by_key(|other| !Arc::ptr_eq(other, &witness));
                    return Trial { caught_by: Some(witness.case.name.clone()), ..trial };
                }
                _ => trial.unanswered += 1,
            }
        }
        trial
    }

    /// A case in which a finding fired is the likeliest to miss it.
    fn is_about(&self, witness: &Witness, Mutation { noun, name, key, .. }: &Mutation) -> bool {
        let own = key.strip_prefix("/findings/").and_then(|rest| rest.split('/').next());
        let skill = self.bundle.skills.get(name).filter(|_| *noun == "skill");
        let is_own = |id: &str| own.map_or(skill.is_some_and(|skill| skill.findings.contains_key(id)), |own| own == id);
        let fired = witness.recording.judgements.iter().filter(|(_, outcome)| outcome.starts_with("fired"));
        fired.filter_map(|(what, _)| what.split(' ').next()).any(is_own)
    }

    /// It only saves time: a case that is passed over can't be counted as a catch.
    fn could_notice(&self, Witness { case, tools, .. }: &Witness, Mutation { noun, name, .. }: &Mutation) -> bool {
        match *noun {
            "operation" => {
                case.run.operation == *name
                    || case.expect.remedy.as_ref().is_some_and(|remedy| {
                        remedy == name
                            || self.bundle.operations.get(remedy).is_some_and(|own| own.like.as_ref() == Some(name))
                    })
            }
            "cause" => case.expect.causes().any(|cause| cause == name),
            "skill" => {
                let mut own = self.bundle.skills[name].steps.values().map(|step| &step.uses);
                own.len() == 0 || own.any(|used| tools.contains(used) || self.bundle.skills.contains_key(used))
            }
            _ => true,
        }
    }
}

fn report(trials: &[Trial]) -> Reply {
    let (loaded, mut page) = (Vec::from_iter(trials.iter().filter(|trial| trial.loads)), Page::for_stdout());
    let unnoticed = Vec::from_iter(loaded.iter().filter(|trial| trial.caught_by.is_none()));
    for Trial { mutation: Mutation { file, line, key, was, now, .. }, unanswered, .. } in &unnoticed {
        page.line("", &format!("{file}:{line}: {}", key[1..].replace('/', ".")));
        page.paragraph(
            "    ",
            &if now.starts_with("not (") { now.clone() } else { format!("{now}, in place of {was}") },
        );
        if *unanswered > 0 {
            page.paragraph(
                "    ",
                &format!("In {}, this asks for something that was not recorded.", count(*unanswered, "case")),
            );
        }
    }
    let (caught, all, refused) = (loaded.len() - unnoticed.len(), loaded.len(), trials.len() - loaded.len());
    let share = (caught * 100).checked_div(all).unwrap_or(0);
    page.heading(&format!(
        "The cases catch {caught} of the {all} mutations that load ({share}%). {refused} more did not load."
    ));
    Reply::new(&json!({ "caught": caught, "loaded": all, "mutations": trials }), page)
}
