//! The options of commands that other areas make buttons for. Each one's handler is in its area.

use super::suggest;
use crate::{
    campaign::{CharacterId, Fight, Progress},
    commands::{Actor, Known, READY_MADE, Unit, options},
    rules::{SaveKind, Tables},
    view::{self, Call, Choice, Menu, Text, t},
};

options! {
    pub struct Save {
        kind: SaveKind,
        character: Vec<Actor>,
        roll: Option<i32> = within(1..=20),
        modifier: Option<String>,
    }

    pub struct Luck {
        character: Option<Vec<Known>>,
    }

    pub struct Show {
        name: Option<Known>,
    }

    /// Each step asks for what is still missing: the role from a menu, then the name in a form.
    pub struct ReadyMade {
        template: Option<String>,
        name: Option<String>,
    }

    pub struct Reload {
        item: Option<String> = suggest(suggest::carried_weapon),
        character: Actor,
    }

    pub struct Leave {
        character: Vec<Unit> = suggest(suggest::targets),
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

impl ReadyMade {
    pub fn menu(tables: &Tables) -> Menu {
        let choices = tables
            .ready_made_roles()
            .take(suggest::MOST)
            .map(|(template, role)| {
                let label = Text::join(
                    " · ",
                    [Text::name(&role.name), view::character::strengths(template)],
                );
                Choice::new(label, &role.name)
            });
        Menu::new(
            t!("ready-made-pick"),
            Call::new(READY_MADE),
            "template",
            choices,
        )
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

/// The option that holds the number of the panel whose control a call is.
pub const PANEL: &str = "panel";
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
