//! A large estate, written straight to the store: running 10,000 tasks would only make the test slow.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use regex::Regex;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wpdoctor_core::*;
use wpdoctor_runtime::{Recording, Replay};
use wpdoctor_store::{Opening, Sqlite};

use super::Visitor;
use crate::doctor::Doctor;

const SITES: usize = 500;
const TASKS: usize = 10_000;
const APPROVALS: usize = 60;

#[test]
fn with_500_sites_and_10_000_tasks_every_page_is_small_and_every_item_is_reached() {
    let doctor = Doctor::new();
    doctor.run(0, &["mode", "copilot"]);
    tokio::runtime::Runtime::new().unwrap().block_on(fill(&doctor));
    let server = doctor.serve(&[]);
    let links = crawl(&Visitor::signed_in(&server, "admin"));
    let reached = |pattern| {
        let pattern = Regex::new(pattern).unwrap();
        BTreeSet::from_iter(links.iter().filter_map(|link| pattern.captures(link)?.get(1)).map(|id| id.as_str())).len()
    };
    let kinds = [
        "^/tasks/(TASK-[0-9]+)",
        "^/sites/([^?]+)",
        "^/approvals/(AP-[0-9]+)",
        "^/hosts/([^?]+)",
        r"INC-1\?.*task=(.*)",
    ];
    assert_eq!(kinds.map(reached), [TASKS, SITES, APPROVALS, 30, SITES]);
}

