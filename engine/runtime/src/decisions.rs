//! What people decide: on one approval, and on the tenant's rules for all.

use wpdoctor_core::{
    ApprovalId, ApprovalStatus, Decision, Mode, PlanId, Rules, Tenant, UserRole, Verdict, printable_lines, suggest,
};
use wpdoctor_playbook::Bundle;
use wpdoctor_playbook::syntax::Operation;

use crate::{Engine, Error, Result};

impl Engine {
    /// Gives the plan that may now go on.
    pub async fn approve(&self, id: ApprovalId, by: &str, role: UserRole, comment: Option<String>) -> Result<PlanId> {
        let approval = self.store.approval(id).await?;
        if approval.status == ApprovalStatus::Pending {
            let bundle = self.bundle_of(&self.store.plan(approval.workplan).await?).await?;
            self.refuse_unless_admitted(&bundle, bundle.operation(&approval.proposal.operation)?, role).await?;
        }
        self.store.ensure_room().await?;
        self.decide(id, true, by, comment).await
    }

    pub async fn deny(&self, id: ApprovalId, by: &str, comment: Option<String>) -> Result<PlanId> {
        self.decide(id, false, by, comment).await
    }

    async fn decide(&self, id: ApprovalId, approve: bool, by: &str, comment: Option<String>) -> Result<PlanId> {
        self.store.expire_approvals().await?;
        self.store.decide(id, approve, by, self.comment(comment)?).await?;
        self.wake();
        Ok(self.store.approval(id).await?.workplan)
    }

    /// What holds for an operation wherever it runs. The overrides are applied once its sites are known.
    pub async fn admission(&self, bundle: &Bundle, operation: &Operation, role: UserRole) -> Result<Decision> {
        let (mut tenant, intent) = (self.store.tenant().await?, bundle.intent(operation));
        tenant.rules.overrides.clear();
        Ok(match role < intent.least_role() {
            true => Decision { verdict: Verdict::Deny, reason: format!("it takes the role {}", intent.least_role()) },
            false => bundle.policy.admit(&tenant, &intent),
        })
    }

    pub(crate) async fn refuse_unless_admitted(
        &self,
        bundle: &Bundle,
        operation: &Operation,
        role: UserRole,
    ) -> Result<()> {
        let Decision { verdict: Verdict::Deny, reason } = self.admission(bundle, operation, role).await? else {
            return Ok(());
        };
        let hint = match self.store.tenant().await? {
            Tenant { freeze: Some(_), .. } => "`wpdoctor freeze lift` ends that",
            Tenant { mode: Mode::Readonly, .. } => "`wpdoctor mode copilot` lets changes run once they are approved",
            _ => "`wpdoctor rules show` says what is allowed",
        };
        Err(Error::Refused(format!("{} is {}, and {reason}; {hint}", operation.name, operation.risk)))
    }

    /// Adds an operation to those that AUTOPILOT may run unattended, or takes it off.
    pub async fn allow(&self, operation: &str, allowed: bool, by: &str) -> Result<()> {
        let mut tenant = Tenant { mode: Mode::Autopilot, ..self.store.tenant().await? };
        if allowed {
            let bundle = self.bundle();
            let operation @ Operation { name, .. } = bundle.operation(operation)?;
            tenant.rules.overrides.clear();
            tenant.allowlist.retain(|listed| listed != name);
            tenant.allowlist.push(name.clone());
            let Decision { verdict, reason } = bundle.policy.decide(&tenant, &bundle.intent(operation));
            if verdict != Verdict::Allow {
                return Err(Error::Refused(format!(
                    "{name} can't run unattended under this bundle's policy: {reason}"
                )));
            }
        } else if tenant.allowlist.extract_if(.., |listed| listed.eq_ignore_ascii_case(operation.trim())).count() == 0 {
            let hint = suggest(operation, tenant.allowlist.iter().map(String::as_str));
            let hint = hint.unwrap_or_else(|| "`wpdoctor allowlist list` shows what is".into());
            return Err(Error::Invalid(format!("`{operation}` is not on the allowlist; {hint}")));
        }
        Ok(self.store.set_allowlist(tenant.allowlist, by).await?)
    }

    /// Keeps any new change from beginning.
    pub async fn freeze(&self, reason: String, by: &str) -> Result<()> {
        let reason = self.comment(Some(reason))?.ok_or_else(|| Error::Invalid("a freeze needs a reason".into()))?;
        Ok(self.store.set_freeze(Some(reason), by).await?)
    }

    /// The rules as they were written, or else a file to start from.
    pub async fn rules(&self) -> Result<String> {
        let text = self.store.rules_text().await?;
        Ok(if text.trim().is_empty() { include_str!("default-rules.yaml").into() } else { text })
    }

    pub async fn set_rules(&self, text: String, by: &str) -> Result<Rules> {
        let rules = self.bundle().read_rules(&text).map_err(Error::Invalid)?;
        if self.bundle().input_secrets.finds(&text) {
            return Err(Error::Invalid("the rules seem to hold a secret, and they are stored and shown".into()));
        }
        self.store.set_rules(rules.clone(), printable_lines(text.trim_start_matches('\u{feff}')), by).await?;
        Ok(rules)
    }
}
