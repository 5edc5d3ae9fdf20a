//! The transport through its public interface. The ignored tests each boot a lab host.

mod commands;
mod connections;
mod host_keys;
mod lab;
mod logins;
mod receipts;
mod unreachable;

use std::path::{Path, PathBuf};
use std::time::Duration;

use wpdoctor_core::{
    Access, Call, Command, Mode, Output, Permit, Policy, Question, Redactor, Risk, Rule, Target, Tenant, Transport,
    TransportError, Untrusted,
};
use wpdoctor_ssh::Ssh;

fn command(words: &[&str]) -> Command {
    let words = words.iter().map(|&word| word.to_owned()).collect();
    Command { words, stdin: None, timeout: Duration::from_secs(30), max_output: 1 << 20 }
}

fn script(text: &str) -> Command {
    command(&["sh", "-c", text])
}

fn permit(command: Command, receipt: Option<&str>) -> Permit {
    let question = Question { target: Target::host("test"), tool: "test".into(), args: Default::default(), changes: 0 };
    let policy = Policy([(Mode::Readonly, [(Risk::R0, Rule::Allow)].into())].into());
    let tenant = Tenant { mode: Mode::Readonly, ..Tenant::default() };
    policy
        .permit(
            &tenant,
            Call { question, risk: Risk::R0, command, outside: false, receipt: receipt.map(Into::into) },
            None,
        )
        .unwrap()
}

async fn run(ssh: &Ssh, access: &Access, command: Command) -> Result<Output, TransportError> {
    ssh.run(access, permit(command, None)).await
}

fn text(bytes: &Untrusted) -> String {
    Redactor::default().open(bytes)
}

async fn stdout(ssh: &Ssh, access: &Access, line: &str) -> String {
    text(&run(ssh, access, script(line)).await.unwrap().stdout)
}

fn keygen(path: PathBuf, options: &[&str]) -> PathBuf {
    let status = std::process::Command::new("ssh-keygen").args(["-q", "-f"]).arg(&path).args(options).status();
    assert!(status.unwrap().success());
    path
}

fn public_half(key: &Path) -> String {
    std::fs::read_to_string(key.with_extension("pub")).unwrap().trim().to_owned()
}

/// Asserts the kind of an error, and a part of its message.
macro_rules! assert_fails {
    ($outcome:expr, $kind:ident, $part:expr) => {
        match $outcome {
            Err(wpdoctor_core::TransportError::$kind(message)) => assert!(message.contains($part), "{message}"),
            other => panic!("expected {}, got {other:?}", stringify!($kind)),
        }
    };
}
use assert_fails;
