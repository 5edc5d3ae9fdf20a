//! The commands that have WPDoctor watch an estate, and that say what it has seen.

use clap::{Args, Subcommand, ValueEnum};
use wpdoctor_core::{IfMissed, MuteId};

use super::{Named, Targets, setting, word};

#[derive(Subcommand)]
pub enum ScheduleCommand {
    /// List the schedules, with their next runs
    List,
    /// Add a schedule, or replace the one of that name. `wpdoctor serve` runs it
    Add(Box<ScheduleArgs>),
    /// Start no more of its runs
    Pause {
        /// One of those in `wpdoctor schedule list`
        name: String,
    },
    /// Let it run again, from its next time
    Resume {
        /// One of those in `wpdoctor schedule list`
        name: String,
    },
    /// Remove it. Its runs are kept
    Remove {
        /// One of those in `wpdoctor schedule list`
        name: String,
    },
}

#[derive(Args)]
pub struct ScheduleArgs {
    /// What to call the schedule
    pub name: String,
    /// One of those in `wpdoctor operation list`
    pub operation: String,
    #[command(flatten)]
    pub targets: Targets,
    /// When it runs, as in a crontab: "30 3 * * mon-fri", or @daily
    #[arg(long, value_name = "TIMES")]
    pub cron: String,
    /// Such as Europe/Berlin [default: this machine's]
    #[arg(long)]
    pub zone: Option<String>,
    /// Start each run up to this much later, such as 10m
    #[arg(long, value_name = "DURATION")]
    pub jitter: Option<String>,
    /// run, once, or skip the times that pass while WPDoctor is down [default: run, but skip for a change]
    #[arg(long, value_name = "RULE", value_parser = word::<IfMissed>)]
    pub if_missed: Option<IfMissed>,
    /// Set a parameter
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, String)>,
}

#[derive(Args)]
pub struct ReportArgs {
    /// A plan such as WP-7, or an incident [default: the last check of several targets]
    #[arg(value_name = "ID")]
    pub id: Option<Named>,
    /// Print it as a file of this kind
    #[arg(long, ignore_case = true)]
    pub format: Option<ReportFormat>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ReportFormat {
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
}

#[derive(Subcommand)]
pub enum MuteCommand {
    /// List the mutes that are in force
    List,
    /// Keep a problem out of reports and notifications for a while
    Add {
        /// Its name in `wpdoctor report`
        problem: String,
        /// Only on this site
        #[arg(long, value_name = "DOMAIN")]
        site: Option<String>,
        /// Only on this host and its sites. With --site, says which host's site is meant
        #[arg(long, value_name = "NAME")]
        host: Option<String>,
        /// Why nobody need mind it
        #[arg(long, value_name = "TEXT")]
        reason: String,
        /// How long, such as 30d
        #[arg(long = "for", value_name = "DURATION")]
        time: String,
    },
    /// End a mute early
    Remove {
        /// One of those in `wpdoctor mute list`
        id: MuteId,
    },
}

#[derive(Subcommand)]
pub enum NotificationCommand {
    /// List the latest, and whether each has gone
    List,
    /// Send one through each channel now
    Test,
}

#[derive(Subcommand)]
pub enum SiteCommand {
    /// List them all
    List,
    /// Find those that run something, such as "akismet < 5.3" or "php = 8.1, woocommerce"
    Search {
        /// A plugin, a theme or another piece of software, and its version if that matters
        #[arg(required = true)]
        search: Vec<String>,
    },
}
