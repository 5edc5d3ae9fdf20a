//! Reads a monitor's request as alerts, by the bundle's mapping for that monitor.

use std::sync::Arc;

use serde_json::Value;
use wpdoctor_core::{Target, suggest};

use crate::expr::from_json;
use crate::syntax::{AlertRules, AlertSource, Template};
use crate::{Bundle, Inventory, PlanError, Scope};

const MAX_ALERTS: usize = 5000;
/// Of each text.
const MAX_CHARACTERS: usize = 300;

/// Its texts are redacted.
pub struct Heard {
    pub name: String,
    pub about: Vec<String>,
    pub summary: String,
    pub operation: Option<String>,
    pub firing: bool,
}

impl Bundle {
    pub fn alert_rules(&self) -> Result<&AlertRules, PlanError> {
        self.alerts
            .as_ref()
            .ok_or_else(|| PlanError::Refused("no policy of this bundle has an `alerts` section".into()))
    }

    pub fn read_alerts(&self, source: &str, payload: &Value) -> Result<Vec<Heard>, PlanError> {
        let mapping = self.alert_sources.get(&source.to_lowercase()).ok_or_else(|| {
            let hint = suggest(source, self.alert_sources.keys().map(String::as_str)).unwrap_or_default();
            PlanError::Invalid(format!("no source of alerts is named `{source}`; {hint}"))
        })?;
        let unfit = |reason: &str| PlanError::Invalid(format!("this is no request of {source}'s: {reason}"));
        let scope = Scope::new(self, Arc::new(Inventory::new("", Vec::new())), Arc::default(), &Target::host(""));
        let scope = scope.with("body", from_json(payload));
        let rows = scope.rows(&mapping.rows).map_err(|missing| unfit(missing.reason()))?;
        if rows.len() > MAX_ALERTS {
            return Err(PlanError::Invalid(format!("a request has at most {MAX_ALERTS} alerts")));
        }
        rows.into_iter().map(|row| scope.with("row", row).alert(mapping).map_err(|reason| unfit(&reason))).collect()
    }
}

impl Scope<'_> {
    fn alert(&self, mapping: &AlertSource) -> Result<Heard, String> {
        let said = |template: &Template| {
            let text = self.bundle.redactor.redact(self.text(template).ok()?.trim());
            Some(String::from_iter(text.chars().take(MAX_CHARACTERS))).filter(|text| !text.is_empty())
        };
        Ok(Heard {
            name: said(&mapping.name).ok_or("an alert has no name")?,
            about: mapping.about.iter().filter_map(said).collect(),
            summary: mapping.summary.as_ref().and_then(said).unwrap_or_default(),
            operation: mapping.operation.as_ref().and_then(said),
            firing: self.test(&mapping.firing).map_err(|missing| missing.reason().to_owned())?,
        })
    }
}
