//! Schemathesis, as an admin, on a server that has records of every kind.

use std::process::Command;

use serde_json::{Value, json};

use crate::flagged::Flagged;
use crate::server::Server;

const CHECKS: &str = "not_a_server_error,status_code_conformance,content_type_conformance,\
                      response_schema_conformance,response_headers_conformance,ignored_auth,unsupported_method";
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
    let flagged = Flagged::new(&"long ".repeat(5000));
    let (doctor, server) = (&flagged.doctor, flagged.doctor.serve(&[]));
    (0..6).for_each(|_| _ = server.post(201, "/workplans?wait=120", flagged.request()));
    let spare = server.post(201, "/tokens", json!({ "name": "spare", "role": "viewer" }));
    doctor.write("openapi.json", &with_real_values(&server, flagged.request()).to_string());
    // Left to itself, it would revoke its own token and test nothing more.
    let pinned =
        format!("[[operations]]\ninclude-path = '/api/v1/tokens/{{id}}'\nparameters = {{ id = {} }}", spare["id"]);
    doctor.write("schemathesis.toml", &pinned);

    let mut run = Command::new("schemathesis");
    run.current_dir(doctor.path("")).args(["run", "openapi.json", "--url", &format!("http://{}", server.address)]);
    run.args(["--header", &format!("Authorization: Bearer {}", server.token), "--checks", CHECKS, "--seed=22"]);
    // That one never ends. It has tests of its own.
    run.args(["--exclude-path=/api/v1/events/stream", "--phases=examples,coverage,fuzzing", "--max-examples=25"]);
    assert!(run.status().unwrap().success());

    let counts = &server.get("/overview")["counts"];
    assert!(counts["approvals"]["pending"] != 6, "no approval was reached: {counts}");
    assert!(!server.process.printed().stderr.contains("ERROR"));
    doctor.run(0, &["audit", "verify"]);
}

/// Widens the schemas of ids, and of a request to start work, with values that exist.
fn with_real_values(server: &Server, start: Value) -> Value {
    let mut document = server.get("/openapi.json");
    let either = |real: Vec<Value>, schema: &mut Value| *schema = json!({ "anyOf": [{ "enum": real }, schema.take()] });
    for (path, methods) in document["paths"].as_object_mut().unwrap() {
        let Some((list, _)) = path.strip_prefix("/api/v1").unwrap().split_once("/{id}") else { continue };
        let items = server.get(list)["items"].as_array().unwrap().clone();
        let ids = Vec::from_iter(items.iter().map(|item| item.get("id").unwrap_or(&item["name"]).clone()));
        for operation in methods.as_object_mut().unwrap().values_mut().filter(|_| !ids.is_empty()) {
            either(ids.clone(), &mut operation["parameters"][0]["schema"]);
        }
    }
    either(
        vec![start],
        &mut document["paths"]["/api/v1/workplans"]["post"]["requestBody"]["content"]["application/json"]["schema"],
    );
    document
}
