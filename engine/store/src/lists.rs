//! Turns a filter into a query.

use std::collections::BTreeSet;

use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};
use wpdoctor_core::{Filter, Target};

use crate::sql::{Outcome, Tx, to_json};

/// Each adds a test of every row, on the thread that also writes.
const MAX_SEARCH_WORDS: usize = 8;

const CONCERNS: &str = "host = ? AND goal_on IS NOT NULL AND (goal_on = ? OR (
    result ->> 'change' IN ('begun', 'validated', 'undone')
    AND ? IN (SELECT value FROM json_each(result, '$.proposal.affects'))))";

impl Tx<'_> {
    /// `rows` is a query with a column for each field that the filter sets, and for `id`. A search looks in `words`.
    pub fn list<T>(&self, rows: &str, filter: &Filter, read: impl FnMut(&Row) -> Outcome<T>) -> Outcome<Vec<T>> {
        // An index gives one status in order, and SQLite merges such lists. For several at once it would sort every row.
        let each = match &filter.statuses[..] {
            [] | [_] => vec![tests(filter)],
            several => {
                let of = |status: &String| tests(&Filter { statuses: vec![status.clone()], ..filter.clone() });
                BTreeSet::from_iter(several).into_iter().map(of).collect()
            }
        };
        let selects = Vec::from_iter(each.iter().map(|(tests, _)| format!("SELECT * FROM ({rows}) WHERE {tests}")));
        let order = if filter.newest_first { "DESC" } else { "ASC" };
        let query = format!("{} ORDER BY id {order} LIMIT ?", selects.join(" UNION ALL "));
        let limit = filter.limit.map_or(-1, |limit| limit as i64);
        let values = each.into_iter().flat_map(|(_, values)| values).chain([limit.into()]);
        self.all(&query, params_from_iter(values), read)
    }

    /// `total` is an aggregate over the rows, such as `count(*)`.
    pub fn count(&self, total: &str, rows: &str, filter: &Filter) -> Outcome<usize> {
        let (tests, values) = tests(filter);
        let query = format!("SELECT ifnull({total}, 0) FROM ({rows}) WHERE {tests}");
        Ok(self.first(&query, params_from_iter(values), |row| Ok(row.get::<_, u32>(0)?))?.unwrap_or(0) as usize)
    }
}

fn tests(filter: &Filter) -> (String, Vec<Value>) {
    let (mut tests, mut values) = (vec!["true".to_owned()], Vec::new());
    let mut add = |test: &str, given: &[Value]| {
        tests.push(test.into());
        values.extend_from_slice(given);
    };
    let ids = [
        ("incident = ?", filter.incident.map(|id| id.0)),
        ("plan = ?", filter.plan.map(|id| id.0)),
        ("task = ?", filter.task.map(|id| id.0)),
        ("id IN (SELECT waits_for FROM task_dependencies WHERE task = ?)", filter.awaited_by.map(|id| id.0)),
        (if filter.newest_first { "id < ?" } else { "id > ?" }, filter.cursor),
    ];
    for (test, id) in ids {
        id.into_iter().for_each(|id| add(test, &[id.into()]));
    }
    let flags = [
        ("mid_change", filter.mid_change),
        ("goal_on IS NOT NULL", filter.goals),
        ("id IN (SELECT max(id) FROM conclusions GROUP BY target, operation)", filter.latest),
    ];
    flags.into_iter().filter(|(_, is_set)| *is_set).for_each(|(test, _)| add(test, &[]));
    if let Some(host) = &filter.host {
        add("host = ?", &[host.clone().into()]);
    }
    if !filter.statuses.is_empty() {
        let statuses: Vec<Value> = filter.statuses.iter().cloned().map(Into::into).collect();
        add(&format!("status IN ({})", vec!["?"; statuses.len()].join(", ")), &statuses);
    }
    if let Some(target @ Target { host, name, .. }) = &filter.concerns {
        add(CONCERNS, &[host.clone(), to_json(&target.identity()), name.clone()].map(Into::into));
    }
    for word in filter.search.iter().flat_map(|search| search.split_whitespace()).take(MAX_SEARCH_WORDS) {
        add("instr(lower(words), lower(?))", &[word.to_owned().into()]);
    }
    (tests.join(" AND "), values)
}
