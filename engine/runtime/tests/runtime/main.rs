//! The engine on a real store and the small bundle in `bundle/`. A script stands in for the host, so that
//! it can fail at a chosen moment.

mod authority;
mod budgets;
mod changes;
mod diagnosis;
mod discovery;
mod estate;
mod host;
mod hosts_and_notes;
mod memory;
mod recovery;
mod rollbacks;
mod rollouts;
mod rules;
mod scheduler;
mod showing;
mod steps;
mod watching;
mod world;
