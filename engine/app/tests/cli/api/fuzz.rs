//! Schemathesis, as an admin, on a server that has records of every kind.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::flagged::Flagged;
use crate::server::{Server, answer};

const CHECKS: &str = "not_a_server_error,status_code_conformance,content_type_conformance,\
                      response_schema_conformance,response_headers_conformance,ignored_auth,unsupported_method";
const ONE_SITE: &str = r#"discover = { role = "operator", yields.site = { rows = "{{ [1] }}", key = "shop.test" } }"#;
const INSIDE: &str = "WPDOCTOR_TEST_HAS_NO_NETWORK";

#[test]
#[ignore = "needs schemathesis, and root for a network namespace"]
fn schemathesis_finds_no_server_error_and_no_mismatch() {
    if std::env::var_os(INSIDE).is_none() {
        let mut alone = Command::new("unshare");
        alone
            .args(["--net", "sh", "-c", r#"ip link set lo up && exec "$@""#, "sh"])
            .arg(std::env::current_exe().unwrap());
        alone.args(["--ignored", "--nocapture", "schemathesis_finds"]).env(INSIDE, "1");
        return assert!(alone.status().unwrap().success());
    }
    let mut flagged = Flagged::new(&"long ".repeat(5000));
    flagged.doctor.env.push(("WPDOCTOR_LOG", "debug".into()));
    flagged.doctor.edit("bundle/adapters/flags/adapter.toml", "[launchers]", &format!("{ONE_SITE}\n[launchers]"));
    flagged.doctor.edit("bundle/operations/check-flag.yaml", "risk: R0", "risk: R0\ndiscover: [flags]");
    let (doctor, server) = (&flagged.doctor, flagged.doctor.serve(&["--log-format=json"]));
    (0..6).for_each(|_| _ = server.post(201, "/workplans?wait=120", flagged.request()));
    answer(200, server.request("PUT /users/spare").json(&json!({ "role": "viewer", "password": "x".repeat(12) })));
    (0..9).for_each(|number| _ = server.post(201, "/memories", json!({ "text": format!("note {number}") })));
    for number in 0..9 {
        answer(200, server.request(&format!("PUT /schedules/yearly-{number}")).json(&schedule()));
        server.post(201, "/mutes", mute());
    }
    server.get("/search?with=php");
    let spare = server.post(201, "/tokens", json!({ "name": "spare", "role": "viewer" }));
    doctor.write("openapi.json", &with_real_values(&server, flagged.request()).to_string());
    // Left to itself, it would revoke its own token and test nothing more.
    let pinned =
        format!("[[operations]]\ninclude-path = '/api/v1/tokens/{{id}}'\nparameters = {{ id = {} }}", spare["id"]);
    let source = "[[operations]]\ninclude-path = '/api/v1/alerts/{id}'\nparameters = { id = 'generic' }";
    doctor.write("schemathesis.toml", &format!("{pinned}\n{source}"));

    let mut run = Command::new("schemathesis");
    run.current_dir(doctor.path("")).args(["run", "openapi.json", "--url", &format!("http://{}", server.address)]);
    run.args(["--header", &format!("Authorization: Bearer {}", server.token), "--checks", CHECKS, "--seed=22"]);
    // That one never ends. It has tests of its own.
    run.args(["--exclude-path=/api/v1/events/stream", "--phases=examples,coverage,fuzzing", "--max-examples=25"]);
    assert!(run.status().unwrap().success());

    let log = Vec::from_iter(server.process.printed().stderr.lines().map(|line| line.parse::<Value>().unwrap()));
    let routes = |statuses: &[u16]| {
        let answered = log.iter().filter(|line| statuses.iter().any(|status| line["status"] == *status));
        BTreeSet::from_iter(answered.map(|line| format!("{} {}", line["method"], line["route"])))
    };
    let unreached = &routes(&[400, 404]) - &routes(&[200, 201, 204, 409]);
    assert_eq!(Vec::from_iter(unreached), [r#""POST" "/sessions""#], "these never met a real record");
    doctor.run(0, &["audit", "verify"]);
}

fn schedule() -> Value {
    json!({ "operation": "discover-host", "host": "web1", "cron": "0 0 29 2 *" })
}

fn mute() -> Value {
    json!({ "problem": "flag-left-behind", "reason": "Known", "for": "1d" })
}

/// Widens the schemas of ids, and of the requests that must name something, with values that exist.
fn with_real_values(server: &Server, start: Value) -> Value {
    let mut document = server.get("/openapi.json");
    let either = |real: Vec<Value>, schema: &mut Value| {
        *schema = json!({ "anyOf": [{ "enum": real }, schema.take()], "examples": [real[0]] })
    };
    for (path, methods) in document["paths"].as_object_mut().unwrap() {
        let Some((list, _)) = path.strip_prefix("/api/v1").unwrap().split_once("/{id}") else { continue };
        let items = server.get(list)["items"].as_array().unwrap().clone();
        let ids = Vec::from_iter(items.iter().map(|item| item.get("id").unwrap_or(&item["name"]).clone()));
        for operation in methods.as_object_mut().unwrap().values_mut().filter(|_| !ids.is_empty()) {
            either(ids.clone(), &mut operation["parameters"][0]["schema"]);
        }
    }
    for (path, method, real) in [
        ("workplans", "post", start),
        ("bundles/pin", "put", json!({ "bundle": "built-in" })),
        ("schedules/{id}", "put", schedule()),
        ("mutes", "post", mute()),
    ] {
        let operation = &mut document["paths"][format!("/api/v1/{path}")][method];
        either(vec![real], &mut operation["requestBody"]["content"]["application/json"]["schema"]);
    }
    document
}
