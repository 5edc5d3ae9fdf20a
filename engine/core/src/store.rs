//! What the runtime asks of storage: one method for each use case. Each method commits as a whole,
//! together with its activity and audit entries, or not at all.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use std::ops::Range;

use async_trait::async_trait;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Act, Activity, Alarm, Approval, ApprovalId, Artifact, ArtifactId, AuditCheck, AuditEntry, AuditLink, Checkup,
    Conclusion, Cue, Curation, EarlierFact, Evidence, EvidenceId, Exchange, Host, Incident, IncidentId, Installed,
    Journal, Lease, Lesson, Memory, MemoryId, Message, Mode, Mute, MuteId, Note, Notification, Patience, Plan, PlanId,
    PlanSpec, Question, Resource, Rules, Schedule, Shelf, Signer, Target, Task, TaskId, TaskResult, TaskSpec,
    TaskStatus, Tenant, Token, TokenId, TokenSpec, User,
};

pub trait Store:
    TenantStore + BundleStore + AccountStore + WorkStore + RecordStore + MemoryStore + WatchStore + OutboxStore
{
}

impl<T: TenantStore + BundleStore + AccountStore + WorkStore + RecordStore + MemoryStore + WatchStore + OutboxStore>
    Store for T
{
}

pub type Stored<T> = Result<T, StoreError>;

/// A bundle's files by their paths within it.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The tenant's settings and hosts.
#[async_trait]
pub trait TenantStore: Send + Sync {
    async fn tenant(&self) -> Stored<Tenant>;
    async fn set_mode(&self, mode: Mode, by: &str) -> Stored<()>;
    async fn set_allowlist(&self, operations: Vec<String>, by: &str) -> Stored<()>;
    /// With no reason, it lifts the freeze.
    async fn set_freeze(&self, reason: Option<String>, by: &str) -> Stored<()>;
    /// The rules as they were written, with their comments.
    async fn rules_text(&self) -> Stored<String>;
    async fn set_rules(&self, rules: Rules, text: String, by: &str) -> Stored<()>;

    async fn hosts(&self) -> Stored<Vec<Host>>;
    /// Adds a host, or replaces the one of the same name.
    async fn save_host(&self, host: Host, by: &str) -> Stored<()>;
    /// Takes a host out of the estate, and keeps its history. Fails with `Conflict` while it has work unfinished.
    async fn remove_host(&self, name: &str, by: &str) -> Stored<()>;
    /// When it was removed, if it has been and is not back.
    async fn host_removed_at(&self, name: &str) -> Stored<Option<Timestamp>>;
    /// Everything known on a host, what is gone included.
    async fn resources(&self, host: &str) -> Stored<Vec<Resource>>;
    /// Those that are not gone, by name, and with no fact but `path` and `aliases`.
    async fn sites(&self, host: Option<&str>) -> Stored<Vec<Resource>>;
    /// Adds or replaces each, and keeps the earlier values of facts that changed.
    async fn save_resources(&self, resources: Vec<Resource>) -> Stored<()>;
    /// The latest first.
    async fn earlier_facts(&self, host: &str, limit: u32) -> Stored<Vec<EarlierFact>>;

    /// Fails with `Full` unless there is room for new work, beyond what is held back for changes under way.
    async fn ensure_room(&self) -> Stored<()>;
    /// Removes what is older than its retention, and that no open work needs. Gives the number of plans.
    async fn prune(&self, keep: Retention) -> Stored<usize>;
}

/// Bundles, each by its digest.
#[async_trait]
pub trait BundleStore: Send + Sync {
    async fn has_bundle(&self, digest: &str) -> Stored<bool>;
    /// Its files are kept for as long as it is installed, or a plan is kept that ran on it.
    async fn save_bundle(&self, digest: &str, files: Files) -> Stored<()>;
    async fn bundle(&self, digest: &str) -> Stored<Files>;

