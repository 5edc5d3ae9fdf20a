//! What is wrong with a target, followed from one run of an operation to the next.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::{Diagnosis, EvidenceId, MuteId, Outcome, Severity, Target, TaskId, TaskStatus};

/// A cause, or a symptom that none explains.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Problem {
    pub id: String,
    /// In the playbook's own words.
    pub title: String,
    pub severity: Severity,
    pub subject: String,
    pub summary: String,
    pub evidence: Vec<EvidenceId>,
    pub trend: Trend,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trend {
    New,
    Still,
    /// It was there, and this run could not see whether it still is.
    Unknown,
    Fixed,
}

/// How one target of a diagnosis came out.
#[derive(Debug, Clone)]
pub struct Checkup {
    pub task: TaskId,
    pub target: Target,
    pub status: TaskStatus,
    pub summary: String,
    /// Without one, the problems are those of the last run that had one.
    pub outcome: Option<Outcome>,
    pub problems: Vec<Problem>,
    /// Whether the run before this one failed on it too.
    pub failed_before: bool,
}

/// Keeps a problem out of the estate report's lists and notifications, for a while.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mute {
    pub id: MuteId,
    pub problem: String,
    /// Null stands for everywhere, and a host for its sites too.
    pub on: Option<Target>,
    pub reason: String,
    pub by: String,
    #[schemars(with = "crate::Moment")]
    pub until: Timestamp,
}

impl Mute {
    pub fn covers(&self, problem: &Problem, target: &Target) -> bool {
        self.problem == problem.id
            && self.on.as_ref().is_none_or(|on| on == target || *on == Target::host(&target.host))
    }
}

impl Diagnosis {
    /// Its own, the primary cause first, and then what has become of the `earlier` ones.
    pub fn problems(&self, earlier: Vec<Problem>) -> Vec<Problem> {
        let earlier = Vec::from_iter(earlier.into_iter().filter(|problem| problem.trend != Trend::Fixed));
        let problem = |id: &String, title: &String, severity, subject: &String, summary: &String, evidence: &Vec<_>| {
            let trend = if earlier.iter().any(|problem| problem.id == *id) { Trend::Still } else { Trend::New };
            let (id, title, subject, summary) = (id.clone(), title.clone(), subject.clone(), summary.clone());
            Problem { id, title, severity, subject, summary, evidence: evidence.clone(), trend }
        };
        let causes =
            self.primary.iter().chain(&self.secondary[self.chain.min(self.secondary.len())..]).chain(&self.unrelated);
        let causes = causes
            .map(|each| problem(&each.cause, &each.title, each.severity, &each.subject, &each.summary, &each.evidence));
        let unexplained = self.symptoms.iter().filter(|_| self.primary.is_none()).map(|each| {
            let title = format!("{}, which no known cause explains", each.id);
            problem(&each.id, &title, each.severity, &each.subject.name, &each.message, &each.evidence)
        });
        let mut problems = Vec::from_iter(causes.chain(unexplained));
        for old in earlier.iter().filter(|old| !self.shows(&old.id)) {
            problems
                .push(Problem { trend: if self.clears(old) { Trend::Fixed } else { Trend::Unknown }, ..old.clone() });
        }
        problems
    }

    fn shows(&self, id: &str) -> bool {
        self.primary.iter().chain(&self.secondary).chain(&self.unrelated).any(|each| each.cause == id)
            || self.symptoms.iter().any(|each| each.id == id)
    }

    /// Not to have seen something is no proof that it is gone.
    fn clears(&self, Problem { id, severity, .. }: &Problem) -> bool {
        let saw_all = self.not_checked.is_empty() && self.undecided.iter().all(|each| each.cause != *id);
        let is_ruled_out = self.ruled_out.iter().any(|each| each.cause == *id);
        !self.unreachable && (saw_all || is_ruled_out || (self.outcome == Outcome::Healthy && severity.matters()))
    }
}
