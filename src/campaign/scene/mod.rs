//! Actions that take dice. A [`Scene`] changes the campaign and records what happened as
//! [`Event`]s, from which a reply is worded. Commands and simulated fights both go through it.

mod action;
mod affliction;
mod boarding;
mod called;
mod crash;
mod driving;
mod event;
mod exposure;
mod fumble;
mod grapple;
mod habit;
mod hazard;
mod hit;
mod impossible;
mod medicine;
mod melee;
mod movement;
pub mod net;
mod netrun;
mod plan;
mod reload;
mod round;
mod ruling;
mod save;
mod shot;
mod skill_check;
mod steer;
mod suppression;
mod timers;
mod turn;
mod using;

pub use super::{Effort, Range};
pub use crash::Ram;
pub use event::{
    Attack, Contest, Course, Event, Landed, Motion, Note, Origin, Recoil, Rolled, Struck, Test,
    TestKind, hits_in,
};
pub use exposure::{Exposure, Timing};
pub use hit::{Strike, Toll, TypedHits};
pub use impossible::{Hindrance, Impossible, Lockout};
pub use medicine::Aid;
pub use melee::Melee;
pub use netrun::{Deed, NetTest, Netrun, News, Side, Subject};
pub use plan::{Plan, Shot, Volley};
pub use ruling::Ruling;
pub use skill_check::{Attempt, Opposition};
pub use steer::Steer;
pub use turn::{Intent, Way};
pub use using::Demolition;

use super::{Campaign, CharacterId, Condition, Situation};
use crate::{
    dice::Source,
    rules::{Check, Die, Tables, Term, effect::Inflicted},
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

    /// Makes a check. Its die is rolled, unless a player typed it.
    pub fn check(&mut self, situation: &Situation<'_>, typed: Option<i32>) -> Check {
        let terms = self.campaign.terms(situation, self.tables);
        self.roll(situation.who, terms, typed)
    }

    fn roll(&mut self, who: CharacterId, terms: Vec<Term>, typed: Option<i32>) -> Check {
        self.campaign.rolled(who, &terms);
        let die = Die::typed_or_rolled(typed, &self.campaign.settings, self.dice);
        Check { terms, die }
    }

    pub fn inflict(&mut self, who: CharacterId, kind: Inflicted, other: Option<CharacterId>) {
        let condition = Condition::new(kind, other, self.tables);
        self.campaign[who].status.inflict(condition);
    }

    fn note(&mut self, who: CharacterId, note: Note) {
        self.events.push(Event::Note(who, note));
    }
}
