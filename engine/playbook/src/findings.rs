//! Judges a skill's findings once its steps have ended.

use indexmap::IndexMap;
use minijinja::Value;
use wpdoctor_core::{Check, Finding, Rest, Subject, Target};

use crate::Bundle;
use crate::expr::{Expr, from_json};
use crate::scope::{Missing, Run, Scope};
use crate::syntax::{FindingRule, Skill, SubjectRule, Template};

impl Bundle {
    /// The checks of a skill that could not run at all, its inner skills' included.
    pub fn unchecked(&self, skill: &Skill, target: &Target, why: &Missing) -> Vec<Check> {
        let findings = self.with_inner_skills([&skill.name]).into_iter().flat_map(|skill| &skill.findings);
        findings.map(|(id, rule)| rule.check(id, target, Vec::new(), why.clone().into())).collect()
    }
}

impl Scope<'_> {
    pub fn judge(&self, skill: &Skill) -> Vec<Check> {
        skill.findings.iter().map(|(id, rule)| self.judge_one(id, rule)).collect()
    }

    fn judge_one(&self, id: &str, rule: &FindingRule) -> Check {
        if self.run.until.is_some() && !rule.names().any(|name| self.has_step(name)) {
            return rule.check(id, self.target(), Vec::new(), Rest::Unknown(Run::PAST.into()));
        }
        let mut doubts = Vec::new();
        let mut findings = Vec::new();
        for rows in self.groups(rule, &mut doubts) {
            if findings.len() == self.bundle.limits.subjects_per_finding {
                doubts.push(Missing::Unknown(format!("{id} is past its limit of {} subjects", findings.len())));
                break;
            }
            findings.extend(self.fire(id, rule, rows).map_err(|missing| doubts.push(missing)).ok().flatten());
        }
        doubts.extend(self.partial(rule.names()).map(Missing::Unknown));
        let rest = match doubts.into_iter().min_by_key(|missing| matches!(missing, Missing::Skipped(_))) {
            Some(missing) => missing.into(),
            None => {
                Rest::Clear(rule.otherwise.as_ref().map_or_else(|| format!("No sign of {id}."), |text| self.say(text)))
            }
        };
        rule.check(id, self.target(), findings, rest)
    }

    /// The rows of each subject that is to be judged.
    fn groups(&self, rule: &FindingRule, doubts: &mut Vec<Missing>) -> Vec<Vec<Value>> {
        let Some(rows) = &rule.rows else { return vec![Vec::new()] };
        let Ok(rows) = self.rows(rows).map_err(|missing| doubts.push(missing)) else { return Vec::new() };
        let by_row = rule.subject.as_ref().filter(|subject| subject.names().any(|name| name == "row"));
        let mut groups = IndexMap::<String, Vec<Value>>::new();
        if by_row.is_none() {
            groups.insert(String::new(), Vec::new());
        }
        for row in rows {
            let scope = self.with("row", row.clone());
            let group = || match &rule.keep {
                Some(keep) if !scope.test(keep)? => Ok(None),
                _ => by_row.map_or(Ok(String::new()), |subject| scope.text(&subject.name)).map(Some),
            };
            match group() {
                Ok(Some(name)) => groups.entry(name).or_default().push(row),
                Ok(None) => {}
                Err(missing) => doubts.push(missing),
            }
        }
        groups.into_values().collect()
    }

    fn fire(&self, id: &str, rule: &FindingRule, rows: Vec<Value>) -> Result<Option<Finding>, Missing> {
        let time = |row: &Value, field| Some(f64::try_from(row.get_attr(field).ok()?).ok()? as i64);
        let spans = rows.iter().filter_map(|row| time(row, "at").map(|at| (time(row, "first").unwrap_or(at), at)));
        let between = spans.reduce(|(first, last), (from, to)| (first.min(from), last.max(to)));
        let scope =
            self.with("row", rows.first().cloned().unwrap_or(Value::UNDEFINED)).with("rows", rows.clone().into());

        // A subject is often missing when there is nothing to find, so it matters only on firing.
        let subject = scope.subject(rule.subject.as_ref());
        let scope = scope.with("subject", subject.as_ref().map_or(Value::UNDEFINED, subject_value));
        if !rule.when.as_ref().map_or(Ok(!rows.is_empty()), |when| scope.test(when))? {
            return Ok(None);
        }
        let share = rule.share.as_ref().and_then(|share| scope.json(share).ok()?.as_f64());
        Ok(Some(Finding {
            id: id.into(),
            severity: rule.severity,
            message: scope.say(&rule.say),
            target: self.target().name.clone(),
            subject: subject?,
            evidence: self.evidence(rule.names().chain(rule.say.names())),
            marks: self.marks(rule.expressions().chain(rule.say.expressions()), &rows),
            between,
            heading: rule.heading.clone(),
            share: share.map(|share| share.clamp(0.0, 1.0)),
        }))
    }

    fn subject(&self, rule: Option<&SubjectRule>) -> Result<Subject, Missing> {
        let Some(rule) = rule else {
            let Target { kind, name, .. } = self.target().clone();
            return Ok(Subject { kind, name, fields: Default::default() });
        };
        let fields = rule.fields.iter().filter_map(|(name, field)| Some((name.clone(), self.json(field).ok()?)));
        let fields = fields.filter(|(_, value)| !value.is_null()).collect();
        Ok(Subject { kind: rule.kind.clone(), name: self.text(&rule.name)?, fields })
    }
}

pub(crate) fn subject_value(subject: &Subject) -> Value {
    from_json(&serde_json::json!(subject))
}

impl FindingRule {
    /// What decides whether it fires.
    fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let subject = self.subject.iter().flat_map(|subject| subject.fields.values().chain([&subject.name]));
        let conditions = self.keep.iter().chain(&self.when).map(|condition| &condition.0);
        self.rows.iter().chain(subject).flat_map(Template::expressions).chain(conditions)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.expressions().flat_map(|expr| &expr.names).map(String::as_str)
    }

    fn check(&self, id: &str, target: &Target, findings: Vec<Finding>, rest: Rest) -> Check {
        Check { id: id.into(), target: target.clone(), severity: self.severity, symptom: self.symptom, findings, rest }
    }
}

impl From<Missing> for Rest {
    fn from(missing: Missing) -> Self {
        match missing {
            Missing::Skipped(reason) => Self::Skipped(reason),
            Missing::Unknown(reason) => Self::Unknown(reason),
        }
    }
}
