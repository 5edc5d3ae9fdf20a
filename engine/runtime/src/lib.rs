//! Runs plans: the scheduler, the interpreter, and the services that every front end calls. It reaches
//! a database, a host and the time only through the traits of `wpdoctor_core`.

mod accounts;
mod ask;
mod attempt;
mod bundles;
mod calls;
mod case_file;
mod catalogue;
mod decisions;
mod engine;
mod error;
mod facts;
mod health;
mod hosts;
mod job;
mod locks;
mod memory;
mod model;
mod overview;
mod replay;
mod report;
mod requests;
mod scheduler;
mod steps;
mod telemetry;
mod trial;
mod work;

pub use accounts::NewToken;
pub use ask::{Choice, Complaint, Response};
pub use bundles::{bundle_in_force, find_installed, pin_bundle, roll_back_bundle};
pub use case_file::{CaseChange, CaseFile};
pub use catalogue::{OperationEntry, catalogue};
pub use engine::Engine;
pub use error::{Error, Result};
pub use facts::FactSheet;
pub use health::{Health, SiteHealth};
pub use hosts::{Site, tag_names};
pub use memory::{Delivery, Remark};
pub use overview::Overview;
pub use replay::{PastRun, Recording, Replay};
pub use report::{ChangeReport, Report, TargetDiagnosis};
pub use requests::Request;
pub use scheduler::Duty;
pub use wpdoctor_playbook::syntax::PendingRule;
pub use wpdoctor_playbook::{Bundle, CIRCUMSTANCES, Pending, Software};
