//! The `wpdoctor` binary: the command line, and the wiring of the engine to SQLite and SSH.

mod cli;
mod commands;
mod eval;
mod failure;
mod files;
mod show;
mod wiring;

use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::filter::{EnvFilter, LevelFilter, filter_fn};
use tracing_subscriber::prelude::*;

#[tokio::main]
async fn main() -> ExitCode {
    let cli::Cli { options, command } = cli::Cli::parse();
    start_logging();
    let reply = commands::run(&options, command).await.unwrap_or_else(failure::Failure::into_reply);
    reply.print(options.json)
}

fn start_logging() {
    let wanted = EnvFilter::builder().with_env_var("WPDOCTOR_LOG").with_default_directive(LevelFilter::WARN.into());
    // The SSH library logs whole packets, before redaction, so no setting lets it speak.
    let own = filter_fn(|metadata| metadata.target().starts_with("wpdoctor"));
    let log = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    tracing_subscriber::registry().with(wanted.from_env_lossy()).with(own).with(log).init();
}
