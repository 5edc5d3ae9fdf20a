//! Decides what may run. The rules come from the bundle; the floors here hold whatever they say.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use crate::{ApprovalId, Call};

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

impl Policy {
    /// Whether an operation of this risk may run now.
    pub fn decide(&self, tenant: &Tenant, operation: &str, risk: Risk) -> Decision {
        let written = self.0.get(&tenant.mode).and_then(|rules| rules.get(&risk)).copied().unwrap_or(Rule::Deny);
        let mode = tenant.mode.to_string().to_uppercase();
        let (verdict, reason) = match written.min(Rule::most_lenient(tenant.mode, risk)) {
            Rule::Deny => (Verdict::Deny, format!("{mode} mode does not allow {risk}")),
            Rule::Ask => (Verdict::Ask, format!("{risk} needs approval in {mode} mode")),
            Rule::Allowlist if tenant.allowlist.iter().any(|listed| listed == operation) => {
                (Verdict::Allow, format!("{operation} is on the {mode} allowlist"))
            }
            Rule::Allowlist => (Verdict::Ask, format!("{operation} is not on the {mode} allowlist")),
            Rule::Allow => (Verdict::Allow, format!("{mode} mode allows {risk}")),
        };
        Decision { verdict, reason }
    }

    /// Allows one call, or says why not. A changing call must be among those of its `grant`.
    pub fn permit(&self, tenant: &Tenant, call: Call, grant: Option<&Grant>) -> Result<Permit, String> {
        if !call.risk.changes() {
            let Decision { verdict, reason } = self.decide(tenant, "", call.risk);
            return if verdict == Verdict::Allow { Ok(Permit { call, reason }) } else { Err(reason) };
        }
        let Some(grant) = grant.filter(|grant| grant.calls.contains(&call.digest())) else {
            return Err(format!("this call of {} is not part of a change that was decided on", call.question.tool));
        };
        let Decision { verdict, reason } = self.decide(tenant, &grant.operation, grant.risk.max(call.risk));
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
    pub operation: String,
    pub risk: Risk,
    /// The digest of each of its calls.
    pub calls: Vec<String>,
    pub approval: Option<ApprovalId>,
}

/// The tenant's own say. It is read again for every call.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Tenant {
    pub id: String,
    pub mode: Mode,
    /// Operations that AUTOPILOT may run unattended.
    pub allowlist: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub verdict: Verdict,
    pub reason: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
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
    Readonly,
    Copilot,
    Autopilot,
}

#[derive(
    Debug,
    Clone,
    Copy,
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