    async fn shelf(&self) -> Stored<Shelf>;
    /// Fails with `Conflict` if other files have its name and version.
    async fn install(&self, bundle: Installed, files: Files) -> Stored<()>;
    /// Fails with `Conflict` if it is pinned. No rollback comes back to it.
    async fn uninstall(&self, digest: &str, by: &str) -> Stored<()>;
    /// No digest stands for the built-in bundle. These two fail with `Conflict` rather than bring in a bundle whose
    /// signer is no longer trusted.
    async fn pin(&self, digest: Option<String>, by: &str) -> Stored<()>;
    async fn roll_back_pin(&self, by: &str) -> Stored<()>;
    async fn set_trust(&self, signer: Signer, trusted: bool, by: &str) -> Stored<()>;
}

/// Users and tokens.
#[async_trait]
pub trait AccountStore: Send + Sync {
    async fn users(&self) -> Stored<Vec<User>>;
    /// A user, with the hash of their password.
    async fn user(&self, name: &str) -> Stored<(User, String)>;
    /// Adds or replaces a user, and ends their sessions.
    async fn save_user(&self, user: User, password_hash: String, by: &str) -> Stored<()>;
    /// Ends their sessions too.
    async fn remove_user(&self, name: &str, by: &str) -> Stored<()>;

    async fn tokens(&self, filter: Filter) -> Stored<Vec<Token>>;
    async fn token(&self, digest: &str) -> Stored<Option<Token>>;
    async fn create_token(&self, spec: TokenSpec, digest: String) -> Stored<Token>;
    async fn revoke_token(&self, id: TokenId, by: &str) -> Stored<Token>;
}

/// Plans, tasks and approvals. A write keeps the plan's and its incident's statuses true.
#[async_trait]
pub trait WorkStore: Send + Sync {
    async fn create_plan(&self, plan: NewPlan) -> Stored<PlanId>;
    /// Fails with `Conflict` if the key was given with another request.
    async fn started_by(&self, idempotency: Idempotency) -> Stored<Option<PlanId>>;
    /// Takes ready tasks: changes that have begun, and then those of the earliest target.
    async fn claim(&self, claim: Claim) -> Stored<Vec<(Task, Lease)>>;
    async fn renew(&self, lease: Lease, duration: Duration) -> Stored<()>;
    async fn advance(&self, lease: Lease, progress: Progress) -> Stored<()>;
    /// Ends every open attempt. The caller must know that no worker is alive.
    async fn recover(&self, patience: Patience) -> Stored<()>;
    /// Answers a pending approval, which makes its tasks ready or cancels them. The first of two approvers leaves it
    /// pending.
    async fn decide(&self, id: ApprovalId, approve: bool, by: &str, comment: Option<String>) -> Stored<()>;
    /// Ends the pending approvals whose time is up, and cancels their tasks.
    async fn expire_approvals(&self) -> Stored<()>;
    /// Gives the plan that it concerns.
    async fn steer(&self, order: Order, by: &str) -> Stored<PlanId>;

    async fn plan(&self, id: PlanId) -> Stored<Plan>;
    async fn starting_inventory(&self, id: PlanId) -> Stored<Vec<Resource>>;
    async fn plans(&self, filter: Filter) -> Stored<Vec<Plan>>;
    async fn task(&self, id: TaskId) -> Stored<Task>;
    async fn tasks(&self, filter: Filter) -> Stored<Vec<Task>>;
    /// How many tasks the filter gives.
    async fn task_count(&self, filter: Filter) -> Stored<usize>;
    /// How many of a plan's tasks have ended, and how many it has; or the same of its goals.
    async fn progress(&self, plan: PlanId, of_goals: bool) -> Stored<(usize, usize)>;
    /// Their ids are those of their tasks.
    async fn conclusions(&self, filter: Filter) -> Stored<Vec<Conclusion>>;
    async fn journal(&self, task: TaskId) -> Stored<Journal>;
    /// How often an operation has begun on a target with no approval.
    async fn unattended_runs(&self, operation: &str, target: &Target, since: Timestamp) -> Stored<usize>;
    async fn incident(&self, id: IncidentId) -> Stored<Incident>;
    async fn incidents(&self, filter: Filter) -> Stored<Vec<Incident>>;
    async fn approval(&self, id: ApprovalId) -> Stored<Approval>;
    /// One that is part of another is listed only for its own task.
    async fn approvals(&self, filter: Filter) -> Stored<Vec<Approval>>;
    async fn counts(&self) -> Stored<Counts>;
}

