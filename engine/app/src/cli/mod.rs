//! The command line's grammar. Scripts depend on these spellings, so they are only ever added to.

mod bundle;
mod host;
mod memory;
mod named;
mod tenant;
mod watch;

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

pub use bundle::*;
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};
pub use host::*;
pub use memory::*;
pub use named::Named;
use serde::de::{DeserializeOwned, IntoDeserializer};
pub use tenant::*;
pub use watch::*;
use wpdoctor_core::{
    ApprovalId, EvidenceId, IncidentId, Mode, PlanId, Priority, Select, TaskId, TaskStatus, TokenId, UserRole,
};
use wpdoctor_web::PublicUrl;

use crate::config::Config;

/// Finds out why a WordPress site is unwell, and repairs it with approval
#[derive(Parser)]
#[command(name = "wpdoctor", version, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub command: Command,
}

const EXIT_STATUS: &str =
    "Exit status: 0 done, whatever was found; 1 failed or refused; 2 invalid input; 3 waiting for a person";

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Where WPDoctor keeps its records [default: the user's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "WPDOCTOR_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    /// The configuration [default: wpdoctor/config.toml in the user's configuration folder, or in /etc]
    #[arg(long, global = true, value_name = "FILE", env = "WPDOCTOR_CONFIG")]
    pub config: Option<PathBuf>,
    #[arg(skip)]
    pub settings: Config,
    /// A folder of playbooks to use in place of the pinned or built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pub bundle: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long, global = true)]
    pub json: bool,
    /// How the log on standard error is written
    #[arg(long, global = true, value_name = "FORMAT", env = "WPDOCTOR_LOG_FORMAT", default_value = "text")]
    #[arg(ignore_case = true)]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Subcommand)]
