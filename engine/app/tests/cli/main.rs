//! The binary, run as a person or a script would run it. The tests in `live` each boot a lab host.

mod bad_input;
mod doctor;
mod files_only;
mod layers;
mod live;
mod replay;
mod stand_in;
