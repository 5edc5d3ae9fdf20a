//! The files of a bundle, as Rust types. `docs/playbooks.md` says what each key means.

mod adapter;
mod alerts;
mod assistance;
mod cause;
mod manifest;
mod operation;
mod param;
mod policy;
mod rules;
mod scalar;
mod simple_check;
mod skill;
mod step;
mod tool;

pub use adapter::*;
pub use alerts::*;
pub use assistance::*;
pub use cause::*;
pub use manifest::*;
pub use operation::*;
pub use param::*;
pub use policy::*;
pub use rules::*;
pub use scalar::*;
pub use simple_check::*;
pub use skill::*;
pub use step::*;
pub use tool::*;

pub use crate::expr::{Condition, Template};
pub use crate::types::Type;
