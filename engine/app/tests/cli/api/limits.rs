use serde_json::json;

use crate::doctor::Doctor;
use crate::server::{answer, status_of};

#[test]
fn a_malformed_request_is_told_what_is_wrong() {
    let doctor = Doctor::new();
    let (server, deep) = (doctor.serve(&[]), format!(r#"{{"set":{{"a":{}"#, "[".repeat(30_000)));
    for (status, line, body, detail) in [
        (400, "POST /workplans", "{", "EOF"),
        (400, "POST /workplans", "[]", "JSON object"),
        (400, "POST /workplans", &deep, "recursion limit"),
        (400, "POST /workplans", r#"{"operation": 5}"#, "operation: invalid type"),
        (400, "POST /workplans", r#"{"operation": "discover-host", "hots": "a"}"#, "unknown field `hots`"),
        (400, "POST /workplans", r#"{"operation": "discover-host"}"#, "`all: true`"),
        (400, "POST /workplans", r#"{"operation": "discovr-host", "all": true}"#, "did you mean `discover-host`?"),
        (400, "GET /tasks?staus=done", "", "did you mean `status`?"),
        (400, "GET /tasks?status=finished", "", "expected one of"),
        (400, "GET /tasks?limit=501", "", "from 1 to 500"),
        (400, "GET /tasks?cursor=abc", "", "cursor"),
        (400, "GET /tasks/WP-1", "", "such as TASK-1"),
        (400, "GET /hosts/%ff", "", "UTF-8"),
        (404, "GET /tasks/TASK-7", "", "there is no TASK-7"),
        (404, "GET /task", "", "openapi.json"),
        (405, "DELETE /tasks", "", "Allow"),
    ] {
        let problem = answer(status, server.request(line).body(body.to_owned()));
        assert!(problem["detail"].as_str().unwrap().contains(detail), "{line}: {problem}");
    }
}

/// None of these requests is ever finished, so an answer shows that the rest was not waited for.
#[test]
fn an_oversized_request_is_refused_before_it_has_all_arrived() {
    let doctor = Doctor::new();
    let (server, filler) = (doctor.serve(&[]), "x".repeat(70_000));
    for (line, rest, status) in [
        ("POST /workplans", "Content-Length: 9000000000\r\n\r\n".into(), "413"),
        ("POST /sessions", format!("Transfer-Encoding: chunked\r\n\r\nffffff\r\n{filler}"), "413"),
        ("GET /health", format!("Cookie: {}", &filler[..33_000]), "431"),
    ] {
        assert_eq!(status_of(&mut server.connect(line, &rest)), status, "{line}");
    }
    assert_eq!(server.get("/health"), json!({ "status": "ok" }));
}
