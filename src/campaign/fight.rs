//! The order of a fight (Book).

use super::{CharacterId, Haste, WeakId};
use crate::rules::{Weapon, modifier::FAST_DRAW, omit_defaults::is_default};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    pub round: i32,
    /// By initiative, highest first.
    pub order: Vec<Combatant>,
    pub current: Option<CharacterId>,
    /// The number in the log of its start, which tells its buttons from an earlier fight's.
    pub began: i64,
    /// Those who have left in this round, and would get a second turn by joining again.
    #[serde(skip_serializing_if = "is_default")]
    pub left: BTreeSet<CharacterId>,
    #[serde(skip_serializing_if = "is_default")]
    pub zones: Vec<Zone>,
    #[serde(skip_serializing_if = "is_default")]
    pub clouds: Vec<Cloud>,
    /// Its objects and vehicles. The armed ones are in the order too.
    #[serde(skip_serializing_if = "is_default")]
    pub things: BTreeSet<CharacterId>,
}

/// A stretch of the line that gas hangs over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloud {
    pub hazard: String,
    pub from: i32,
    pub to: i32,
    pub last_round: i32,
    /// Nobody saves twice.
    pub caught: BTreeSet<WeakId>,
}

/// A stretch of the line under suppressive fire, until the shooter's next turn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub shooter: CharacterId,
    pub weapon: Weapon,
    pub from: i32,
    pub to: i32,
    /// To save against.
    pub number: i32,
    /// The rounds that have hit nobody yet.
    pub flying: i32,
    /// Nobody saves twice.
    pub saved: BTreeSet<WeakId>,
}

impl Zone {
    /// Whether someone who goes from one place to another has to save.
    pub fn threatens(&self, who: CharacterId, a: i32, b: i32) -> bool {
        let touches = a.min(b) <= self.to && self.from <= a.max(b);
        touches && who != self.shooter && !self.saved.contains(&who.into())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combatant {
    pub id: CharacterId,
    pub die: i32,
    /// Effective REF when the die was rolled.
    pub reflexes: i32,
    /// All else that counted then, such as Combat Sense.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edge: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub haste: Haste,
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: Progress,
}

/// How far someone is with their turn in this round.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    #[default]
    Ahead,
    /// The turn's chores are done.
    Begun,
    Waiting,
    Done,
}

impl Combatant {
    pub fn haste_bonus(&self) -> i32 {
        self.haste.bonus + if self.haste.fast_draw { FAST_DRAW } else { 0 }
    }

    pub fn initiative(&self) -> i32 {
        self.die + self.reflexes + self.edge + self.haste_bonus()
    }
}

impl Fight {
    /// In its first round, with nobody in it yet.
    pub fn opening() -> Self {
        Self {
            round: 1,
            ..Self::default()
        }
    }

    pub fn get(&self, id: CharacterId) -> Option<&Combatant> {
        self.order.iter().find(|combatant| combatant.id == id)
    }

    pub fn get_mut(&mut self, id: CharacterId) -> Option<&mut Combatant> {
        self.order.iter_mut().find(|combatant| combatant.id == id)
    }

    pub fn ids(&self) -> impl Iterator<Item = CharacterId> + Clone {
        self.order.iter().map(|combatant| combatant.id)
    }

    pub fn has(&self, id: CharacterId) -> bool {
        self.get(id).is_some() || self.things.contains(&id)
    }

    /// Those in the order, and then the things that have no turn.
    pub fn members(&self) -> impl Iterator<Item = CharacterId> + Clone {
        self.ids().chain(
            self.things
                .iter()
                .copied()
                .filter(|&id| self.get(id).is_none()),
        )
    }

    pub fn is_waiting(&self, id: CharacterId) -> bool {
        self.get(id)
            .is_some_and(|combatant| combatant.progress == Progress::Waiting)
    }

    /// Who is next in this round: those who wait come after everyone else.
    pub fn next_up(&self) -> Option<&Combatant> {
        let first = |wanted: &[Progress]| self.order.iter().find(|c| wanted.contains(&c.progress));
        first(&[Progress::Ahead, Progress::Begun]).or_else(|| first(&[Progress::Waiting]))
    }

    pub fn remove(&mut self, id: CharacterId) {
        self.order.retain(|combatant| combatant.id != id);
        self.left.remove(&id);
        self.things.remove(&id);
        self.zones.retain(|zone| zone.shooter != id);
        self.current.take_if(|current| *current == id);
    }
}
