//! The `wpdoctor` binary: the command line, and the wiring of the engine to SQLite, SSH and the web.

mod cli;
mod commands;
mod config;
mod eval;
mod failure;
mod files;
mod folder;
mod outside;
mod reaching;
mod services;
mod show;
mod signals;
mod telemetry;
mod vault;
mod wiring;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Command};
use crate::config::Config;
use crate::failure::Failure;
use crate::telemetry::Telemetry;

fn main() -> ExitCode {
    let runtime = tokio::runtime::Runtime::new().expect("the system can start threads");
    let status = runtime.block_on(run());
    // A thread that waits for standard input would otherwise keep the process from ending.
    runtime.shutdown_background();
    status
}

async fn run() -> ExitCode {
    let Cli { mut options, command } = Cli::parse();
    choose_cryptography();
    let telemetry = Telemetry::start(options.log_format, matches!(command, Command::Serve(_)));
    let reply = async {
        options.settings = Config::load(options.config.as_deref())?;
        commands::run(&options, command).await
    };
    let reply = reply.await.unwrap_or_else(Failure::into_reply);
    let status = reply.print(options.json);
    telemetry.finish();
    status
}

fn choose_cryptography() {
    // reqwest panics without a provider.
    #[expect(deprecated, reason = "the SSH client uses ring, and a second library of ciphers would double the build")]
    rustls::crypto::ring::default_provider().install_default().ok();
}
