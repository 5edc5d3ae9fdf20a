//! WPDoctor's vocabulary: records, state machines, policy and redaction, and the traits through which
//! the runtime reaches a store, a host and a clock. Nothing here does I/O.

mod call;
mod host;
mod ids;
mod inventory;
mod policy;
mod redaction;
mod text;
mod transport;

pub use call::*;
pub use host::*;
pub use ids::*;
pub use inventory::*;
pub use policy::*;
pub use redaction::*;
pub use text::*;
pub use transport::*;
