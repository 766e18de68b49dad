//! Close combat's moves, stances and martial arts (Book).

use super::{host::Host, keywords, names::Named, skill};
use crate::dice::Formula;
use serde::Deserialize;
use std::collections::BTreeMap;

/// What a weapon takes off a hit when it parries (ours).
pub const PARRYING_WEAPON_SP: i32 = 10;
/// How much harder the stun save after a throw is.
pub const THROWN: i32 = 2;

/// A defender uses the best of these and of their martial arts.
pub const DEFENCES: [&str; 5] = [
    skill::DODGE,
    skill::ATHLETICS,
    skill::BRAWLING,
    skill::MELEE,
    skill::FENCING,
];

keywords! {
    pub enum Move("move") {
        Strike = "strike",
        Kick = "kick",
        Weapon = "weapon",
        Disarm = "disarm",
        Sweep = "sweep",
        Grapple = "grapple",
        Throw = "throw",
        Hold = "hold",
        Choke = "choke",
        Escape = "escape",
        /// With a cyberarm.
        Crush = "crush",
    }
}

impl Move {
    /// The dice of an unarmed move that does damage.
    pub fn damage(self) -> Option<Formula> {
        match self {
            Self::Strike => Some(Formula::dice(1, 3)),
            Self::Kick | Self::Throw | Self::Choke => Some(Formula::dice(1, 6)),
            _ => None,
        }
    }

    /// The cyberlimb that does it harder, with its dice.
    pub fn cyberlimb(self) -> Option<(Host, Formula)> {
        match self {
            Self::Strike => Some((Host::Arm, Formula::dice(1, 6))),
            Self::Crush => Some((Host::Arm, Formula::dice(2, 6))),
            Self::Kick => Some((Host::Leg, Formula::dice(2, 6))),
            _ => None,
        }
    }

    pub fn needs_grapple(self) -> bool {
        matches!(self, Self::Throw | Self::Hold | Self::Choke | Self::Crush)
    }
}

/// A martial art's bonuses to the roll.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub block: i32,
    #[serde(default)]
    pub dodge: i32,
    pub moves: BTreeMap<Move, i32>,
}

impl Style {
    pub fn bonus(&self, action: Move) -> i32 {
        self.moves.get(&action).copied().unwrap_or(0)
    }
}

impl Named for Style {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}
