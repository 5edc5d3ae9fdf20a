//! Runs one skill by itself, for its author to see what each step gave.

use wpdoctor_core::{NewPlan, PlanId, PlanSpec, Priority};

use crate::engine::random_name;
use crate::{Engine, Request, Result};

impl Engine {
    /// The request's `operation` names the skill. The discoveries of these adapters go first.
    pub async fn start_skill(&self, request: Request, discover: &[String]) -> Result<PlanId> {
        let bundle = self.fresh_bundle().await?;
        let skill = bundle.skill(&request.operation)?;
        crate::requests::refuse_secrets(&bundle, &request.inputs)?;
        let selections = self.selections(self.select(&request.select).await?).await?;
        let tasks = bundle.plan_skill(skill, &request.inputs, discover, &selections)?;
        let spec = PlanSpec {
            operation: skill.name.clone(),
            title: format!("the skill {} on {}", skill.name, selections[0].target),
            select: crate::requests::stored_select(&request.select, &selections),
            priority: Priority::Normal,
            inputs: request.inputs,
            dry_run: false,
            rollout: None,
            undoes: None,
            asked: None,
            needs_approval: false,
            run: request.run.unwrap_or_else(random_name),
            bundle: bundle.digest.clone(),
            created_by: request.by,
            created_at: self.clock.now(),
        };
        self.create(&bundle, NewPlan::of(spec, tasks)).await
    }
}
