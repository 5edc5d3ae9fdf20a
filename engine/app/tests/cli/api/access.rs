use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::doctor::{Doctor, files_in};
use crate::server::{Server, answer};

const PASSWORD: &str = "a long pass phrase";

fn add_user(doctor: &Doctor, name: &str) {
    let mut command = doctor.command(&["user", "add", name, "--role=operator"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{PASSWORD}\r\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[track_caller]
fn sign_in(server: &Server, status: u16, name: &str, password: &str) -> Value {
    answer(status, server.anonymous("POST /sessions").json(&json!({ "name": name, "password": password })))
}

/// The OpenAPI document is made from the same table as the router, so this walks every route.
#[test]
fn no_route_but_health_and_sign_in_is_open_and_each_holds_to_its_role() {
    let doctor = Doctor::new();
    let (server, roles) = (doctor.serve(&[]), ["viewer", "operator", "admin"]);
    let (tokens, mut open) = (roles.map(|role| doctor.token(role)), Vec::new());
    let monitor = doctor.token("monitor");
    for (path, methods) in server.get("/openapi.json")["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let line = format!("{} {}", method.to_uppercase(), path.replace("/api/v1", "").replace("{id}", "999"));
            let least = operation["security"][0]["token"][0].as_str();
            let by_monitor = server.anonymous(&line).bearer_auth(&monitor).send().unwrap().status();
            assert_eq!(by_monitor == 403, least.is_some_and(|role| role != "monitor"), "{line}");
            let least = least.map(|role| role.replace("monitor", "operator"));
            let Some(needs) = roles.iter().position(|role| least.as_deref() == Some(role)) else {
                open.push(line);
                continue;
            };
            answer(401, server.anonymous(&line));
            answer(401, server.anonymous(&line).bearer_auth("wpd_guess"));
            for (rank, token) in tokens.iter().enumerate() {
                let status = server.anonymous(&line).bearer_auth(token).send().unwrap().status().as_u16();
                assert!(status != 401 && status < 500 && (status == 403) == (rank < needs), "{line}: {status}");
            }
            assert!(needs > 0 || method == "get" || line == "DELETE /sessions/current", "a viewer can {line}");
            assert!(needs == 2 || !["/users", "/tokens", "PUT /mode"].iter().any(|part| line.contains(part)), "{line}");
        }
    }
    assert_eq!(open, ["GET /health", "POST /sessions"]);
}

#[test]
fn a_session_or_a_token_works_until_it_is_ended_and_is_stored_only_as_a_hash() {
    let doctor = Doctor::new();
    let server = doctor.serve(&[]);
    sign_in(&server, 401, "admin", "admin");
    add_user(&doctor, "OnCall");
    let session = sign_in(&server, 201, " ONCALL", PASSWORD);
    let token = server.post(201, "/tokens", json!({ "name": "robot", "role": "viewer" }));
    let call = |status, line, with: &Value| {
        answer(status, server.anonymous(line).bearer_auth(with["token"].as_str().unwrap()))
    };
    assert_eq!(
        [&session, &token].map(|with| call(200, "GET /me", with)["actor"].clone()),
        ["user:oncall", "token:robot"]
    );

    call(204, "DELETE /sessions/current", &session);
    doctor.run(0, &["token", "revoke", token["id"].as_str().unwrap()]);
    for ended in [&session, &token] {
        call(401, "GET /me", ended);
    }
    let stored =
        files_in(&doctor.path("data")).map(|file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned());
    let kept = stored.chain([server.process.printed().stderr]).collect::<String>();
    assert!(kept.contains("$argon2id$") && !kept.contains(PASSWORD) && !kept.contains("wpd_"));
}

#[test]
fn an_admin_cannot_remove_or_demote_themselves() {
    let doctor = Doctor::new();
    let server = doctor.serve(&[]);
    let setting = |role| json!({ "role": role, "password": PASSWORD });
    answer(200, server.request("PUT /users/boss").json(&setting("admin")));
    let session = sign_in(&server, 201, "boss", PASSWORD);
    let own = |line| server.anonymous(line).bearer_auth(session["token"].as_str().unwrap());
    answer(400, own("DELETE /users/Boss"));
    answer(400, own("PUT /users/boss").json(&setting("viewer")));
    assert_eq!(answer(200, own("GET /me"))["role"], "admin");
}

#[test]
fn failed_sign_ins_are_limited_by_name_and_by_address() {
    let doctor = Doctor::new();
    ["one", "other"].iter().for_each(|name| add_user(&doctor, name));
    let server = doctor.serve(&[]);
    (0..5).for_each(|_| _ = sign_in(&server, 401, "one", "wrong"));
    sign_in(&server, 429, "ONE", PASSWORD);
    (0..30).for_each(|_| _ = sign_in(&server, 201, "other", PASSWORD));
    (6..20).for_each(|number| _ = sign_in(&server, 401, &format!("guess{number}"), "wrong"));
    sign_in(&server, 429, "other", PASSWORD);
    assert_eq!(doctor.list("audit").iter().filter(|entry| entry["action"] == "sign_in_failed").count(), 5);
}

#[test]
fn the_bypass_works_only_on_loopback_and_for_no_other_site() {
    let doctor = Doctor::new();
    doctor.run(2, &["serve", "--no-sign-in", "--listen=0.0.0.0:0"]).says("only on loopback");
    let server = doctor.serve(&["--no-sign-in"]);
    assert_eq!(answer(200, server.anonymous("GET /me"))["role"], "admin");
    answer(403, server.anonymous("GET /me").header("host", "rebound.example"));
    answer(403, server.anonymous("PUT /mode").header("origin", "http://other.example").body(r#"{"mode":"autopilot"}"#));
    assert_eq!(server.get("/mode")["mode"], "readonly");
}
