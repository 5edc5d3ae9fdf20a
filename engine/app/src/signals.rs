//! Ctrl-C and SIGTERM. The first asks for a clean stop, and the second for an exit.

use tokio::signal::unix::{Signal, SignalKind, signal};
use wpdoctor_runtime::Duty;

use crate::failure::{Failure, Result};

pub struct Signals([Signal; 2]);

impl Signals {
    /// From now on, neither ends the process by itself.
    pub fn catch() -> Result<Self> {
        let catch = |kind| signal(kind).map_err(|error| Failure::failed(format!("signals can't be caught: {error}")));
        Ok(Self([catch(SignalKind::interrupt())?, catch(SignalKind::terminate())?]))
    }

    pub async fn next(&mut self) {
        let [interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }

    /// Waits for the work of a duty. Gives nothing if a second signal has cut it short.
    pub async fn during<T>(&mut self, duty: &Duty, work: impl Future<Output = T>, tell: impl Fn(&str)) -> Option<T> {
        let twice = async {
            self.next().await;
            duty.stop();
            tell("Stopping. A change that has begun is first finished or undone. Press Ctrl-C again to leave now.");
            self.next().await;
        };
        tokio::select! {
            outcome = work => Some(outcome),
            () = twice => None,
        }
    }
}
