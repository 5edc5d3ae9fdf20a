//! Alerts as each monitor sends them, the webhook and the heartbeat, schedules, searches and the configuration.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::asking::with_estate;
use crate::background::eventually;
use crate::doctor::Doctor;
use crate::flagged::Flagged;
use crate::server::answer;

#[test]
fn each_monitors_request_finds_its_target_and_its_diagnosis_and_never_a_change() {
    let doctor = with_estate();
    let (server, token) = (doctor.serve(&[]), doctor.token("monitor"));
    let send = |status, source: &str, body: Value| {
        answer(status, server.anonymous(&format!("POST /alerts/{source}")).bearer_auth(&token).json(&body))
    };
    let storm = (0..1000).map(|number| {
        let labels = json!({ "alertname": "HostOutOfDiskSpace", "instance": "web2:9100", "mountpoint": number });
        json!({ "status": "firing", "labels": labels, "annotations": { "description": "Nearly full, and so on. ".repeat(9) } })
    });
    assert_eq!(
        send(200, "alertmanager", json!({ "alerts": Vec::from_iter(storm) })),
        json!({ "accepted": 1000, "unmatched": 0, "incidents": ["INC-1"] })
    );
    let monitor = json!({ "name": "Bakery", "type": "http", "url": "https://me:hunter22@www.harbor-bakery.example/?key=hunter22", "hostname": null });
    send(
        200,
        "uptime-kuma",
        json!({ "heartbeat": { "status": 0, "msg": "Request failed with status code 502" }, "monitor": monitor, "msg": "" }),
    );
    send(200, "generic", json!({ "site": "Northwind.Example", "name": "restart php", "operation": "restart-service" }));
    let started = Vec::from_iter(doctor.list("workplan").iter().map(|plan| plan["title"].clone()));
    assert_eq!(
        started,
        [
            "investigate-disk-space on web2",
            "investigate-site-down on harbor-bakery.example",
            "investigate-site-down on northwind.example"
        ]
    );

    assert_eq!(
        send(200, "uptime-kuma", json!({ "heartbeat": null, "monitor": null, "msg": "Testing" }))["accepted"],
        0
    );
    assert_eq!(send(200, "generic", json!({ "site": "the shop" }))["unmatched"], 1);
    send(200, "generic", json!({ "site": "northwind.example", "name": "restart php", "status": "Resolved" }));
    send(400, "alertmanager", json!({ "site": "blog.example.com" }));
    send(400, "nagios", json!({}));
    doctor.run(0, &["alert", "list"]).says("not known: the shop").says("resolved");
    assert!(doctor.list("incident").len() == 3 && !doctor.has_seen("hunter22"));
}

#[test]
fn the_webhook_gets_a_hosts_text_as_text_with_a_link_and_the_heartbeat_beats() {
    let (runtime, requests) = (Runtime::new().unwrap(), Arc::new(Mutex::new(Vec::new())));
    let (listener, seen) = (runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap(), requests.clone());
    let address = listener.local_addr().unwrap();
    let take = async move |uri: axum::http::Uri, body: String| seen.lock().unwrap().push((uri.to_string(), body));
    runtime.spawn(axum::serve(listener, axum::Router::new().fallback(take)).into_future());

    let mut flagged = Flagged::new("``` <!channel> <https://evil.test|click> &amp;");
    flagged.doctor.env.push(("HOOK", format!("http://{address}/hook/T0PSECRET")));
    let config = format!(
        "public_url = 'https://doctor.test/x'\n[webhook]\nurl = 'env:HOOK'\n[heartbeat]\nurl = 'http://{address}/alive?up'"
    );
    flagged.doctor.write(".config/wpdoctor/config.toml", &config);
    flagged.doctor.run(0, &["config", "check"]).says("webhook, heartbeat");
    let server = flagged.doctor.serve(&[]);
    flagged.check(3);
    let body = |path: &str| {
        eventually(|| requests.lock().unwrap().iter().find(|(own, _)| own == path).map(|(_, body)| body.clone()))
    };
    let text = body("/hook/T0PSECRET").parse::<Value>().unwrap()["text"].as_str().unwrap().to_owned();
    assert!(
        text.starts_with("INC-1 waits for approval\n```\n")
            && text.ends_with("\n```\nhttps://doctor.test/x/incidents/INC-1"),
        "{text}"
    );
    assert!(
        text.contains("''' &lt;!channel&gt; &lt;https://evil.test|click&gt; &amp;amp;")
            && text.contains("AP-1 waits for approval (R1)"),
        "{text}"
    );
    assert_eq!(body("/alive?up"), "");

    drop(runtime);
    flagged.doctor.run(1, &["notification", "test"]).says("webhook: it can't be reached");
    assert!(!flagged.doctor.has_seen("T0PSECRET") && !server.process.printed().stderr.contains("T0PSECRET"));
}

