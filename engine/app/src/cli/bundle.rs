//! The commands for those who write playbooks, and for those who choose which ones run.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand, ValueEnum};
use wpdoctor_playbook::AccessLevel;

use super::{Named, setting, word};

#[derive(Subcommand)]
pub enum BundleCommand {
    /// Start an overlay: a folder of your own playbooks, laid over the default bundle
    Init {
        /// A new or empty folder
        dir: PathBuf,
        /// The bundle's name [default: the folder's]
        #[arg(long)]
        name: Option<String>,
    },
    /// Add a playbook that already passes, to the folder given by --bundle or else the current one
    New {
        /// What to add
        #[arg(ignore_case = true)]
        kind: Scaffold,
        /// Its name, such as check-orders
        name: String,
    },
    /// Write the bundle and its eval cases to a new or empty folder
    Export {
        /// The folder to write to
        dir: PathBuf,
    },
    /// Write the JSON Schemas that editors complete and explain playbooks by
    Schemas {
        /// The folder to write to
        dir: PathBuf,
    },
    /// Print a reference of the bundle's causes, in Markdown
    Causes,
    /// Make one file of a folder's bundle, and sign it
    Pack(PackArgs),
    /// Accept the packs that this SSH key signs
    Trust {
        /// Its public half, such as id_ed25519.pub
        file: PathBuf,
    },
    /// Stop accepting a key's packs
    Distrust {
        /// Its fingerprint or its name, as `bundle keys` shows them
        key: String,
    },
    /// List the trusted keys
    Keys,
    /// Check a pack or a folder, and keep it. Nothing runs on it until it is pinned
    Install {
        /// A pack, or a folder
        #[arg(value_name = "FILE|DIR")]
        path: PathBuf,
        /// Vouch for it yourself, though nobody has signed it
        #[arg(long)]
        unsigned: bool,
    },
    /// List the installed bundles, and say which is in force
    List,
    /// Say what another bundle would do that the one in force does not
    Diff {
        /// With two, the first stands in for the one in force
        #[arg(value_name = "BUNDLE", required = true, num_args = 1..=2, long_help = BUNDLE)]
        bundles: Vec<String>,
    },
    /// Replay your past diagnoses under another bundle, and list those that change. No host is contacted
    Try {
        #[arg(value_name = "BUNDLE", help = BUNDLE)]
        candidate: String,
        /// How many of the latest to replay
        #[arg(long, value_name = "NUMBER", default_value_t = 200)]
        last: usize,
    },
    /// Start all new work on an installed bundle, whatever binary runs it
    Pin {
        /// NAME@VERSION, NAME or a digest. `default` keeps this binary's own bundle; `built-in` follows each binary
        #[arg(value_name = "BUNDLE")]
        name: String,
    },
    /// Take the last pin back
    Rollback,
    /// Remove an installed bundle that is not pinned
    Remove {
        /// NAME@VERSION, NAME or a digest
        #[arg(value_name = "BUNDLE")]
        name: String,
    },
}

const BUNDLE: &str = "An installed bundle, a pack, a folder, or `built-in`";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Scaffold {
    Check,
    Skill,
    Cause,
    Operation,
    Adapter,
}

#[derive(Args)]
pub struct PackArgs {
    /// Its folder [default: the one given by --bundle, or else the current one]
    pub dir: Option<PathBuf>,
    /// The private SSH key to sign with: a file, or env:NAME [default: the pack is unsigned]
    #[arg(long, value_name = "WHERE")]
    pub key: Option<String>,
    /// Where the key's passphrase is, written likewise [default: ask]
    #[arg(long, value_name = "WHERE", requires = "key")]
    pub passphrase: Option<String>,
    /// The file to make [default: NAME-VERSION.tar.gz]
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum OperationCommand {
    /// List them all
    List,
    /// Draw an operation's plan
    Show {
        /// One of those in `wpdoctor operation list`
        name: String,
    },
}

#[derive(Subcommand)]
pub enum SkillCommand {
    /// List them all
    List,
    /// Run one skill on a host or a recording, and show what each step gave
    Run(SkillArgs),
}

#[derive(Args)]
#[command(group(ArgGroup::new("target").required(true).multiple(true)))]
pub struct SkillArgs {
    /// A skill, or a simple check
    pub skill: String,
    /// Run it on this site
    #[arg(long, value_name = "DOMAIN", group = "target")]
    pub site: Option<String>,
    /// Run it on this host. With --site, says which host's site is meant
    #[arg(long, value_name = "NAME", group = "target")]
    pub host: Option<String>,
    /// Run it on this eval case's recording, and contact no host
    #[arg(long, group = "target", conflicts_with = "host")]
    pub case: Option<String>,
    /// Set a parameter
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, String)>,
}

#[derive(Subcommand)]
pub enum EvalCommand {
    /// Make a case of a real diagnosis, in the folder given by --bundle, with its names and addresses replaced
    Record {
        /// An incident such as INC-3, a plan such as WP-7, or `latest`
        #[arg(value_name = "INCIDENT")]
        id: Named,
        /// The case's name [default: that of the cause that was found]
        #[arg(long)]
        name: Option<String>,
    },
}

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct EvalArgs {
    #[command(subcommand)]
    pub command: Option<EvalCommand>,
    /// The cases to run [default: all]
    #[arg(value_name = "CASE")]
    pub cases: Vec<String>,
    /// Run each case on a fresh lab host, which needs root
    #[arg(long)]
    pub live: bool,
    /// Save each live run that passes as its case's recording, in the folder given by --bundle
    #[arg(long, requires = "live")]
    pub record: bool,
    /// Log in to the lab host with a dispatcher of this level, in place of full sudo
    #[arg(long, value_name = "LEVEL", value_parser = word::<AccessLevel>, requires = "live", conflicts_with = "record")]
    pub access: Option<AccessLevel>,
    /// Run each case once for each of these, on a host that the seed varies
    #[arg(long, value_name = "SEED", value_delimiter = ',', requires = "live", conflicts_with = "record")]
    pub seeds: Vec<u32>,
    /// Also write the results to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Replay a case of each change many times, killing WPDoctor or its connection at every step
    #[arg(long, conflicts_with = "live")]
    pub crash: bool,
    /// Chooses the second faults, which strike during recovery
    #[arg(long, default_value_t = 1, requires = "crash")]
    pub seed: u64,
    /// Record how each condition now comes out, in every case that still gets its answer
    #[arg(long, conflicts_with_all = ["live", "crash", "mutate"])]
    pub accept: bool,
    /// Break each condition and threshold in turn, and list those that no case notices
    #[arg(long, conflicts_with_all = ["live", "crash", "junit"])]
    pub mutate: bool,
    /// Break only the files that have this in their path
    #[arg(long, value_name = "TEXT", requires = "mutate")]
    pub only: Option<String>,
    /// The lab's program
    #[arg(long, value_name = "FILE", default_value = "evals/lab/lab")]
    pub lab: PathBuf,
}
