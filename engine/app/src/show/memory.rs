//! One memory, with its sources and any rule that it asks for.

use wpdoctor_core::{Lesson, Memory, Source};

use super::{Invocation, Page, Reply, citing, date_and_time, or_blank};

pub fn show(memory: &Memory, invocation: &Invocation) -> Reply {
    let (Memory { id, lesson, status, confidence, .. }, mut page) = (memory, Page::for_stdout());
    page.heading(&format!("{id}, about {}: {status} {}, confidence {confidence}", about(lesson), lesson.authority));
    page.paragraph("  ", &lesson.fact);
    if let Some(other) = memory.contradicted_by {
        page.paragraph("  ", &format!("{other} says otherwise, and counts in its place."));
    }
    let source = |Source { by, observed_at, incident, workplan, evidence, .. }: &Source| {
        let origin = incident.map(String::from).or(workplan.map(String::from)).map(|id| format!(" in {id}"));
        citing(&format!("{}: {by}{}", date_and_time(*observed_at), or_blank(origin)), evidence)
    };
    super::report::section(&mut page, "From", lesson.sources.iter().map(source));
    match (&lesson.rule, memory.binding_rule()) {
        (_, Some(rule)) => _ = page.heading(&format!("It is policy: {}.", rule.describe())),
        (Some(rule), None) if memory.is_active() => {
            page.heading(&format!("It reads as a rule: {}.", rule.describe()));
            page.paragraph("  ", "Until it is confirmed, it only warns. To make it policy:");
            page.line("    ", &invocation.command(["memory", "confirm", &id.to_string()]));
        }
        _ => {}
    }
    Reply::new(memory, page)
}

pub(super) fn about(lesson: &Lesson) -> String {
    lesson.subject.as_ref().map_or("the estate".into(), ToString::to_string)
}
