//! The estate report, and a search of the estate.

use wpdoctor_core::{Trend, count, some_of};
use wpdoctor_runtime::{EstateReport, Found, Group, Match, Unknown};

use super::report::section;
use super::{Invocation, Page, Reply, citing};

/// For each problem. The files have them all.
const SHOWN: usize = 5;

pub fn report(page: &mut Page, report: &EstateReport, invocation: &Invocation) {
    let plan = &report.workplan;
    page.heading(&format!("{}: {}", plan.id, plan.spec.title)).paragraph("", &report.headline());
    for (heading, groups) in report.parts().into_iter().filter(|(_, groups)| !groups.is_empty()) {
        page.heading(heading);
        for Group { id, title, severity, on } in groups {
            page.paragraph("  ", &format!("{id} ({severity}, on {}): {title}", on.len()));
            for each in on.iter().take(SHOWN) {
                let mark = if matches!(each.trend, Trend::New | Trend::Unknown) {
                    format!(" ({})", each.trend)
                } else {
                    String::new()
                };
                let detail = if each.trend == Trend::Fixed {
                    each.subject.clone()
                } else {
                    citing(&report.detail(each), &each.evidence)
                };
                page.paragraph("    - ", &format!("{}{mark}: {detail}", report.name(&each.target)));
            }
            if on.len() > SHOWN {
                page.paragraph("    - ", &format!("and {} more", on.len() - SHOWN));
            }
        }
    }
    let alike = report.unknown.chunk_by(|a, b| a.reason == b.reason);
    let line =
        |all: &[Unknown]| format!("{}: {}", some_of(all.iter().map(|each| report.name(&each.target))), all[0].reason);
    section(page, "Unknown", alike.map(line));
    page.gap()
        .paragraph("", "For all of it:")
        .line("  ", &invocation.command(["report", &plan.id.to_string(), "--format", "markdown"]));
}

pub fn found(found: &Found, search: &str, invocation: &Invocation) -> Reply {
    let mut page = Page::for_stdout();
    if found.sites.is_empty() {
        page.paragraph("", &format!("No site is known to have {search}."));
    } else {
        let row = |Match { domain, host, runs, .. }: &Match| [domain.clone(), host.clone(), runs.join(", ")];
        page.table(["SITE", "HOST", "RUNS"], found.sites.iter().map(row));
        page.heading("To run something on them:")
            .line("  ", &invocation.command(["run", "OPERATION", "--with", search]));
    }
    if !found.unknown.is_empty() {
        let names = some_of(found.unknown.iter().map(|site| site.domain.as_str()));
        page.heading(&format!("Discovery could not tell for {}: {names}.", count(found.unknown.len(), "site")));
    }
    Reply::new(found, page)
}
