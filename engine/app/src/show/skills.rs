//! What an author sees: skills, what one of them read, an operation's plan, and why each cause won or lost.

use serde_json::json;
use wpdoctor_core::{Check, Explanation, Rest, RuledOut, Task};
use wpdoctor_playbook::syntax::Skill;
use wpdoctor_playbook::{Bundle, Outline, write_large_yaml};
use wpdoctor_runtime::{Report, TargetDiagnosis};

use super::{Page, Reply, citing};

pub fn list(bundle: &Bundle) -> Reply {
    let (skills, mut page) = (|| bundle.skills.values(), Page::for_stdout());
    let row = |skill: &Skill| [skill.name.clone(), skill.target.clone(), skill.summary.clone()];
    page.table(["SKILL", "TARGET", "SUMMARY"], skills().map(row));
    let entry = |skill: &Skill| json!({ "name": skill.name, "target": skill.target, "summary": skill.summary });
    Reply::new(&Vec::from_iter(skills().map(entry)), page)
}

pub fn trial(report: &Report) -> Reply {
    let (runs, mut page) = (|| report.tasks.iter().filter(|task| task.spec.goal), Page::for_stdout());
    for Task { spec, summary, result, .. } in runs() {
        page.heading(&format!("{} on {}: {summary}", report.workplan.spec.operation, spec.target));
        for step in &result.steps {
            page.heading(&citing(&format!("Step {}", step.step), &step.evidence));
            step.caveat.iter().for_each(|caveat| _ = page.paragraph("  ", caveat));
            if !step.value.is_null() {
                page.verbatim("  ", &write_large_yaml(&step.value).unwrap_or_else(|_| step.value.to_string()));
            }
        }
        let rows = Vec::from_iter(result.checks.iter().flat_map(verdicts));
        if !rows.is_empty() {
            page.gap().table(["FINDING", "RESULT", ""], rows);
        }
    }
    let run = |task: &Task| json!({ "target": task.spec.target, "status": task.status, "summary": task.summary, "steps": task.result.steps, "checks": task.result.checks });
    let document =
        json!({ "workplan": report.workplan, "runs": Vec::from_iter(runs().map(run)), "findings": report.findings });
    Reply::new(&document, page).with_status(report.workplan.status.into())
}

fn verdicts(check: &Check) -> Vec<[String; 3]> {
    let row = |result: &str, text: &String| [check.id.clone(), result.into(), text.clone()];
    let rest = match &check.rest {
        Rest::Clear(reason) => check.findings.is_empty().then(|| row("clear", reason)),
        Rest::Unknown(reason) => Some(row("unknown", reason)),
        Rest::Skipped(reason) => Some(row("skipped", reason)),
    };
    check.findings.iter().map(|found| row("FIRED", &found.message)).chain(rest).collect()
}

pub fn outline(outline: &Outline) -> Reply {
    fn draw(page: &mut Page, outline: &Outline, indent: &str) {
        for (index, part) in outline.parts.iter().enumerate() {
            let (branch, trunk) =
                if index + 1 == outline.parts.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            page.line(&format!("{indent}{branch}"), &part.label.replace('\n', " "));
            draw(page, part, &format!("{indent}{trunk}"));
        }
    }
    let mut page = Page::for_stdout();
    draw(page.paragraph("", &outline.label), outline, "");
    Reply::new(outline, page)
}

pub fn reasoning(report: &Report) -> Reply {
    let mut page = Page::for_stdout();
    if report.diagnoses.is_empty() {
        page.paragraph("", &format!("{} has come to no diagnosis.", report.workplan.id));
    }
    for TargetDiagnosis { target, diagnosis } in &report.diagnoses {
        page.heading(&format!("{target} is {}, by {}.", diagnosis.outcome, report.workplan.id));
        for symptom in &diagnosis.symptoms {
            page.paragraph(&format!("  {}: ", symptom.id), &citing(&symptom.message, &symptom.evidence));
        }
        let ranks = [
            ("Won", diagnosis.primary.as_slice()),
            ("Lost", &diagnosis.secondary),
            ("Unrelated", &diagnosis.unrelated),
        ];
        for (rank, causes) in ranks {
            causes.iter().for_each(|cause| supported(&mut page, rank, cause));
        }
        for (heading, causes) in [("Undecided", &diagnosis.undecided), ("Ruled out", &diagnosis.ruled_out)] {
            if !causes.is_empty() {
                page.heading(heading);
            }
            causes
                .iter()
                .for_each(|RuledOut { cause, reason, .. }| _ = page.paragraph(&format!("  {cause}: "), reason));
        }
        page.heading("Any other cause explains nothing that was seen, or needs what this host does not have.");
    }
    Reply::new(
        &json!({ "workplan": report.workplan, "incident": report.incident, "diagnoses": report.diagnoses }),
        page,
    )
}

fn supported(page: &mut Page, rank: &str, Explanation { cause, subject, confidence, why, findings, .. }: &Explanation) {
    page.heading(&format!("{rank}: {cause} ({subject}), with confidence {confidence}"));
    why.iter().for_each(|step| _ = page.paragraph("  - ", step));
    for found in findings {
        page.paragraph(&format!("  {}: ", found.id), &citing(&found.message, &found.evidence));
    }
}
