//! `/gun`.

pub mod find;
pub mod register;
pub mod theft;
pub mod trade;
pub mod workshop;