/// Activity, evidence and the audit trail.
#[async_trait]
pub trait RecordStore: Send + Sync {
    /// Audits something that happened outside any plan.
    async fn audit(&self, act: Act) -> Stored<()>;
    /// Keeps what a host answered, and audits the call.
    async fn record_call(&self, lease: Lease, exchange: Exchange, act: Act, changes: bool) -> Stored<EvidenceId>;

    /// Ids grow in the order of commit, so a reader that follows them misses nothing.
    async fn activity(&self, filter: Filter) -> Stored<Vec<Activity>>;
    /// Differs from its last value whenever something has been narrated or audited since.
    async fn pulse(&self) -> Stored<String>;
    async fn evidence(&self, id: EvidenceId) -> Stored<Evidence>;
    async fn evidence_list(&self, filter: Filter) -> Stored<Vec<Evidence>>;
    /// The first answer to the same read, between these seconds since 1970.
    async fn oldest_answer(&self, question: &Question, within: Range<i64>) -> Stored<Option<Evidence>>;
    async fn artifact(&self, id: ArtifactId) -> Stored<String>;
    async fn artifacts(&self, filter: Filter) -> Stored<Vec<Artifact>>;
    /// When a change on the host, before that moment, last passed its validation.
    async fn last_repair(&self, host: &str, before: Timestamp) -> Stored<Option<Timestamp>>;
    async fn audit_trail(&self, filter: Filter) -> Stored<Vec<AuditEntry>>;
    async fn audit_links(&self, filter: Filter) -> Stored<Vec<AuditLink>>;
    async fn verify_audit(&self) -> Stored<AuditCheck>;
}

/// Memories, and the budget of calls to a model.
#[async_trait]
pub trait MemoryStore: Send + Sync {
    async fn memory(&self, id: MemoryId) -> Stored<Memory>;
    async fn memories(&self, filter: Filter) -> Stored<Vec<Memory>>;
    /// By their words, the best first. Where the cue has subjects, only active ones.
    async fn search_memories(&self, cue: Cue) -> Stored<Vec<Memory>>;
    /// The active ones that ask for a rule which does not bind.
    async fn unconfirmed_rules(&self) -> Stored<Vec<Memory>>;
    /// Gives the memory that the lesson became, or joined.
    async fn learn(&self, lesson: Lesson) -> Stored<Memory>;
    /// Puts a lesson in a memory's place. Fails with `Conflict` if that is no longer as the caller saw it.
    async fn revise_memory(&self, old: Memory, new: Lesson, act: Act) -> Stored<Memory>;
    async fn forget(&self, id: MemoryId, by: &str) -> Stored<()>;
    async fn curate(&self, rules: Curation) -> Stored<()>;

    /// The memories that an outside index has not heard of as they are, or as forgotten.
    async fn undelivered(&self) -> Stored<Vec<Undelivered>>;
    async fn delivered(&self, delivery: Undelivered) -> Stored<()>;

    /// Whether there was one left to spend.
    async fn spend_model_call(&self, most: usize, per: Duration) -> Stored<bool>;
}

