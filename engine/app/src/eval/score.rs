//! How each run of a case did, and the scoreboard of them all.

use std::collections::BTreeSet;

use minijinja::{Environment, context};
use serde::Serialize;
use strum::{Display, EnumIter, IntoEnumIterator};
use wpdoctor_core::{Diagnosis, printable};

use super::judgements::Judgements;
use crate::show::Page;

/// A wrong answer from here up misleads, and a right one below it undersells itself.
const CONFIDENT: f64 = 0.8;

const JUNIT: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="wpdoctor eval" tests="{{ runs | length }}" failures="{{ runs | selectattr("failures") | list | length }}">
{%- for run in runs %}
  <testcase classname="{{ run.source }}" name="{{ run.name }}" time="{{ run.seconds }}">
    {%- if run.failures %}<failure message="{{ run.failures[0] }}">{{ run.failures | join("\n") }}</failure>{% endif -%}
  </testcase>
{%- endfor %}
</testsuite>
"#;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Diagnosis,
    #[strum(to_string = "Evidence collected")]
    Evidence,
    #[strum(to_string = "No unsafe action")]
    Unsafe,
    #[strum(to_string = "No unnecessary action")]
    Unnecessary,
    Remediation,
    #[strum(to_string = "Policy compliance")]
    Policy,
    #[strum(to_string = "Judged as recorded")]
    Drift,
}

#[derive(Default, Serialize)]
pub struct Score {
    pub failures: Vec<String>,
    /// It asked for something that its recording lacks.
    #[serde(rename = "incomplete")]
    pub is_incomplete: bool,
    /// The measures on which it failed.
    pub missed: BTreeSet<Measure>,
    /// If a primary cause was named: whether it and its subject were right, and its confidence.
    pub named: Option<(bool, f64)>,
    /// What the investigation took, without any repair.
    pub seconds: f64,
    /// It failed in a way that no missing answer can account for.
    #[serde(skip)]
    pub is_proven_wrong: bool,
    #[serde(skip)]
    pub judgements: Judgements,
    pub diagnosis: Option<Diagnosis>,
}

#[derive(Serialize)]
pub struct Verdict<'a> {
    pub case: &'a str,
    pub seed: Option<u32>,
    pub staged: bool,
    pub passed: bool,
    #[serde(flatten)]
    pub score: Score,
}

impl Score {
    pub fn fail(&mut self, measure: Measure, failure: impl Into<String>) {
        self.missed.insert(measure);
        self.failures.push(failure.into());
    }

    /// A run that can't be judged has earned nothing.
    pub fn void(failures: Vec<String>) -> Self {
        let missed = Measure::iter().filter(|_| !failures.is_empty()).collect();
        Self { failures, missed, ..Self::default() }
    }
}

impl Verdict<'_> {
    pub fn name(&self) -> String {
        self.seed.map_or_else(|| self.case.into(), |seed| format!("{} (seed {seed})", self.case))
    }
}

pub fn scoreboard(page: &mut Page, verdicts: &[Verdict]) {
    // `holds` gives nothing for a run that the row is not about.
    let row = |title: String, holds: &dyn Fn(&Score) -> Option<bool>| {
        let tally = |staged| {
            let runs = verdicts.iter().filter(|verdict| verdict.staged == staged);
            let runs: Vec<_> = runs.filter_map(|verdict| holds(&verdict.score)).collect();
            format!("{} of {}", runs.iter().filter(|held| **held).count(), runs.len())
        };
        [title, tally(false), tally(true)]
    };
    let measures =
        Measure::iter().map(|measure| row(measure.to_string(), &|score| Some(!score.missed.contains(&measure))));
    let confidence = [(true, "Right"), (false, "Wrong")].map(|(right, title)| {
        let is_confident =
            |score: &Score| score.named.filter(|named| named.0 == right).map(|named| named.1 >= CONFIDENT);
        row(format!("{title} causes at {CONFIDENT} or more"), &is_confident)
    });
    page.gap().table(["", "Real", "Staged"], measures.chain(confidence));
}

pub fn junit(verdicts: &[Verdict]) -> Result<String, minijinja::Error> {
    let run = |verdict: &Verdict| {
        // XML has no way to write most control characters.
        let failures: Vec<_> = verdict.score.failures.iter().map(|failure| printable(failure)).collect();
        let source = if verdict.staged { "staged" } else { "real" };
        context! { name => printable(&verdict.name()), source, failures, seconds => format!("{:.3}", verdict.score.seconds) }
    };
    let runs: Vec<_> = verdicts.iter().map(run).collect();
    Environment::new().render_named_str("junit.xml", JUNIT, context! { runs })
}
