//! An incident's report for the owner of one site. Any sentence that a host had a part in could name a neighbour,
//! so it holds only the site's own name, times, counts and the playbooks' constant words.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::json;
use wpdoctor_core::{Action, Filter, Outcome, SITE, Series};
use wpdoctor_runtime::{CaseChange, CaseFile};

use super::visit::{Shown, Visit, download as as_file};
use crate::problem::Result;

/// Errors further apart than this are not taken for one outage, in seconds.
const LULL: i64 = 120;

pub async fn download(visit: Visit) -> Shown {
    let case = visit.engine().case_file(visit.id()?, visit.parsed("task")?).await?;
    // Each time names its zone, so one that is unknown here misleads nobody.
    let zone = visit.zone();
    let local = |at: Timestamp| json!({ "at": at, "text": at.to_zoned_datetime(zone.clone()).strftime("%-d %B %Y, %H:%M %Z").to_string() });
    let diagnosis = case.diagnosis.clone().unwrap_or_default();
    let causes = diagnosis.primary.iter().chain(&diagnosis.secondary[..diagnosis.chain]);
    let fix = |CaseChange { task, relapsed, .. }: &CaseChange| {
        let checks = task.result.proposal.as_ref().map(|proposal| &proposal.validate);
        json!({ "title": task.spec.title, "checks": checks, "relapsed": relapsed })
    };
    let (confirmed, closed) = (confirmed_end(&case), closed_at(&visit, &case).await?);
    let context = json!({
        "incident": case.incident.id,
        "site": (case.target.kind == SITE).then_some(&case.target.name),
        "start": local(start(&case.series, case.incident.opened_at, case.well_since)),
        "noticed": local(case.incident.opened_at),
        "end": confirmed.or(closed).map(local),
        "is_confirmed": confirmed.is_some(),
        "written": local(visit.engine().clock().now()),
        "causes": Vec::from_iter(causes.map(|cause| &cause.title)),
        "confidence": diagnosis.primary.as_ref().map(|cause| cause.confidence),
        "was_healthy": diagnosis.outcome == Outcome::Healthy,
        "is_healthy": case.outcome == Some(Outcome::Healthy),
        "fixes": Vec::from_iter(case.changes.iter().filter(|change| change.has_repaired()).map(fix)),
    });
    let page = visit.server.views.render("customer_report.html", &context)?;
    as_file(&format!("{}-report.html", case.incident.id), "text/html; charset=utf-8", page)
}

/// The start of the run of errors that led up to the incident's opening. An earlier, stray one is no part of it.
fn start(series: &[Series], opened: Timestamp, well_since: Option<Timestamp>) -> Timestamp {
    let spans = series.iter().flat_map(|series| {
        let start = |index: i64| series.from + index * i64::from(series.every);
        (0..)
            .zip(&series.counts)
            .filter(|(_, count)| **count > 0)
            .map(move |(index, _)| (start(index), start(index + 1)))
    });
    let earliest = well_since.map_or(i64::MIN, Timestamp::as_second);
    let mut start = opened.as_second();
    for (from, to) in BTreeSet::from_iter(spans).into_iter().rev() {
        if from >= earliest && to + LULL >= start {
            start = start.min(from);
        }
    }
    Timestamp::from_second(start).unwrap_or(opened)
}

/// When a repair that has held was validated, or else when a recheck found the site well.
fn confirmed_end(case: &CaseFile) -> Option<Timestamp> {
    let repair = case.changes.iter().rfind(|change| change.has_repaired() && !change.relapsed);
    let found_well = case.investigation.as_ref().filter(|_| case.outcome == Some(Outcome::Healthy));
    repair.and_then(|repair| repair.ended_at).or_else(|| found_well?.attempts.last()?.finished_at)
}

async fn closed_at(visit: &Visit, case: &CaseFile) -> Result<Option<Timestamp>> {
    if case.incident.closed_by.is_none() {
        return Ok(None);
    }
    let closings = Filter { search: Some(Action::IncidentClosed.to_string()), ..Filter::plan(case.workplan.id) };
    let closings = visit.store().audit_trail(closings).await?;
    Ok(closings.iter().rfind(|entry| entry.act.action == Action::IncidentClosed).map(|entry| entry.at))
}

#[cfg(test)]
mod tests {
    use wpdoctor_core::Target;

    use super::*;

    #[test]
    fn the_start_takes_in_a_short_lull_but_no_stray_error_and_no_earlier_incident() {
        let at = |minute: i64| Timestamp::from_second(minute * 60).unwrap();
        let counts = vec![1, 0, 0, 0, 5, 0, 9, 9];
        let series = [Series { title: String::new(), target: Target::host("web1"), from: 0, every: 60, counts }];
        assert_eq!(start(&series, at(8), None), at(4));
        assert_eq!(start(&series, at(8), Some(at(5))), at(6));
        assert_eq!(start(&series, at(15), None), at(15));
    }
}
