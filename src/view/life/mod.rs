//! Growth and downtime.

pub mod hospital;
pub mod ip;
pub mod living;
pub mod recap;
pub mod social;
