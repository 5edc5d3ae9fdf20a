//! Runs plans: the scheduler, the interpreter, and the services that every front end calls. It reaches
//! a database, a host and the time only through the traits of `wpdoctor_core`.

mod calls;
mod engine;
mod error;
mod hosts;
mod job;
mod locks;
mod replay;
mod report;
mod requests;
mod scheduler;
mod steps;
mod work;

pub use engine::Engine;
pub use error::{Error, Result};
pub use hosts::{Select, Site};
pub use replay::{Recording, Replay};
pub use report::{ChangeReport, Report, TargetDiagnosis};
pub use requests::Request;
