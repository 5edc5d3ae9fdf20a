//! The commands that say what WPDoctor may do.

use std::path::PathBuf;

use clap::Subcommand;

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
pub enum RulesCommand {
    /// Print the rules, as a file that you can edit
    Show,
    /// Replace the rules with those of a YAML file
    Set { file: PathBuf },
}

#[derive(Subcommand)]
pub enum FreezeCommand {
    /// Keep any new change from beginning. One that has begun is still finished or undone
    Start { reason: String },
    /// Let changes begin again
    Lift,
    /// Say whether changes are frozen
    Show,
}
