//! The entries of the Apps menu, which a right-click or a long press opens.

use crate::{
    commands::DETAILS,
    view::{Language, Text, t},
};

#[derive(Clone, Copy)]
pub enum Entry {
    /// On a user.
    Sheet,
    /// On a message, for this command.
    Message(&'static str),
}

impl Entry {
    pub fn command(self) -> &'static str {
        match self {
            Self::Sheet => "character show",
            Self::Message(command) => command,
        }
    }
}

pub fn entries() -> [(Text, Entry); 3] {
    [
        (t!("apps-sheet"), Entry::Sheet),
        (t!("button-undo"), Entry::Message("undo")),
        (t!("button-details"), Entry::Message(DETAILS)),
    ]
}

/// Discord sends the English name, whichever the user saw.
pub fn name(label: &Text) -> String {
    label.plain(Language::En)
}
