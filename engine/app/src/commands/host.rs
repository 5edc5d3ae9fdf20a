//! Adds and shows hosts.

use std::io::IsTerminal;
use std::path::Path;

use serde_json::json;
use wpdoctor_core::{Access, Destination, PlanStatus, Select, count};
use wpdoctor_runtime::Request;
use wpdoctor_ssh::HostKey;

use super::follow::follow;
use crate::cli::AddHostArgs;
use crate::failure::{Failure, Result};
use crate::show::narration::Narrator;
use crate::show::{self, Invocation, Page, Reply, Status, lists, report};
use crate::wiring::App;

pub async fn add(app: &App, args: AddHostArgs, invocation: &Invocation) -> Result<Reply> {
    let (engine, name) = (&app.engine, app.engine.name_for_new_host(&args.name, args.replace).await?);
    // Later commands run from other folders.
    let locate = |key: &Path| key.metadata().and_then(|_| std::path::absolute(key));
    let key =
        args.key.map(|key| locate(&key).map_err(|error| Failure::invalid(format!("--key {}: {error}", key.display()))));
    let key = key.transpose()?;
    let host_key = verified_key(&args.destination, args.fingerprint.as_deref()).await?.to_string();
    let Destination { user, address, port } = args.destination;
    let access = Access { user: user.unwrap_or_else(|| app.user.clone()), address, port, key, host_key };
    let host = engine.add_host(&name, access, args.replace, &app.user).await?;

    let (mut page, mut status) = (Page::for_stdout(), Status::Done);
    let (mut plans, mut gaps) = (Vec::new(), indexmap::IndexSet::new());
    for operation in &engine.bundle().new_host {
        let plan = engine.start(Request::new(operation, Select::Host(name.clone()), &app.user)).await?;
        Narrator::from_start(engine, plan).during(follow(app, plan)).await??;
        let report = engine.report(plan).await?;
        plans.push(report.workplan.clone());
        if report.workplan.status != PlanStatus::Completed {
            report::results(&mut page, &report, invocation);
            status = Status::Failed;
            break;
        }
        gaps.extend(report.not_checked);
    }

    let (mut sites, gaps) = (engine.sites().await?, Vec::from_iter(gaps));
    sites.retain(|site| site.host == name);
    report::gaps(&mut page, &gaps);
    page.heading(&format!("Added {name} ({}), with {}.", host.access, count(sites.len(), "site")));
    if !sites.is_empty() {
        page.gap().table(lists::SITE_COLUMNS, sites.iter().map(lists::site_row));
    }
    let document = json!({ "host": host, "sites": sites, "workplans": plans, "not_checked": gaps });
    Ok(Reply::new(&document, page).with_status(status))
}

pub async fn list(app: &App) -> Result<Reply> {
    Ok(lists::hosts(&app.engine.store().hosts().await?, &app.engine.sites().await?))
}

pub async fn show(app: &App, name: &str) -> Result<Reply> {
    let host = app.engine.host(name).await?;
    Ok(show::host::inventory(&host, &app.engine.inventory(&host.name).await?))
}

/// Something must vouch for the key: a fingerprint, `known_hosts`, or a person.
async fn verified_key(Destination { address, port, .. }: &Destination, fingerprint: Option<&str>) -> Result<HostKey> {
    if let Some(fingerprint) = fingerprint {
        return Ok(wpdoctor_ssh::key_with_fingerprint(address, *port, fingerprint).await?);
    }
    let files = dirs::home_dir()
        .map(|home| home.join(".ssh/known_hosts"))
        .into_iter()
        .chain(["/etc/ssh/ssh_known_hosts".into()]);
    let texts =
        files.filter_map(|file| std::fs::read(file).ok()).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if let Some(key) = wpdoctor_ssh::key_in_known_hosts(address, *port, &texts.collect::<Vec<_>>().join("\n")).await? {
        return Ok(key);
    }
    let key = wpdoctor_ssh::offered_key(address, *port).await?;
    let offer = format!(
        "{address} is not in known_hosts. It offers the {} key {}. Compare that with what `ssh-keygen -lf` prints for \
         the keys in /etc/ssh on the host's own console",
        key.algorithm(),
        key.fingerprint()
    );
    if !std::io::stdin().is_terminal() {
        return Err(Failure::failed(format!("{offer}, then pass it as --fingerprint.")));
    }
    Page::for_stderr().paragraph("", &format!("{offer}.")).line("", "Is it the same? [yes/no]").tell();
    let answer = std::io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    match answer.trim().to_lowercase().as_str() {
        "yes" | "y" => Ok(key),
        _ => Err(Failure::failed("the host key was not confirmed, so the host was not added")),
    }
}
