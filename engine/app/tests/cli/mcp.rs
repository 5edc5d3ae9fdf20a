//! What an agent can do through MCP, and what it can't.

use serde_json::{Value, json};

use crate::flagged::Flagged;
use crate::server::{Server, answer, client};

fn send(server: &Server, token: &str, method: &str, params: Value) -> reqwest::blocking::RequestBuilder {
    let request = client().post(format!("http://{}/mcp", server.address)).bearer_auth(token);
    request
        .header("accept", "application/json, text/event-stream")
        .json(&json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }))
}

#[test]
fn an_agent_investigates_and_proposes_and_even_in_autopilot_a_person_must_approve() {
    let flagged = Flagged::new("back soon");
    let (doctor, set) = (&flagged.doctor, &flagged.request()["set"]);
    doctor.run(0, &["mode", "autopilot"]);
    doctor.run(0, &["allowlist", "add", "lower-flag"]);
    doctor.write("rules.yaml", "shell: true");
    doctor.run(0, &["rules", "set", "rules.yaml"]);
    let (server, token) = (doctor.serve(&[]), doctor.token("agent"));
    let call = |name: &str, arguments| {
        answer(200, send(&server, &token, "tools/call", json!({ "name": name, "arguments": arguments })))["result"]
            .take()
    };

    let tools = answer(200, send(&server, &token, "tools/list", json!({})))["result"]["tools"].take();
    let names = Vec::from_iter(tools.as_array().unwrap().iter().map(|tool| tool["name"].as_str().unwrap()));
    let operations = doctor.list("operation");
    let operations = Vec::from_iter(
        operations.iter().map(|entry| entry["name"].as_str().unwrap()).filter(|name| *name != "run-shell"),
    );
    assert_eq!(
        names,
        [&["ask", "list_sites", "list_incidents", "get_workplan", "get_evidence", "search_memory"][..], &operations]
            .concat()
    );

    for operation in ["check-flag", "lower-flag"] {
        let report = call(operation, json!({ "host": "web1", "set": set }))["structuredContent"].take();
        assert_eq!((&report["approvals"][0]["status"], flagged.moves()), (&json!("pending"), 0), "{report:#}");
    }
    for (name, arguments) in [
        ("run-shell", json!({ "host": "web1", "set": { "command": "id" } })),
        ("approve", json!({ "host": "web1" })),
        ("lower-flag", json!({ "host": "web1", "set": set, "needs_approval": false })),
        ("check-flag", json!({ "set": set })),
    ] {
        assert_eq!(call(name, arguments)["isError"], true, "{name}");
    }
    for (path, methods) in server.get("/openapi.json")["paths"].as_object().unwrap() {
        for method in
            methods.as_object().unwrap().keys().filter(|method| *method != "get" && !path.contains("/sessions"))
        {
            let line = format!("{} {}", method.to_uppercase(), path.replace("/api/v1", "").replace("{id}", "1"));
            answer(403, server.anonymous(&line).bearer_auth(&token));
        }
    }
    answer(401, send(&server, "wpd_guess", "tools/list", json!({})));
    answer(403, send(&server, &doctor.token("viewer"), "tools/list", json!({})));
    answer(413, send(&server, &token, "tools/list", json!({ "padding": "x".repeat(70_000) })));

    doctor.run(0, &["approval", "approve", "AP-1"]);
    assert_eq!(call("get_workplan", json!({ "id": "WP-1" }))["structuredContent"]["incident"]["status"], "resolved");
}

mod services {
    use super::*;

    #[test]
    #[ignore = "needs google-adk and mcp"]
    fn real_clients_list_the_tools_and_investigate_on_both_transports() {
        let flagged = Flagged::new("back soon");
        let arguments = json!({ "host": "web1", "set": flagged.request()["set"] }).to_string();
        let investigate = |server: &[&str]| {
            for client in ["mcp", "adk"] {
                let doctor = flagged.doctor.command(&[]);
                let mut agent = std::process::Command::new(std::env::var("TEST_AGENT_PYTHON").unwrap());
                agent.env_clear().envs(doctor.get_envs().filter_map(|(name, value)| Some((name, value?))));
                agent
                    .current_dir(flagged.doctor.path(""))
                    .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../evals/services/agents.py"));
                let output = agent.args([client, "check-flag", &arguments]).args(server).output().unwrap();
                assert!(output.status.success(), "{client}: {}", String::from_utf8_lossy(&output.stderr));
                let seen: Value = serde_json::from_slice(&output.stdout).unwrap();
                assert!(seen["tools"].as_array().unwrap().contains(&json!("investigate-502")), "{client}: {seen}");
                let (cause, approval) =
                    (&seen["result"]["diagnosis"]["primary"]["cause"], &seen["result"]["approvals"][0]["status"]);
                assert_eq!([cause, approval], ["flag-left-behind", "pending"], "{client}: {seen}");
            }
        };
        investigate(&[env!("CARGO_BIN_EXE_wpdoctor"), "--bundle=bundle", "mcp"]);
        let server = flagged.doctor.serve(&[]);
        investigate(&[&format!("http://{}/mcp", server.address), &flagged.doctor.token("agent")]);
    }
}
