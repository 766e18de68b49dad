//! Firefight, a Discord dice-and-rules bot for Cyberpunk 2020.
//!
//! This crate is a program: its only public item is [`run`]. `docs/architecture.md` explains the
//! layers, whose imports point one way, from the first of these modules to the last.

mod cli;

mod console;
mod discord;

mod app;

mod commands;

mod import;
mod store;
mod view;

mod odds;

mod campaign;

mod rules;

mod dice;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(test)]
mod tests;

pub use cli::run;
