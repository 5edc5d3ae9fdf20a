//! Hosts and a clock that a test controls.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tokio::sync::watch;
use wpdoctor_core::{Access, Clock, Exit, Output, Permit, Receipt, Transport, TransportError};

#[derive(Clone)]
pub enum Reaction {
    Print(String),
    /// Prints this much of a longer output.
    Cut(String),
    Fail,
    Lose(TransportError),
    /// Waits until the command is given another reaction.
    Hang,
    /// These two answer a recall.
    NeverStarted,
    Interrupted,
}

pub const SUCCEED: Reaction = Reaction::Print(String::new());

#[derive(Default)]
pub struct PlayedHost {
    state: Mutex<State>,
    reactions: watch::Sender<HashMap<String, Reaction>>,
    hangs: watch::Sender<usize>,
}

#[derive(Default)]
struct State {
    commands: Vec<String>,
    sleeps: Vec<Duration>,
    jumped: SignedDuration,
    holds_long_sleeps: bool,
}

impl PlayedHost {
    /// A command with no reaction succeeds and prints nothing. `web2: get` is `get` on that host alone, and
    /// `recall get` asks for its receipt.
    pub fn on(&self, command: &str, reaction: Reaction) {
        self.reactions.send_modify(|reactions| _ = reactions.insert(command.into(), reaction));
    }

    pub fn prints(&self, command: &str, output: Value) {
        self.on(command, Reaction::Print(output.to_string()));
    }

    /// Waits until this many more commands have begun to hang.
    pub async fn hangs(&self, count: usize) {
        self.hangs.subscribe().wait_for(|hangs| *hangs >= count).await.unwrap();
        self.hangs.send_modify(|hangs| *hangs -= count);
    }

    /// The commands that it has been sent since this was last called.
    pub fn take_commands(&self) -> Vec<String> {
        std::mem::take(&mut self.state().commands)
    }

    pub fn sleeps(&self) -> Vec<u64> {
        self.state().sleeps.iter().map(Duration::as_secs).collect()
    }

    pub fn jump_clock(&self, hours: i64) {
        self.state().jumped += SignedDuration::from_hours(hours);
    }

    pub fn pass(&self, seconds: i64) {
        self.state().jumped += SignedDuration::from_secs(seconds);
    }

    /// A sleep of a minute or more then never ends.
    pub fn hold_long_sleeps(&self, hold: bool) {
        self.state().holds_long_sleeps = hold;
    }

    async fn react(&self, access: &Access, command: String) -> Result<Receipt, TransportError> {
        self.state().commands.push(command.clone());
        let find = |reactions: &HashMap<_, Reaction>| {
            reactions.get(&format!("{}: {command}", access.address)).or(reactions.get(&command)).cloned()
        };
        let mut reactions = self.reactions.subscribe();
        if matches!(find(&reactions.borrow()), Some(Reaction::Hang)) {
            self.hangs.send_modify(|hangs| *hangs += 1);
        }
        let reaction = find(&reactions.wait_for(|all| !matches!(find(all), Some(Reaction::Hang))).await.unwrap());
        let (status, stdout, stderr, cut) = match reaction.unwrap_or(SUCCEED) {
            Reaction::Print(text) => (0, text, "", false),
            Reaction::Cut(text) => (0, text, "", true),
            Reaction::Fail => (1, String::new(), "permission denied", false),
            Reaction::Lose(error) => return Err(error),
            Reaction::NeverStarted => return Ok(Receipt::NeverStarted),
            Reaction::Interrupted | Reaction::Hang => return Ok(Receipt::Interrupted),
        };
        let (stdout, stderr) = (stdout.into_bytes().into(), stderr.as_bytes().to_vec().into());
        Ok(Receipt::Ended(Output { exit: Exit::Status(status), stdout, stderr, cut }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

#[async_trait]
impl Transport for PlayedHost {
    async fn log_in(&self, _: &Access) -> Result<(), TransportError> {
        Ok(())
    }

    async fn run(&self, access: &Access, permit: Permit) -> Result<Output, TransportError> {
        match self.react(access, permit.call().command.words.join(" ")).await? {
            Receipt::Ended(output) => Ok(output),
            other => panic!("{other:?} answers only a recall"),
        }
    }

    async fn recall(&self, access: &Access, permit: Permit) -> Result<Receipt, TransportError> {
        self.react(access, format!("recall {}", permit.call().command.words.join(" "))).await
    }
}

#[async_trait]
impl Clock for PlayedHost {
    fn now(&self) -> Timestamp {
        Timestamp::from_second(1_800_000_000).unwrap() + self.steady() + self.state().jumped
    }

    fn steady(&self) -> Duration {
        self.state().sleeps.iter().sum()
    }

    async fn sleep(&self, duration: Duration) {
        if self.state().holds_long_sleeps && duration.as_secs() >= 60 {
            std::future::pending::<()>().await;
        }
        self.state().sleeps.push(duration);
    }
}
