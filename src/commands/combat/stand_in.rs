//! Bare numbers as characters, so that the calculators run the very rules that real fights do.
//! They are gone again before anything is saved.

use crate::{
    campaign::{Carried, Character, CharacterId},
    commands::prelude::*,
    rules::{Armor, Coverage, Weapon},
};
use std::ops::RangeInclusive;

pub const SP: RangeInclusive<i32> = 0..=crate::rules::armor::MAX_SP;
/// Printed sheets give BTM as a negative number, so either sign is taken.
pub const BTM: RangeInclusive<i32> = -20..=20;

impl Context<'_> {
    fn stand_in(&mut self, id: CharacterId, name: &Text) -> &mut Character {
        let character = Character::new(name.plain(self.language()), Some(self.caller.user.clone()));
        self.campaign.characters.insert(id, character);
        &mut self.campaign[id]
    }

    /// Someone in soft armor of this SP everywhere.
    pub fn stand_in_target(
        &mut self,
        sp: Option<i32>,
        btm: Option<i32>,
    ) -> Result<CharacterId, Refusal> {
        let target = self.stand_in(CharacterId::STAND_IN_TARGET, &t!("stand-in-target"));
        target.btm = Some(btm.unwrap_or(0).abs());
        target
            .body
            .armor
            .put_on(Armor::soft("", sp.unwrap_or(0), Coverage::ALL))?;
        Ok(CharacterId::STAND_IN_TARGET)
    }

    pub fn stand_in_attacker(&mut self, weapon: Weapon) -> CharacterId {
        let attacker = self.stand_in(CharacterId::STAND_IN_ATTACKER, &t!("stand-in-attacker"));
        attacker.weapons.push(Carried::new(weapon));
        CharacterId::STAND_IN_ATTACKER
    }
}