#[test]
fn a_schedule_is_checked_when_it_is_added() {
    let doctor = with_estate();
    let add = |status, rest: &[&str]| {
        doctor.run(status, &[&["schedule", "add", "Nightly", "wordpress-health"], rest].concat())
    };
    add(0, &["--all", "--cron", " 30  3 * * Mon-Fri", "--zone=europe/berlin", "--jitter=10m"])
        .says("next run is at")
        .says("it is not running");
    add(2, &["--all", "--cron=3am"]).says("no crontab time");
    add(2, &["--all", "--cron=@daily", "--zone=Berlin"]).says("no time zone");
    add(2, &["--site=nowhere.example", "--cron=@daily"]).says("there is no site");
    add(2, &["--all", "--cron=@daily", "--set=windw=1h"]).says("did you mean `window`");
    doctor.run(0, &["schedule", "pause", "nightly"]);
    let listed = doctor.list("schedule");
    assert_eq!(
        (listed.len(), &listed[0]["cron"], &listed[0]["next_run"]),
        (1, &json!("30 3 * * Mon-Fri"), &Value::Null)
    );
    doctor.run(0, &["schedule", "remove", "NIGHTLY"]);
    doctor.run(2, &["schedule", "resume", "nightly"]);
}

#[test]
fn a_search_finds_sites_by_what_they_run_and_can_be_a_target() {
    let doctor = with_estate();
    let found = |search| {
        let found = doctor.json(0, &["site", "search", search]);
        (
            Vec::from_iter(found["sites"].as_array().unwrap().iter().map(|site| site["domain"].clone())),
            found["unknown"].as_array().unwrap().len(),
        )
    };
    assert_eq!(found("plugin Akismet < 5.11"), (vec![json!("blog.example.com"), json!("shop.example.com")], 0));
    assert_eq!(found("plugin akismet < 5.9"), (vec![], 0));
    assert_eq!(found("akismet, woocommerce>=5").0, ["shop.example.com"]);
    assert_eq!(found("php = 8.1"), (vec![], 7));
    doctor.run(2, &["site", "search", "plugn akismet"]).says("did you mean `plugin`");

    let server = doctor.serve(&[]);
    let start = |status, search| {
        server.post(status, "/workplans", json!({ "operation": "safe-plugin-update", "with": search, "dry_run": true }))
    };
    assert_eq!(start(201, "akismet < 6")["workplan"]["title"], "safe-plugin-update on 2 sites, as a dry run");
    start(409, "akismet < 5");
}

#[test]
fn a_configuration_is_read_as_people_save_it_and_its_mistakes_are_named() {
    let mut doctor = Doctor::new();
    let check = |doctor: &Doctor, status, text: &str| {
        doctor.write("own.toml", text);
        doctor.run(status, &["--config=own.toml", "config", "check"])
    };
    check(&doctor, 0, "# Nothing yet\n");
    check(&doctor, 0, "# Ours\rlisten = '127.0.0.1:98'\r").says("http://127.0.0.1:98");
    check(&doctor, 0, "\u{feff}listen = \"127.0.0.1:99\"\r\n\r\n").says("http://127.0.0.1:99");
    check(&doctor, 2, "[webhok]\nurl = 'x'").says("own.toml:1").says("did you mean `webhook`");
    check(&doctor, 2, "[mail]\nserver = 'smtp://localhost'").says("needs all of");
    check(&doctor, 2, "mail = { server = 'smtp://localhost', from = 'a@b.test', to = 'c@b.test, d@b.test', user = 'a', password = 'env:P' }").says("only to smtps");
    assert!(
        !check(&doctor, 2, "model = { name = 'x', provider = 'OpenAI', key = 'sk-hunter2' }")
            .says("`model.key`")
            .stderr
            .contains("hunter2")
    );
    doctor.env.push(("WPDOCTOR_LISTEN", "127.0.0.1:77".into()));
    check(&doctor, 0, "listen = '127.0.0.1:99'").says("http://127.0.0.1:77");
    doctor.run(2, &["--config=missing.toml", "config", "check"]).says("missing.toml");
}
