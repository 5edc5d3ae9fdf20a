//! WPDoctor's REST API and event stream. Each handler calls a service of the runtime, and knows no SQL and
//! no transition rule.

mod answer;
mod api;
mod bounded;
mod filters;
mod gate;
mod input;
mod openapi;
mod paging;
mod problem;
mod rate;
mod route;
mod server;

pub use gate::SignIn;
pub use server::serve;
