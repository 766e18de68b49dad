//! What is remembered to save typing. Undo leaves all of it alone.

use super::{Range, WeakId, downtime::Rolls};
use crate::rules::{Die, FireMode, melee::Move, omit_defaults::is_default};
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;
use std::collections::BTreeMap;

/// Everyone who has saved something in a campaign or owns a character there has one.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub active: Option<WeakId>,
    /// Dice notation by name.
    #[serde(with = "maps_duplicate_key_is_error")]
    pub saved_rolls: BTreeMap<String, String>,
    /// The last `/roll` or `/check`, as an encoded call.
    pub last_roll: Option<String>,
    pub tally: Tally,
}

/// How often each face has come up, for the usual dice.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(#[serde(with = "maps_duplicate_key_is_error")] BTreeMap<u32, Vec<u32>>);

impl Tally {
    const SIDES: [u32; 6] = [4, 6, 8, 10, 12, 20];

    pub fn count(&mut self, sides: u32, face: u32) {
        if Self::SIDES.contains(&sides) {
            let faces = self
                .0
                .entry(sides)
                .or_insert_with(|| vec![0; sides as usize]);
            if let Some(count) = faces.get_mut(face as usize - 1) {
                *count = count.saturating_add(1);
            }
        }
    }

    pub fn is_sound(&self) -> bool {
        self.dice()
            .all(|(sides, faces)| Self::SIDES.contains(&sides) && faces.len() == sides as usize)
    }

    pub fn count_check(&mut self, die: &Die) {
        die.faces
            .iter()
            .for_each(|&face| self.count(10, face.into()));
    }

    /// Each kind of die that was rolled, with the counts of its faces from 1 up.
    pub fn dice(&self) -> impl Iterator<Item = (u32, &[u32])> {
        self.0
            .iter()
            .map(|(&sides, faces)| (sides, faces.as_slice()))
    }
}

/// What a character last did, as the defaults for their next attack.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastUsed {
    /// The weapons that they have used, the latest first.
    pub weapons: Vec<String>,
    /// The last attack was in close combat.
    pub melee: bool,
    /// Its move, if it took no weapon.
    #[serde(skip_serializing_if = "is_default")]
    pub unarmed: Option<Move>,
    /// For automatic weapons.
    #[serde(skip_serializing_if = "is_default")]
    pub mode: FireMode,
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<WeakId>,
    #[serde(with = "maps_duplicate_key_is_error")]
    pub ranges: BTreeMap<WeakId, Range>,
    /// For recaps: those of commands that left nothing to undo.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: Rolls,
}
