//! The binary, run as a person or a script would run it. The tests in `live` each boot a lab host.

mod api;
mod asking;
mod background;
mod bad_input;
mod bundles;
mod credentials;
mod doctor;
mod evals;
mod files_only;
mod flagged;
mod full_disk;
mod help;
mod hosts;
mod layers;
mod live;
mod mcp;
mod memory;
mod model;
mod pages;
mod replay;
mod server;
mod setup;
mod stand_in;
mod stopping;
mod telemetry;
mod watching;
