//! What each command does, in terms of the runtime's services.

mod access;
mod accounts;
mod ask;
mod audit;
mod backup;
mod bundle;
mod chores;
mod config;
mod demo;
mod diagnose;
mod follow;
mod help;
mod host;
mod import;
mod mcp;
mod memory;
mod plans;
mod serve;
mod skill;
mod tenant;
mod watch;

use wpdoctor_core::{Filter, Order};
use wpdoctor_runtime::{Error, sites_in};

use crate::cli::{
    AllowlistCommand, ApprovalCommand, AuditCommand, Command, ConfigCommand, EvidenceCommand, HostCommand,
    IncidentCommand, ListCommand, OperationCommand, Options, RulesCommand, SiteCommand, SkillCommand, TaskCommand,
    WorkplanCommand,
};
use crate::failure::Result;
use crate::folder::DataFolder;
use crate::show::{self, Invocation, Reply, lists};
use crate::wiring::{App, bundle_for, store_for_a_glance};

pub async fn run(options: &Options, command: Command) -> Result<Reply> {
    let invocation = &Invocation::of(options);
    // A command that needs no data folder makes none.
    let app = || App::open(options);
    let app_with_data = async || {
        DataFolder::with_data(options)?;
        app().await
    };
    match command {
        Command::Demo => demo::run(options).await,
        Command::Completions { shell } => Ok(help::completions(shell)),
        Command::Manual { dir } => help::manual(&dir),
        Command::Lint { dir, strict } => bundle::authoring::lint(dir.as_deref().or(options.bundle.as_deref()), strict),
        Command::Bundle(command) => bundle::run(options, command).await,
        Command::Eval(args) => crate::eval::run(options, args).await,
        Command::Operation(OperationCommand::List) => Ok(lists::operations(&bundle_for(options).await?)),
        Command::Operation(OperationCommand::Show { name }) => {
            let bundle = bundle_for(options).await?;
            Ok(show::skills::outline(&bundle.outline(bundle.operation(&name).map_err(Error::from)?)))
        }
        Command::Skill(SkillCommand::List) => Ok(show::skills::list(&bundle_for(options).await?)),
        Command::Skill(SkillCommand::Run(args)) => skill::run(options, args).await,

        Command::Host(command) => host(options, command, invocation).await,
        Command::Site(SiteCommand::List) => Ok(lists::sites(&sites_in(&store_for_a_glance(options)?).await?)),
        Command::Site(SiteCommand::Search { search }) => {
            let search = search.join(" ");
            Ok(show::estate::found(&app().await?.engine.search(&search).await?, &search, invocation))
        }
        Command::Update(ListCommand::List) => Ok(lists::updates(&app().await?.engine.pending().await?)),

        Command::Diagnose(args) => diagnose::run(&app().await?, args, invocation).await,
        Command::Ask(args) => ask::run(&app().await?, args, invocation).await,
        Command::Run(args) => plans::run(&app().await?, args, invocation).await,
        Command::Schedule(command) => watch::schedule(&app().await?, command).await,
        Command::Alert(ListCommand::List) => {
            Ok(show::watching::alerts(&app().await?.engine.store().alarms(false).await?))
        }
        Command::Notification(command) => watch::notification(&app().await?, command, options).await,
        Command::Report(args) => watch::report(&app().await?, args, invocation).await,
        Command::Mute(command) => watch::mute(&app().await?, command).await,
        Command::Incident(command) => incident(&app().await?, command, invocation).await,
        Command::Workplan(command) => workplan(&app().await?, command, invocation).await,
        Command::Task(command) => task(&app().await?, command, invocation).await,
        Command::Approval(command) => approval(&app().await?, command, invocation).await,
        Command::Evidence(EvidenceCommand::Show { id }) => {
            Ok(show::host::evidence(&app().await?.engine.store().evidence(id).await?))
        }

        Command::Memory(command) => memory::run(&app().await?, command, invocation).await,
        Command::Mode { mode } => tenant::mode(&app().await?, mode).await,
        Command::Allowlist(AllowlistCommand::List) => tenant::allowlist(&app().await?, None).await,
        Command::Allowlist(AllowlistCommand::Add { operation }) => {
            tenant::allowlist(&app().await?, Some((&operation, true))).await
        }
        Command::Allowlist(AllowlistCommand::Remove { operation }) => {
            tenant::allowlist(&app().await?, Some((&operation, false))).await
        }
        Command::Rules(RulesCommand::Show) => tenant::show_rules(&app().await?).await,
        Command::Rules(RulesCommand::Set { file }) => tenant::set_rules(&app().await?, &file).await,
        Command::Freeze(command) => tenant::freeze(&app().await?, command).await,
        Command::Audit(AuditCommand::List { workplan }) => audit::list(&app().await?, workplan).await,
        Command::Audit(AuditCommand::Verify) => audit::verify(&app_with_data().await?).await,
        Command::Audit(AuditCommand::Export { file }) => audit::export(&app_with_data().await?, &file).await,

        Command::Serve(args) => serve::serve(&App::unattended(options).await?, args, options, invocation).await,
        Command::Mcp => mcp::run(&App::unattended(options).await?).await,
        Command::Config(ConfigCommand::Check) => config::check(&options.settings).await,
        Command::Status => serve::status(&DataFolder::make(options)?).await,
        Command::User(command) => accounts::user(&app().await?, command).await,
        Command::Token(command) => accounts::token(&app().await?, command).await,
        Command::Backup { file } => backup::backup(options, &file).await,
        Command::Restore { file } => backup::restore(options, &file).await,
    }
}

