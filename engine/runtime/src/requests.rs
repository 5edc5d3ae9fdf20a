//! What people ask of plans: to start one, and to answer its approvals.

use serde_json::{Map, Value};
use wpdoctor_core::{
    Act, Action, ApprovalId, ApprovalStatus, Decision, Mode, NewPlan, PlanId, PlanSpec, Policy, Risk, Tenant, Verdict,
    count, suggest,
};
use wpdoctor_playbook::Selection;
use wpdoctor_playbook::syntax::Operation;

use crate::engine::random_name;
use crate::{Engine, Error, Result, Select};

#[derive(Debug, Clone)]
pub struct Request {
    pub operation: String,
    pub select: Select,
    pub inputs: Map<String, Value>,
    pub by: String,
    /// A replay gives the `run.id` of its recording.
    pub run: Option<String>,
}

impl Engine {
    /// Stores the plan. Nothing runs until it is driven.
    pub async fn start(&self, request: Request) -> Result<PlanId> {
        match self.plan(&request).await {
            Ok(plan) => {
                self.store.save_bundle(&self.bundle.digest, self.bundle.files.clone()).await?;
                Ok(self.store.create_plan(plan).await?)
            }
            Err(Error::Refused(reason)) => {
                let act = Act::new(Action::RunRefused, &request.by, &reason);
                self.store.audit(Act { operation: Some(request.operation), ..act }).await?;
                Err(Error::Refused(reason))
            }
            Err(other) => Err(other),
        }
    }

    /// Gives the plan that may now go on.
    pub async fn approve(&self, id: ApprovalId, by: &str, comment: Option<String>) -> Result<PlanId> {
        let approval = self.store.approval(id).await?;
        if approval.status == ApprovalStatus::Pending {
            let bundle = self.bundle_of(&self.store.plan(approval.workplan).await?).await?;
            self.refuse_if_denied(&bundle.policy, &approval.proposal.operation, approval.proposal.risk).await?;
        }
        self.store.decide(id, true, by, comment).await?;
        Ok(approval.workplan)
    }

    pub async fn deny(&self, id: ApprovalId, by: &str, comment: Option<String>) -> Result<PlanId> {
        self.store.decide(id, false, by, comment).await?;
        Ok(self.store.approval(id).await?.workplan)
    }

    /// The caller must be the only one who runs this store's work.
    pub async fn cancel(&self, id: PlanId, by: &str) -> Result<()> {
        self.store.recover(id, &self.worker, self.bundle.limits.attempts).await?;
        Ok(self.store.cancel(id, by).await?)
    }

    /// Adds an operation to those that AUTOPILOT may run unattended, or takes it off.
    pub async fn allow(&self, operation: &str, allowed: bool, by: &str) -> Result<()> {
        let mut tenant = Tenant { mode: Mode::Autopilot, ..self.store.tenant().await? };
        if allowed {
            let Operation { name, risk, .. } = self.bundle.operation(operation)?;
            tenant.allowlist.retain(|listed| listed != name);
            tenant.allowlist.push(name.clone());
            let Decision { verdict, reason } = self.bundle.policy.decide(&tenant, name, *risk);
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

    async fn plan(&self, request: &Request) -> Result<NewPlan> {
        let operation = self.bundle.operation(&request.operation)?;
        let inputs = self.bundle.inputs(operation, request.inputs.clone())?;
        let targets = self.select(&request.select).await?;
        self.refuse_if_denied(&self.bundle.policy, &operation.name, operation.risk).await?;
        let place = if let [only] = &targets[..] { only.to_string() } else { count(targets.len(), "host") };
        let mut selections = Vec::new();
        for target in targets {
            selections.push(Selection { inventory: self.inventory(&target.host).await?, target });
        }
        let tasks = self.bundle.plan(operation, &inputs, &selections)?;
        let spec = PlanSpec {
            operation: operation.name.clone(),
            title: format!("{} on {place}", operation.name),
            inputs,
            run: request.run.clone().unwrap_or_else(random_name),
            bundle: self.bundle.digest.clone(),
            created_by: request.by.clone(),
            created_at: self.clock.now(),
        };
        Ok(NewPlan { spec, opens_incident: operation.opens_incident, tasks })
    }

    async fn refuse_if_denied(&self, policy: &Policy, operation: &str, risk: Risk) -> Result<()> {
        let decision = policy.decide(&self.store.tenant().await?, operation, risk);
        if decision.verdict == Verdict::Deny {
            let hint = "`wpdoctor mode copilot` lets changes run once they are approved";
            return Err(Error::Refused(format!("{operation} is {risk}, and {}; {hint}", decision.reason)));
        }
        Ok(())
    }
}
