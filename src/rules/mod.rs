//! The game, as pure functions.

pub mod street;
