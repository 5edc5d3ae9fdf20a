use std::io::{BufRead, BufReader};

use reqwest::blocking::RequestBuilder;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::flagged::Flagged;
use crate::server::{Server, answer, status_of};

/// Each event's data, once it is checked against the event's id.
fn events(request: RequestBuilder) -> impl Iterator<Item = Value> {
    let (lines, mut id) = (BufReader::new(request.send().unwrap()).lines().map_while(Result::ok), String::new());
    lines.filter_map(move |line| {
        line.strip_prefix("id: ").iter().for_each(|new| id = new.to_string());
        let data: Value = line.strip_prefix("data: ")?.parse().unwrap();
        assert_eq!(data["id"].to_string(), id);
        Some(data)
    })
}

fn note(server: &Server, text: &str) {
    server.post(200, "/incidents/INC-1/notes", json!({ "text": text }));
}

#[test]
fn a_client_that_comes_back_after_a_kill_misses_nothing_and_sees_nothing_twice() {
    let flagged = Flagged::waiting();
    let server = flagged.doctor.serve(&[]);
    let stream = events(server.request("GET /events/stream?after=0"));
    server.post(200, "/approvals/AP-1/approve", json!({}));
    let mut seen: Vec<_> = stream.take_while(|event| event["event"] != "ACTION_STARTED").collect();
    flagged.until_moving();
    drop(server);

    let server = flagged.doctor.serve(&[]);
    let last = seen.last().unwrap()["id"].to_string();
    let stream = events(server.request("GET /events/stream?after=0").header("Last-Event-ID", last));
    flagged.release();
    seen.extend(stream.take_while(|event| event["event"] != "WORKPLAN_COMPLETED"));
    let stored = server.get("/activity?order=oldest");
    assert_eq!(seen, stored["items"].as_array().unwrap().split_last().unwrap().1);
}

#[test]
fn a_stalled_client_holds_up_no_other_no_work_and_no_stop() {
    let flagged = Flagged::waiting();
    let mut server = flagged.doctor.serve(&[]);
    let mut stalled = [(); 3].map(|()| server.connect("GET /events/stream", "\r\n"));
    assert_eq!(stalled.each_mut().map(status_of), ["200"; 3]);
    let reader = events(server.request("GET /events/stream"));
    // Ten megabytes, which is more than a socket's buffers hold.
    let text = "🙂".repeat(4000);
    (0..640).for_each(|_| note(&server, &text));
    assert_eq!(reader.take(640).filter(|event| event["message"] == text).count(), 640);

    flagged.release();
    server.post(200, "/approvals/AP-1/approve?wait=120", json!({}));
    server.process.signal(Signal::TERM);
    server.process.ends_with(0);
    flagged.assert_repaired_once();
}

#[test]
fn a_stream_keeps_text_in_one_event_and_ends_with_its_token() {
    let flagged = Flagged::waiting();
    let (server, forged) = (flagged.doctor.serve(&[]), "one\n\nid: 999\rdata: two");
    let viewer = server.post(201, "/tokens", json!({ "name": "screen", "role": "viewer" }));
    let mut stream = events(server.anonymous("GET /events/stream").bearer_auth(viewer["token"].as_str().unwrap()));
    note(&server, forged);
    assert_eq!(stream.next().unwrap()["message"], forged);
    answer(200, server.request(&format!("DELETE /tokens/{}", viewer["id"].as_str().unwrap())));
    note(&server, "Not for the screen.");
    assert_eq!(stream.next(), None);
}

#[test]
fn streams_past_the_limit_are_refused_and_leave_room_for_other_requests() {
    let doctor = crate::doctor::Doctor::new();
    let server = doctor.serve(&[]);
    let mut streams = Vec::from_iter((0..200).map(|_| server.connect("GET /events/stream", "\r\n")));
    assert!(streams.iter_mut().all(|stream| status_of(stream) == "200"));
    answer(429, server.request("GET /events/stream"));
    server.get("/overview");
    drop(streams);
    crate::background::eventually(|| server.request("GET /events/stream").send().unwrap().error_for_status().ok());
}
