//! Ctrl-C and SIGTERM. The first asks for a clean stop, and the second for an exit.

use std::io::IsTerminal;

use futures::future::OptionFuture;
use tokio::signal::unix::{Signal, SignalKind, signal};
use wpdoctor_runtime::Duty;

use crate::failure::{Failure, Result};

pub struct Signals {
    interrupt: Signal,
    terminate: Signal,
    /// A terminal that closes can send several, so this never counts as the second signal.
    hangup: Option<Signal>,
}

impl Signals {
    /// From now on, none ends the process by itself.
    pub fn catch() -> Result<Self> {
        let catch = |kind| signal(kind).map_err(|error| Failure::failed(format!("signals can't be caught: {error}")));
        // Under `nohup` there is no terminal here, and a hangup must go on being ignored.
        let hangup = std::io::stderr().is_terminal().then(|| catch(SignalKind::hangup())).transpose()?;
        Ok(Self { interrupt: catch(SignalKind::interrupt())?, terminate: catch(SignalKind::terminate())?, hangup })
    }

    pub async fn next(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => {}
            Some(_) = OptionFuture::from(self.hangup.as_mut().map(Signal::recv)) => {}
        }
        self.hangup = None;
    }

    /// Waits for the work of a duty. Gives nothing if a second signal has cut it short.
    pub async fn during<T>(&mut self, duty: &Duty, work: impl Future<Output = T>, tell: impl Fn(&str)) -> Option<T> {
        let twice = async {
            self.next().await;
            duty.stop();
            tell(
                "Stopping. A change that has begun is first finished or undone. A second Ctrl-C or SIGTERM leaves now.",
            );
            self.next().await;
        };
        tokio::select! {
            outcome = work => Some(outcome),
            () = twice => None,
        }
    }
}
