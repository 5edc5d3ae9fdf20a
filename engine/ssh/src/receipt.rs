//! Lets a change outlive its connection: `receipt.sh` runs it under a lock on the host, and keeps its result.

use wpdoctor_core::TransportError::{self, NotSent, OutcomeUnknown};
use wpdoctor_core::{Access, Command, Exit, Output, Receipt};

use crate::command::{self, Captured};
use crate::link::Link;

const SCRIPT: &str = include_str!("receipt.sh");
const NEEDS: &str = "It needs `flock`, and room to write in ~/.local/state/wpdoctor/receipts.";

pub async fn run(link: &Link, name: &str, command: &Command) -> Result<Output, TransportError> {
    let access = &link.access;
    let words = [script("run", name), command.words.clone()].concat();
    match read(command::run(link, &Command { words, ..command.clone() }).await?) {
        Ok(Receipt::Ended(output)) => Ok(output),
        Err(Undecided::Unable) => {
            Err(NotSent(format!("{access} can't keep a receipt, so the command was not started. {NEEDS}")))
        }
        _ => Err(no_receipt(access)),
    }
}

pub async fn recall(link: &Link, name: &str, command: &Command) -> Result<Receipt, TransportError> {
    let access = &link.access;
    let words = [script("recall", name), vec![command.timeout.as_secs().to_string()]].concat();
    read(command::run(link, &Command { words, stdin: None, ..command.clone() }).await?).map_err(|state| match state {
        Undecided::Running => OutcomeUnknown(format!("The command is still running on {access}.")),
        Undecided::Unable => OutcomeUnknown(format!("{access} can't read its receipt. {NEEDS}")),
        Undecided::Silent => no_receipt(access),
    })
}

enum Undecided {
    Running,
    Unable,
    Silent,
}

fn script(verb: &str, name: &str) -> Vec<String> {
    ["/bin/sh", "-c", SCRIPT, "receipt.sh", verb, name].map(str::to_owned).into()
}

fn read(mut captured: Captured) -> Result<Receipt, Undecided> {
    let end = captured.stdout.iter().position(|byte| *byte == b'\n').ok_or(Undecided::Silent)?;
    let first_line: Vec<_> = captured.stdout.drain(..=end).collect();
    match String::from_utf8_lossy(&first_line).trim_end() {
        "never-started" => Ok(Receipt::NeverStarted),
        "interrupted" => Ok(Receipt::Interrupted),
        "running" => Err(Undecided::Running),
        "unable" => Err(Undecided::Unable),
        other => {
            let status =
                other.strip_prefix("ended ").and_then(|status| status.parse().ok()).ok_or(Undecided::Silent)?;
            Ok(Receipt::Ended(Captured { exit: Exit::Status(status), ..captured }.into()))
        }
    }
}

fn no_receipt(access: &Access) -> TransportError {
    OutcomeUnknown(format!("{access} ended the session with no result for the command."))
}
