//! What a person can set for a run: its description, and the checking of what they give.

use indexmap::IndexMap;
use serde_json::{Map, Value, json};
use wpdoctor_core::suggest;

use crate::syntax::{FullParam, Operation, Param, Skill, Type, bind, plain_text};
use crate::units::read_duration;
use crate::{Bundle, PlanError, show_duration};

/// The inputs that say which time is examined: its length, and its middle if it is in the past.
pub const WINDOW: &str = "window";
pub const AT: &str = "at";
/// The parameter that points an investigation at one page.
pub const PAGE: &str = "url";
/// What a complaint can say besides its operation and its target.
pub const CIRCUMSTANCES: [&str; 3] = [WINDOW, AT, PAGE];

impl Bundle {
    /// Checks what was set, and adds the operation's defaults so that its skills see them too.
    pub fn inputs(
        &self,
        operation: &Operation,
        mut inputs: Map<String, Value>,
    ) -> Result<Map<String, Value>, PlanError> {
        for (name, input) in &inputs {
            self.check_input(operation, name, input)
                .map_err(|reason| PlanError::Invalid(format!("--set {name}: {reason}")))?;
        }
        if let Some((name, param)) =
            operation.params.iter().find(|(name, param)| param.is_required() && !inputs.contains_key(*name))
        {
            return Err(PlanError::Invalid(format!(
                "{} needs --set {name}=VALUE, with {}",
                operation.name, param.0.kind
            )));
        }
        for (name, value) in &operation.set {
            inputs.entry(name).or_insert_with(|| value.clone());
        }
        inputs.extend(bind(&operation.params, &inputs, Map::new(), &self.types).map_err(PlanError::Invalid)?);
        Ok(inputs)
    }

    /// A plan's inputs, without the defaults that were added to them.
    pub fn chosen_inputs(&self, operation: &Operation, inputs: &Map<String, Value>) -> Map<String, Value> {
        let own = bind(&operation.params, &operation.set, Map::new(), &self.types).unwrap_or_default();
        let is_default = |name, value| own.get(name).or(operation.set.get(name)) == Some(value);
        inputs
            .iter()
            .filter(|(name, value)| !is_default(*name, *value))
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect()
    }

    /// Shortens the time to examine to this many seconds, unless a person chose it.
    pub fn narrow_window(&self, inputs: &mut Map<String, Value>, seconds: i64) {
        if matches!(self.window(inputs), (usual, false) if seconds < usual) && !inputs.contains_key(AT) {
            inputs.insert(WINDOW.into(), seconds.into());
        }
    }

    /// Checks one input of a skill that is run by itself.
    pub fn check_skill_input(&self, skill: &Skill, name: &str, input: &Value) -> Result<(), String> {
        let own = self.with_inner_skills([&skill.name]).into_iter().flat_map(|skill| &skill.params);
        self.check_against(&skill.name, &Vec::from_iter(self.params.iter().chain(own)), true, name, input)
    }

    pub fn check_input(&self, operation: &Operation, name: &str, input: &Value) -> Result<(), String> {
        let rollout = self.rollout_params(operation);
        let params: Vec<_> =
            operation.params.iter().chain(&rollout).chain(self.params_within_reach(operation)).collect();
        self.check_against(&operation.name, &params, !operation.diagnose.is_empty(), name, input)
    }

    fn check_against(
        &self,
        owner: &str,
        params: &[(&String, &Param)],
        reads_past: bool,
        name: &str,
        input: &Value,
    ) -> Result<(), String> {
        let mut takers = params.iter().filter(|(known, _)| *known == name).peekable();
        if name == WINDOW {
            read_duration(&plain_text(input))?;
        } else if name == AT && reads_past {
            Type::Time.coerce(input.clone(), &self.types)?;
        } else if takers.peek().is_none() {
            let hint = suggest(name, params.iter().map(|(name, _)| name.as_str()).chain([WINDOW]));
            let hint = hint.map_or(String::new(), |hint| format!("; {hint}"));
            return Err(format!("{owner} has no such parameter{hint}"));
        }
        takers.try_for_each(|(_, param)| param.accept(Some(param.typed(input)), &self.types).map(drop))
    }

