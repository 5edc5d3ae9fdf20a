//! What the runtime asks of storage: one method for each use case. Each method commits as a whole,
//! together with its activity and audit entries, or not at all.

use std::collections::BTreeMap;
use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    Act, Activity, Approval, ApprovalId, AuditCheck, AuditEntry, Evidence, EvidenceId, Exchange, Host, Incident,
    IncidentId, Lease, Mode, Note, Plan, PlanId, PlanSpec, Resource, Task, TaskResult, TaskSpec, TaskStatus, Tenant,
};

pub trait Store: TenantStore + WorkStore + RecordStore {}

impl<T: TenantStore + WorkStore + RecordStore> Store for T {}

pub type Stored<T> = Result<T, StoreError>;

/// A bundle's files by their paths within it.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The tenant's settings, hosts and bundles.
#[async_trait]
pub trait TenantStore: Send + Sync {
    async fn tenant(&self) -> Stored<Tenant>;
    async fn set_mode(&self, mode: Mode, by: &str) -> Stored<()>;
    async fn set_allowlist(&self, operations: Vec<String>, by: &str) -> Stored<()>;

    async fn hosts(&self) -> Stored<Vec<Host>>;
    /// Adds a host, or replaces the way to reach one of the same name.
    async fn save_host(&self, host: Host, by: &str) -> Stored<()>;
    /// Everything known on a host, what is gone included.
    async fn resources(&self, host: &str) -> Stored<Vec<Resource>>;
    /// Adds or replaces each, and keeps the earlier values of facts that changed.
    async fn save_resources(&self, resources: Vec<Resource>) -> Stored<()>;

    async fn save_bundle(&self, digest: &str, files: Files) -> Stored<()>;
    async fn bundle(&self, digest: &str) -> Stored<Files>;
}

/// Plans, tasks and approvals. A write keeps the plan's and its incident's statuses true.
#[async_trait]
pub trait WorkStore: Send + Sync {
    async fn create_plan(&self, plan: NewPlan) -> Stored<PlanId>;
    /// Takes the plan's oldest ready task for one of these roles.
    async fn claim(
        &self,
        plan: PlanId,
        worker: &str,
        roles: &[String],
        lease: Duration,
    ) -> Stored<Option<(Task, Lease)>>;
    async fn renew(&self, lease: Lease, duration: Duration) -> Stored<()>;
    async fn advance(&self, lease: Lease, progress: Progress) -> Stored<()>;
    /// Ends the attempts that other workers left open. The caller must know that those are dead.
    async fn recover(&self, plan: PlanId, worker: &str, max_attempts: usize) -> Stored<()>;
    /// Answers a pending approval, which makes its task ready or cancels it.
    async fn decide(&self, id: ApprovalId, approve: bool, by: &str, comment: Option<String>) -> Stored<()>;
    /// Cancels every task that has not ended and that no worker holds.
    async fn cancel(&self, plan: PlanId, by: &str) -> Stored<()>;

    async fn plan(&self, id: PlanId) -> Stored<Plan>;
    async fn plans(&self) -> Stored<Vec<Plan>>;
    async fn tasks(&self, plan: PlanId) -> Stored<Vec<Task>>;
    async fn incident(&self, id: IncidentId) -> Stored<Incident>;
    async fn incidents(&self) -> Stored<Vec<Incident>>;
    async fn approval(&self, id: ApprovalId) -> Stored<Approval>;
    async fn approvals(&self, plan: Option<PlanId>) -> Stored<Vec<Approval>>;
}

/// Activity, evidence and the audit trail.
#[async_trait]
pub trait RecordStore: Send + Sync {
    /// Audits something that happened outside any plan.
    async fn audit(&self, act: Act) -> Stored<()>;
    /// Keeps what a host answered, and audits the call.
    async fn record_call(&self, lease: Lease, exchange: Exchange, act: Act, changes: bool) -> Stored<EvidenceId>;

    async fn activity(&self, plan: PlanId, after: i64) -> Stored<Vec<Activity>>;
    async fn evidence(&self, id: EvidenceId) -> Stored<Evidence>;
    async fn evidence_of(&self, plan: PlanId) -> Stored<Vec<Evidence>>;
    /// When a change on the host, before that moment, last passed its validation.
    async fn last_repair(&self, host: &str, before: Timestamp) -> Stored<Option<Timestamp>>;
    async fn audit_trail(&self, plan: Option<PlanId>) -> Stored<Vec<AuditEntry>>;
    async fn verify_audit(&self) -> Stored<AuditCheck>;
}

#[derive(Debug, Clone)]
pub struct NewPlan {
    pub spec: PlanSpec,
    pub opens_incident: bool,
    /// Each task, with the positions in this list of the earlier ones that it waits for.
    pub tasks: Vec<(TaskSpec, Vec<usize>)>,
}

/// What a worker reports. Anything left out stays as it is.
#[derive(Debug, Clone, Default)]
pub struct Progress {
    /// `WaitingApproval` also asks for an approval of the result's proposal.
    pub status: Option<TaskStatus>,
    pub summary: Option<String>,
    pub result: Option<TaskResult>,
    /// Tasks to add to the plan. If this one goes back to `Backlog`, it waits for them.
    pub follow_ups: Vec<TaskSpec>,
    /// Voids the task's approval, for this reason.
    pub void: Option<String>,
    pub notes: Vec<Note>,
    pub acts: Vec<Act>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no {0}")]
    NotFound(String),
    /// The request does not fit the state that things are in.
    #[error("{0}")]
    Conflict(String),
    #[error("{0}")]
    Failed(String),
}