pub enum Command {
    /// Replay a recorded incident, from the first 502 to the validated repair. On a terminal, you approve it in
    /// a browser
    Demo,
    /// Find out what is wrong with a site, and first add its host if need be
    Diagnose(DiagnoseArgs),
    /// Describe a problem in your own words, and have it investigated
    Ask(AskArgs),
    /// Add, look at and look after hosts
    #[command(subcommand)]
    Host(HostCommand),
    /// List and search the sites that were discovered
    #[command(subcommand)]
    Site(SiteCommand),
    /// Look at the updates that the sites have been offered
    #[command(subcommand)]
    Update(ListCommand),
    /// Look at what can be run
    #[command(subcommand)]
    Operation(OperationCommand),
    /// Look at the skills, and try one by itself
    #[command(subcommand)]
    Skill(SkillCommand),
    /// Run an operation
    Run(RunArgs),
    /// Have operations run by the clock
    #[command(subcommand)]
    Schedule(ScheduleCommand),
    /// Look at the alerts that monitors have sent
    #[command(subcommand)]
    Alert(ListCommand),
    /// Look at the notifications, and test their channels
    #[command(subcommand)]
    Notification(NotificationCommand),
    /// Show what a check found across the estate, the worst first, and what is new or fixed
    Report(ReportArgs),
    /// Keep a known problem out of reports and notifications
    #[command(subcommand)]
    Mute(MuteCommand),
    /// Look at, annotate, recheck and close incidents
    #[command(subcommand)]
    Incident(IncidentCommand),
    /// Look at, pause, resume and cancel plans
    #[command(subcommand)]
    Workplan(WorkplanCommand),
    /// Look at, retry and cancel tasks
    #[command(subcommand)]
    Task(TaskCommand),
    /// Decide on the changes that wait for a person
    #[command(subcommand)]
    Approval(ApprovalCommand),
    /// Look at what a host answered
    #[command(subcommand)]
    Evidence(EvidenceCommand),
    /// Look at, add to and correct what WPDoctor remembers
    #[command(subcommand)]
    Memory(MemoryCommand),
    /// Show or set how far WPDoctor may go by itself
    Mode {
        /// readonly, copilot or autopilot
        #[arg(value_parser = word::<Mode>)]
        mode: Option<Mode>,
    },
    /// Choose the operations that AUTOPILOT may run unattended
    #[command(subcommand)]
    Allowlist(AllowlistCommand),
    /// Show or set overrides for hosts and sites, deny rules, maintenance windows and the rules for approvals
    #[command(subcommand)]
    Rules(RulesCommand),
    /// Stop all new changes for a while
    #[command(subcommand)]
    Freeze(FreezeCommand),
    /// Read, check and export the audit trail
    #[command(subcommand)]
    Audit(AuditCommand),
    /// Run all work, resuming what was interrupted, and serve the web UI and the API
    Serve(ServeArgs),
    /// Let an agent investigate and propose, by MCP on standard input and output
    Mcp,
    /// Check the configuration
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Check that `serve` is running and well
    Status,
    /// Manage who can sign in
    #[command(subcommand)]
    User(UserCommand),
    /// Manage the tokens that programs use for the API
    #[command(subcommand)]
    Token(TokenCommand),
    /// Save WPDoctor's own data to a new file, even while it is at work
    Backup {
        /// The file to make
        file: PathBuf,
    },
    /// Fill a new data folder from a backup
    Restore {
        /// One that `wpdoctor backup` made
        file: PathBuf,
    },
    /// Check a bundle of playbooks
    Lint {
        /// Its folder [default: the one given by --bundle, or else the current one]
        dir: Option<PathBuf>,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
    },
    /// Replay recorded incidents, and check the answers
    Eval(EvalArgs),
    /// Write, pack, install, compare and pin bundles of playbooks
    #[command(subcommand)]
    Bundle(BundleCommand),
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Write the manual pages to a folder
    Manual {
        /// It is made if need be
        dir: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum ListCommand {
    /// List them all
    List,
}

#[derive(Subcommand)]
pub enum ConfigCommand {
    /// Check the file and the variables, and that each secret can be read. No service is contacted but Infisical
    Check,
}

#[derive(Args)]
pub struct DiagnoseArgs {
    /// The site's domain, or the page that fails
    pub url: String,
    /// How to log in to its server. Not needed for a site that is known
    #[arg(long, value_name = "[USER@]ADDRESS[:PORT]")]
    pub ssh: Option<String>,
    #[command(flatten)]
    pub way: WayArgs,
    /// Set a parameter, such as at=2026-03-01T07:30:00Z
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, String)>,
}

#[derive(Args, Default)]
#[command(group(ArgGroup::new("target").required(true).multiple(true)))]
pub struct Targets {
    /// Run it on this site. Give it again for more
    #[arg(long, value_name = "DOMAIN", group = "target")]
    pub site: Vec<String>,
    /// Run it on this host. With --site, says which host's site is meant
    #[arg(long, value_name = "NAME", group = "target")]
    pub host: Option<String>,
    /// Run it on every host that has this tag
    #[arg(long, group = "target", conflicts_with_all = ["site", "host", "all"])]
    pub tag: Option<String>,
    /// Run it on every host
    #[arg(long, group = "target", conflicts_with_all = ["site", "host"])]
    pub all: bool,
    /// Run it on every site that has this, such as "akismet < 5.3"
    #[arg(long, value_name = "SEARCH", group = "target", conflicts_with_all = ["site", "host", "tag", "all"])]
    pub with: Option<String>,
}

impl From<Targets> for Select {
    fn from(Targets { site, host, tag, with, .. }: Targets) -> Self {
        match (tag.map(Self::Tag).or(with.map(Self::With)), &site[..], &host) {
            (Some(select), ..) => select,
            (None, [] | [_], _) => Self::of(site.first().cloned(), host),
            (None, sites, Some(host)) => Self::Sites(sites.iter().map(|site| format!("{site}@{host}")).collect()),
            (None, _, None) => Self::Sites(site),
        }
    }
}

#[derive(Args)]
pub struct RunArgs {
    /// One of those in `wpdoctor operation list`
    pub operation: String,
    #[command(flatten)]
    pub targets: Targets,
    /// Set a parameter, such as window=2h
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, String)>,
    /// Show the commands and what policy says of them, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// low, normal or high [default: high for an incident on one site or host, else normal]
    #[arg(long, value_parser = word::<Priority>)]
    pub priority: Option<Priority>,
}

#[derive(Subcommand)]
pub enum IncidentCommand {
    /// List the incidents
    List,
    /// Show an incident's story and diagnosis
    Show {
        /// Such as INC-3
        id: IncidentId,
    },
    /// Say why each cause won or lost
    Explain {
        /// An incident such as INC-3, a plan such as WP-7, or `latest`
        #[arg(value_name = "ID")]
        id: Named,
    },
    /// Say that you are dealing with it
    Acknowledge {
        /// Such as INC-3
        id: IncidentId,
    },
    /// Add a note to its story
    Note {
        /// Such as INC-3
        id: IncidentId,
        /// The note
        text: String,
    },
    /// Run its investigation again
    Recheck {
        /// Such as INC-3
        id: IncidentId,
    },
    /// Declare it resolved, and drop any change that waits for approval
    Close {
        /// Such as INC-3
        id: IncidentId,
        /// A reason, for the audit trail
        #[arg(long, value_name = "TEXT")]
        comment: Option<String>,
    },
}

