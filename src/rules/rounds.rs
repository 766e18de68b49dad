//! Ammunition as gear: boxes of rounds by calibre and kind (Book), and magazines (ours).

use super::{
    Ammo, Gear, Weapon, WeaponKind, Weight, names,
    street::{Caliber, Eurobucks},
};
use rust_decimal::Decimal;
use serde::Deserialize;
use std::{collections::BTreeMap, num::NonZeroU16};

/// The spare magazines that come with a gun.
pub const MAGAZINES: i32 = 2;
/// The gear that is one more, for any gun.
pub const SPARE_MAGAZINE: &str = "Spare Magazine";
/// The rounds that an action loads without a magazine.
pub const BY_HAND: i32 = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boxes {
    boxes: Vec<AmmoBox>,
    weight: Weight,
    missile: Decimal,
    factors: BTreeMap<String, Decimal>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct AmmoBox {
    calibers: Vec<Caliber>,
    rounds: NonZeroU16,
    price: Eurobucks,
}

impl Boxes {
    pub fn calibers(&self) -> impl Iterator<Item = Caliber> {
        self.boxes.iter().flat_map(|row| &row.calibers).copied()
    }

    pub fn of_caliber(&self, caliber: Caliber, ammo: Option<&Ammo>) -> Gear {
        let distance = |listed: &Caliber| {
            let [a, b] = [caliber, *listed].map(Caliber::hundredths_mm);
            let apart = a.unwrap_or(0).abs_diff(b.unwrap_or(0));
            (a.is_some() != b.is_some(), apart)
        };
        let rows = self.boxes.iter().filter(|row| !row.calibers.is_empty());
        let nearest = rows.min_by_key(|row| row.calibers.iter().map(distance).min());
        self.gear(name(&caliber.to_string(), ammo), nearest, ammo)
    }

    /// The rounds that a weapon is loaded with.
    pub fn for_weapon(&self, weapon: &Weapon) -> Gear {
        let ammo = weapon.ammo.as_ref();
        match (weapon.caliber, weapon.blast) {
            (Some(caliber), None) => self.of_caliber(caliber, ammo),
            (None, None) => self.gear(weapon.rounds_name(), self.boxes.first(), ammo),
            (_, Some(_)) => {
                let missile = AmmoBox {
                    calibers: Vec::new(),
                    rounds: NonZeroU16::MIN,
                    price: times(weapon.cost, self.missile),
                };
                self.gear(weapon.rounds_name(), Some(&missile), ammo)
            }
        }
    }

    fn gear(&self, name: String, row: Option<&AmmoBox>, ammo: Option<&Ammo>) -> Gear {
        let factor = ammo.and_then(|ammo| self.factors.get(&ammo.name));
        let price = row.map(|row| row.price).unwrap_or_default();
        Gear {
            name,
            price: factor.map_or(price, |&factor| times(price, factor)),
            weight: self.weight,
            pack: row.map(|row| row.rounds).filter(|rounds| rounds.get() > 1),
            ..Gear::default()
        }
    }
}

fn times(price: Eurobucks, factor: Decimal) -> Eurobucks {
    Eurobucks::rounded(price.to_decimal().saturating_mul(factor)).unwrap_or(Eurobucks::MAX)
}

/// `9 mm ammo`, or `9 mm ammo (hollow point)`. Long parts are cut to keep it a name.
fn name(size: &str, ammo: Option<&Ammo>) -> String {
    let cut = |part: &str, most| part.chars().take(most).collect::<String>();
    let kind = ammo.filter(|ammo| ammo.is_special());
    let kind = kind.map(|ammo| format!(" ({})", cut(&ammo.name, 20).replace('_', " ").trim()));
    format!("{} ammo{}", cut(size, 32).trim(), kind.unwrap_or_default())
}

/// Whether a word makes a name mean ammunition, as `rounds` does in `9mm rounds`.
pub fn is_ammo_word(word: &str) -> bool {
    const WORDS: [&str; 10] = [
        "ammo",
        "ammunition",
        "rounds",
        "bullets",
        "shells",
        "missile",
        "missiles",
        "munition",
        "muni",
        "patronen",
    ];
    WORDS.contains(&&*names::fold(word))
}

/// The calibre or weapon in the name of some rounds, and their kind.
pub fn split_name(name: &str) -> Option<(&str, Option<&str>)> {
    match name.rsplit_once(" ammo")? {
        (size, "") => Some((size, None)),
        (size, kind) => Some((size, Some(kind.strip_prefix(" (")?.strip_suffix(')')?))),
    }
}

impl Weapon {
    pub fn takes_rounds(&self) -> bool {
        self.shots > 0 && !matches!(self.kind, WeaponKind::Thrown | WeaponKind::Melee)
    }

    /// The name of the gear that reloads it. A launcher's is its own, as is that of a weapon with
    /// no calibre.
    pub fn rounds_name(&self) -> String {
        match self.caliber.filter(|_| self.blast.is_none()) {
            Some(caliber) => name(&caliber.to_string(), self.ammo.as_ref()),
            None => name(&self.name, self.ammo.as_ref()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Tables;

    #[test]
    fn a_box_costs_what_its_calibre_and_kind_do() {
        let tables = Tables::built_in();
        let cases = [
            ("6 mm", "standard", "6 mm ammo", 100, 1500),
            ("9 mm", "standard", "9 mm ammo", 50, 1500),
            ("9 mm", "ap", "9 mm ammo (ap)", 50, 4500),
            ("10 mm", "hp", "10 mm ammo (hollow point)", 50, 2025),
            ("12 mm", "standard", "12 mm ammo", 50, 2000),
            ("5.56", "standard", "5.56 mm ammo", 100, 4000),
            (".45", "standard", "11.43 mm ammo", 50, 1800),
            ("20 gauge", "standard", "20 gauge ammo", 12, 1500),
            ("20 mm", "standard", "20 mm ammo", 1, 2500),
        ];
        for (caliber, kind, name, rounds, hundredths) in cases {
            let ammo = names::exact(kind, &tables.ammo);
            let gear = tables.boxes.of_caliber(caliber.parse().unwrap(), ammo);
            assert_eq!(
                (&*gear.name, gear.pack(), gear.price.hundredths()),
                (name, rounds, hundredths)
            );
        }
    }

    #[test]
    fn a_missile_costs_a_tenth_of_its_launcher() {
        let tables = Tables::built_in();
        let missile = tables.boxes.for_weapon(&tables.weapon_named("Scorpion"));
        assert_eq!(
            (&*missile.name, missile.pack(), missile.price),
            ("Scorpion 16 ammo", 1, Eurobucks::whole(300))
        );
    }
}
