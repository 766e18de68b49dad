//! What the dice of a fast NPC mean (Book).

use super::skill::Role;
use crate::dice::Source;
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    up_to: i32,
    pub armor: Vec<String>,
    pub weapons: Vec<String>,
}

/// `config/fast_npcs.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FastTable {
    kit: Vec<Kit>,
    /// By role.
    kit_bonus: BTreeMap<String, i32>,
    pub cyberware: Vec<Vec<String>>,
    pub cyberware_rolls: usize,
    /// More rolls, by role.
    pub cyberware_bonus: BTreeMap<String, usize>,
}

impl FastTable {
    pub fn kit(&self, role: &Role, dice: &mut dyn Source) -> Option<&Kit> {
        let total = dice.d(10) + self.kit_bonus.get(&role.name).unwrap_or(&0);
        self.kit.iter().find_or_last(|kit| total <= kit.up_to)
    }
}
