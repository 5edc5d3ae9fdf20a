//! What hosts answered, with the lines that findings rest on marked.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use wpdoctor_core::{Evidence, EvidenceId, Finding, Reply, printable_lines};

use super::visit::{Shown, Visit, download as as_file};
use crate::drawing::{Listing, Row};
use crate::problem::Result;
use crate::view::clipped;

/// Past this many on one page, or this much text, evidence is only linked to.
const MAX_EXCERPTS: usize = 16;
const EXCERPTS_BYTES: usize = 12_000;
/// The fields that are shown of a line, and the characters of each.
const OF_A_MARKED_LINE: (usize, usize) = (12, 200);
const OF_ANOTHER_LINE: (usize, usize) = (3, 40);

pub async fn show(visit: Visit) -> Shown {
    let evidence = visit.store().evidence(visit.id()?).await?;
    let marked = visit.raw("lines").split(',').filter_map(|line| line.parse().ok()).collect();
    let listing = Listing::new(output(&evidence), &marked);
    let parts = listing.parts();
    let page = visit.parsed("page")?.unwrap_or(listing.first_marked_part() + 1).clamp(1, parts.len());
    let context = json!({
        "task": visit.store().task(evidence.task).await?,
        "tool": tool(&visit, &evidence),
        "output": { "items": parts[page - 1], "page": page, "pages": parts.len() },
        "bytes": output(&evidence).len(),
        "evidence": evidence,
    });
    visit.show("evidence.html", context).await
}

/// It may be opened in a terminal, so escapes are spelt out here too.
pub async fn download(visit: Visit) -> Shown {
    let evidence = visit.store().evidence(visit.id()?).await?;
    let errors = match &evidence.exchange.reply {
        Reply::Answer(answer) if !answer.stderr.is_empty() => format!("\n--- standard error ---\n{}", answer.stderr),
        _ => String::new(),
    };
    let text = printable_lines(&format!("{}{errors}", output(&evidence)));
    as_file(&format!("{}.txt", evidence.id), "text/plain; charset=utf-8", text)
}

/// By `FINDING SUBJECT EVIDENCE`, since two findings can rest on different lines of one answer. Within a group, the
/// same lines are shown once.
pub async fn excerpts(visit: &Visit, groups: Vec<&[Finding]>) -> Result<BTreeMap<String, Value>> {
    let (mut cited, mut excerpts) = (Vec::new(), BTreeMap::new());
    for group in groups {
        let all = group.iter().flat_map(|finding| finding.evidence.iter().map(move |id| (finding, *id)));
        let mut seen = BTreeSet::new();
        cited.extend(all.filter(|(finding, id)| seen.insert((*id, marked_lines(finding, *id)))));
    }
    let mut bytes = 0;
    for (finding, id) in cited.into_iter().take(MAX_EXCERPTS) {
        let evidence = visit.store().evidence(id).await?;
        let rows = Listing::new(output(&evidence), &marked_lines(finding, id)).excerpt();
        let rows = Value::from_iter(rows.into_iter().map(|row| readable(visit, &evidence, row)));
        bytes += rows.to_string().len();
        if bytes > EXCERPTS_BYTES {
            break;
        }
        let excerpt = json!({ "tool": tool(visit, &evidence), "at": evidence.exchange.at, "rows": rows });
        excerpts.insert(format!("{} {} {id}", finding.id, finding.subject.name), excerpt);
    }
    Ok(excerpts)
}

/// A line of JSON reads better as its fields. The evidence's own page has it as it came.
fn readable(visit: &Visit, evidence: &Evidence, row: Row) -> Value {
    let line = output(evidence).lines().nth(row.line - 1).unwrap_or_default();
    let Some(fields) = visit.engine().bundle().readable_line(&evidence.exchange.question.tool, line) else {
        return json!(row);
    };
    let (most, length) = if row.is_marked { OF_A_MARKED_LINE } else { OF_ANOTHER_LINE };
    let shown = fields.iter().take(most).map(|(name, value)| [name, value].map(|text| clipped(text, length)));
    json!({ "line": row.line, "is_marked": row.is_marked, "is_cut": fields.len() > most, "fields": Vec::from_iter(shown) })
}

fn marked_lines(finding: &Finding, id: EvidenceId) -> BTreeSet<usize> {
    finding.marks.iter().filter(|mark| mark.evidence == id).map(|mark| mark.line).collect()
}

fn output(evidence: &Evidence) -> &str {
    if let Reply::Answer(answer) = &evidence.exchange.reply { &answer.stdout } else { "" }
}

/// What the tool does, or its name if the bundle no longer has it.
fn tool(visit: &Visit, evidence: &Evidence) -> String {
    let name = &evidence.exchange.question.tool;
    visit.engine().bundle().tools.get(name).map_or(name, |tool| &tool.summary).clone()
}
