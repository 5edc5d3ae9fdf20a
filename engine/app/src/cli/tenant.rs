//! The commands that say what WPDoctor may do.

use std::path::PathBuf;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum AllowlistCommand {
    /// List the operations on the allowlist
    List,
    /// Put an operation on it
    Add {
        /// One of those in `wpdoctor operation list`
        operation: String,
    },
    /// Take an operation off it
    Remove {
        /// One of those in `wpdoctor operation list`
        operation: String,
    },
}

#[derive(Subcommand)]
pub enum RulesCommand {
    /// Print the rules, as a file that you can edit
    Show,
    /// Replace the rules with those of a YAML file
    Set {
        /// A YAML file, like the one that `wpdoctor rules show` prints
        file: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum FreezeCommand {
    /// Keep any new change from beginning. One that has begun is still finished or undone
    Start {
        /// Why, for whoever is refused
        reason: String,
    },
    /// Let changes begin again
    Lift,
    /// Say whether changes are frozen
    Show,
}
