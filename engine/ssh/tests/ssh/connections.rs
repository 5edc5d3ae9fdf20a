use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use wpdoctor_core::{Access, Command};
use wpdoctor_ssh::Ssh;

use crate::lab::Lab;
use crate::{assert_fails, run, script, stdout};

async fn at_once(access: &Access, count: usize, line: &'static str) -> Vec<String> {
    let ssh = Arc::new(Ssh::default());
    let tasks = (0..count).map(|_| {
        let (ssh, access) = (ssh.clone(), access.clone());
        async move { stdout(&ssh, &access, line).await }
    });
    tasks.collect::<JoinSet<_>>().join_all().await
}

#[tokio::test]
#[ignore = "boots a lab host"]
async fn commands_share_one_connection_five_at_a_time() {
    let (lab, access) = &Lab::up("sharing").await;
    let connections: HashSet<_> = at_once(access, 100, "echo $SSH_CLIENT").await.into_iter().collect();
    assert_eq!(connections.len(), 1);

    let running = at_once(access, 12, "mkdir -p ~/on; touch ~/on/$$; sleep 1; ls ~/on | wc -l; rm ~/on/$$").await;
    assert_eq!(running.iter().max().unwrap(), "5\n");

    lab.configure_sshd("MaxSessions 1");
    assert_eq!(at_once(access, 10, "sleep 0.1; echo ran").await, ["ran\n"; 10]);

    lab.configure_sshd("MaxSessions 0");
    let brief = Command { timeout: Duration::ZERO, ..script("true") };
    assert_fails!(run(&Ssh::default(), access, brief).await, NotSent, "MaxSessions");
}

#[tokio::test]
#[ignore = "boots a lab host"]
async fn lost_connection_is_replaced_and_its_command_is_not_repeated() {
    let (lab, access) = &Lab::up("drops").await;
    let ssh = &Ssh::default();
    // A command's parent is the sshd process of its connection.
    let cut_off = run(ssh, access, script("echo ran >>~/runs; kill -KILL $PPID; sleep 5")).await;
    assert_fails!(cut_off, OutcomeUnknown, "lost its connection");
    assert_eq!(stdout(ssh, access, "cat ~/runs").await, "ran\n");

    for signal in ["KILL", "STOP"] {
        let before = stdout(ssh, access, "echo $PPID").await;
        lab.root(&format!("kill -{signal} {before}"));
        assert_ne!(stdout(ssh, access, "echo $PPID").await, before);
    }

    let later = &Ssh::default();
    lab.root("systemctl stop ssh");
    assert_fails!(run(later, access, script("true")).await, Unreachable, "refused the connection");
    lab.root("systemctl start ssh");
    assert_eq!(stdout(later, access, "echo back").await, "back\n");
}
