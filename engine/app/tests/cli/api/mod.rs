//! The REST API and its event stream, through a real `serve`.

mod access;
mod fuzz;
mod limits;
mod stream;
mod work;
