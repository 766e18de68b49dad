//! Firefight, a Discord dice-and-rules bot for Cyberpunk 2020.
//!
//! This crate is a program: its only public item is [`run`]. `docs/architecture.md` explains the
//! layers, whose imports point one way, from the first of these modules to the last.

// Only the layers that are allowed it below may touch the outside world. See `clippy.toml`.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;

#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod console;
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod discord;

#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod app;

mod commands;

#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod store;
mod view;

mod import;

mod odds;

mod campaign;

mod rules;

mod dice;

#[cfg(feature = "internals")]
#[doc(hidden)]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod internals;

#[cfg(test)]
mod tests;

pub use cli::run;
