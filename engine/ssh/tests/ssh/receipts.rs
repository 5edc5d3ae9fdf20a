use std::time::Duration;

use wpdoctor_core::{Command, Exit, Receipt, Transport};
use wpdoctor_ssh::Ssh;

use crate::lab::Lab;
use crate::{assert_fails, permit, script, text};

#[tokio::test]
#[ignore = "boots a lab host"]
async fn a_change_outlives_its_connection_and_its_receipt_tells_the_truth() {
    let (lab, access) = &Lab::up("receipts").await;
    let run = async |name, line| Ssh::default().run(access, permit(script(line), Some(name))).await;
    let recall = async |name| {
        let command = Command { timeout: Duration::from_secs(2), ..script("") };
        Ssh::default().recall(access, permit(command, Some(name))).await
    };
    // Gives a command up once it has started, and ends its connection on the host.
    let abandon = async |name, line| {
        let started = async {
            while lab.root(&format!("cat ~doctor/{name} 2>/dev/null || true")).is_empty() {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::select! {
            ended = run(name, line) => panic!("it ended: {ended:?}"),
            () = started => lab.root("pkill -KILL -u doctor sshd || true"),
        }
    };
    assert!(matches!(recall("wiped").await, Ok(Receipt::Interrupted)));

    abandon("slow", "echo once >>slow; until [ -e go ]; do echo waiting >&2; sleep 0.2; done; echo out; exit 3").await;
    assert_fails!(recall("slow").await, OutcomeUnknown, "still running");
    lab.root("touch ~doctor/go");
    let Ok(Receipt::Ended(output)) = recall("slow").await else { panic!("it has not ended") };
    assert_eq!((output.exit, text(&output.stdout)), (Exit::Status(3), "out\n".into()));
    assert_fails!(run("slow", "echo twice >>slow").await, NotSent, "not started");
    assert_eq!(lab.root("cat ~doctor/slow"), "once");

    abandon("killed", "sudo sh -c 'echo once >killed; exec sleep 600'").await;
    lab.root("pkill -KILL -u doctor");
    assert_fails!(recall("killed").await, OutcomeUnknown, "still running");
    lab.root("pkill -KILL -xf 'sleep 600'");
    assert!(matches!(recall("killed").await, Ok(Receipt::Interrupted)));

    assert!(matches!(recall("late").await, Ok(Receipt::NeverStarted)));
    assert_fails!(run("late", "touch late").await, NotSent, "not started");
    lab.root("test ! -e ~doctor/late");
}
