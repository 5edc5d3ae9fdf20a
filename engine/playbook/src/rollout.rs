//! A rollout's settings, and what the facts show to be waiting for one.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};
use wpdoctor_core::{Rollout, Target};

use crate::syntax::{FullParam, Operation, Param, Params, PendingRule, RolloutDefaults, Type, bind};
use crate::{Bundle, Inventory, PlanError, Scope, show_duration};

/// Something on one target that has a newer version.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Pending {
    pub operation: String,
    pub target: Target,
    pub name: String,
    pub installed: String,
    pub offered: String,
}

impl Bundle {
    pub(crate) fn rollout_params(&self, operation: &Operation) -> Params {
        let RolloutDefaults { canaries, canary_watch, batch, max_failures } = self.rollout;
        let watch = show_duration(canary_watch.0.as_secs_f64());
        let all: [(_, _, Value, _, _); 4] = [
            ("canaries", Type::Integer, canaries.into(), 0, "The targets that go first, before any batch"),
            ("canary_watch", Type::Duration, watch.into(), 0, "How long a canary must stay well"),
            ("batch", Type::Integer, batch.into(), 1, "The targets that change together"),
            ("max_failures", Type::Integer, max_failures.into(), 1, "The failures that stop the rollout"),
        ];
        let param = |(name, kind, default, least, summary): (&str, _, _, u8, &str)| {
            let (default, min, summary) = (Some(default), Some(least.into()), Some(summary.into()));
            (name.into(), Param(FullParam { kind, default, optional: true, min, max: Some(1_000_000.into()), summary }))
        };
        all.into_iter().filter(|_| operation.rollout).map(param).collect()
    }

    pub fn rollout(&self, operation: &Operation, inputs: &Map<String, Value>) -> Result<Option<Rollout>, PlanError> {
        let given =
            bind(&self.rollout_params(operation), inputs, Map::new(), &self.types).map_err(PlanError::Invalid)?;
        let number = |name: &str| given[name].as_f64().unwrap_or_default() as usize;
        Ok(operation.rollout.then(|| Rollout {
            canaries: number("canaries"),
            canary_watch: number("canary_watch") as u64,
            batch: number("batch"),
            max_failures: number("max_failures"),
        }))
    }

    /// A target whose facts don't say has nothing pending.
    pub fn pending(&self, inventory: Inventory) -> Vec<Pending> {
        let host = inventory.host().target.clone();
        let (scope, mut found) = (Scope::new(self, Arc::new(inventory), Arc::default(), &host), Vec::new());
        for operation in self.operations.values() {
            let Some(rule) = &operation.pending else { continue };
            for target in scope.inventory.all(&operation.target) {
                let rows = scope.on(&target.target).for_each_row(Some(&rule.rows)).unwrap_or_default();
                found.extend(rows.iter().filter_map(|row| row.pending(operation, rule)));
            }
        }
        found
    }
}

impl Scope<'_> {
    fn pending(&self, operation: &Operation, rule: &PendingRule) -> Option<Pending> {
        let [name, installed, offered] = [&rule.name, &rule.installed, &rule.offered].map(|text| self.text(text).ok());
        let (operation, target) = (operation.name.clone(), self.target().clone());
        Some(Pending { operation, target, name: name?, installed: installed?, offered: offered? })
    }
}