async fn host(options: &Options, command: HostCommand, invocation: &Invocation) -> Result<Reply> {
    let app = || App::open(options);
    match command {
        HostCommand::SetupScript(args) => access::setup_script(&bundle_for(options).await?, args),
        HostCommand::Check { name } => access::check(&app().await?, &name, invocation).await,
        HostCommand::Add(args) => host::add(&app().await?, args, invocation).await,
        HostCommand::Import(args) => import::import(&app().await?, args).await,
        HostCommand::List => host::list(&app().await?).await,
        HostCommand::Show { name } => host::show(&app().await?, &name).await,
        HostCommand::Rekey(args) => host::rekey(&app().await?, args).await,
        HostCommand::Tag(args) => host::tag(&app().await?, &args.name, &args.tags, true).await,
        HostCommand::Untag(args) => host::tag(&app().await?, &args.name, &args.tags, false).await,
        HostCommand::Remove { name } => host::remove(&app().await?, &name).await,
    }
}

async fn incident(app: &App, command: IncidentCommand, invocation: &Invocation) -> Result<Reply> {
    let (order, done) = match command {
        IncidentCommand::List => return Ok(lists::incidents(&app.engine.store().incidents(Filter::default()).await?)),
        IncidentCommand::Show { id } => return plans::show_incident(app, id, invocation).await,
        IncidentCommand::Explain { id } => return plans::explain(app, id).await,
        IncidentCommand::Recheck { id } => return plans::recheck(app, id, invocation).await,
        IncidentCommand::Acknowledge { id } => (Order::Acknowledge(id), format!("{id} is acknowledged.")),
        IncidentCommand::Note { id, text } => (Order::Note(id, text), format!("The note is added to {id}.")),
        IncidentCommand::Close { id, comment } => (Order::Close(id, comment), format!("{id} is closed.")),
    };
    plans::steer(app, order, &done, invocation).await
}

async fn workplan(app: &App, command: WorkplanCommand, invocation: &Invocation) -> Result<Reply> {
    let (order, done) = match command {
        WorkplanCommand::List => return Ok(lists::plans(&app.engine.store().plans(Filter::default()).await?)),
        WorkplanCommand::Show { id } => return plans::show(app, id, invocation).await,
        WorkplanCommand::Wait { id } => return plans::wait(app, id, invocation).await,
        WorkplanCommand::Resume { id } => return plans::resume(app, id, invocation).await,
        WorkplanCommand::Rollback { id } => return plans::roll_back(app, id, invocation).await,
        WorkplanCommand::Pause { id } => (Order::Pause(id), format!("{id} starts no more tasks.")),
        WorkplanCommand::Cancel { id } => {
            (Order::Cancel(id), format!("{id} is cancelled, apart from any change that has begun."))
        }
    };
    plans::steer(app, order, &done, invocation).await
}

async fn task(app: &App, command: TaskCommand, invocation: &Invocation) -> Result<Reply> {
    match command {
        TaskCommand::List { workplan: plan, status } => {
            let filter = Filter { plan, ..Filter::statuses(status) };
            Ok(show::tasks::list(&app.engine.store().tasks(filter).await?))
        }
        TaskCommand::Show { id } => plans::show_task(app, id).await,
        TaskCommand::Retry { id } => plans::retry(app, id, invocation).await,
        TaskCommand::Cancel { id } => {
            plans::steer(app, Order::CancelTask(id), &format!("{id} is cancelled."), invocation).await
        }
    }
}

async fn approval(app: &App, command: ApprovalCommand, invocation: &Invocation) -> Result<Reply> {
    match command {
        ApprovalCommand::List => {
            app.engine.store().expire_approvals().await?;
            Ok(lists::approvals(&app.engine.store().approvals(Filter::default()).await?))
        }
        ApprovalCommand::Approve(args) => plans::approve(app, args, invocation).await,
        ApprovalCommand::Deny(args) => plans::deny(app, args).await,
    }
}
