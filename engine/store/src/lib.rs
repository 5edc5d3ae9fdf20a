//! WPDoctor's store: one SQLite database and a folder of artifacts. It keeps the traits of
//! `wpdoctor_core`, and knows nothing of playbooks or SSH.

mod accounts;
mod approvals;
mod audit;
mod backup;
mod bundles;
mod conclusions;
mod database;
mod evidence;
mod folder;
mod hosts;
mod lists;
mod memories;
mod opening;
mod orders;
mod outbox;
mod plans;
mod records;
mod retention;
mod rollouts;
mod sql;
mod tasks;
mod tenant;
mod watch;
mod work;
mod worker;

pub use database::Sqlite;
pub use opening::Opening;
