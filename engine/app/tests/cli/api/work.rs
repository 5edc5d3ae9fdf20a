use serde_json::{Value, json};
use wpdoctor_core::chain;

use crate::flagged::Flagged;
use crate::server::{Server, answer};

fn all_pages(server: &Server, query: &str) -> Vec<Value> {
    let (mut items, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = server.get(&format!("{query}{cursor}"));
        items.extend(page["items"].as_array().unwrap().clone());
        match page["next"].as_str() {
            Some(next) => cursor = format!("&cursor={next}"),
            None => return items,
        }
    }
}

#[test]
fn an_incident_is_diagnosed_repaired_and_accounted_for_through_the_api() {
    let flagged = Flagged::new(&"long ".repeat(5000));
    let server = flagged.doctor.serve(&[]);
    let report = server.post(201, "/workplans?wait=120", flagged.request());
    assert_eq!(report["incident"]["status"], "waiting_approval");
    assert_eq!(server.get("/overview")["pending_approvals"][0]["incident"], "INC-1");

    let evidence =
        server.get(&format!("/evidence/{}", report["diagnosis"]["primary"]["evidence"][0].as_str().unwrap()));
    let artifact =
        server.request(&format!("GET /artifacts/{}", evidence["artifact"].as_str().unwrap())).send().unwrap();
    assert!(artifact.headers()["content-type"].to_str().unwrap().starts_with("text/plain"));
    assert!(evidence["stdout"] == artifact.text().unwrap());

    let report = server.post(200, "/approvals/AP-1/approve?wait=120", json!({ "comment": "Agreed." }));
    assert_eq!(report["approvals"][0]["decided_by"], server.get("/me")["actor"]);
    server.post(409, "/approvals/AP-1/approve", json!({}));
    flagged.assert_repaired_once();

    let export = server.request("GET /audit/export").send().unwrap().text().unwrap();
    flagged.doctor.run(0, &["audit", "export", "trail"]);
    assert_eq!(export, std::fs::read_to_string(flagged.doctor.path("trail")).unwrap());
    let links = export.lines().map(|line| line.parse::<Value>().unwrap());
    let head = links.fold(String::new(), |previous, link| chain(&previous, link["entry"].as_str().unwrap()));
    assert_eq!(server.get("/audit/verify")["head"], head);
}

#[test]
fn policy_holds_for_the_api_as_for_the_command_line() {
    let flagged = Flagged::waiting();
    let (server, mut change) = (flagged.doctor.serve(&[]), flagged.request());
    change["operation"] = "lower-flag".into();
    answer(200, server.request("PUT /mode").json(&json!({ "mode": "readonly" })));
    for (path, body) in [("/workplans", change), ("/approvals/AP-1/approve", json!({}))] {
        assert!(server.post(409, path, body)["detail"].as_str().unwrap().contains("READONLY"));
    }
    assert_eq!(flagged.moves(), 0);
}

#[test]
fn one_idempotency_key_starts_one_plan() {
    let flagged = Flagged::new("back soon");
    let (server, mut request) = (flagged.doctor.serve(&[]), flagged.request());
    request["operation"] = "lower-flag".into();
    let start = |status, body: &Value| {
        answer(status, server.request("POST /workplans").header("Idempotency-Key", "k").json(body))
    };
    let ids = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| start(201, &request)["workplan"]["id"].clone()))
            .map(|call| call.join().unwrap())
    });
    assert_eq!(ids, ["WP-1"; 4]);
    flagged.doctor.run(0, &["mode", "readonly"]);
    assert_eq!(start(201, &request)["workplan"]["id"], "WP-1");
    request["set"]["folder"] = "/other".into();
    start(409, &request);
    assert_eq!(flagged.doctor.list("workplan").len(), 1);
}

#[test]
fn an_incident_can_be_acknowledged_annotated_rechecked_and_closed() {
    let flagged = Flagged::waiting();
    let server = flagged.doctor.serve(&[]);
    assert!(server.post(200, "/incidents/INC-1/acknowledge", json!({}))["incident"]["acknowledged_by"].is_string());
    server.post(
        200,
        "/incidents/inc-1/notes",
        json!({ "text": format!("It had password=PLANTED in it. {}", server.token) }),
    );
    let report = server.post(201, "/incidents/INC-1/recheck?wait=120", json!({}));
    assert_eq!((&report["workplan"]["id"], &report["incident"]["id"]), (&json!("WP-2"), &json!("INC-1")));
    assert_eq!(server.post(200, "/workplans/WP-2/pause", json!({}))["workplan"]["status"], "paused");
    assert_eq!(server.post(200, "/workplans/WP-2/resume", json!({}))["workplan"]["status"], "waiting");
    assert_eq!(server.post(200, "/incidents/INC-1/close", json!({}))["incident"]["status"], "resolved");

    assert_eq!(all_pages(&server, "/approvals?status=void").len(), 2);
    flagged.doctor.run(0, &["incident", "show", "INC-1"]).says("It had password=[redacted] in it. wpd_[redacted]");
    assert!(!flagged.doctor.has_seen("PLANTED"));
    let actor = &server.get("/me")["actor"];
    let audited =
        all_pages(&server, "/audit?incident=INC-1&order=oldest").into_iter().filter(|entry| entry["actor"] == *actor);
    let actions = "incident_acknowledged incident_noted plan_cancelled plan_created plan_paused plan_resumed plan_cancelled incident_closed";
    assert_eq!(Vec::from_iter(audited.map(|entry| entry["action"].clone())), Vec::from_iter(actions.split(' ')));
}

#[test]
fn small_pages_add_up_to_the_whole_list() {
    let flagged = Flagged::waiting();
    flagged.check(3);
    let server = flagged.doctor.serve(&[]);
    for list in
        ["incidents", "workplans", "tasks", "approvals", "activity", "evidence", "audit", "operations", "tokens"]
    {
        let whole = all_pages(&server, &format!("/{list}?limit=500"));
        assert!(!whole.is_empty() && all_pages(&server, &format!("/{list}?limit=1")) == whole, "{list}");
    }
    let tasks = all_pages(&server, "/tasks?workplan=WP-2&status=waiting_approval&host=WEB1");
    assert_eq!((tasks.len(), &tasks[0]["next_action"]), (1, &json!("A person approves or denies the change.")));
}
