//! The commands, one to a file: its options, who may use it, and what it does. Buttons, menus and
//! forms are calls of commands too. Nothing here knows of Discord or SQL.

mod areas;
mod campaign;
mod character;
mod combat;
mod cyberware;
mod effects;
mod execute;
mod fight;
mod files;
mod framework;
mod gear;
mod help;
mod history;
mod life;
mod medicine;
mod net;
mod odds;
mod prelude;
mod rolls;
mod rules;
mod shared;
mod street;
mod things;

pub use execute::{Finished, Unfinished, execute};
pub use framework::*;
pub use history::DETAILS;
pub use shared::suggest;

use std::sync::LazyLock;

/// Every command, in the order of the manual, with those that only buttons call.
pub static COMMANDS: LazyLock<Vec<&Spec>> = LazyLock::new(|| help::MANUAL.all().collect());

/// Those that users can type.
pub fn slash_commands() -> impl Iterator<Item = &'static Spec> + Clone {
    COMMANDS.iter().copied().filter(|spec| !spec.button)
}

pub fn spec(name: &str) -> Option<&'static Spec> {
    COMMANDS.iter().copied().find(|spec| spec.name == name)
}
