//! A character's passing conditions.

use super::CharacterId;
use crate::rules::{DamageKind, SaveKind, modifier::MAX_MODIFIER, omit_defaults::is_default};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    #[serde(skip_serializing_if = "is_default")]
    pub stunned: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stabilized: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub minutes_dead: i32,
    /// Saves that wait for their owner to roll them.
    #[serde(skip_serializing_if = "is_default")]
    pub owed: Vec<Owed>,
    /// Swept, until their next attack.
    #[serde(skip_serializing_if = "is_default")]
    pub prone: bool,
    /// Whom they swept, until their next attack.
    #[serde(skip_serializing_if = "is_default")]
    pub opening: Option<CharacterId>,
    #[serde(skip_serializing_if = "is_default")]
    pub grapple: Option<Grapple>,
    #[serde(skip_serializing_if = "is_default")]
    pub stance: Option<Stance>,
    /// Those to whom they lost a facedown.
    #[serde(skip_serializing_if = "is_default")]
    pub cowed_by: BTreeSet<CharacterId>,
    /// After a fumble, until their next EMP check.
    #[serde(skip_serializing_if = "is_default")]
    pub embarrassed: bool,
    /// Taken in this round.
    #[serde(skip_serializing_if = "is_default")]
    pub actions: i32,
    /// Declared for the next initiative roll, and cleared by it.
    #[serde(skip_serializing_if = "is_default")]
    pub next_initiative: Haste,
}

impl Status {
    /// Minutes after which it no longer matters how many.
    pub const LONG_DEAD: i32 = 60;
    /// Saves that nobody rolls stop piling up here.
    pub const MOST_OWED: usize = 20;

    pub fn shield(&self) -> Option<CharacterId> {
        let grapple = self.grapple.filter(|grapple| grapple.hold == Hold::Shield);
        grapple.map(|grapple| grapple.victim)
    }
}

/// A save that something has called for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed {
    pub kind: SaveKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub penalty: i32,
    /// For a lost limb: rolled at Mortal 0 or worse.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limb: bool,
}

impl From<SaveKind> for Owed {
    fn from(kind: SaveKind) -> Self {
        Self {
            kind,
            penalty: 0,
            limb: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grapple {
    pub victim: CharacterId,
    pub hold: Hold,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    Grabbed,
    Shield,
    /// The victim can do nothing but try to escape.
    Pinned,
    /// Likewise, and takes the choke's die plus `bonus` at each of the holder's turns.
    Choked {
        bonus: i32,
        kind: DamageKind,
    },
}

/// A defence that is declared for the round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Dodge,
    /// With the damage that the parrying object takes first.
    Parry(i32),
}

/// What speeds up one initiative roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Haste {
    #[serde(skip_serializing_if = "is_default")]
    pub bonus: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub fast_draw: bool,
}

impl Haste {
    /// Declarations for one roll add up.
    pub fn and(self, more: Self) -> Self {
        Self {
            bonus: (self.bonus + more.bonus).clamp(-MAX_MODIFIER, MAX_MODIFIER),
            fast_draw: self.fast_draw || more.fast_draw,
        }
    }
}
