//! A real `kill -9`, while a real service is being started.

use serde_json::json;

use super::{INVESTIGATE, Lab};
use crate::background::eventually;
use crate::flagged::attempts;

/// Counts each start of PHP-FPM, and holds it until `/run/go` exists.
const SLOW_START: &str = r#"
    mkdir -p /etc/systemd/system/php8.4-fpm.service.d
    printf '[Service]\nExecStartPre=/bin/sh -c "echo start >>/run/starts; until test -e /run/go; do sleep 0.1; done"\n' \
        >/etc/systemd/system/php8.4-fpm.service.d/slow.conf
    touch /run/starts
    systemctl daemon-reload"#;

#[test]
#[ignore = "boots a lab host"]
fn a_plan_that_is_killed_in_its_change_finishes_after_a_restart_and_shows_both_attempts() {
    let (lab, doctor) = Lab::added("killed", "doctor");
    lab.inject("stop-fpm");
    lab.root(SLOW_START);
    doctor.run(0, &["mode", "copilot"]);
    let server = doctor.serve(&[]);
    let plan = format!("/workplans/{}", doctor.json(3, &INVESTIGATE)["workplan"]["id"].as_str().unwrap());
    server.post(200, "/approvals/AP-1/approve", json!({}));
    eventually(|| (lab.root("cat /run/starts") == "start").then_some(()));
    drop(server);

    let server = doctor.serve(&[]);
    eventually(|| (attempts(&server.get(&plan)).len() == 3).then_some(()));
    lab.root("touch /run/go");
    let report = server.get(&format!("{plan}?wait=120"));
    assert_eq!(
        (attempts(&report), &report["incident"]["status"]),
        (vec!["finished", "interrupted", "finished"], &json!("resolved"))
    );
    assert_eq!((lab.shop_status(), lab.root("cat /run/starts")), ("200".into(), "start".into()));

    let audit = doctor.list("audit");
    let calls = audit.iter().filter(|entry| entry["tool"] == "php.start").map(|entry| &entry["action"]);
    assert_eq!(Vec::from_iter(calls), ["call_intended", "receipt_read"]);
    doctor.run(0, &["audit", "verify"]);
    assert_eq!(server.get("/sites/shop.test@web1")["resource"]["links"]["pool"]["certainty"], "verified");
}