/// Goes to the end of each unfiltered list, and to one page of every other shape. Gives each link that it saw.
fn crawl(visitor: &Visitor) -> BTreeSet<String> {
    let [link, ids, whole] = [
        r##"<a [^>]*?(rel="next" )?href="([^"#]+)"##,
        "[0-9]+",
        r"^/(tasks\?(before=\d+&)?column=\w+|(sites|hosts|approvals)\?\w+=\d+|incidents/INC-1\?targets=\d+)$",
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let (mut seen, mut shapes, mut waiting) = (BTreeSet::new(), HashMap::<_, usize>::new(), vec!["/".to_owned()]);
    while let Some(path) = waiting.pop() {
        let response = visitor.get(&path);
        let is_download = response.headers().contains_key("content-disposition");
        let (status, page) = (response.status(), response.text().unwrap());
        assert!(status == 200 && (is_download || page.len() < 200_000), "{path}: {status}, {} bytes", page.len());
        for found in link.captures_iter(&page).filter(|_| !is_download) {
            let href = found[2].replace("&amp;", "&");
            let href = if href.starts_with('?') { format!("{}{href}", path.split('?').next().unwrap()) } else { href };
            if seen.insert(href.clone()) {
                let visits = shapes.entry(ids.replace_all(&href, "").into_owned()).or_default();
                *visits += 1;
                waiting.extend((*visits == 1 || (found.get(1).is_some() && whole.is_match(&href))).then_some(href));
            }
        }
    }
    seen
}

fn record<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

/// Nearly all are on one host, which is the hardest case.
fn site(number: usize) -> Target {
    let name = format!("a-shop-with-quite-a-long-name-{number}.example.test");
    Target { host: format!("web{}", if number < 30 { number } else { 0 }), kind: SITE.into(), key: name.clone(), name }
}

async fn fill(doctor: &Doctor) {
    let now = Timestamp::now();
    let clock = Replay::new(&Recording { started_at: now, run: "".into(), inventory: vec![], exchanges: vec![] });
    let store = Sqlite::open(&doctor.path("data"), Arc::new(clock), Opening::Alone).unwrap();
    for number in 0..30 {
        let host = json!({ "name": site(number).host, "user": "me", "address": "host.invalid", "port": 22, "host_key": "", "added_at": now });
        store.save_host(record(host), "test").await.unwrap();
    }
    store.save_resources((0..SITES).map(|number| Resource::new(site(number), None)).collect()).await.unwrap();

    let task = |work, number, role: &str| {
        let (target, title) =
            (site(number % SITES), "Request the site, and count the errors that its visitors got".into());
        TaskSpec { work, target, title, role: role.into(), risk: Risk::R0, goal: role == "operator" }
    };
    let repair = || Work::Change { operation: "start-php-fpm".into(), params: Default::default() };
    let mut tasks = Vec::from_iter((0..SITES).map(|number| (task(Work::Diagnose, number, "operator"), vec![])));
    tasks.extend((0..APPROVALS).map(|number| (task(repair(), number, "operator"), vec![])));
    tasks.extend(
        (tasks.len()..TASKS - 1)
            .map(|number| (task(Work::Skill { skill: number.to_string() }, number, "idle"), vec![])),
    );
    tasks.push((task(Work::Skill { skill: "last".into() }, 0, "idle"), (1000..1100).collect()));
    let spec = record(json!({
        "operation": "investigate-502", "title": "investigate-502 on 30 hosts", "select": "all", "priority": "normal",
        "inputs": {}, "dry_run": false, "run": "", "bundle": "", "created_by": "test", "created_at": now,
    }));
    let plan = store.create_plan(NewPlan { incident: ForIncident::New, ..NewPlan::of(spec, tasks) }).await.unwrap();

    let (worker, lanes, resting, only_mid_change) = Default::default();
    let claim = Claim {
        plan,
        worker,
        roles: vec!["operator".into()],
        lease: Duration::ZERO,
        most: 1,
        lanes,
        most_in_a_lane: 1,
        resting,
        only_mid_change,
    };
    while let Some((task, lease)) = store.claim(claim.clone()).await.unwrap().pop() {
        store.advance(lease, Progress { status: Some(TaskStatus::Running), ..Progress::default() }).await.unwrap();
        if task.id.0 == 1 {
            let question =
                Question { target: site(0), tool: "web.replies".into(), args: Default::default(), changes: 0 };
            let answer = Answer { exit: Exit::Status(0), stdout: long().repeat(250), stderr: long(), cut: true };
            let exchange = Exchange { question, at: now, reply: Reply::Answer(answer) };
            store.record_call(lease, exchange, Act::new(Action::CallMade, "test", ""), false).await.unwrap();
        }
        store.advance(lease, ending(&task)).await.unwrap();
    }
    store.steer(Order::Pause(plan), "test").await.unwrap();
    for _ in 0..70 {
        store.steer(Order::Note(IncidentId(1), long()), "test").await.unwrap();
    }
}

/// As long as a note can be, and five times that once it is escaped.
fn long() -> String {
    "&".repeat(4000)
}

fn ending(task: &Task) -> Progress {
    let (target, mut result) = (&task.spec.target, TaskResult::default());
    let finding = json!({
        "id": "a", "severity": "critical", "message": long(), "target": target.name,
        "subject": { "kind": "file", "name": "a" }, "evidence": ["EV-1"], "marks": [{ "evidence": "EV-1", "line": 1 }],
    });
    let cause = json!({
        "cause": "fpm-down", "title": "PHP-FPM is not running", "subject": long(), "target": target.name,
        "severity": "critical", "confidence": 0.9, "summary": long(), "findings": [finding, finding], "evidence": ["EV-1"],
    });
    let status = if task.spec.work == Work::Diagnose {
        let others = vec![record(cause.clone()); if task.id.0 == 1 { 50 } else { 0 }];
        let (primary, symptoms) = (Some(record(cause)), vec![record(finding); 3]);
        let diagnosis =
            Diagnosis { outcome: Outcome::Diagnosed, primary, symptoms, unrelated: others, ..Diagnosis::default() };
        result.diagnosis = Some(diagnosis);
        TaskStatus::Done
    } else {
        result.change = Some(ChangeOutcome::Proposed);
        result.proposal = Some(record(json!({
            "operation": "start-php-fpm", "target": target, "risk": "R2", "summary": long(), "diff": [], "digest": "",
            "affects": Vec::from_iter((0..SITES).map(|number| site(number).name)),
            "snapshot": [], "do": [], "validate": [], "undo": [], "cautions": [],
        })));
        TaskStatus::WaitingApproval
    };
    Progress { status: Some(status), summary: Some(long()), result: Some(result), ..Progress::default() }
}
