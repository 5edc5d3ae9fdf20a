//! Plans and incidents. Their statuses are never set: they follow from their tasks.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{Display, EnumString};

use crate::{ChangeOutcome, Conclusion, IncidentId, Outcome, PlanId, Rollout, Target, Task, TaskStatus, Work};

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Plan {
    pub id: PlanId,
    #[serde(flatten)]
    pub spec: PlanSpec,
    pub status: PlanStatus,
    /// A paused plan starts no task. Its status says so once those under way have ended.
    pub paused: bool,
    pub incident: Option<IncidentId>,
    #[schemars(with = "Option<crate::Moment>")]
    pub finished_at: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlanSpec {
    pub operation: String,
    pub title: String,
    pub select: Select,
    pub priority: Priority,
    /// The complaint that it answers, redacted.
    pub asked: Option<String>,
    /// An agent or a model chose it, so none of its changes runs without approval.
    #[serde(default)]
    pub needs_approval: bool,
    /// What `--set` gave.
    pub inputs: Map<String, Value>,
    /// Its changes are worked out and put to policy, and no more.
    pub dry_run: bool,
    pub rollout: Option<Rollout>,
    /// The plan whose changes it takes back.
    pub undoes: Option<PlanId>,
    /// What playbooks see as `run.id`.
    pub run: String,
    /// The digest of the bundle that it started on, and will finish on.
    pub bundle: String,
    pub created_by: String,
    #[schemars(with = "crate::Moment")]
    pub created_at: Timestamp,
}

/// What a plan was asked to work on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Select {
    /// A domain, an alias or a URL. The host is needed only where two have that site.
    Site {
        domain: String,
        host: Option<String>,
    },
    /// Each is a DOMAIN or a DOMAIN@HOST. A rollout takes them in this order.
    Sites(Vec<String>),
    Host(String),
    /// Every host that has this tag.
    Tag(String),
    /// Every site that a search of the estate finds, such as `akismet < 5.3`.
    With(String),
    All,
}

impl std::fmt::Display for Select {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Site { domain, host: Some(host) } => write!(f, "{domain}@{host}"),
            Self::Site { domain: name, .. } | Self::Host(name) => f.write_str(name),
            Self::Sites(ids) => f.write_str(&crate::some_of(ids.iter().map(String::as_str))),
            Self::Tag(tag) => write!(f, "the hosts tagged {tag}"),
            Self::With(search) => write!(f, "the sites with {search}"),
            Self::All => f.write_str("every host"),
        }
    }
}

impl Select {
    /// With neither a site nor a host, it is every host.
    pub fn of(site: Option<String>, host: Option<String>) -> Self {
        match (site, host) {
            (Some(domain), host) => Self::Site { domain, host },
            (None, Some(host)) => Self::Host(host),
            (None, None) => Self::All,
        }
    }

    pub fn site(site: &Target) -> Self {
        Self::Site { domain: site.name.clone(), host: Some(site.host.clone()) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumString, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Priority {
    Low,
    Normal,
    High,
}

/// All that a plan's and an incident's statuses need to know of a task.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub status: TaskStatus,
    pub mid_change: bool,
    /// For a task that has the last word on a target, the status that it gives an incident.
    pub goal: Option<IncidentStatus>,
}

impl Task {
    pub fn standing(&self) -> Standing {
        // A remedy is the last word on its diagnosis: a plan whose only repair failed has failed.
        let has_remedy = self.result.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.remedy.is_some());
        let goal = (self.spec.goal && !has_remedy).then(|| IncidentStatus::of_goal(self));
        Standing { status: self.status, mid_change: self.is_mid_change(), goal }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PlanStatus {
    Running,
    Waiting,
    Paused,
    Completed,
    Partial,
    Failed,
    Cancelled,
}

impl PlanStatus {
    pub fn of(tasks: &[Standing], paused: bool) -> Self {
        let may_start = |task: &Standing| task.status == TaskStatus::Ready && (task.mid_change || !paused);
        if tasks.iter().any(|task| task.status.is_leased() || may_start(task)) {
            return Self::Running;
        }
        if tasks.iter().any(|task| !task.status.has_ended()) {
            return if paused { Self::Paused } else { Self::Waiting };
        }
        let ends: Vec<_> = tasks.iter().filter(|task| task.goal.is_some()).map(|task| task.status).collect();
        match [TaskStatus::Done, TaskStatus::Failed, TaskStatus::Cancelled].map(|end| ends.contains(&end)) {
            [_, false, false] => Self::Completed,
            [true, ..] => Self::Partial,
            [false, true, _] => Self::Failed,
            [false, false, true] => Self::Cancelled,
        }
    }

    pub fn has_ended(self) -> bool {
        !matches!(self, Self::Running | Self::Waiting | Self::Paused)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Incident {
    pub id: IncidentId,
    pub title: String,
    pub status: IncidentStatus,
    /// Its latest plan. Each recheck adds one.
    pub workplan: PlanId,
    /// The gravest that this plan has reached.
    pub conclusion: Option<Conclusion>,
    #[schemars(with = "crate::Moment")]
    pub opened_at: Timestamp,
    #[schemars(with = "crate::Moment")]
    pub updated_at: Timestamp,
    pub acknowledged_by: Option<String>,
    /// Who declared it resolved, whatever its plan found.
    pub closed_by: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum IncidentStatus {
    Open,
    Investigating,
    Diagnosed,
    Planned,
    WaitingApproval,
    Executing,
    Validating,
    Resolved,
    Failed,
    Cancelled,
}

impl IncidentStatus {
    pub const UNRESOLVED: [Self; 8] = {
        use IncidentStatus::*;
        [Executing, Validating, Investigating, Planned, WaitingApproval, Failed, Diagnosed, Open]
    };

    /// The status of whichever target most needs attention.
    pub fn of(tasks: &[Standing]) -> Self {
        let mut order = Self::UNRESOLVED.into_iter().chain([Self::Cancelled]);
        order.find(|status| tasks.iter().any(|task| task.goal == Some(*status))).unwrap_or(Self::Resolved)
    }

    fn of_goal(task: &Task) -> Self {
        let changing = matches!(task.spec.work, Work::Change { .. });
        let is_stopgap = task.result.proposal.as_ref().is_some_and(|proposal| proposal.stopgap.is_some());
        match (task.status, task.result.change) {
            (TaskStatus::Done, _) if is_stopgap => Self::Diagnosed,
            (TaskStatus::Failed | TaskStatus::Blocked, _) => Self::Failed,
            (TaskStatus::Cancelled, Some(ChangeOutcome::Begun)) => Self::Failed,
            (TaskStatus::Done, Some(ChangeOutcome::Validated | ChangeOutcome::AlreadyMade)) => Self::Resolved,
            (TaskStatus::Done | TaskStatus::Cancelled, _) if changing => Self::Diagnosed,
            (TaskStatus::Cancelled, _) => Self::Cancelled,
            (TaskStatus::Done, _) => match task.result.diagnosis.as_ref().map(|diagnosis| diagnosis.outcome) {
                Some(Outcome::Healthy) => Self::Resolved,
                Some(Outcome::Diagnosed) => Self::Diagnosed,
                Some(Outcome::Inconclusive) | None => Self::Open,
            },
            (TaskStatus::WaitingApproval, _) => Self::WaitingApproval,
            (TaskStatus::Review, _) => Self::Validating,
            (_, Some(ChangeOutcome::Begun)) => Self::Executing,
            _ if changing => Self::Planned,
            _ => Self::Investigating,
        }
    }
}
