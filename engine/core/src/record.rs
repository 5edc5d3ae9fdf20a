//! The three records of a run, kept apart on purpose: activity tells people what is going on, evidence
//! is what hosts answered, and the audit trail is what was done, by whom and under which decision.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::{
    ApprovalId, ArtifactId, EvidenceId, Exit, IncidentId, Output, PlanId, Question, Severity, Target, TaskId,
    TransportError, digest, printable_json,
};

/// The actor of whatever no role or person does.
pub const ENGINE: &str = "WPDoctor";

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Activity {
    pub id: i64,
    #[schemars(with = "crate::Moment")]
    pub at: Timestamp,
    pub incident: Option<IncidentId>,
    pub workplan: PlanId,
    pub task: Option<TaskId>,
    pub target: Option<Target>,
    pub severity: Severity,
    #[serde(flatten)]
    pub note: Note,
}

/// One line of narration.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Note {
    pub event: Event,
    /// A role's title, or a person's name.
    pub actor: String,
    pub message: String,
    pub evidence: Vec<EvidenceId>,
}

impl Note {
    /// In characters. A message may quote a host, whose output belongs in the evidence.
    pub const MAX_LENGTH: usize = 4000;

    pub fn new(event: Event, actor: &str, message: impl Into<String>) -> Self {
        let mut message = message.into();
        if let Some((end, _)) = message.char_indices().nth(Self::MAX_LENGTH) {
            message.replace_range(end.., "…");
        }
        Self { event, actor: actor.into(), message, evidence: Vec::new() }
    }

