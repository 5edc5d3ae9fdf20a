//! Runs one command on a channel, and works out how it ended.

use russh::client::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, Sig};
use tokio::time::timeout;
use wpdoctor_core::TransportError::{self, NotSent, OutcomeUnknown};
use wpdoctor_core::{Access, Command, Exit, Output};

use crate::framing::{self, Capture};
use crate::link::Link;
use crate::settings::{GRACE, MAX_STDIN};

/// An [`Output`] whose bytes can still be read.
pub struct Captured {
    pub exit: Exit,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub cut: bool,
}

impl From<Captured> for Output {
    fn from(Captured { exit, stdout, stderr, cut }: Captured) -> Self {
        Self { exit, stdout: stdout.into(), stderr: stderr.into(), cut }
    }
}

pub async fn run(link: &Link, command: &Command) -> Result<Captured, TransportError> {
    let access = &link.access;
    let stdin = command.stdin.as_deref().unwrap_or_default();
    let unfit = |problem| {
        NotSent(format!("The command was not sent to {access}, because {problem}. Check the tool and its arguments."))
    };
    if stdin.len() > MAX_STDIN {
        return Err(unfit("its input is larger than 1 MiB"));
    }
    let line = framing::line(&command.words).map_err(unfit)?;
    let patience = command.timeout.saturating_add(GRACE);
    let (channel, slot) = link.channel(patience).await?;
    let mut seen = Seen::new(command.max_output);
    let exchange = exchange(channel, line, stdin, &mut seen);
    match timeout(patience, exchange).await {
        Ok(End::Closed) => {
            slot.release();
            seen.output(access, "ended the session without the command's exit status")
        }
        Ok(End::Lost) => seen.output(access, "lost its connection during the command"),
        Ok(End::NotStarted) => Err(NotSent(format!(
            "{access} did not accept the command, so it was not started. Check that the user may run commands \
             over SSH, and try again."
        ))),
        Err(_) => seen.output(access, &format!("did not report the command's end in {} seconds", patience.as_secs())),
    }
}

enum End {
    Closed,
    Lost,
    NotStarted,
}

async fn exchange(channel: Channel<Msg>, line: String, stdin: &str, seen: &mut Seen) -> End {
    let (mut reader, writer) = channel.split();
    if writer.exec(true, line).await.is_err() {
        return End::NotStarted;
    }
    // A command may write before it reads, or end without reading, so only the reader says when to stop.
    let write = async {
        if writer.data_bytes(stdin.to_owned()).await.is_ok() {
            let _ = writer.eof().await;
        }
        std::future::pending().await
    };
    tokio::select! {
        end = seen.read(&mut reader) => end,
        never = write => never,
    }
}

/// What the host has said of a command so far.
struct Seen {
    stdout: Capture,
    stderr: Capture,
    exit: Option<Exit>,
    output_ended: bool,
}

impl Seen {
    fn new(limit: usize) -> Self {
        Self { stdout: Capture::stdout(limit), stderr: Capture::stderr(limit), exit: None, output_ended: false }
    }

    /// Reads on past the limit. An unread channel stalls the others, and closing it could kill a change
    /// halfway with SIGPIPE.
    async fn read(&mut self, reader: &mut ChannelReadHalf) -> End {
        while let Some(message) = reader.wait().await {
            match message {
                ChannelMsg::Data { data } => self.stdout.push(&data),
                ChannelMsg::ExtendedData { data, ext: 1 } => self.stderr.push(&data),
                ChannelMsg::ExitStatus { exit_status } => self.exit = Some(Exit::Status(exit_status)),
                ChannelMsg::ExitSignal { signal_name, .. } => self.exit = Some(Exit::Signal(name(signal_name))),
                ChannelMsg::Failure if !self.started() => return End::NotStarted,
                ChannelMsg::Eof => self.output_ended = true,
                ChannelMsg::Close => {
                    self.output_ended = true;
                    return End::Closed;
                }
                _ => {}
            }
        }
        End::Lost
    }

    fn started(&self) -> bool {
        self.stdout.started || self.stderr.started
    }

    /// `no_exit` says what the host did, should it have reported no exit.
    fn output(self, access: &Access, no_exit: &str) -> Result<Captured, TransportError> {
        let unknown = |what| OutcomeUnknown(format!("{access} {what}."));
        match self.exit {
            Some(exit) if self.stdout.started => Ok(Captured {
                exit,
                // The exit can overtake output, so without the end of the stream some may be missing.
                cut: self.stdout.cut || !self.output_ended,
                stdout: self.stdout.into_bytes(),
                stderr: self.stderr.into_bytes(),
            }),
            // What the shell printed instead is left out, since nothing has redacted it.
            Some(_) if self.output_ended && !self.started() => Err(NotSent(format!(
                "The login shell of {access} ended without starting the command. Run `true` there with `ssh` to \
                 see why; the usual causes are a `nologin` shell, a forced command and an expired password."
            ))),
            Some(_) => Err(unknown("reported an exit but none of the command's output")),
            None => Err(unknown(no_exit)),
        }
    }
}

fn name(signal: Sig) -> String {
    match signal {
        // The host chooses this text, and it is shown to people.
        Sig::Custom(name) => name.chars().take_while(char::is_ascii_alphanumeric).take(16).collect(),
        known => format!("{known:?}"),
    }
}
