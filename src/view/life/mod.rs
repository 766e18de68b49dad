//! Growth and downtime.

pub mod hospital;
pub mod ip;
pub mod living;
pub mod path;
pub mod recap;
pub mod social;
