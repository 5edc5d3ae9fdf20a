//! WPDoctor's vocabulary: records, state machines, policy and redaction, and the traits through which
//! the runtime reaches a store, a host and a clock. Nothing here does I/O.

mod account;
mod approval;
mod call;
mod clock;
mod credential;
mod diagnosis;
mod host;
mod ids;
mod inventory;
mod journal;
mod plan;
mod policy;
mod record;
mod redaction;
mod rollout;
mod shelf;
mod store;
mod task;
mod tenant;
mod text;
mod transport;
mod window;

pub use account::*;
pub use approval::*;
pub use call::*;
pub use clock::*;
pub use credential::*;
pub use diagnosis::*;
pub use host::*;
pub use ids::*;
pub use inventory::*;
pub use journal::*;
pub use plan::*;
pub use policy::*;
pub use record::*;
pub use redaction::*;
pub use rollout::*;
pub use shelf::*;
pub use store::*;
pub use task::*;
pub use tenant::*;
pub use text::*;
pub use transport::*;
pub use window::*;