    /// What a run can set besides the operation's own parameters: the window, and its skills' thresholds.
    pub fn tunables(&self, operation: &Operation) -> IndexMap<String, Param> {
        let optional = |kind, default, summary: &str| {
            Param(FullParam { kind, default, optional: true, min: None, max: None, summary: Some(summary.into()) })
        };
        let usual = show_duration(self.limits.window.0.as_secs_f64()).into();
        let times = [
            (WINDOW.to_owned(), optional(Type::Duration, Some(usual), "How far back the logs are read")),
            (AT.to_owned(), optional(Type::Time, None, "A past time to examine, in place of the present")),
        ];
        let times = times.into_iter().filter(|_| !operation.diagnose.is_empty());
        let params = self.params_within_reach(operation).into_iter();
        let params = params.filter(|(name, param)| !param.is_required() && !operation.params.contains_key(*name));
        let with_default = |(name, Param(param)): (&String, &Param)| {
            let default = operation.set.get(name).or(param.default.as_ref()).cloned();
            (name.clone(), Param(FullParam { default, ..param.clone() }))
        };
        times.chain(self.rollout_params(operation)).chain(params.map(with_default)).collect()
    }

    /// A JSON Schema of the values that a parameter takes.
    pub fn schema_of(&self, Param(FullParam { kind, min, max, .. }): &Param) -> Value {
        let mut schema = self.type_schema(kind);
        if matches!(kind.required(), Type::Integer | Type::Number) {
            for (key, limit) in [("minimum", min), ("maximum", max)] {
                let limit = limit.clone().and_then(|limit| kind.coerce(limit, &self.types).ok());
                limit.into_iter().for_each(|limit| schema[key] = limit);
            }
        }
        schema
    }

    /// The length of time to examine, in seconds, and whether a person chose it.
    pub fn window(&self, inputs: &Map<String, Value>) -> (i64, bool) {
        let chosen = inputs.get(WINDOW).and_then(|window| read_duration(&plain_text(window)).ok());
        (chosen.unwrap_or(self.limits.window.0.as_secs_f64()) as i64, chosen.is_some())
    }

    /// The middle of the time to examine, if a person chose one.
    pub fn past_time(&self, inputs: &Map<String, Value>) -> Option<i64> {
        Type::Time.coerce(inputs.get(AT)?.clone(), &self.types).ok()?.as_f64().map(|at| at as i64)
    }

    fn type_schema(&self, kind: &Type) -> Value {
        let text = |example: &str| json!({ "type": "string", "examples": [example] });
        match kind {
            Type::Text => json!({ "type": "string" }),
            Type::Integer => json!({ "type": "integer" }),
            Type::Number => json!({ "type": "number" }),
            Type::Boolean => json!({ "type": "boolean" }),
            Type::Size => text("64MB"),
            Type::Duration => text("15m"),
            Type::Time => text("2026-01-31T14:00:00Z"),
            Type::Path => text("/srv/example"),
            Type::Named(name) => text(&self.types[name].example),
            Type::List(item) => json!({ "type": "array", "items": self.type_schema(item) }),
            Type::Record(_) => json!({ "type": "object" }),
            Type::Optional(inner) => self.type_schema(inner),
            Type::Any => json!({}),
        }
    }

    /// Any cause's checks may be called for once a diagnosis is under way.
    fn params_within_reach(&self, operation: &Operation) -> Vec<(&String, &Param)> {
        let follow_ups =
            self.causes.values().filter(|_| !operation.diagnose.is_empty()).flat_map(|cause| &cause.check_with);
        let steps = operation.steps.values().chain(operation.change.iter().flat_map(|change| &change.validate));
        let own = operation.skills().into_iter().flat_map(|(_, names)| names);
        let skills = self.with_inner_skills(own.chain(follow_ups).chain(steps.map(|step| &step.uses)));
        let shared = self.params.iter().filter(|_| !skills.is_empty());
        shared.chain(skills.iter().flat_map(|skill| &skill.params)).collect()
    }
}
