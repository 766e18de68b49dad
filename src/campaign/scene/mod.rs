//! Actions that take dice. A [`Scene`] changes the campaign and records what happened as
//! [`Event`]s, from which a reply is worded. Commands and simulated fights both go through it.

mod action;
mod event;
mod fumble;
mod grapple;
mod hit;
mod medicine;
mod melee;
mod plan;
mod round;
mod save;
mod shot;
mod skill_check;

pub use action::{Effort, Impossible};
pub use event::{Attack, Contest, Event, Landed, Note, Origin, Rolled, Struck, Test, TestKind};
pub use hit::{Strike, Toll, TypedHits};
pub use medicine::Aid;
pub use melee::Melee;
pub use plan::{Plan, Range, Recoil, Shot, Volley};
pub use skill_check::{Attempt, Opposition};

use super::{Campaign, CharacterId};
use crate::{
    dice::Source,
    rules::{Check, Die, Tables, Term},
};

pub struct Scene<'a> {
    pub campaign: &'a mut Campaign,
    pub tables: &'a Tables,
    pub dice: &'a mut dyn Source,
    pub events: Vec<Event>,
}

impl<'a> Scene<'a> {
    pub fn new(campaign: &'a mut Campaign, tables: &'a Tables, dice: &'a mut dyn Source) -> Self {
        Self {
            campaign,
            tables,
            dice,
            events: Vec::new(),
        }
    }

    /// Rolls a check's die, unless a player typed it.
    pub fn check(&mut self, terms: Vec<Term>, typed: Option<i32>) -> Check {
        let die = Die::typed_or_rolled(typed, &self.campaign.settings, self.dice);
        Check { terms, die }
    }

    fn note(&mut self, who: CharacterId, note: Note) {
        self.events.push(Event::Note(who, note));
    }
}
