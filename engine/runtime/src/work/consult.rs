//! After an inconclusive investigation, asks a model what else to read. It can choose among skills, which only read,
//! and offer a guess, which decides nothing.

use serde_json::{Value, json};
use wpdoctor_core::{Diagnosis, Event, Finding, Guidance, Hypothesis, Progress};

use crate::Result;
use crate::job::Job;

const MAX_HYPOTHESIS: usize = 400;

impl Job<'_> {
    /// Whether it has added skills to the guidance.
    pub(super) async fn consult(
        &self,
        diagnosis: &Diagnosis,
        untried: &[String],
        guidance: &mut Guidance,
    ) -> Result<bool> {
        let (Some(model), Some(rules), Some(_)) = (&self.engine.model, &self.bundle.model, self.task.incident) else {
            return Ok(false);
        };
        if guidance.model_calls >= rules.calls_per_investigation {
            return Ok(false);
        }
        let menu = untried.iter().map(|name| format!("\n{name}: {}", self.bundle.skills[name].summary));
        let instructions = format!("{}\n{}", rules.investigating, String::from_iter(menu));
        let names = Vec::from_iter(untried.iter().map(String::as_str).chain(["none"]));
        let fields = json!({
            "skills": { "type": "array", "items": { "type": "string", "enum": names }, "maxItems": rules.skills_per_call },
            "hypothesis": { "type": "string", "maxLength": MAX_HYPOTHESIS },
        });
        let spec = &self.run.plan.spec;
        let request = spec.asked.as_ref().unwrap_or(&self.bundle.operations[&spec.operation].summary);
        let evidence = Some(self.evidence_for_model(diagnosis, rules.evidence.0));
        let Some(consulted) = self.engine.consult(rules, instructions, request, evidence, fields).await? else {
            return Ok(false);
        };

        let answer = consulted.answer.as_ref().unwrap_or(&Value::Null);
        let is_chosen =
            |name: &&String| answer["skills"].as_array().is_some_and(|all| all.iter().any(|one| one == *name));
        let chosen = Vec::from_iter(untried.iter().filter(is_chosen).cloned());
        let message = match &consulted.answer {
            Err(problem) => format!("The model {} was of no help: {problem}.", model.name()),
            Ok(_) if chosen.is_empty() => format!("The model {} has no further check to suggest.", model.name()),
            Ok(_) => format!("The model {} suggests {}.", model.name(), chosen.join(", ")),
        };
        if let Some(text) = answer["hypothesis"].as_str().map(str::trim).filter(|text| !text.is_empty()) {
            guidance.hypothesis = Some(Hypothesis { model: model.name().into(), text: self.bundle.redact_typed(text) });
        }
        guidance.model_calls += 1;
        guidance.further.extend_from_slice(&chosen);
        // Committed at once, so that an attempt which is made again does not spend the call again.
        let result = Some(wpdoctor_core::TaskResult { guidance: guidance.clone(), ..self.task.result.clone() });
        let (notes, acts) =
            (vec![self.note(Event::ModelConsulted, message)], vec![consulted.act.on(&self.task.spec.target)]);
        self.advance(Progress { result, notes, acts, ..Progress::default() }).await.map(|()| !chosen.is_empty())
    }

    /// As JSON, in which no text of a host's can end its own string. Whole entries are left out once it is full.
    fn evidence_for_model(&self, diagnosis: &Diagnosis, mut room: usize) -> String {
        let mut kept = |texts: Vec<String>| {
            let fits = |text: &String| room.checked_sub(text.len()).inspect(|left| room = *left).is_some();
            Vec::from_iter(texts.iter().map(|text| self.bundle.redactor.redact(text)).filter(fits))
        };
        let messages = |findings: &[Finding]| findings.iter().map(|finding| finding.message.clone()).collect();
        let evidence = json!({ "untrusted_evidence": {
            "symptoms": kept(messages(&diagnosis.symptoms)),
            "anomalies": kept(messages(&diagnosis.anomalies)),
            "not_checked": kept(diagnosis.not_checked.iter().map(|gap| format!("{}: {}", gap.what, gap.reason)).collect()),
            "ruled_out": kept(diagnosis.ruled_out.iter().map(|entry| entry.cause.clone()).collect()),
        } });
        evidence.to_string()
    }
}
