//! Shares one connection to a host between commands, and decides when to make another.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use async_ssh2_tokio::Error;
use russh::Channel;
use russh::client::Msg;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{sleep, timeout};
use wpdoctor_core::TransportError::{self, HostKeyChanged, LoginRefused, NotSent, Unreachable};
use wpdoctor_core::{Access, Vault};

use crate::connection::Connection;
use crate::identity::Keyring;
use crate::settings::{AFTER_A_REFUSAL, CONNECT_TIMEOUT, MAX_CHANNELS};

pub struct Link {
    pub access: Access,
    /// Every host behind one jump host shares its connection, and its memory of a refusal.
    via: Option<Arc<Link>>,
    vault: Option<Arc<dyn Vault>>,
    slots: Semaphore,
    current: Mutex<Option<Arc<Connection>>>,
    /// Held while logging in, so that many commands cause one login.
    logins: tokio::sync::Mutex<Logins>,
}

#[derive(Default)]
struct Logins {
    accepted: Option<String>,
    failed: Option<(Instant, TransportError)>,
}

/// One command's place on a connection.
pub struct Slot<'a> {
    link: &'a Link,
    connection: Arc<Connection>,
    /// sshd counts a session until its process ends. So if a command is given up or cancelled, later ones
    /// get a new connection, and this one closes when the commands still on it have ended.
    abandoned: bool,
    _permit: SemaphorePermit<'a>,
}

impl Link {
    pub fn new(access: Access, via: Option<Arc<Self>>, vault: Option<Arc<dyn Vault>>) -> Self {
        Self {
            access,
            via,
            vault,
            slots: Semaphore::new(MAX_CHANNELS),
            current: Mutex::default(),
            logins: Default::default(),
        }
    }

    pub async fn log_in(&self) -> Result<Arc<Connection>, TransportError> {
        self.connection(Instant::now()).await
    }

    /// Opens a channel. Nothing has run yet, so failures are retried: a full host for as long as
    /// `patience`, and a dead connection once.
    pub async fn channel(&self, patience: Duration) -> Result<(Channel<Msg>, Slot<'_>), TransportError> {
        let access = &self.access;
        let asked = Instant::now();
        let permit = self.slots.acquire().await.expect("the semaphore is never closed");
        let started = Instant::now();
        let mut slot = Slot { link: self, connection: self.connection(asked).await?, abandoned: true, _permit: permit };
        let mut pause = Duration::from_millis(20);
        let mut reconnected = false;
        loop {
            match timeout(CONNECT_TIMEOUT, slot.connection.client.get_channel()).await {
                Ok(Ok(channel)) => return Ok((channel, slot)),
                Ok(Err(Error::SshError(russh::Error::ChannelOpenFailure(_)))) => {
                    if started.elapsed() >= patience {
                        slot.release();
                        return Err(NotSent(format!(
                            "{access} kept refusing to open a session, so the command was not started. Check \
                             `MaxSessions` in its sshd_config."
                        )));
                    }
                    sleep(pause).await;
                    pause = (pause * 2).min(Duration::from_millis(500));
                }
                _ if reconnected => {
                    return Err(Unreachable(format!(
                        "{access} accepted the login and then stopped answering. Check its load and the network, \
                         and try again."
                    )));
                }
                _ => {
                    tracing::debug!(%access, "the connection is dead; making another");
                    self.retire(&slot.connection);
                    slot.connection = self.connection(asked).await?;
                    reconnected = true;
                }
            }
        }
    }

    async fn connection(&self, asked: Instant) -> Result<Arc<Connection>, TransportError> {
        let mut logins = self.logins.lock().await;
        if let Some(connection) = self.current().clone().filter(|connection| !connection.client.is_closed()) {
            return Ok(connection);
        }
        match &logins.failed {
            // Those who were waiting when it failed would each sit through a timeout of their own.
            Some((at, failure)) if *at >= asked => return Err(failure.clone()),
            Some((at, LoginRefused(reason))) if at.elapsed() < AFTER_A_REFUSAL => {
                let (ago, rest) = (at.elapsed().as_secs(), AFTER_A_REFUSAL.as_secs());
                return Err(LoginRefused(format!("{reason} That was {ago} s ago; no login is tried for {rest} s.")));
            }
            Some((at, failure @ HostKeyChanged(_))) if at.elapsed() < AFTER_A_REFUSAL => return Err(failure.clone()),
            _ => {}
        }
        // A bad key file is not remembered, since the host never hears of it.
        let mut identities = Keyring::new(&self.access, self.vault.as_deref()).identities().await?;
        identities.sort_by_key(|identity| Some(identity.to_string()) != logins.accepted);
        let via = match &self.via {
            Some(via) => Some(Box::pin(via.connection(asked)).await.map_err(at_jump_host)?),
            None => None,
        };
        let outcome = Connection::open(&self.access, &identities, via.as_ref()).await.map(Arc::new);
        // The jump host's connection may be what has died. Others that are using it keep it until they end.
        if let (Err(Unreachable(_)), Some(link), Some(connection)) = (&outcome, &self.via, &via) {
            link.retire(connection);
        }
        logins.failed = outcome.as_ref().err().map(|failure| (Instant::now(), failure.clone()));
        *self.current() = outcome.as_ref().ok().cloned();
        outcome.inspect(|connection| logins.accepted = Some(connection.identity.clone()))
    }

    fn retire(&self, connection: &Arc<Connection>) {
        self.current().take_if(|current| Arc::ptr_eq(current, connection));
    }

    fn current(&self) -> MutexGuard<'_, Option<Arc<Connection>>> {
        self.current.lock().expect("nothing panics under this lock")
    }
}

pub fn at_jump_host(error: TransportError) -> TransportError {
    error.reworded(|message| {
        format!("At the jump host: {}", message.replace("host rekey NAME", "host rekey NAME --jump"))
    })
}

impl Slot<'_> {
    /// Says that no session is left open on the host.
    pub fn release(mut self) {
        self.abandoned = false;
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        if self.abandoned {
            self.link.retire(&self.connection);
        }
    }
}
