//! A host that answers from a recording, keeps receipts, and counts every changing command that it runs.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use wpdoctor_core::TransportError::{NotSent, OutcomeUnknown, Unreachable};
use wpdoctor_core::{
    Access, Answer, Call, Calls, Clock, Exchange, Exit, IfInterrupted, Output, Permit, PlannedCall, Question, Receipt,
    Reply, Transport, TransportError,
};
use wpdoctor_runtime::Recording;

use super::faults::{Harm, Moment, Saboteur};

/// What a host knows of a case: the changing calls that may be made, and the answers to its reads.
pub struct Script {
    snapshot: Vec<PlannedCall>,
    pub apply: Vec<PlannedCall>,
    pub undo: Vec<PlannedCall>,
    /// By question, where `changes` counts the calls of `do` alone. Of equal questions one answer is kept,
    /// so that none depends on how often it was asked for.
    answers: HashMap<Question, Exchange>,
    started_at: Timestamp,
}

impl Script {
    pub fn new(recording: &Recording, calls: Calls) -> Self {
        let changing =
            |calls: Vec<PlannedCall>| Vec::from_iter(calls.into_iter().filter(|each| each.call.risk.changes()));
        let [snapshot, apply, undo] = [calls.snapshot, calls.apply, calls.undo].map(changing);
        let keyed = |exchange: &Exchange| {
            let changes = exchange.question.changes.saturating_sub(snapshot.len() as u32);
            (Question { changes, ..exchange.question.clone() }, exchange.clone())
        };
        // Before the change it is the first, which the diagnosis had. After it, it is the last, when the host had settled.
        let (before, after): (Vec<_>, Vec<_>) =
            recording.exchanges.iter().map(keyed).partition(|(question, _)| question.changes == 0);
        let answers = before.into_iter().rev().chain(after).collect();
        Self { snapshot, apply, undo, answers, started_at: recording.started_at }
    }
}

pub struct CountingHost {
    pub saboteur: Saboteur,
    script: Arc<Script>,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
pub struct Ledger {
    pub is_approved: bool,
    /// Whether the last call of `do` fails, so that the change has to be undone.
    pub last_call_fails: bool,
    /// Makes every receipt say that its command never started, which leads the engine to retry blindly.
    pub forgets: bool,
    pub executions: usize,
    /// How many calls of `do` and of `undo` have ended.
    pub done: usize,
    pub undone: usize,
    /// The command that a reboot cut short, until another has run.
    pub cut_short: Option<PlannedCall>,
    pub was_rebooted: bool,
    pub offences: Vec<String>,
    is_touched: bool,
    receipts: HashMap<String, Slip>,
    now: Option<Timestamp>,
}

#[derive(Clone)]
enum Slip {
    GivenUp,
    Interrupted,
    /// It will have ended by the second time that it is asked about.
    Running(Reply),
    Ended(Reply),
}

impl CountingHost {
    pub fn new(script: Arc<Script>, saboteur: Saboteur) -> Self {
        Self { saboteur, script, ledger: Mutex::default() }
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn recorded(&self, call: &Call, ledger: &Ledger) -> Option<&Exchange> {
        self.script.answers.get(&Question { changes: ledger.done as u32, ..call.question.clone() })
    }

    fn read(&self, call: &Call) -> Reply {
        let mut ledger = self.ledger();
        self.recorded(call, &ledger).map(|exchange| exchange.reply.clone()).unwrap_or_else(|| {
            ledger
                .offences
                .push(format!("{} was read in a state of the host that was never recorded", call.question.tool));
            Reply::Failure { error: NotSent("There is no answer.".into()) }
        })
    }

    fn execute(&self, call: &Call, fault: Option<(Moment, Harm)>) -> Reply {
        let (mut ledger, Script { snapshot, apply, undo, .. }) = (self.ledger(), &*self.script);
        let (tool, receipt) = (&call.question.tool, call.receipt.clone().unwrap_or_default());
        let is_this = |planned: &&PlannedCall| planned.call.digest() == call.digest();
        let in_snapshot = snapshot.iter().find(is_this).filter(|_| !ledger.is_touched);
        let in_do = apply.get(ledger.done).filter(is_this).filter(|_| ledger.undone == 0);
        let in_undo = undo.get(ledger.undone).filter(is_this).filter(|_| ledger.is_touched && in_do.is_none());
        let planned = in_snapshot.or(in_do).or(in_undo);
        let is_rerun = planned == ledger.cut_short.take().as_ref() && in_snapshot.is_none();
        let offence = match planned {
            _ if !ledger.is_approved => Some("ran with no approval"),
            _ if ledger.receipts.contains_key(&receipt) => Some("ran under a receipt that was used before"),
            _ if ledger.receipts.values().any(|slip| matches!(slip, Slip::Running(_))) => Some("ran beside another"),
            None => Some("ran again, or out of its turn"),
            Some(planned) if is_rerun && planned.if_interrupted != IfInterrupted::Rerun => Some("ran again, unasked"),
            Some(_) => None,
        };
        ledger.offences.extend(offence.map(|offence| format!("{tool} {offence}")));
        ledger.executions += 1;
        ledger.is_touched |= in_do.is_some();

        let fails = in_do.is_some() && ledger.last_call_fails && ledger.done + 1 == apply.len();
        let exit = Exit::Status(if fails {
            99
        } else {
            planned.and_then(|planned| planned.ok_exit.first()).map_or(0, |ok| *ok)
        });
        let reply = Reply::Answer(Answer { exit, stdout: String::new(), stderr: String::new(), cut: false });
        let slip = match fault {
            Some((Moment::During, Harm::Reboot)) => Slip::Interrupted,
            Some((Moment::During, _)) => Slip::Running(reply.clone()),
            _ => Slip::Ended(reply.clone()),
        };
        if matches!(slip, Slip::Interrupted) {
            (ledger.cut_short, ledger.was_rebooted) = (planned.cloned(), true);
        } else if in_do.is_some() {
            ledger.now = self.recorded(call, &ledger).map(|exchange| exchange.at);
            ledger.done += 1;
        } else if in_undo.is_some() {
            ledger.undone += 1;
        }
        ledger.receipts.insert(receipt, slip);
        reply
    }
}

#[async_trait]
impl Transport for CountingHost {
    async fn log_in(&self, _: &Access) -> Result<(), TransportError> {
        Ok(())
    }

