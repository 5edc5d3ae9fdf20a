//! Replays a case that makes a change over and over, with a fault at another step each time.

mod faults;
mod host;
mod trial;

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::Arc;

use fastrand::Rng;
use futures::{StreamExt, TryStreamExt};
use wpdoctor_playbook::Bundle;
use wpdoctor_playbook::syntax::Operation;
use wpdoctor_runtime::Replay;

use self::faults::{Fault, Saboteur};
use self::host::{CountingHost, Script};
use self::trial::Until;
use super::case::Case;
use super::{Cases, Stage};
use crate::failure::{Failure, Result};

/// What went wrong in a trial, and the faults that led to it.
type Wrong = (String, String);

pub struct Harness {
    pub runs: usize,
    seed: u64,
    /// The operations whose way up to an approval has been struck already. It differs little between cases.
    investigated: HashSet<String>,
    forgets: bool,
    /// Without this, each case is only played with no fault.
    strikes: bool,
}

/// A stretch of a case, from a state of the data that each of its trials copies.
#[derive(Clone)]
struct Leg {
    case: Arc<Case>,
    script: Arc<Script>,
    from: Arc<Stage>,
    last_call_fails: bool,
    forgets: bool,
}

/// Time stands still between a change's calls here, so a recorded reading of a host's clock would make it seem wrong.
pub fn without_clocks(mut bundle: Bundle) -> Bundle {
    bundle.adapters.values_mut().flat_map(|adapter| &mut adapter.discover).for_each(|discovery| discovery.clock = None);
    bundle
}

/// Cases that make the same calls would give the same trials, and the shortest gives them soonest.
pub fn one_of_each_change<'c>(bundle: &Bundle, cases: &Cases, mut all: Vec<&'c Arc<Case>>) -> Vec<&'c Arc<Case>> {
    all.sort_by_key(|case| cases.recording_bytes(case));
    // The host has no answers for what is read once a change has ended, or after an undo.
    let reads_later = |operation: &Operation| {
        !operation.rediscover.is_empty() || operation.change.iter().any(|change| !change.after_undo.is_empty())
    };
    all.retain(|case| !case.expect.remedy.iter().filter_map(|name| bundle.operations.get(name)).any(reads_later));
    let mut seen = HashSet::new();
    all.retain(|case| !case.expect.changes.is_empty() && seen.insert(&case.expect.changes));
    all
}

impl Harness {
    pub fn new(seed: u64) -> Self {
        Self { runs: 0, seed, investigated: HashSet::new(), forgets: false, strikes: true }
    }

    pub async fn run(&mut self, bundle: Arc<Bundle>, case: &Arc<Case>, cases: &Cases) -> Result<Vec<String>> {
        let recording = cases.recording(case)?;
        let stage = async || {
            Stage::replaying_in(
                wpdoctor_store::Opening::Alone,
                bundle.clone(),
                &recording,
                Arc::new(Replay::new(&recording)),
            )
            .await
        };
        let plain = stage().await?;
        let report = plain.engine.report(plain.play(case).await?.0).await?;
        let change = report.changes.first().filter(|_| !case.expect.changes.is_empty());
        let change = change.ok_or_else(|| Failure::invalid("the case makes no change"))?;
        let script = Arc::new(Script::new(&recording, plain.engine.store().journal(change.task).await?.calls));

        let (from, forgets) = (Arc::new(stage().await?), self.forgets);
        let mut leg = Leg { case: case.clone(), script, from, last_call_fails: false, forgets };
        let mut failures = Vec::new();
        if case.approve {
            let (waiting, host) = leg.play(Saboteur::default(), Until::Approval).await?;
            if self.investigated.insert(case.run.operation.clone()) {
                let faults = host.saboteur.state().course.faults();
                failures.extend(self.strike(&leg, faults).await?);
            }
            leg.from = waiting.into();
        }
        for last_call_fails in [false, true] {
            let leg = Leg { last_call_fails, ..leg.clone() };
            let (ended, host) = leg.play(Saboteur::default(), Until::End).await?;
            let wrongs = trial::judge(&ended, &host, &leg.script).await?;
            if !wrongs.is_empty() {
                return Ok(wrongs.into_iter().map(|wrong| format!("with no fault: {wrong}")).collect());
            }
            let faults = host.saboteur.state().course.faults();
            failures.extend(self.strike(&leg, faults).await?);
        }
        let mut first = HashSet::new();
        failures.retain(|(wrong, _)| first.insert(wrong.clone()));
        Ok(failures.into_iter().map(|(wrong, faults)| format!("first after {faults}: {wrong}")).collect())
    }

    /// In half of the trials a second fault follows the first.
    async fn strike(&mut self, leg: &Leg, mut faults: Vec<Fault>) -> Result<Vec<Wrong>> {
        faults.retain(|_| self.strikes);
        self.runs += faults.len();
        let (mut dice, cores) =
            (Rng::with_seed(self.seed), std::thread::available_parallelism().map_or(1, NonZero::get));
        let trials = faults.into_iter().map(|fault| {
            let saboteur = Saboteur::new(fault, dice.bool().then(|| dice.fork()));
            tokio::spawn(leg.clone().trial(saboteur))
        });
        let outcomes = futures::stream::iter(trials).buffered(cores * 2);
        outcomes.map(|joined| joined.map_err(|error| Failure::failed(error.to_string()))?).try_concat().await
    }
}

impl Leg {
    async fn play(&self, saboteur: Saboteur, until: Until) -> Result<(Stage, Arc<CountingHost>)> {
        let host = Arc::new(CountingHost::new(self.script.clone(), saboteur));
        host.ledger().last_call_fails = self.last_call_fails;
        host.ledger().forgets = self.forgets;
        Ok((trial::play(&self.from, &host, &self.case, until).await?, host))
    }

    async fn trial(self, saboteur: Saboteur) -> Result<Vec<Wrong>> {
        let (stage, host) = self.play(saboteur, Until::End).await?;
        let mut wrongs = trial::judge(&stage, &host, &self.script).await?;
        let struck = host.saboteur.state().struck.clone();
        wrongs.extend(struck.is_empty().then(|| "its fault never struck".into()));
        let variant = if self.last_call_fails { ", where the last call fails" } else { "" };
        Ok(wrongs.into_iter().map(|wrong| (wrong, format!("{struck:?}{variant}"))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn default_bundle() -> (Arc<Bundle>, Cases) {
        (without_clocks(crate::files::load_bundle(None).unwrap()).into(), Cases::load(None).unwrap())
    }

    /// Striking them all takes minutes, so this is what shows that the harness has kept up with the bundle.
    #[tokio::test(flavor = "multi_thread")]
    async fn every_change_passes_with_no_fault() {
        let ((bundle, cases), mut harness) = (default_bundle(), Harness { strikes: false, ..Harness::new(7) });
        for case in one_of_each_change(&bundle, &cases, cases.named(&[]).unwrap()) {
            assert_eq!(harness.run(bundle.clone(), case, &cases).await.unwrap(), [""; 0], "{}", case.name);
        }
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_blind_retry_is_caught() {
        let (bundle, cases) = default_bundle();
        let case = cases.named(&["fpm-socket-mismatch-stale-socket".into()]).unwrap()[0];
        let mut harness =
            Harness { forgets: true, investigated: [case.run.operation.clone()].into(), ..Harness::new(7) };
        let failures = harness.run(bundle, case, &cases).await.unwrap();
        assert!(failures.iter().any(|wrong| wrong.contains("web.reload ran again")), "{failures:#?}");
    }
}