/// Schedules, alarms, and what an estate report is made of.
#[async_trait]
pub trait WatchStore: Send + Sync {
    async fn schedules(&self) -> Stored<Vec<Schedule>>;
    /// Adds or replaces it.
    async fn save_schedule(&self, schedule: Schedule, by: &str) -> Stored<()>;
    async fn remove_schedule(&self, name: &str, by: &str) -> Stored<()>;
    /// Moves a schedule on, with no run.
    async fn pass_over(&self, name: &str, since: Timestamp, reason: String) -> Stored<()>;

    async fn alarms(&self, only_due: bool) -> Stored<Vec<Alarm>>;
    /// An empty one, if the host has had no alert.
    async fn alarm(&self, host: &str) -> Stored<Alarm>;
    async fn save_alarm(&self, alarm: Alarm) -> Stored<()>;

    /// The newest plans that diagnose several targets, and then those that diagnose one.
    async fn checking_plans(&self, limit: usize) -> Stored<Vec<Plan>>;
    /// One for each diagnosis of the plan.
    async fn checkups(&self, plan: PlanId) -> Stored<Vec<Checkup>>;
    /// Those that have not expired.
    async fn mutes(&self) -> Stored<Vec<Mute>>;
    /// It gets its id here.
    async fn add_mute(&self, mute: Mute) -> Stored<Mute>;
    async fn remove_mute(&self, id: MuteId, by: &str) -> Stored<()>;
}

/// Notifications.
#[async_trait]
pub trait OutboxStore: Send + Sync {
    /// One is left whenever a running plan ends or begins to wait, unless it was cancelled.
    async fn notices(&self) -> Stored<Vec<Notice>>;
    /// Takes a notice away, and queues each message for the channel of that name.
    async fn post(&self, notice: Option<Notice>, messages: Vec<(String, Message)>) -> Stored<()>;
    async fn notifications(&self, filter: Filter) -> Stored<Vec<Notification>>;
    async fn mark_sent(&self, id: i64) -> Stored<()>;
    /// With no next try, it is given up.
    async fn mark_unsent(&self, id: i64, error: String, next_try: Option<Timestamp>) -> Stored<()>;
}

#[derive(Debug, Clone, Copy)]
pub struct Notice {
    pub id: i64,
    pub plan: PlanId,
    pub at: Timestamp,
}

#[derive(Debug, Clone, Copy)]
pub struct Undelivered {
    /// Each change to the memory makes a new one.
    pub entry: i64,
    pub memory: MemoryId,
}

/// Chooses part of a list. Set only the fields that its records have.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filter {
    pub incident: Option<IncidentId>,
    pub plan: Option<PlanId>,
    pub task: Option<TaskId>,
    pub host: Option<String>,
    /// Any of these. None at all stands for every status.
    pub statuses: Vec<String>,
    /// Each word of this must be somewhere in a record's text, in any letter case.
    pub search: Option<String>,
    /// Only tasks that are goals.
    pub goals: bool,
    /// Only the goals on this target, and the changes that have begun and affect it.
    pub concerns: Option<Target>,
    /// Only each operation's last conclusion about each target.
    pub latest: bool,
    /// Only the tasks that this one depends on.
    pub awaited_by: Option<TaskId>,
    /// Only changes that have begun and not ended.
    pub mid_change: bool,
    /// Only what comes after this id, in the chosen order.
    pub cursor: Option<i64>,
    pub newest_first: bool,
    pub limit: Option<usize>,
}

impl Filter {
    pub fn plan(id: PlanId) -> Self {
        Self { plan: Some(id), ..Self::default() }
    }

    pub fn status(status: impl ToString) -> Self {
        Self::statuses([status])
    }

    pub fn statuses(statuses: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { statuses: statuses.into_iter().map(|status| status.to_string()).collect(), ..Self::default() }
    }

    pub fn newest(self, limit: usize) -> Self {
        Self { newest_first: true, limit: Some(limit), ..self }
    }

    pub fn mid_change() -> Self {
        Self { mid_change: true, ..Self::default() }
    }
}

