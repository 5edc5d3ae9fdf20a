//! A host and a clock that a test controls.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::Value;
use tokio::sync::Notify;
use wpdoctor_core::{Access, Clock, Exit, Output, Permit, Transport, TransportError};

#[derive(Clone)]
pub enum Reaction {
    Print(String),
    /// Prints this much of a longer output.
    Cut(String),
    Fail,
    Lose(TransportError),
    Hang,
}

#[derive(Default)]
pub struct PlayedHost {
    state: Mutex<State>,
    pub hanging: Notify,
}

#[derive(Default)]
struct State {
    reactions: HashMap<String, Reaction>,
    commands: Vec<String>,
    slept: Duration,
}

impl PlayedHost {
    /// A command with no reaction succeeds and prints nothing.
    pub fn on(&self, command: &str, reaction: Reaction) {
        self.state().reactions.insert(command.into(), reaction);
    }

    pub fn prints(&self, command: &str, output: Value) {
        self.on(command, Reaction::Print(output.to_string()));
    }

    /// The commands that it has been sent since this was last called.
    pub fn take_commands(&self) -> Vec<String> {
        std::mem::take(&mut self.state().commands)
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

    async fn run(&self, _: &Access, permit: Permit) -> Result<Output, TransportError> {
        let command = permit.call().command.words.join(" ");
        let reaction = self.state().reactions.get(&command).cloned();
        self.state().commands.push(command);
        let (status, stdout, stderr, cut) = match reaction.unwrap_or(Reaction::Print(String::new())) {
            Reaction::Print(text) => (0, text, "", false),
            Reaction::Cut(text) => (0, text, "", true),
            Reaction::Fail => (1, String::new(), "permission denied", false),
            Reaction::Lose(error) => return Err(error),
            Reaction::Hang => {
                self.hanging.notify_one();
                std::future::pending().await
            }
        };
        let (stdout, stderr) = (stdout.into_bytes().into(), stderr.as_bytes().to_vec().into());
        Ok(Output { exit: Exit::Status(status), stdout, stderr, cut })
    }
}

#[async_trait]
impl Clock for PlayedHost {
    fn now(&self) -> Timestamp {
        Timestamp::from_second(1_800_000_000).unwrap() + self.state().slept
    }

    async fn sleep(&self, duration: Duration) {
        self.state().slept += duration;
    }
}
