//! What is said of imports, exports and the catalogue.

pub mod campaign;
pub mod catalog;
pub mod characters;
mod notes;
mod refusals;