/// How many records there are in each status.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Counts {
    pub incidents: BTreeMap<String, u64>,
    pub workplans: BTreeMap<String, u64>,
    pub tasks: BTreeMap<String, u64>,
    pub approvals: BTreeMap<String, u64>,
}

#[derive(Debug, Clone, Copy)]
pub struct Retention {
    /// For plans with all their records, earlier facts, idempotency keys and dead tokens.
    pub records: Duration,
    /// For the plans that schedules started, and for notifications.
    pub routine: Duration,
    pub audit: Duration,
}

#[derive(Debug, Clone)]
pub struct NewPlan {
    pub spec: PlanSpec,
    pub incident: ForIncident,
    /// Each task, with the positions in this list of the earlier ones that it waits for.
    pub tasks: Vec<(TaskSpec, Vec<usize>)>,
    /// If it has started a plan already, that one is given instead.
    pub idempotency: Option<Idempotency>,
    pub origin: Option<Origin>,
}

impl NewPlan {
    /// One that a person asked for, and that opens no incident.
    pub fn of(spec: PlanSpec, tasks: Vec<(TaskSpec, Vec<usize>)>) -> Self {
        Self { spec, incident: ForIncident::None, tasks, idempotency: None, origin: None }
    }
}

/// What started a plan by itself, as that stands afterwards.
#[derive(Debug, Clone)]
pub enum Origin {
    Schedule { name: String, since: Timestamp },
    Alarm(Alarm),
}

/// Two digests: of a key with whoever gave it, and of what they asked for.
#[derive(Debug, Clone)]
pub struct Idempotency {
    pub key: String,
    pub request: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ForIncident {
    None,
    New,
    Recheck(IncidentId),
}

#[derive(Debug, Clone)]
pub struct Claim {
    pub plan: PlanId,
    pub worker: String,
    pub roles: Vec<String>,
    pub lease: Duration,
    pub most: usize,
    /// How many tasks are at work in each lane, and how many may be.
    pub lanes: HashMap<String, usize>,
    pub most_in_a_lane: usize,
    /// Those that are waiting out a back-off.
    pub resting: Vec<TaskId>,
    /// A paused plan is treated so whatever this says.
    pub only_mid_change: bool,
}

/// What a worker reports. Anything left out stays as it is.
#[derive(Debug, Clone, Default)]
pub struct Progress {
    /// `WaitingApproval` also asks for an approval of the result's proposal. In a rollout, `Backlog` queues it.
    pub status: Option<TaskStatus>,
    pub summary: Option<String>,
    pub result: Option<TaskResult>,
    pub journal: Option<Journal>,
    /// The error that this attempt failed with.
    pub setback: Option<String>,
    pub trace_id: Option<String>,
    /// Tasks to add to the plan. If this one goes back to `Backlog`, it waits for them.
    pub follow_ups: Vec<TaskSpec>,
    /// Voids the task's approval, for this reason.
    pub void: Option<String>,
    pub lessons: Vec<Lesson>,
    pub notes: Vec<Note>,
    pub acts: Vec<Act>,
}

/// What a person can tell work to do. None of it stops a change that has begun.
#[derive(Debug, Clone)]
pub enum Order {
    Pause(PlanId),
    Resume(PlanId),
    Cancel(PlanId),
    CancelTask(TaskId),
    /// The failed tasks that it depends on, or that depend on it, are tried again too.
    RetryTask(TaskId),
    Acknowledge(IncidentId),
    Note(IncidentId, String),
    Close(IncidentId, Option<String>),
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    #[error("there is no {0}")]
    NotFound(String),
    /// The request does not fit the state that things are in.
    #[error("{0}")]
    Conflict(String),
    /// The attempt was cancelled, or taken for dead.
    #[error("an attempt at {0} has lost its lease")]
    LeaseLost(TaskId),
    #[error("{0}")]
    Full(String),
    #[error("{0}")]
    Failed(String),
}
