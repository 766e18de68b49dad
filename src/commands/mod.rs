//! The commands, one to a file: its options, who may use it, and what it does. Buttons, menus and
//! forms are calls of commands too. Nothing here knows of Discord or SQL.

mod campaign;
mod character;
mod combat;
mod command;
mod context;
mod fight;
mod files;
mod finish;
mod gear;
mod help;
mod history;
mod lookup;
mod medicine;
mod odds;
mod options;
mod prelude;
mod rolls;
mod rules;
mod street;
pub mod suggest;
mod typed;

pub(crate) use command::refuse;
pub use command::{Abort, Command, Handled, Job, Outcome, Spec, Who, describe};
pub use context::{Caller, Context, Dice, Facts, Query, StoreAction, Via};
pub use finish::{Finished, Unfinished, execute};
pub use lookup::{list, reference};
pub(crate) use options::options;
pub use options::*;

use std::sync::LazyLock;

/// Every command, in the order of the manual, with those that only buttons call.
pub static COMMANDS: LazyLock<Vec<Spec>> = LazyLock::new(|| {
    let areas = [
        help::specs,
        rolls::specs,
        character::specs,
        gear::specs,
        combat::specs,
        fight::specs,
        medicine::specs,
        odds::specs,
        street::specs,
        rules::specs,
        history::specs,
        campaign::specs,
        files::specs,
    ];
    areas.into_iter().flat_map(|specs| specs()).collect()
});

/// Those that users can type.
pub fn slash_commands() -> impl Iterator<Item = &'static Spec> + Clone {
    COMMANDS.iter().filter(|spec| !spec.button)
}

pub fn spec(name: &str) -> Option<&'static Spec> {
    COMMANDS.iter().find(|spec| spec.name == name)
}
