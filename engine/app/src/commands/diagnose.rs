//! From a URL and a login to a diagnosis, in one command.

use url::{Position, Url};
use wpdoctor_core::PlanStatus;
use wpdoctor_playbook::PAGE;

use super::{host, plans};
use crate::cli::{DiagnoseArgs, RunArgs, Targets, WayArgs};
use crate::failure::{Failure, Result};
use crate::show::{Invocation, Page, Reply, report};
use crate::wiring::App;

pub async fn run(
    app: &App,
    DiagnoseArgs { url, ssh, way, mut set }: DiagnoseArgs,
    invocation: &Invocation,
) -> Result<Reply> {
    let operation = app.engine.bundle().any_symptom.clone();
    let operation =
        operation.ok_or_else(|| Failure::invalid("no policy of this bundle has an `any_symptom` section"))?;
    let page = read_url(&url)?;
    if page[Position::BeforePath..Position::AfterQuery] != *"/" {
        set.push((PAGE.into(), page[Position::BeforePath..Position::AfterQuery].into()));
    }
    let host = match ssh {
        Some(destination) => Some(known_host(app, &destination, way, page.as_str(), invocation).await?),
        None => None,
    };
    let targets = Targets { site: vec![page.into()], host, ..Targets::default() };
    let args = RunArgs { operation, targets, set, dry_run: false, priority: None };
    plans::run(app, args, invocation).await
}

fn read_url(typed: &str) -> Result<Url> {
    let typed = typed.trim();
    let url = if typed.contains("://") { Url::parse(typed) } else { Url::parse(&format!("https://{typed}")) };
    url.map_err(|error| Failure::invalid(format!("the URL is not valid: {error}")))
}

/// Adds the host unless it is known, and discovers it unless the site is. Gives the host's name.
async fn known_host(app: &App, destination: &str, way: WayArgs, site: &str, invocation: &Invocation) -> Result<String> {
    let (engine, access) = (&app.engine, host::access_to(app, destination, way).await?);
    let name = match engine.twin_of("", &access).await? {
        Some(known) => known.name,
        None => {
            let name = access.address.replace(':', "-").trim_start_matches('-').to_owned();
            let name = if engine.host(&name).await.is_ok() { format!("{name}-{}", access.port) } else { name };
            engine.add_host(&name, access, false, &app.user).await?.name
        }
    };
    if engine.site(site, Some(&name)).await.is_err() {
        let reports = host::discover(app, &name).await?;
        if let Some(failed) = reports.iter().find(|report| report.workplan.status != PlanStatus::Completed) {
            let mut page = Page::for_stderr();
            report::results(&mut page, failed, invocation);
            page.tell();
            return Err(Failure::failed(format!("{name} is added, but its sites could not be discovered")));
        }
    }
    Ok(name)
}
