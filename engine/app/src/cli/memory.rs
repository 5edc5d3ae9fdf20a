//! The commands that talk to WPDoctor, and look after what it remembers.

use clap::{Args, Subcommand};
use wpdoctor_core::MemoryId;

#[derive(Args)]
pub struct AskArgs {
    /// A complaint, a URL or an error message. `-` reads it from standard input
    #[arg(required = true)]
    pub text: Vec<String>,
    /// Say what would be started, and start nothing
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Subcommand)]
pub enum MemoryCommand {
    /// List the memories, or those that fit some words
    List {
        /// Only those that these words bring to mind
        words: Vec<String>,
    },
    /// Show a memory, and where it came from
    Show {
        /// One of those in `wpdoctor memory list`
        id: MemoryId,
    },
    /// Have WPDoctor remember something, such as "imports run at 02:00"
    Add {
        /// What to remember
        text: String,
        /// The site that it is about [default: the one that the text names]
        #[arg(long, value_name = "DOMAIN")]
        site: Option<String>,
        /// The host that it is about. With --site, says which host's site is meant
        #[arg(long, value_name = "NAME")]
        host: Option<String>,
        /// A later memory with the same subject and key replaces this one
        #[arg(long)]
        key: Option<String>,
    },
    /// Put your own words in a memory's place
    Correct {
        /// One of those in `wpdoctor memory list`
        id: MemoryId,
        /// What is true now
        text: String,
    },
    /// Make policy of the rule that a memory asks for
    Confirm {
        /// One of those in `wpdoctor memory list`
        id: MemoryId,
    },
    /// Delete a memory, and lift any rule that it holds
    Forget {
        /// One of those in `wpdoctor memory list`
        id: MemoryId,
    },
    /// Run the curator now, and deliver what Hindsight has missed
    Curate,
}