#[derive(Subcommand)]
pub enum WorkplanCommand {
    /// List the plans
    List,
    /// Show a plan's tasks and results
    Show {
        /// Such as WP-7
        id: PlanId,
    },
    /// Wait until a plan has ended or needs a person, and resume it if it was interrupted
    Wait {
        /// Such as WP-7
        id: PlanId,
    },
    /// Start no more of a plan's tasks, and let those under way end
    Pause {
        /// Such as WP-7
        id: PlanId,
    },
    /// Let a paused plan go on, and wait for it
    Resume {
        /// Such as WP-7
        id: PlanId,
    },
    /// End a plan. Nothing is taken back, and a change that has begun is still finished or undone
    Cancel {
        /// Such as WP-7
        id: PlanId,
    },
    /// Take back the changes of a plan that has ended, unless their targets have changed since
    Rollback {
        /// Such as WP-7
        id: PlanId,
    },
}

#[derive(Subcommand)]
pub enum TaskCommand {
    /// List the tasks
    List {
        /// Only this plan's tasks
        #[arg(long, value_name = "ID")]
        workplan: Option<PlanId>,
        /// Only those in this status, such as blocked
        #[arg(long, value_parser = word::<TaskStatus>)]
        status: Option<TaskStatus>,
    },
    /// Show a task's attempts and its story
    Show {
        /// Such as TASK-12
        id: TaskId,
    },
    /// Try a failed or blocked task again, and wait for its plan
    Retry {
        /// Such as TASK-12
        id: TaskId,
    },
    /// Cancel one task, and let the rest of its plan go on
    Cancel {
        /// Such as TASK-12
        id: TaskId,
    },
}

#[derive(Subcommand)]
pub enum ApprovalCommand {
    /// List the approvals
    List,
    /// Approve a change, which is then made and validated
    Approve(DecideArgs),
    /// Refuse a change
    Deny(DecideArgs),
}

#[derive(Args)]
pub struct DecideArgs {
    /// Such as AP-2
    pub id: ApprovalId,
    /// A reason, for the audit trail
    #[arg(long, value_name = "TEXT")]
    pub comment: Option<String>,
}

#[derive(Subcommand)]
pub enum EvidenceCommand {
    /// Show one call and its redacted output
    Show {
        /// Such as EV-40
        id: EvidenceId,
    },
}

#[derive(Subcommand)]
pub enum AuditCommand {
    /// List what was done, by whom, and under which decision
    List {
        /// Only this plan's entries
        #[arg(long, value_name = "ID")]
        workplan: Option<PlanId>,
    },
    /// Check that no entry has been altered or taken out
    Verify,
    /// Write every entry with its link to a new file, as JSON lines
    Export {
        /// The file to make
        file: PathBuf,
    },
}

#[derive(Args, Default)]
pub struct ServeArgs {
    /// Where to listen [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDRESS:PORT", env = "WPDOCTOR_LISTEN", value_parser = address)]
    pub listen: Option<SocketAddr>,
    /// Where browsers reach it, when a proxy is in front, such as https://wpdoctor.example.com
    #[arg(long, value_name = "URL", env = "WPDOCTOR_PUBLIC_URL")]
    pub public_url: Option<PublicUrl>,
    /// For development: take every request for an admin's. Works only on loopback
    #[arg(long, conflicts_with = "public_url")]
    pub no_sign_in: bool,
}

#[derive(Subcommand)]
pub enum UserCommand {
    /// List the users
    List,
    /// Add a user, or replace one's password and role. The password is asked for, or read from standard input
    Add {
        /// What they sign in as
        name: String,
        /// viewer, operator or admin
        #[arg(long, value_parser = word::<UserRole>)]
        role: UserRole,
    },
    /// Remove a user, and end their sessions
    Remove {
        /// One of those in `wpdoctor user list`
        name: String,
    },
}

#[derive(Subcommand)]
pub enum TokenCommand {
    /// List the tokens and sessions
    List,
    /// Make a token, and print it
    Create {
        /// What it is for, as the audit trail will show it
        name: String,
        /// monitor, viewer, agent, operator or admin
        #[arg(long, value_parser = word::<UserRole>)]
        role: UserRole,
    },
    /// Revoke a token or a session
    Revoke {
        /// One of those in `wpdoctor token list`
        id: TokenId,
    },
}

/// One of a type's values, in any letter case.
fn word<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    T::deserialize(text.trim().to_lowercase().into_deserializer())
        .map_err(|error: serde::de::value::Error| error.to_string().split_once(", ").unwrap_or_default().1.to_owned())
}

pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or("write it as ADDRESS:PORT, such as 127.0.0.1:8080")
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    fn unexplained(command: &clap::Command) -> Vec<String> {
        let own = command.get_arguments().filter(|argument| argument.get_help().is_none());
        let own = own.map(|argument| format!("{} {}", command.get_name(), argument.get_id()));
        own.chain(command.get_subcommands().flat_map(unexplained)).collect()
    }

    #[test]
    fn every_argument_has_help() {
        assert_eq!(unexplained(&super::Cli::command()), [""; 0]);
    }
}
