//! Runs every plan and serves the pages and the API, until it is told to stop.

use std::io::Write;
use std::net::SocketAddr;
use std::time::Duration;

use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use wpdoctor_core::Filter;
use wpdoctor_runtime::Duty;
use wpdoctor_web::{Invitation, PublicUrl, Settings, SignIn};

use super::chores;
use crate::cli::{LogFormat, Options, ServeArgs, address};
use crate::config::{Config, parsed};
use crate::failure::{Failure, Result};
use crate::folder::DataFolder;
use crate::services::{self, Heartbeat};
use crate::show::{Invocation, Page, Reply, Status, report};
use crate::signals::Signals;
use crate::wiring::App;

const LISTEN: &str = "127.0.0.1:8080";
const LOCK: &str = "serve.lock";
/// Holds the address that `serve` listens on.
const ADDRESS: &str = "serve.address";
const AFTER_AN_ERROR: Duration = Duration::from_secs(5);

const LAST_REQUESTS: Duration = Duration::from_secs(2);

pub async fn serve(app: &App, args: ServeArgs, options: &Options, invocation: &Invocation) -> Result<Reply> {
    let (listen, public_url) = addresses(&args, &options.settings)?;
    let sign_in = if args.no_sign_in { SignIn::Bypassed } else { SignIn::Required };
    if args.no_sign_in && !listen.ip().is_loopback() {
        let reason = "it would let anyone who can reach that address change your servers";
        return Err(Failure::invalid(format!("--no-sign-in works only on loopback; on {} {reason}", listen)));
    }
    let (_only_one, mut signals) = (lock(&app.folder).await?, Signals::catch()?);
    let unusable = |error| Failure::failed(format!("can't listen on {}: {error}", listen));
    let listener = TcpListener::bind(listen).await.map_err(unusable)?;
    let address = listener.local_addr().map_err(unusable)?;
    // Only `status` reads this, and a full disk must not keep the API from starting.
    std::fs::write(app.folder.path().join(ADDRESS), address.to_string()).ok();
    let invited = Invitation::unless_there_is_an_admin(&app.engine).await?.filter(|_| !args.no_sign_in);
    let (invitation, path) = invited.unzip();
    let site = site(address, public_url.as_ref());
    app.engine.notify_through(services::channels(&options.settings, &app.secrets, &site)?);
    let heartbeat = Heartbeat::configured(&options.settings, &app.secrets)?;
    path.iter().for_each(|path| invite(&format!("{site}{path}"), options));
    let settings = Settings { sign_in, public_url, invitation, is_replay: false };
    let (closing, closed) = watch::channel(false);
    let api = tokio::spawn(wpdoctor_web::serve(listener, app.engine.clone(), settings, closed));
    tracing::info!("listening on http://{address}");

    let duty = Duty::to_all();
    let work = async {
        tokio::select! {
            outcome = work(app, &duty) => outcome,
            never = chores::run(&app.engine, heartbeat) => never,
        }
    };
    let outcome = signals.during(&duty, work, |text| tracing::info!("{text}")).await;
    closing.send_replace(true);
    timeout(LAST_REQUESTS, api).await.ok();
    outcome.transpose()?;
    farewell(app, invocation).await
}

/// Where to listen, and where browsers reach that.
pub fn addresses(args: &ServeArgs, config: &Config) -> Result<(SocketAddr, Option<PublicUrl>)> {
    let configured = address(config.listen.as_deref().unwrap_or(LISTEN));
    let listen = args.listen.map_or(configured, Ok).map_err(|hint| Failure::invalid(format!("`listen`: {hint}")))?;
    let configured = parsed("public_url", &config.public_url, "a URL such as https://wpdoctor.example.com")?;
    match args.public_url.clone().or(configured) {
        Some(_) if args.no_sign_in => Err(Failure::invalid("--no-sign-in can't go with a `public_url`")),
        public_url => Ok((listen, public_url)),
    }
}

/// What links start with, by the configuration alone.
pub fn usual_site(config: &Config) -> Result<String> {
    let (listen, public_url) = addresses(&ServeArgs::default(), config)?;
    Ok(site(listen, public_url.as_ref()))
}

