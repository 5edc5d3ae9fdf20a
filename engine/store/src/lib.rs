//! WPDoctor's store: one SQLite database and a folder of artifacts. It keeps the traits of
//! `wpdoctor_core`, and knows nothing of playbooks or SSH.

mod approvals;
mod audit;
mod database;
mod evidence;
mod plans;
mod records;
mod sql;
mod tasks;
mod tenant;
mod work;

pub use database::Sqlite;
