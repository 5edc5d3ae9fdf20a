//! What the expressions of one skill, change or discovery can see, and why a value may be missing.

use std::sync::Arc;

use indexmap::IndexMap;
use minijinja::Value;
use minijinja::value::ValueKind;
use serde_json::{Map, Value as Json};
use wpdoctor_core::{Certainty, EvidenceId, StepValue, Target};

use crate::expr::{Expr, Part, from_json, record, to_json};
use crate::output::Source;
use crate::syntax::{Condition, Steps, Template, plain_text};
use crate::{Bundle, Inventory};

/// Cheap to clone.
#[derive(Clone)]
pub struct Scope<'b> {
    pub(crate) bundle: &'b Bundle,
    pub(crate) inventory: Arc<Inventory>,
    pub(crate) run: Arc<Run>,
    target: Arc<Target>,
    steps: Arc<IndexMap<String, StepResult>>,
    /// Parameters, then `row` and the like. The last of a name wins.
    values: Vec<(Arc<str>, Value)>,
}

/// What a plan is the same in for all of a host's tasks. Times are in seconds since 1970.
#[derive(Debug, Clone, Default)]
pub struct Run {
    pub id: String,
    pub now: i64,
    pub since: i64,
    /// The end of the time examined, if that is in the past.
    pub until: Option<i64>,
    /// Why the host can't be reached, once it has been given up.
    pub unreachable: Option<String>,
    pub rollout: bool,
    pub inputs: Map<String, Json>,
}

impl Run {
    /// Why nothing that is read today counts in a run that examines the past.
    pub(crate) const PAST: &str = "today's readings are no evidence of an earlier time";

    fn value(&self) -> Value {
        let Self { id, now, since, until, unreachable, rollout, inputs } = self;
        record([
            ("id", id.into()),
            ("now", (*now).into()),
            ("since", (*since).into()),
            ("until", until.map_or(Value::UNDEFINED, Value::from)),
            ("past", until.is_some().into()),
            ("window", (until.unwrap_or(*now) - since).max(0).into()),
            ("unreachable", unreachable.as_ref().map_or(Value::UNDEFINED, Value::from)),
            ("rollout", (*rollout).into()),
            ("set", from_json(&inputs.clone().into())),
        ])
    }
}

pub type StepResult = Result<Reading, Missing>;

#[derive(Debug, Clone, Default)]
pub struct Reading {
    pub(crate) value: Value,
    pub evidence: Vec<EvidenceId>,
    pub(crate) sources: Arc<[(EvidenceId, Source)]>,
    /// Why it is only a part of the answer, so that what it does not show may still be there.
    pub partial: Option<String>,
    /// For a skill, why some of its steps have no result.
    pub(crate) holes: Vec<Missing>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Missing {
    /// It does not apply here.
    Skipped(String),
    Unknown(String),
}

impl Missing {
    pub fn reason(&self) -> &str {
        let (Self::Skipped(reason) | Self::Unknown(reason)) = self;
        reason
    }
}

impl<'b> Scope<'b> {
    pub fn new(bundle: &'b Bundle, inventory: Arc<Inventory>, run: Arc<Run>, target: &Target) -> Self {
        Self { bundle, inventory, run, target: Arc::new(target.clone()), steps: Arc::default(), values: Vec::new() }
    }

    /// A fresh scope in the same run.
    pub fn on(&self, target: &Target) -> Self {
        Self::new(self.bundle, self.inventory.clone(), self.run.clone(), target)
    }

    /// The same, but blind to what happened before `since`.
    pub fn since(self, since: i64) -> Self {
        Self { run: Arc::new(Run { since, ..Run::clone(&self.run) }), ..self }
    }

    /// The same, with these inputs wherever the run has none of that name.
    pub fn with_defaults(self, defaults: &Map<String, Json>) -> Self {
        let inputs =
            defaults.iter().chain(&self.run.inputs).map(|(name, value)| (name.clone(), value.clone())).collect();
        Self { run: Arc::new(Run { inputs, ..Run::clone(&self.run) }), ..self }
    }

    pub fn unreachable(self, reason: Option<String>) -> Self {
        Self { run: Arc::new(Run { unreachable: reason, ..Run::clone(&self.run) }), ..self }
    }

    /// When the plan began, in seconds since 1970.
    pub fn began(&self) -> i64 {
        self.run.now
    }

    pub fn target(&self) -> &Target {
        &self.target
    }

    pub fn with_params(mut self, params: &Map<String, Json>) -> Self {
        self.values.extend(params.iter().map(|(name, value)| (name.as_str().into(), from_json(value))));
        self
    }