pub fn is_running(folder: &DataFolder) -> Result<bool> {
    Ok(folder.try_lock(LOCK)?.is_none())
}

/// Asks the API of this folder's `serve`, as a container's health check must.
pub async fn status(folder: &DataFolder) -> Result<Reply> {
    let absent = || Failure::failed(format!("`wpdoctor serve` does not run on {}", folder.path().display()));
    // Another folder's `serve` may have the address by now.
    let is_running = is_running(folder)?;
    let written = std::fs::read_to_string(folder.path().join(ADDRESS)).ok().filter(|_| is_running);
    let address: SocketAddr = written.and_then(|address| address.parse().ok()).ok_or_else(absent)?;
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(10)).build();
    let request =
        client.map_err(|error| Failure::failed(error.to_string()))?.get(format!("http://{address}/api/v1/health"));
    let answer = request.send().await.map_err(|_| absent())?;
    if !answer.status().is_success() {
        let problem: serde_json::Value = answer.json().await.unwrap_or_default();
        return Err(Failure::failed(format!(
            "`wpdoctor serve` is unwell: {}",
            problem["detail"].as_str().unwrap_or("?")
        )));
    }
    Ok(Reply::saying(&json!({ "status": "ok", "address": address }), &format!("Serving on http://{address}.")))
}

/// The link is a secret, so it goes past the log. With `--json`, standard output is kept for the one document.
fn invite(link: &str, options: &Options) {
    let (mut page, message) = (Page::default(), "There is no admin yet. This link creates one, and works once:");
    match options.log_format {
        LogFormat::Text => page.line("", message).line("  ", link),
        // A container's two streams are read as one.
        LogFormat::Json => page.line("", &json!({ "message": message, "link": link }).to_string()),
    };
    if options.json { page.tell() } else { _ = std::io::stdout().write_all(page.into_text().as_bytes()) }
}

fn site(listening: SocketAddr, public_url: Option<&PublicUrl>) -> String {
    match public_url {
        Some(url) => url.to_string(),
        None if listening.ip().is_unspecified() => format!("http://localhost:{}", listening.port()),
        None => format!("http://{listening}"),
    }
}

async fn lock(folder: &DataFolder) -> Result<std::fs::File> {
    // `status` takes it for an instant, to see whether it is free.
    for _ in 0..5 {
        match folder.try_lock(LOCK)? {
            Some(lock) => return Ok(lock),
            None => sleep(Duration::from_millis(50)).await,
        }
    }
    Err(Failure::failed(format!("`wpdoctor serve` already runs on {}", folder.path().display())))
}

/// An error of the store, such as a full disk, stops no server: the work starts again from what was committed.
async fn work(app: &App, duty: &Duty) -> Result<()> {
    let turn = loop {
        match app.folder.try_turn()? {
            Some(turn) => break turn,
            None if duty.is_stopping() => return Ok(()),
            None => sleep(Duration::from_millis(100)).await,
        }
    };
    let mut outcome = app.folder.work(&turn, &app.engine, duty).await;
    while let (Err(error), false) = (&outcome, duty.is_stopping()) {
        tracing::error!(%error, "work is held up");
        // Each start uses up an attempt of the tasks that were under way, so none is made without room.
        while timeout(AFTER_AN_ERROR, duty.stopped()).await.is_err() {
            if app.engine.store().ensure_room().await.is_ok() {
                outcome = app.folder.work(&turn, &app.engine, duty).await;
                break;
            }
        }
    }
    outcome
}

/// Names each change that a second signal has cut short.
async fn farewell(app: &App, invocation: &Invocation) -> Result<Reply> {
    let (mut unfinished, mut page) = (app.engine.store().tasks(Filter::mid_change()).await?, Page::for_stdout());
    unfinished.retain(|task| !task.can_be_cancelled());
    for plan in unfinished.iter().map(|task| task.plan).collect::<indexmap::IndexSet<_>>() {
        report::results(&mut page, &app.engine.report(plan).await?, invocation);
    }
    tracing::info!(unfinished_changes = unfinished.len(), "stopped");
    let status = if unfinished.is_empty() { Status::Done } else { Status::Failed };
    Ok(Reply::new(&json!({ "unfinished_changes": unfinished }), page).with_status(status))
}
