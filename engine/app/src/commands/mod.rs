//! What each command does, in terms of the runtime's services.

mod bundle;
mod demo;
mod host;
mod plans;
mod tenant;

use crate::cli::{
    AllowlistCommand, ApprovalCommand, AuditCommand, BundleCommand, Command, EvidenceCommand, HostCommand,
    IncidentCommand, ListCommand, Options, WorkplanCommand,
};
use crate::failure::Result;
use crate::files::load_bundle;
use crate::show::{self, Invocation, Reply, lists};
use crate::wiring::App;

pub async fn run(options: &Options, command: Command) -> Result<Reply> {
    let (bundle, invocation) = (options.bundle.as_deref(), &Invocation::of(options));
    // A command that needs no data folder makes none.
    let app = || App::open(options);
    match command {
        Command::Demo => demo::run(bundle).await,
        Command::Lint { dir } => bundle::lint(dir.as_deref().or(bundle)),
        Command::Bundle(BundleCommand::Export { dir }) => bundle::export(bundle, &dir),
        Command::Eval(args) => crate::eval::run(bundle, args).await,
        Command::Operation(ListCommand::List) => Ok(lists::operations(&load_bundle(bundle)?)),

        Command::Host(HostCommand::Add(args)) => host::add(&app()?, args, invocation).await,
        Command::Host(HostCommand::List) => host::list(&app()?).await,
        Command::Host(HostCommand::Show { name }) => host::show(&app()?, &name).await,
        Command::Site(ListCommand::List) => Ok(lists::sites(&app()?.engine.sites().await?)),

        Command::Run(args) => plans::run(&app()?, args, invocation).await,
        Command::Incident(IncidentCommand::List) => Ok(lists::incidents(&app()?.engine.store().incidents().await?)),
        Command::Incident(IncidentCommand::Show { id }) => plans::show_incident(&app()?, id, invocation).await,
        Command::Workplan(WorkplanCommand::List) => Ok(lists::plans(&app()?.engine.store().plans().await?)),
        Command::Workplan(WorkplanCommand::Show { id }) => plans::show(&app()?, id, invocation).await,
        Command::Workplan(WorkplanCommand::Wait { id }) => plans::wait(&app()?, id, invocation).await,
        Command::Workplan(WorkplanCommand::Cancel { id }) => plans::cancel(&app()?, id).await,
        Command::Approval(ApprovalCommand::List) => Ok(lists::approvals(&app()?.engine.store().approvals(None).await?)),
        Command::Approval(ApprovalCommand::Approve(args)) => plans::approve(&app()?, args, invocation).await,
        Command::Approval(ApprovalCommand::Deny(args)) => plans::deny(&app()?, args).await,
        Command::Evidence(EvidenceCommand::Show { id }) => {
            Ok(show::host::evidence(&app()?.engine.store().evidence(id).await?))
        }

        Command::Mode { mode } => tenant::mode(&app()?, mode).await,
        Command::Allowlist(AllowlistCommand::List) => tenant::allowlist(&app()?, None).await,
        Command::Allowlist(AllowlistCommand::Add { operation }) => {
            tenant::allowlist(&app()?, Some((&operation, true))).await
        }
        Command::Allowlist(AllowlistCommand::Remove { operation }) => {
            tenant::allowlist(&app()?, Some((&operation, false))).await
        }
        Command::Audit(AuditCommand::List { workplan }) => tenant::audit(&app()?, workplan).await,
        Command::Audit(AuditCommand::Verify) => tenant::verify_audit(&app()?).await,
    }
}