    pub(crate) fn with(&self, name: &str, value: Value) -> Self {
        let mut scope = self.clone();
        scope.values.push((name.into(), value));
        scope
    }

    pub fn set_step(&mut self, name: &str, result: StepResult) {
        Arc::make_mut(&mut self.steps).insert(name.into(), result);
    }

    pub fn has_step(&self, name: &str) -> bool {
        self.steps.contains_key(name)
    }

    /// What each of these steps gave, for their author.
    pub fn step_values(&self, steps: &Steps) -> Vec<StepValue> {
        let shown = |(step, result): (&String, &StepResult)| {
            let (value, caveat, evidence) = match result {
                Ok(reading) => (to_json(&reading.value), reading.partial.clone(), reading.evidence.clone()),
                Err(Missing::Skipped(reason)) => (Json::Null, Some(format!("skipped: {reason}")), Vec::new()),
                Err(Missing::Unknown(reason)) => (Json::Null, Some(format!("unknown: {reason}")), Vec::new()),
            };
            StepValue { step: step.clone(), value, caveat, evidence }
        };
        steps.keys().filter_map(|name| self.steps.get_key_value(name)).map(shown).collect()
    }

    /// All of the steps as one result, which is what a skill gives when it is used as a step.
    pub fn as_reading(&self) -> Reading {
        let names = || self.steps.keys().map(String::as_str);
        let results =
            self.steps.iter().filter_map(|(name, result)| Some((name.as_str(), result.as_ref().ok()?.value.clone())));
        let holes = self.holes(names()).cloned().collect();
        let within = |name: &str, (evidence, source): &(EvidenceId, Source)| {
            (*evidence, Source { path: [&[name.to_owned()], &source.path[..]].concat(), ..source.clone() })
        };
        let sources = names().flat_map(|name| {
            self.readings([name].into_iter())
                .flat_map(|reading| &*reading.sources)
                .map(move |source| within(name, source))
        });
        Reading {
            value: record(results),
            evidence: self.evidence(names()),
            sources: sources.collect(),
            partial: self.partial(names()),
            holes,
        }
    }

    /// Skips whatever requires a capability that is verified absent. One that is merely unknown is
    /// left for the command to find out.
    pub fn allows(&self, requires: &[String]) -> Result<(), Missing> {
        let absent = |name: &&String| {
            self.inventory
                .capability(&self.target, name)
                .is_some_and(|has| !has.value && has.certainty == Certainty::Verified)
        };
        requires
            .iter()
            .find(absent)
            .map_or(Ok(()), |name| Err(Missing::Skipped(format!("{} lacks `{name}`", self.target))))
    }

    pub fn test(&self, condition: &Condition) -> Result<bool, Missing> {
        let value = self.defined(&condition.0)?;
        match value.kind() {
            ValueKind::Bool => Ok(value.is_true()),
            _ => Err(Missing::Unknown(format!("`{}` gives neither true nor false", condition.0.source))),
        }
    }

    /// The result is undefined where a field is missing from a value that is there.
    pub(crate) fn value(&self, template: &Template) -> Result<Value, Missing> {
        Ok(match template {
            Template::Constant(value) => from_json(value),
            Template::Whole(expr) => self.eval(expr)?,
            Template::Text(_) => self.text(template)?.into(),
            Template::List(items) => items.iter().map(|item| self.value(item)).collect::<Result<Vec<_>, _>>()?.into(),
            Template::Map(fields) => {
                let fields = fields.iter().map(|(name, field)| Ok((name.as_str(), self.value(field)?)));
                record(fields.collect::<Result<Vec<_>, _>>()?)
            }
            Template::Broken(reason) => return Err(Missing::Unknown(reason.clone())),
        })
    }

    pub(crate) fn json(&self, template: &Template) -> Result<Json, Missing> {
        self.value(template).map(|value| to_json(&value))
    }

    pub(crate) fn json_map(&self, templates: &IndexMap<String, Template>) -> Result<Map<String, Json>, Missing> {
        let fields = templates.iter().map(|(name, template)| Ok((name.clone(), self.json(template)?)));
        fields.filter(|field| !matches!(field, Ok((_, Json::Null)))).collect()
    }

    pub(crate) fn text(&self, template: &Template) -> Result<String, Missing> {
        let insert = |expr: &Expr| self.defined(expr).map(|value| plain_text(&to_json(&value)));
        let part = |part: &Part| match part {
            Part::Text(text) => Ok(text.clone()),
            Part::Insert(expr) => insert(expr),
        };
        match template {
            Template::Whole(expr) => insert(expr),
            Template::Text(parts) => parts.iter().map(part).collect(),
            other => self.json(other).map(|value| plain_text(&value)),
        }
    }