    pub fn citing(self, evidence: &[EvidenceId]) -> Self {
        Self { evidence: evidence.to_vec(), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Event {
    WorkplanCreated,
    WorkplanCompleted,
    WorkplanFailed,
    PlanUpdated,
    IncidentUpdated,
    TaskStarted,
    TaskBlocked,
    TaskRetrying,
    TaskCompleted,
    TaskFailed,
    TaskCancelled,
    Discovered,
    InvestigationStarted,
    Finding,
    HypothesisUpdated,
    Diagnosis,
    FollowupTaskCreated,
    ActionProposed,
    ActionSkipped,
    ActionStarted,
    ActionCompleted,
    ActionFailed,
    ValidationStarted,
    ValidationPassed,
    ValidationFailed,
    ApprovalRequired,
    ApprovalGranted,
    ApprovalDenied,
    ApprovalVoided,
    BudgetExhausted,
    MemoryRecalled,
    ModelConsulted,
}

impl Event {
    pub fn severity(self) -> Severity {
        use Event::*;
        match self {
            WorkplanFailed | TaskFailed | TaskBlocked | ActionFailed | ValidationFailed => Severity::Critical,
            TaskRetrying | ApprovalRequired | ApprovalVoided | BudgetExhausted => Severity::Warning,
            _ => Severity::Info,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Evidence {
    pub id: EvidenceId,
    pub workplan: PlanId,
    pub task: TaskId,
    /// Holds `stdout` where that is large. A list of evidence then leaves `stdout` empty.
    pub artifact: Option<ArtifactId>,
    #[serde(flatten)]
    pub exchange: Exchange,
}

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Artifact {
    pub id: ArtifactId,
    /// The SHA-256 of its text.
    pub digest: String,
    pub bytes: u64,
}

/// A call and what came back. A run's exchanges, in order, are its recording.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Exchange {
    #[serde(flatten)]
    pub question: Question,
    /// When the reply came.
    #[schemars(with = "crate::Moment")]
    pub at: Timestamp,
    #[serde(flatten)]
    pub reply: Reply,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Reply {
    Answer(Answer),
    Failure { error: TransportError },
}

/// Plays it back, as a transport would give it.
impl From<Reply> for Result<Output, TransportError> {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Answer(Answer { exit, stdout, stderr, cut }) => {
                Ok(Output { exit, stdout: stdout.into_bytes().into(), stderr: stderr.into_bytes().into(), cut })
            }
            Reply::Failure { error } => Err(error),
        }
    }
}

/// A command's output, after redaction.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    pub exit: Exit,
    pub stdout: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stderr: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cut: bool,
}

/// What a caller knows of an audited act. The store adds the tenant, time, plan and incident.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Act {
    pub action: Action,
    pub actor: String,
    pub operation: Option<String>,
    pub tool: Option<String>,
    pub host: Option<String>,
    pub target: Option<String>,
    /// What policy said, and why.
    pub decision: Option<String>,
    pub approval: Option<ApprovalId>,
    pub evidence: Option<EvidenceId>,
    pub result: String,
}

impl Act {
    pub fn new(action: Action, actor: &str, result: impl Into<String>) -> Self {
        let (operation, tool, host, target, decision, approval, evidence) = Default::default();
        let (actor, result) = (actor.into(), result.into());
        Self { action, actor, operation, tool, host, target, decision, approval, evidence, result }
    }

    pub fn on(self, target: &Target) -> Self {
        Self { host: Some(target.host.clone()), target: Some(target.to_string()), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    HostAdded,
    HostChanged,
    HostRemoved,
    ModeChanged,
    AllowlistChanged,
    RulesChanged,
    FreezeChanged,
    BundleInstalled,
    BundleRefused,
    BundleRemoved,
    BundlePinned,
    BundleRolledBack,
    SignerTrusted,
    SignerDistrusted,
    UserSaved,
    UserRemoved,
    TokenCreated,
    TokenRevoked,
    SignedIn,
    SignInFailed,
    BackupMade,
    Restored,
    Pruned,
    RunRefused,
    PlanCreated,
    PlanPaused,
    PlanResumed,
    PlanCancelled,
    PlanEnded,
    IncidentChanged,
    IncidentAcknowledged,
    IncidentNoted,
    IncidentClosed,
    TaskRecovered,
    TaskRetried,
    TaskCancelled,
    CallDenied,
    /// Written before a changing call is sent.
    CallIntended,
    CallMade,
    /// The host was asked what came of a changing call whose answer was lost.
    ReceiptRead,
    Diagnosed,
    ChangeProposed,
    ApprovalRequested,
    ApprovalGranted,
    ApprovalDenied,
    ApprovalVoided,
    ApprovalExpired,
    RolloutStopped,
    ChangeStarted,
    Validated,
    ChangeEnded,
    MemoryLearned,
    MemoryCorrected,
    MemoryConfirmed,
    MemoryForgotten,
    ModelConsulted,
    ScheduleSaved,
    ScheduleRemoved,
    Muted,
    Unmuted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AuditEntry {
    pub id: i64,
    #[schemars(with = "crate::Moment")]
    pub at: Timestamp,
    pub tenant: String,
    pub incident: Option<IncidentId>,
    pub workplan: Option<PlanId>,
    pub task: Option<TaskId>,
    pub trace_id: Option<String>,
    #[serde(flatten)]
    pub act: Act,
}

/// An entry as it is stored, which is all that it takes to check the chain elsewhere.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct AuditLink {
    pub id: i64,
    pub previous: String,
    /// The entry's JSON, as the exact text that `link` covers.
    pub entry: String,
    pub link: String,
}

impl AuditLink {
    /// One line of JSON, which holds nothing that a terminal would obey.
    pub fn line(&self) -> String {
        printable_json(&format!("{}\n", serde_json::json!(self)))
    }
}

/// A link of the audit chain: it covers an entry's stored text and, through `previous`, all before it.
pub fn chain(previous: &str, entry: &str) -> String {
    digest(format!("{previous}\n{entry}"))
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct AuditCheck {
    pub entries: usize,
    /// The last link. Kept somewhere else, it shows later that no entry was cut from the end.
    pub head: String,
    /// The first entry that does not follow from the ones before it.
    pub broken_at: Option<i64>,
}
