//! Decides what may run. The rules come from the bundle; the floors here hold whatever they say.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use crate::{ApprovalId, Call, Intent, Tenant};

/// A call that policy allowed. Only [`Policy::permit`] can build one, and running it uses it up.
#[derive(Debug)]
pub struct Permit {
    call: Call,
    reason: String,
}

impl Permit {
    pub fn call(&self) -> &Call {
        &self.call
    }

    pub fn reason(&self) -> &str {
        &self.reason
    }
}

/// The rule for each risk in each mode. One that is missing denies.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct Policy(pub BTreeMap<Mode, BTreeMap<Risk, Rule>>);

impl Decision {
    /// Whether all that denies it is that the tenant is in READONLY mode.
    pub fn is_only_readonly(&self) -> bool {
        self.reason.starts_with(&format!("READONLY mode {FORBIDS}"))
    }
}

const FORBIDS: &str = "does not allow";

impl Policy {
    /// What the mode says of an operation. A freeze and deny rules are left to [`Self::admit`], since they stop
    /// no change that has begun.
    pub fn decide(&self, tenant: &Tenant, intent: &Intent) -> Decision {
        let (Intent { operation, risk, .. }, mode) = (intent, tenant.mode_for(intent));
        let written = self.0.get(&mode).and_then(|rules| rules.get(risk)).copied().unwrap_or(Rule::Deny);
        let floor = Rule::most_lenient(mode, if intent.shell { Risk::R3 } else { *risk });
        let whose = if mode == tenant.mode { "" } else { " (set by an override)" };
        let mode = mode.to_string().to_uppercase();
        let (verdict, reason) = match written.min(floor) {
            Rule::Deny => (Verdict::Deny, format!("{mode} mode{whose} {FORBIDS} {risk}")),
            _ if intent.shell && !tenant.rules.shell => (Verdict::Deny, "the rules keep the shell off".into()),
            Rule::Ask => (Verdict::Ask, format!("{risk} needs approval in {mode} mode{whose}")),
            Rule::Allowlist if tenant.allowlist.contains(operation) => {
                (Verdict::Allow, format!("{operation} is on the {mode} allowlist"))
            }
            Rule::Allowlist => (Verdict::Ask, format!("{operation} is not on the {mode} allowlist")),
            Rule::Allow => (Verdict::Allow, format!("{mode} mode allows {risk}")),
        };
        Decision { verdict, reason }
    }

    /// Whether an operation may begin.
    pub fn admit(&self, tenant: &Tenant, intent: &Intent) -> Decision {
        let frozen = tenant.freeze.as_ref().map(|reason| format!("all changes are frozen ({reason})"));
        match frozen.or_else(|| tenant.denial(intent).map(|reason| format!("a rule denies it ({reason})"))) {
            Some(reason) if intent.risk.changes() => Decision { verdict: Verdict::Deny, reason },
            _ => self.decide(tenant, intent),
        }
    }

    /// Allows one call, or says why not. A changing call must be among those of its `grant`.
    pub fn permit(&self, tenant: &Tenant, call: Call, grant: Option<&Grant>) -> Result<Permit, String> {
        if !call.risk.changes() {
            let Decision { verdict, reason } = self.decide(tenant, &Intent::default());
            return if verdict == Verdict::Allow { Ok(Permit { call, reason }) } else { Err(reason) };
        }
        let Some(grant) = grant.filter(|grant| grant.calls.contains(&call.digest())) else {
            return Err(format!("this call of {} is not part of a change that was decided on", call.question.tool));
        };
        let intent = Intent { risk: grant.intent.risk.max(call.risk), ..grant.intent.clone() };
        let Decision { verdict, reason } = self.decide(tenant, &intent);
        match (verdict, grant.approval) {
            (Verdict::Deny, _) | (Verdict::Ask, None) => Err(reason),
            (_, Some(approval)) => Ok(Permit { call, reason: format!("approved in {approval}") }),
            (Verdict::Allow, None) => Ok(Permit { call, reason }),
        }
    }
}

/// The change that a call claims to belong to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grant {
    pub intent: Intent,
    /// The digest of each of its calls.
    pub calls: Vec<String>,
    pub approval: Option<ApprovalId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Decision {
    pub verdict: Verdict,
    pub reason: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Allow,
    Ask,
    Deny,
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumString,
    EnumIter,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    #[default]
    Readonly,
    Copilot,
    Autopilot,
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumString,
    EnumIter,
)]
pub enum Risk {
    #[default]
    R0,
    R1,
    R2,
    R3,
}

impl Risk {
    pub fn changes(self) -> bool {
        self > Self::R0
    }
}

// In order of leniency.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema, Display, EnumIter)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    Deny,
    Ask,
    Allowlist,
    Allow,
}

impl Rule {
    /// The furthest that any bundle can go.
    pub fn most_lenient(mode: Mode, risk: Risk) -> Self {
        match (mode, risk) {
            (_, Risk::R0) => Self::Allow,
            (Mode::Readonly, _) => Self::Deny,
            (Mode::Copilot, _) | (Mode::Autopilot, Risk::R3) => Self::Ask,
            (Mode::Autopilot, _) => Self::Allowlist,
        }
    }
}
