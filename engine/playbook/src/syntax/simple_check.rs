//! A simple check: one read, one condition and its advice, which stand for a skill and a cause.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use wpdoctor_core::{SITE, Severity};

use super::{Condition, Format, Params, RemedyRule, Template};
use crate::bundle::OPERATOR;
use crate::source::Document;

/// One read and one condition, which join the health operations.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SimpleCheck {
    pub format: Format,
    /// Its name, which its skill, its finding and its cause all get.
    #[serde(rename = "check")]
    pub name: String,
    /// The fault, as a plain sentence.
    pub summary: String,
    /// The tool that reads, such as `wp.option`, `wp.constant`, `wp.log_matches` or `http.page`.
    #[serde(rename = "use")]
    pub uses: String,
    /// The tool's parameters.
    #[serde(default)]
    pub with: IndexMap<String, Template>,
    /// True when the fault is there. `result` is what the tool gave.
    pub when: Condition,
    /// What was seen. The default is the summary.
    pub say: Option<Template>,
    /// The runbook: what a person should do about it.
    pub advice: Template,
    /// The default is `warning`.
    pub severity: Option<Severity>,
    /// The kind of target that it is about. The default is `site`.
    pub target: Option<String>,
    /// Its thresholds, which `--set` can change.
    #[serde(default)]
    pub params: Params,
    /// Symptoms and causes that it can explain. An investigation that meets one then runs this check.
    #[serde(default)]
    pub explains: Vec<String>,
    /// The first that applies is proposed.
    #[serde(default)]
    pub remedies: Vec<RemedyRule>,
}

impl SimpleCheck {
    /// The skill and the cause that a check's file stands for. Their problems point into that file.
    pub(crate) fn spell_out(&self, file: &Document) -> [Document; 2] {
        let (name, severity) = (&self.name, self.severity.unwrap_or(Severity::Warning));
        let finding = json!({ "severity": severity, "say": self.summary, "otherwise": "Its condition does not hold." });
        let skill = json!({
            "format": 1, "summary": format!("Run the check {name}"), "role": OPERATOR, "target": SITE,
            "steps": { "result": {} }, "findings": { name: finding },
        });
        let (when, say) = (format!("/findings/{name}/when"), format!("/findings/{name}/say"));
        let skill_keys = [
            ("check", "/skill"),
            ("target", "/target"),
            ("params", "/params"),
            ("use", "/steps/result/use"),
            ("with", "/steps/result/with"),
            ("when", &when),
            ("say", &say),
        ];
        let cause = json!({
            "format": 1, "severity": severity, "check_with": [name], "needs": [name], "supported_by": { name: "strong" },
        });
        let cause_keys = [
            ("check", "/cause"),
            ("summary", "/summary"),
            ("advice", "/advice"),
            ("explains", "/explains"),
            ("remedies", "/remedies"),
        ];
        [file.recast(skill, &skill_keys), file.recast(cause, &cause_keys)]
    }
}