    async fn run(&self, _: &Access, permit: Permit) -> Result<Output, TransportError> {
        let (call, changes) = (permit.call(), permit.call().risk.changes());
        let fault = self.saboteur.at_call(changes);
        match fault {
            Some((Moment::Before, _)) if !changes => Err(Unreachable("The host does not answer.".into())),
            Some((Moment::Before, _)) => Err(dropped()),
            _ => {
                let reply = if changes { self.execute(call, fault) } else { self.read(call) };
                if fault.is_some() { Err(dropped()) } else { reply.into() }
            }
        }
    }

    async fn recall(&self, _: &Access, permit: Permit) -> Result<Receipt, TransportError> {
        let fault = self.saboteur.at_call(false);
        if matches!(fault, Some((Moment::Before, _))) {
            return Err(dropped());
        }
        let mut ledger = self.ledger();
        let forgets = ledger.forgets;
        let slip = ledger.receipts.entry(permit.call().receipt.clone().unwrap_or_default()).or_insert(Slip::GivenUp);
        match slip.clone() {
            Slip::Running(reply) => {
                *slip = Slip::Ended(reply);
                Err(OutcomeUnknown("The command is still running.".into()))
            }
            _ if fault.is_some() => Err(dropped()),
            _ if forgets => Ok(Receipt::NeverStarted),
            Slip::GivenUp => Ok(Receipt::NeverStarted),
            Slip::Interrupted => Ok(Receipt::Interrupted),
            Slip::Ended(reply) => Result::from(reply).map(Receipt::Ended),
        }
    }
}

fn dropped() -> TransportError {
    OutcomeUnknown("The connection dropped.".into())
}

/// Time moves only with the change, so that reads ask for the same windows as in the recording.
#[async_trait]
impl Clock for CountingHost {
    fn now(&self) -> Timestamp {
        self.ledger().now.unwrap_or(self.script.started_at)
    }

    fn steady(&self) -> Duration {
        Duration::ZERO
    }

    async fn sleep(&self, _: Duration) {}
}
