//! What things weigh (Book, in classes). Weapons and armor go by what they are, so that a group's
//! own need no figure.

use super::{Armor, Coverage, Location, Weapon, WeaponKind, names};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use serde::{Deserialize, Serialize, Serializer};
use std::str::FromStr;

/// Exact to the gram, and written in kilograms.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Weight(i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a weight is a number of kilograms from 0 to {}", Weight::MAX_KG)]
pub struct BadWeight;

impl Weight {
    /// Of one thing.
    pub const MAX_KG: i32 = 10_000;
    pub const ZERO: Self = Self(0);

    pub const fn grams(grams: i32) -> Self {
        Self(grams as i64)
    }

    pub const fn kg(kg: i32) -> Self {
        Self(1000 * kg as i64)
    }

    /// What `count` weigh, if this is the weight of `pack`.
    pub fn share(self, count: i32, pack: i32) -> Self {
        Self(self.0 * i64::from(count) / i64::from(pack))
    }

    pub fn in_kg(self) -> Decimal {
        Decimal::new(self.0, 3).normalize()
    }
}

impl std::iter::Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        Self(parts.map(|part| part.0).sum())
    }
}

impl TryFrom<f64> for Weight {
    type Error = BadWeight;

    fn try_from(kg: f64) -> Result<Self, BadWeight> {
        let in_range = (0.0..=Self::MAX_KG.into()).contains(&kg);
        let grams = (kg * 1000.0).round().to_i64().filter(|_| in_range);
        grams.map(Self).ok_or(BadWeight)
    }
}

impl FromStr for Weight {
    type Err = BadWeight;

    /// Reads `2`, `0.5 kg`, `1,5kg` and `250 g`.
    fn from_str(text: &str) -> Result<Self, BadWeight> {
        let text = text.trim().to_lowercase().replace(',', ".");
        let number = text.trim_end_matches(char::is_alphabetic);
        let to_a_kg = match &text[number.len()..] {
            "" | "kg" | "kilo" | "kilos" => 1.0,
            "g" | "gram" | "grams" | "gramm" => 1000.0,
            _ => return Err(BadWeight),
        };
        let number: f64 = number.trim().parse().map_err(|_| BadWeight)?;
        Self::try_from(number / to_a_kg)
    }
}

impl Serialize for Weight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 1000 {
            0 => serializer.serialize_i64(self.0 / 1000),
            _ => serializer.serialize_f64(self.0 as f64 / 1000.0),
        }
    }
}

impl Weapon {
    /// Of one, with its load.
    pub fn weight(&self) -> Weight {
        let bore = self.caliber.and_then(|caliber| caliber.hundredths_mm());
        Weight::grams(match (self.kind, bore) {
            _ if self.is_implant() => 0,
            (WeaponKind::Pistol, Some(..=600)) | (WeaponKind::Thrown, _) => 500,
            (WeaponKind::Pistol, Some(1101..)) => 3000,
            (WeaponKind::Rifle, Some(762..)) => 4000,
            (WeaponKind::Smg | WeaponKind::Rifle | WeaponKind::Shotgun, _) => 3000,
            (WeaponKind::Heavy, _) => 10_000,
            (WeaponKind::Melee, _) if names::fold(&self.name).contains("knife") => 500,
            (WeaponKind::Pistol | WeaponKind::Bow | WeaponKind::Melee, _) => 1000,
        })
    }
}

impl Armor {
    pub fn weight(&self) -> Weight {
        let covers_only = |location| self.coverage() == Coverage::from_iter([location]);
        let is_garment = self.rating() <= 4;
        Weight::grams(match self.hard {
            _ if self.implant.is_some() => 0,
            _ if is_garment || covers_only(Location::Head) => 500,
            false if covers_only(Location::Torso) => 1000,
            true if self.coverage() == Coverage::ALL => 10_000,
            _ => 3000,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Tables;

    #[test]
    fn weapons_and_armor_fall_into_the_books_classes() {
        let tables = Tables::built_in();
        let classes: [(_, &[_], &[_]); 6] = [
            (0, &["Rippers"], &["Skinweave"]),
            (
                500,
                &["Knife", "X-22", "Frag"],
                &["Steel Helmet", "Heavy Leather"],
            ),
            (1000, &["Avenger", "Type 35", "Axe"], &["Kevlar"]),
            (
                3000,
                &["Armalite", "Uzi", "Ronin", "Stakeout"],
                &["Light Armor Jacket", "Flak Vest", "Flak Pants"],
            ),
            (4000, &["FN-RAL"], &[]),
            (10_000, &["Barrett", "Scorpion"], &["MetalGear"]),
        ];
        for (grams, weapons, armor) in classes {
            let class = Weight::grams(grams);
            for name in weapons {
                assert_eq!(tables.weapon_named(name).weight(), class, "{name}");
            }
            for name in armor {
                assert_eq!(tables.armor_named(name).weight(), class, "{name}");
            }
        }
    }

    #[test]
    fn weights_are_read_as_people_type_them() {
        for text in ["0.5", ".5", "0,5 kg", " 500g", "0.50KG"] {
            assert_eq!(text.parse(), Ok(Weight::grams(500)), "{text}");
        }
        for text in ["-1", "10001", "heavy", "2 lb", "NaN", "inf", ""] {
            assert_eq!(text.parse::<Weight>(), Err(BadWeight), "{text}");
        }
    }
}
