//! The command line's grammar. Scripts depend on these spellings, so they are only ever added to.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand};
use wpdoctor_core::{ApprovalId, Destination, EvidenceId, IncidentId, Mode, PlanId};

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
    /// A folder of playbooks to use in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pub bundle: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Replay a recorded incident, from the first 502 to the validated repair
    Demo,
    /// Add and look at hosts
    #[command(subcommand)]
    Host(HostCommand),
    /// Look at the sites that were discovered
    #[command(subcommand)]
    Site(ListCommand),
    /// Look at what can be run
    #[command(subcommand)]
    Operation(ListCommand),
    /// Run an operation
    Run(RunArgs),
    /// Look at incidents
    #[command(subcommand)]
    Incident(IncidentCommand),
    /// Look at, resume and cancel plans
    #[command(subcommand)]
    Workplan(WorkplanCommand),
    /// Decide on the changes that wait for a person
    #[command(subcommand)]
    Approval(ApprovalCommand),
    /// Look at what a host answered
    #[command(subcommand)]
    Evidence(EvidenceCommand),
    /// Show or set how far WPDoctor may go by itself
    Mode {
        /// readonly, copilot or autopilot
        #[arg(value_parser = mode)]
        mode: Option<Mode>,
    },
    /// Choose the operations that AUTOPILOT may run unattended
    #[command(subcommand)]
    Allowlist(AllowlistCommand),
    /// Read and check the audit trail
    #[command(subcommand)]
    Audit(AuditCommand),
    /// Check a bundle of playbooks
    Lint { dir: Option<PathBuf> },
    /// Replay recorded incidents, and check the answers
    Eval(EvalArgs),
    /// Write the bundle out, to edit
    #[command(subcommand)]
    Bundle(BundleCommand),
}

#[derive(Subcommand)]
pub enum HostCommand {
    /// Verify a host's key, and discover the host and its sites
    Add(AddHostArgs),
    /// List the hosts
    List,
    /// Show a host's services, facts and capabilities
    Show { name: String },
}

#[derive(Args)]
pub struct AddHostArgs {
    /// What to call the host
    pub name: String,
    #[arg(value_name = "[USER@]ADDRESS[:PORT]")]
    pub destination: Destination,
    /// The private key to log in with [default: the SSH agent, then ~/.ssh]
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// The host key's fingerprint [default: from known_hosts, or ask]
    #[arg(long, value_name = "SHA256:...")]
    pub fingerprint: Option<String>,
    /// Change the address, login or host key of a host that is already added
    #[arg(long)]
    pub replace: bool,
}

#[derive(Subcommand)]
pub enum ListCommand {
    /// List them all
    List,
}

#[derive(Args)]
#[command(group(ArgGroup::new("target").required(true).multiple(true)))]
pub struct RunArgs {
    /// One of those in `wpdoctor operation list`
    pub operation: String,
    /// Run it on this site
    #[arg(long, value_name = "DOMAIN", group = "target")]
    pub site: Option<String>,
    /// Run it on this host. With --site, says which host's site is meant
    #[arg(long, value_name = "NAME", group = "target")]
    pub host: Option<String>,
    /// Run it on every host
    #[arg(long, group = "target", conflicts_with_all = ["site", "host"])]
    pub all: bool,
    /// Set a parameter, such as window=2h
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, String)>,
}

#[derive(Subcommand)]
pub enum IncidentCommand {
    /// List the incidents
    List,
    /// Show an incident's story and diagnosis
    Show { id: IncidentId },
}

#[derive(Subcommand)]
pub enum WorkplanCommand {
    /// List the plans
    List,
    /// Show a plan's tasks and results
    Show { id: PlanId },
    /// Wait until a plan has ended or needs a person, and resume it if it was interrupted
    Wait { id: PlanId },
    /// End a plan that waits, is blocked or was interrupted
    Cancel { id: PlanId },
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
    pub id: ApprovalId,
    /// A reason, for the audit trail
    #[arg(long, value_name = "TEXT")]
    pub comment: Option<String>,
}

#[derive(Subcommand)]
pub enum EvidenceCommand {
    /// Show one call and its redacted output
    Show { id: EvidenceId },
}

#[derive(Subcommand)]
pub enum AllowlistCommand {
    /// List the operations on the allowlist
    List,
    /// Put an operation on it
    Add { operation: String },
    /// Take an operation off it
    Remove { operation: String },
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
}

#[derive(Args)]
pub struct EvalArgs {
    /// The cases to run [default: all]
    #[arg(value_name = "CASE")]
    pub cases: Vec<String>,
    /// Run each case on a fresh lab host, which needs root
    #[arg(long)]
    pub live: bool,
    /// Save each live run that passes as its case's recording, in the folder given by --bundle
    #[arg(long, requires = "live")]
    pub record: bool,
    /// The lab's program
    #[arg(long, value_name = "FILE", default_value = "evals/lab/lab")]
    pub lab: PathBuf,
}

#[derive(Subcommand)]
pub enum BundleCommand {
    /// Write the bundle and its eval cases to a new or empty folder
    Export { dir: PathBuf },
}

fn mode(text: &str) -> Result<Mode, &'static str> {
    text.trim().parse().map_err(|_| "the modes are readonly, copilot and autopilot")
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}
