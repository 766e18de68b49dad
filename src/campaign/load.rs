//! What someone carries, and what that does to them.

use super::{Campaign, Carried, Character, CharacterId};
use crate::rules::{Cause, Settings, Stat, Term, Weight, WeightRule};

/// What carrying too much takes off REF (ours).
const OVERLOADED_REF: i32 = 2;

impl Character {
    /// Of all that they have not stashed.
    pub fn weight(&self) -> Weight {
        let weapons = self.weapons.iter();
        let weapons = weapons.map(|carried| carried.weapon.weight().share(carried.count(), 1));
        let armor = self.wardrobe().filter(|piece| !piece.stashed);
        let gear = self.carried_gear();
        weapons
            .chain(armor.map(|piece| piece.weight()))
            .chain(gear.map(|stack| stack.gear.weight_of(stack.count)))
            .sum()
    }

    /// The kilograms that they carry unhindered.
    pub fn carry(&self, settings: &Settings) -> i32 {
        10 * self.strength(settings)
    }

    /// The most kilograms that they get off the ground. A frame lifts more than muscles do.
    pub fn lift(&self, settings: &Settings) -> i32 {
        let has_frame = !self.extra_strength(settings).is_empty();
        self.strength(settings) * if has_frame { 50 } else { 40 }
    }

    pub fn is_overloaded(&self, settings: &Settings) -> bool {
        settings.weight == WeightRule::Enforced && self.weight() > Weight::kg(self.carry(settings))
    }

    /// What their load does to a stat that stands at `value`. Half of MA rounds up.
    pub fn overload(&self, stat: Stat, value: i32, settings: &Settings) -> Option<Term> {
        let loss = match stat {
            Stat::Ref => OVERLOADED_REF,
            Stat::Ma => value.max(0) / 2,
            _ => return None,
        };
        self.is_overloaded(settings)
            .then(|| Cause::Overloaded.term(-loss))
    }
}

impl Campaign {
    /// After a command, clears away the grenades that it used up and the claims on those whom it
    /// brought round. Fails with anyone whom it has loaded with more than they can lift.
    pub fn settle_belongings(&mut self, before: &Self) -> Result<(), CharacterId> {
        let (now, settings) = (self.clone(), self.settings);
        for (&id, old, new) in before.characters.differences(&now.characters) {
            let Some((old, new)) = old.zip(new) else {
                continue;
            };
            let is_gone = |it: &Carried| it.count() == 0 && it.is_expendable(&settings);
            if new.weapons.iter().any(is_gone) {
                self[id].weapons.retain(|carried| !is_gone(carried));
            }
            if new.lootable && !now.is_fallen(id) {
                self[id].lootable = false;
            }
            let most = || Weight::kg(new.lift(&settings)).max(old.weight());
            if settings.weight == WeightRule::Enforced && new.weight() > most() {
                return Err(id);
            }
        }
        Ok(())
    }
}
