//! The grammar of `wpdoctor host`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use wpdoctor_playbook::AccessLevel;

#[derive(Subcommand)]
pub enum HostCommand {
    /// Verify a host's key, and discover the host and its sites
    Add(AddHostArgs),
    /// Add the hosts of an SSH configuration, or of what `ansible-inventory --list` prints
    Import(ImportArgs),
    /// List the hosts
    List,
    /// Show a host's services, facts and capabilities
    Show {
        /// One of those in `wpdoctor host list`
        name: String,
    },
    /// Say what a host's login allows, what it does not, and how to get the rest
    Check {
        /// One of those in `wpdoctor host list`
        name: String,
    },
    /// Print a script that gives WPDoctor an account with no more rights than it needs, for a host's root to run
    SetupScript(SetupArgs),
    /// Accept a host's new key, and keep all else
    Rekey(RekeyArgs),
    /// Give a host tags, which `run --tag` takes
    Tag(TagArgs),
    /// Take tags off a host
    Untag(TagArgs),
    /// Take a host out of the estate, and keep its history
    Remove {
        /// One of those in `wpdoctor host list`
        name: String,
    },
}

#[derive(Args)]
pub struct AddHostArgs {
    /// What to call the host
    pub name: String,
    /// An address, or an alias of ~/.ssh/config [default: the name]
    #[arg(value_name = "[USER@]ADDRESS[:PORT]")]
    pub destination: Option<String>,
    #[command(flatten)]
    pub way: WayArgs,
    /// Give it this tag
    #[arg(long, value_delimiter = ',')]
    pub tag: Vec<String>,
    /// Change how a host of this name is reached, without asking
    #[arg(long)]
    pub replace: bool,
    /// Add a machine that is already added under another name, without asking
    #[arg(long)]
    pub again: bool,
}

// What may hold a secret by mistake is taken as text, because clap would repeat it in an error.
#[derive(Args)]
pub struct WayArgs {
    /// The private key: a file, env:NAME, agent, or infisical:PROJECT/ENVIRONMENT/[FOLDER/]NAME [default: from
    /// ~/.ssh/config, then the SSH agent, then ~/.ssh]
    #[arg(long, value_name = "WHERE")]
    pub key: Option<String>,
    /// Where the key's passphrase is, written likewise [default: the SSH agent holds the key, or ask]
    #[arg(long, value_name = "WHERE")]
    pub passphrase: Option<String>,
    /// The host key's fingerprint [default: from known_hosts, or ask]
    #[arg(long, value_name = "SHA256:...")]
    pub fingerprint: Option<String>,
    /// Go by way of this: a host that is added, an alias, or [USER@]ADDRESS[:PORT]. Put commas between several
    #[arg(long, value_name = "HOST")]
    pub jump: Option<String>,
    /// The last jump host's private key [default: from ~/.ssh/config, or as --key]
    #[arg(long, value_name = "WHERE")]
    pub jump_key: Option<String>,
    /// The last jump host's fingerprint [default: from known_hosts, or ask]
    #[arg(long, value_name = "SHA256:...")]
    pub jump_fingerprint: Option<String>,
}

#[derive(Args)]
pub struct SetupArgs {
    /// readonly can only read, operator can also make changes up to R2, and admin can run every tool
    #[arg(long, value_name = "LEVEL", value_parser = super::word::<AccessLevel>)]
    pub access: AccessLevel,
    /// The account to make
    #[arg(long, value_name = "NAME")]
    pub user: String,
    /// The key that may log in to it, such as ~/.ssh/wpdoctor.pub
    #[arg(long, value_name = "FILE")]
    pub public_key: PathBuf,
}

#[derive(Args)]
pub struct ImportArgs {
    /// Such as ~/.ssh/config. For standard input, /dev/stdin
    pub file: PathBuf,
    /// The hosts or groups to add [default: only list them]
    #[arg(value_name = "NAME")]
    pub names: Vec<String>,
    /// Add every host in the file
    #[arg(long, conflicts_with = "names")]
    pub all: bool,
    /// Give each this tag, beside the names of its groups
    #[arg(long, value_delimiter = ',')]
    pub tag: Vec<String>,
}

#[derive(Args)]
pub struct RekeyArgs {
    /// One of those in `wpdoctor host list`
    pub name: String,
    /// The new key's fingerprint, as read on the host's own console [default: ask]
    #[arg(long, value_name = "SHA256:...")]
    pub fingerprint: Option<String>,
    /// It is the key of this host's last jump host that has changed
    #[arg(long)]
    pub jump: bool,
}

#[derive(Args)]
pub struct TagArgs {
    /// One of those in `wpdoctor host list`
    pub name: String,
    /// Such as production
    #[arg(value_name = "TAG", required = true, value_delimiter = ',')]
    pub tags: Vec<String>,
}