    /// A sentence for people. A value that is missing from it is no reason to lose the rest.
    pub(crate) fn say(&self, template: &Template) -> String {
        let part = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Insert(expr) => self.defined(expr).map_or("(unknown)".into(), |value| plain_text(&to_json(&value))),
        };
        let text = match template {
            Template::Text(parts) => parts.iter().map(part).collect(),
            other => self.text(other).unwrap_or_else(|_| "(unknown)".into()),
        };
        text.trim().to_owned()
    }

    /// One value that is not a list is one row.
    pub(crate) fn rows(&self, template: &Template) -> Result<Vec<Value>, Missing> {
        let value = if let Template::Whole(expr) = template { self.defined(expr)? } else { self.value(template)? };
        Ok(match value.kind() {
            ValueKind::Seq | ValueKind::Iterable => value.try_iter().into_iter().flatten().collect(),
            _ => vec![value],
        })
    }

    /// A scope for each row, with `row` in it. Without rows, this scope alone.
    pub(crate) fn for_each_row(&self, rows: Option<&Template>) -> Result<Vec<Self>, Missing> {
        let Some(rows) = rows else { return Ok(vec![self.clone()]) };
        Ok(self.rows(rows)?.into_iter().map(|row| self.with("row", row)).collect())
    }

    pub(crate) fn evidence<'n>(&self, names: impl Iterator<Item = &'n str>) -> Vec<EvidenceId> {
        let mut evidence: Vec<_> = self.readings(names).flat_map(|reading| &reading.evidence).copied().collect();
        evidence.sort();
        evidence.dedup();
        evidence
    }

    pub(crate) fn partial<'n>(&self, names: impl Iterator<Item = &'n str>) -> Option<String> {
        self.readings(names).find_map(|reading| reading.partial.clone())
    }

    pub(crate) fn readings<'n>(&self, names: impl Iterator<Item = &'n str>) -> impl Iterator<Item = &Reading> {
        names.filter_map(|name| self.steps.get(name)?.as_ref().ok())
    }

    fn holes<'n>(&self, names: impl Iterator<Item = &'n str>) -> impl Iterator<Item = &Missing> {
        names.filter_map(|name| self.steps.get(name)).flat_map(|result| match result {
            Ok(reading) => reading.holes.as_slice(),
            Err(missing) => std::slice::from_ref(missing),
        })
    }

    fn defined(&self, expr: &Expr) -> Result<Value, Missing> {
        let value = self.eval(expr)?;
        if value.is_undefined() || value.is_none() { Err(self.why(expr, "a value is missing")) } else { Ok(value) }
    }

    fn eval(&self, expr: &Expr) -> Result<Value, Missing> {
        let lost_step = || expr.names.iter().any(|name| matches!(self.steps.get(name), Some(Err(_))));
        match expr.eval(|name| self.lookup(name)) {
            Ok(value) if value.is_undefined() && lost_step() => Err(self.why(expr, "a value is missing")),
            result => result.map_err(|reason| self.why(expr, &reason)),
        }
    }

    /// Blames a step that failed before one that was skipped, and either before the expression itself.
    fn why(&self, expr: &Expr, reason: &str) -> Missing {
        let names = || expr.names.iter().map(String::as_str);
        let step = self.holes(names()).min_by_key(|missing| matches!(missing, Missing::Skipped(_)));
        let unlinked = names().find(|name| self.bundle.kinds.contains_key(*name) && self.lookup(name).is_none());
        match (step, unlinked) {
            (Some(missing), _) => missing.clone(),
            (None, Some(kind)) => self.no_service(kind),
            (None, None) => Missing::Unknown(format!("{reason} in `{}`", expr.source)),
        }
    }

    pub(crate) fn no_service(&self, kind: &str) -> Missing {
        Missing::Unknown(format!("no {kind} is known for {}", self.target))
    }

    fn lookup(&self, name: &str) -> Option<Value> {
        if let Some((_, value)) = self.values.iter().rfind(|(known, _)| &**known == name) {
            return Some(value.clone());
        }
        if let Some(result) = self.steps.get(name) {
            return result.as_ref().ok().map(|reading| reading.value.clone());
        }
        if let Some(param) = self.bundle.params.get(name) {
            let value = param.accept(self.run.inputs.get(name).map(|input| param.typed(input)), &self.bundle.types);
            return value.ok().filter(|value| !value.is_null()).map(|value| from_json(&value));
        }
        match name {
            "run" => Some(self.run.value()),
            "services" => Some(self.inventory.services(self.bundle.kinds.keys().map(String::as_str))),
            kind => self.inventory.facts(&self.inventory.reach(&self.target, kind)?.target),
        }
    }
}
