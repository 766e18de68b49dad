//! Reloading, and clearing a jam.

use super::{Effort, Impossible};
use crate::{
    campaign::{Campaign, Carried, Character, CharacterId},
    rules::{
        Ammo, AmmoTracking, Settings, Tables,
        rounds::{BY_HAND, MAGAZINES, SPARE_MAGAZINE},
    },
};

impl Character {
    /// The rounds that a reload can draw on. None where there is no end to them.
    pub fn spare_rounds(&self, carried: &Carried, settings: &Settings) -> Option<i32> {
        let weapon = &carried.weapon;
        match settings.ammo {
            _ if carried.is_expendable(settings) => Some(0),
            AmmoTracking::Stock if weapon.takes_rounds() => {
                Some(self.count_of(&weapon.rounds_name()))
            }
            AmmoTracking::Stock | AmmoTracking::Tracked | AmmoTracking::Untracked => None,
        }
    }

    pub fn can_reload(&self, carried: &Carried, settings: &Settings) -> bool {
        self.spare_rounds(carried, settings) != Some(0)
    }

    /// Those left in this fight: the gun's own, and those bought for any gun.
    pub fn spare_magazines(&self, carried: &Carried) -> i32 {
        let borrowed = |gun: &Carried| (gun.reloads - MAGAZINES).max(0);
        let bought = self.count_of(SPARE_MAGAZINE) - self.weapons.iter().map(borrowed).sum::<i32>();
        (MAGAZINES - carried.reloads).max(0) + bought.max(0)
    }
}

impl Campaign {
    /// In a fight this is an action, and a jam has to be waited out. Otherwise it clears one.
    pub fn reload(&mut self, who: CharacterId, slot: usize) -> Result<(), Impossible> {
        let (character, is_fighting) = (&self[who], self.fight_of(who).is_some());
        let carried = &character.weapons[slot];
        let mut loaded = carried.weapon.shots - carried.rounds;
        let spare = character.spare_rounds(carried, &self.settings);
        if let Some(turns) = carried.jam.filter(|_| is_fighting) {
            let weapon = carried.weapon.name.clone();
            return Err(Impossible::Jammed { who, weapon, turns });
        } else if spare == Some(0) && loaded > 0 && carried.jam.is_none() {
            return Err(Impossible::nothing_to_load(who, &carried.weapon));
        }
        if is_fighting {
            self.able(who)?;
            self.spend_action(who, &Effort::default());
        }
        let character = &mut self[who];
        if let Some(spare) = spare {
            loaded = loaded.min(spare);
            if is_fighting && character.spare_magazines(&character.weapons[slot]) == 0 {
                loaded = loaded.min(BY_HAND);
            } else if is_fighting && loaded > 0 {
                character.weapons[slot].reloads += 1;
            }
            character.use_up(&character.weapons[slot].weapon.rounds_name(), loaded);
        }
        let carried = &mut character.weapons[slot];
        (carried.rounds, carried.jam) = (carried.rounds + loaded, None);
        Ok(())
    }

    /// Reloads with another kind of ammunition. Where rounds come from a stock, the old go back.
    pub fn load(
        &mut self,
        (who, slot): (CharacterId, usize),
        ammo: &Ammo,
        tables: &Tables,
    ) -> Result<(), Impossible> {
        let from_stock = self.settings.ammo == AmmoTracking::Stock;
        let character = &mut self[who];
        let carried = &mut character.weapons[slot];
        let old = tables.boxes.for_weapon(&carried.weapon);
        carried.weapon.load(ammo);
        if from_stock && carried.weapon.takes_rounds() && carried.weapon.rounds_name() != old.name {
            let rounds = std::mem::take(&mut carried.rounds);
            character.stock_up(old, rounds).map_err(Impossible::Limit)?;
        }
        self.reload(who, slot)
    }
}
