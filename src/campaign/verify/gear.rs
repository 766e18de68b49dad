//! The bounds of weapons, armor and other gear.

use super::{Flaw, Inspect};
use crate::{
    campaign::{Carried, Item},
    rules::{
        Armor, Gear, Weapon,
        armor::{MAX_EV, MAX_SP},
        damage::MAX_DAMAGE,
        gear::MAX_COUNT,
        modifier::MAX_MODIFIER,
        names::{self, Named},
        street::Eurobucks,
        weapon::{MAX_ACCURACY, MAX_RANGE, MAX_ROUNDS},
    },
};
use itertools::Itertools;

pub(super) fn verify_weapon(weapon: &Weapon) -> Result<(), Flaw> {
    let it = Inspect::named(weapon)?;
    weapon.ammo.as_ref().map(Inspect::named).transpose()?;
    it.names("skill", weapon.skill.as_deref())?;
    let odd = weapon.odd_damage.as_deref().unwrap_or_default();
    it.that("odd_damage", odd.len() <= 8 * names::MAX_LENGTH)?;
    it.names("hazard", weapon.hazard.as_deref())?;
    it.within("accuracy", -MAX_ACCURACY..=MAX_ACCURACY, [weapon.accuracy])?;
    it.within("damage", 0..=MAX_DAMAGE, [weapon.damage.max()])?;
    it.that("rof", weapon.rof > 0 || !weapon.automatic)?;
    it.within("shots", 0..=MAX_ROUNDS, [weapon.shots])?;
    it.within("rof", 0..=MAX_ROUNDS, [weapon.rof])?;
    it.within("range", 0..=MAX_RANGE, [weapon.range])?;
    it.within("blast", 1..=MAX_RANGE, weapon.blast)?;
    it.within("min_body", 0..=MAX_MODIFIER, weapon.min_body)?;
    it.that("cost", weapon.cost >= Eurobucks::ZERO)
}

pub(super) fn verify_armor(armor: &Armor) -> Result<(), Flaw> {
    let it = Inspect::named(armor)?;
    it.within("sp", 0..=MAX_SP, armor.sp.into_values())?;
    it.within("wear", 0..=MAX_SP, armor.wear.into_values())?;
    it.within("ev", 0..=MAX_EV, [armor.ev])?;
    it.that("cost", armor.cost >= Eurobucks::ZERO)
}

pub(super) fn verify_gear(gear: &Gear) -> Result<(), Flaw> {
    let it = Inspect::named(gear)?;
    gear.on_use
        .as_deref()
        .map(|row| it.usable(row))
        .transpose()?;
    it.that("ignores", gear.ignores.iter().all_unique())?;
    if let Some(charge) = &gear.charge {
        it.within(
            "charge",
            1..=MAX_RANGE,
            [charge.radius, charge.damage.max()],
        )?;
    }
    gear.vehicle
        .iter()
        .try_for_each(|vehicle| it.vehicle(vehicle))?;
    gear.deck.iter().try_for_each(|&deck| it.deck(deck))?;
    gear.program
        .iter()
        .try_for_each(|program| it.program(program))?;
    it.within("mu", 0..=MAX_MODIFIER, [gear.mu])?;
    it.that("price", gear.price >= Eurobucks::ZERO)
}

impl Item {
    pub fn verify(&self) -> Result<(), Flaw> {
        match self {
            Self::Weapon(weapon) => verify_weapon(weapon),
            Self::Armor(armor) => verify_armor(armor),
            Self::Ammo(ammo) => Inspect::named(ammo).map(drop),
            Self::Gear(gear) => verify_gear(gear),
            Self::Implant(implant) => Inspect::named(implant)?.implant(implant),
            Self::Hazard(hazard) => Inspect::named(hazard)?.condition(hazard),
        }
    }
}

impl Carried {
    pub fn verify(&self) -> Result<(), Flaw> {
        verify_weapon(&self.weapon)?;
        let it = Inspect(self.name());
        it.within("rounds", 0..=self.weapon.shots, [self.rounds])?;
        it.within("reloads", 0..=MAX_COUNT, [self.reloads])?;
        it.within("jam", 0..=MAX_MODIFIER, self.jam)
    }
}
