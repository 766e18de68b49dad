//! The options of commands that other areas make buttons for. Each one's handler is in its area.

use super::suggest;
use crate::{
    campaign::{CharacterId, Fight, Progress},
    commands::{Actor, Known, options},
    rules::SaveKind,
};

options! {
    pub struct Save {
        kind: SaveKind,
        character: Vec<Actor>,
        roll: Option<i32> = within(1..=20),
        modifier: Option<String>,
    }

    pub struct Show {
        name: Option<Known>,
    }

    pub struct Reload {
        item: Option<String> = suggest(suggest::carried_weapon),
        character: Actor,
    }

    pub struct Leave {
        character: Vec<Actor> = suggest(suggest::characters),
    }

    /// The button, which only ends the turn that it was posted in.
    pub struct Next {
        turn: String,
        wait: bool,
        anyway: bool,
    }
}

impl Save {
    pub fn of(who: CharacterId, kind: SaveKind) -> Self {
        Self {
            kind,
            character: vec![Actor(who)],
            roll: None,
            modifier: None,
        }
    }
}

impl Next {
    pub fn after(fight: &Fight, wait: bool) -> Self {
        Self {
            turn: turn_of(fight),
            wait,
            anyway: false,
        }
    }
}

/// The option of a button that only works in the turn in which it was posted.
pub const DURING: &str = "during";

/// Tells each turn of each fight from the others.
pub fn turn_of(fight: &Fight) -> String {
    let current = fight.current.and_then(|id| fight.get(id));
    let waited = current.is_some_and(|combatant| combatant.progress == Progress::Waiting);
    format!(
        "{}.{}.{}{}",
        fight.began,
        fight.round,
        current.map_or(0, |combatant| combatant.id.0),
        if waited { "w" } else { "" }
    )
}
