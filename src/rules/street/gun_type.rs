//! Which licence type a gun needs (Realityhack).

use std::fmt;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::Caliber;
use crate::{
    dice::Formula,
    rules::{Weapon, WeaponKind, keywords},
};

/// Which guns a licence is for, from 1 to 6. A type covers the lower ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct GunType(u8);

impl GunType {
    pub const LOWEST: Self = Self(1);
    pub const HIGHEST: Self = Self(6);

    pub fn below(self) -> Option<Self> {
        Self::try_from(self.0 - 1).ok()
    }

    pub fn above(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }
}

impl TryFrom<u8> for GunType {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (Self::LOWEST.0..=Self::HIGHEST.0)
            .contains(&number)
            .then_some(Self(number))
            .ok_or("a gun's type is 1 to 6")
    }
}

impl From<GunType> for u8 {
    fn from(gun_type: GunType) -> Self {
        gun_type.0
    }
}

impl fmt::Display for GunType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What the type table asks about a weapon.
#[derive(Clone, Copy, Debug)]
pub struct Gun<'a> {
    pub kind: WeaponKind,
    pub caliber: Option<Caliber>,
    pub damage: Option<&'a Formula>,
    pub automatic: bool,
    pub clip: bool,
    pub mounted: bool,
}

impl<'a> From<&'a Weapon> for Gun<'a> {
    fn from(weapon: &'a Weapon) -> Self {
        Self {
            kind: match weapon.kind {
                WeaponKind::Thrown if weapon.is_regulated() => WeaponKind::Heavy,
                kind => kind,
            },
            caliber: weapon.caliber,
            damage: Some(&weapon.damage),
            automatic: weapon.automatic,
            clip: weapon.clip,
            mounted: weapon.mounted,
        }
    }
}

keywords! {
    /// A row of the type table.
    #[derive(Enum)]
    pub enum Row("gun-row") {
        Pistol = "pistol",
        SingleShotRifle = "single_shot_rifle",
        MagazineRifle = "magazine_rifle",
        Shotgun = "shotgun",
        ClipShotgun = "clip_shotgun",
        AutomaticPistol = "automatic_pistol",
        AutomaticRifle = "automatic_rifle",
        AutomaticShotgun = "automatic_shotgun",
        Heavy = "heavy",
    }
}

impl Gun<'_> {
    /// Ours: a semi-automatic SMG is classed as a pistol, and a rifle with no clip is single-shot.
    pub fn row(&self) -> Option<Row> {
        use WeaponKind::{Heavy, Pistol, Rifle, Shotgun, Smg};
        Some(match (self.kind, self.automatic, self.clip) {
            (Pistol | Smg, false, _) => Row::Pistol,
            (Pistol, true, _) => Row::AutomaticPistol,
            (Smg | Rifle, true, _) => Row::AutomaticRifle,
            (Rifle, false, false) => Row::SingleShotRifle,
            (Rifle, false, true) => Row::MagazineRifle,
            (Shotgun, false, false) => Row::Shotgun,
            (Shotgun, false, true) => Row::ClipShotgun,
            (Shotgun, true, _) => Row::AutomaticShotgun,
            (Heavy, ..) => Row::Heavy,
            _ => return None,
        })
    }
}

/// A cell of the type table: the largest gun of its row that has this type.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(rename = "type")]
    pub gun_type: GunType,
    pub caliber: Option<Caliber>,
    pub damage: Option<Formula>,
}

impl Step {
    fn admits(&self, gun: &Gun) -> Result<bool, Lacking> {
        let mild = match (&self.damage, gun.damage) {
            (Some(limit), Some(damage)) => damage.twice_mean() <= limit.twice_mean(),
            // Where there is a calibre to go by, a description need not state the damage.
            (Some(_), None) if self.caliber.is_none() => return Err(Lacking::Damage),
            _ => true,
        };
        match self.caliber {
            Some(limit) if mild => Ok(gun.caliber.ok_or(Lacking::Caliber)?.fits(limit)),
            _ => Ok(mild),
        }
    }
}

/// The figure without which a gun's type cannot be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lacking {
    Caliber,
    Damage,
}

/// A weapon's type, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Classification<'a> {
    /// Ours: melee weapons and bows need no licence.
    Exempt,
    /// Ours: there is no licence for a vehicular or mounted weapon.
    Unlicensable,
    Typed {
        gun_type: GunType,
        row: Row,
        /// The last step that the gun is too large for.
        over: Option<&'a Step>,
        within: Option<&'a Step>,
    },
}

impl Classification<'_> {
    pub fn gun_type(self) -> Option<GunType> {
        match self {
            Self::Typed { gun_type, .. } => Some(gun_type),
            Self::Exempt | Self::Unlicensable => None,
        }
    }
}

/// The type table.
#[derive(Debug, Deserialize)]
pub struct GunTypes(EnumMap<Row, Steps>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Steps {
    #[serde(default)]
    steps: Vec<Step>,
    beyond: GunType,
}

impl GunTypes {
    /// The lowest type that fits.
    pub fn classify(&self, gun: &Gun) -> Result<Classification<'_>, Lacking> {
        let Some(row) = gun.row() else {
            return Ok(Classification::Exempt);
        };
        if gun.mounted {
            return Ok(Classification::Unlicensable);
        }
        let (mut over, mut within) = (None, None);
        for step in &self.0[row].steps {
            if step.admits(gun)? {
                within = Some(step);
                break;
            }
            over = Some(step);
        }
        Ok(Classification::Typed {
            gun_type: within.map_or(self.0[row].beyond, |step| step.gun_type),
            row,
            over,
            within,
        })
    }
}

#[cfg(test)]
mod tests {
    use WeaponKind::{Heavy, Melee, Pistol, Rifle, Shotgun, Smg};

    use super::*;
    use crate::rules::street::Tables;

    /// `traits` holds any of `auto`, `clip` and `mounted`; `size` a calibre, damage, or both.
    fn classify(kind: WeaponKind, traits: &str, size: &str) -> Result<Option<u8>, Lacking> {
        let (damage, caliber): (Vec<_>, Vec<_>) = size.split(", ").partition(|s| s.contains('d'));
        let damage = damage.first().map(|text| text.parse().unwrap());
        let gun = Gun {
            kind,
            caliber: caliber.first().and_then(|text| text.parse().ok()),
            damage: damage.as_ref(),
            automatic: traits.contains("auto"),
            clip: traits.contains("clip"),
            mounted: traits.contains("mounted"),
        };
        Ok(Tables::embedded()
            .gun_types
            .classify(&gun)?
            .gun_type()
            .map(u8::from))
    }

    #[track_caller]
    fn check(kind: WeaponKind, traits: &str, cases: &[(&str, u8)]) {
        for &(size, expected) in cases {
            assert_eq!(classify(kind, traits, size), Ok(Some(expected)), "{size}");
        }
    }

    #[test]
    fn pistols_and_semi_automatic_smgs_go_by_calibre() {
        for kind in [Pistol, Smg] {
            check(
                kind,
                "clip",
                &[("5 mm", 1), ("9 mm", 1), ("9.01 mm", 2), ("11 mm", 2)],
            );
            check(
                kind,
                "clip",
                &[("11.01 mm", 3), ("14 mm", 3), ("14.01 mm", 5)],
            );
            check(
                kind,
                "",
                &[(".22", 1), (".357", 2), (".45 ACP", 3), ("9 mm, 9d6", 1)],
            );
        }
    }

    #[test]
    fn single_shot_rifles_go_by_mean_damage() {
        check(
            Rifle,
            "",
            &[("1d6", 1), ("4d6", 1), ("3d6+4", 2), ("5d6+1", 2)],
        );
        check(Rifle, "", &[("4d6+5", 3), ("7d6", 3), ("6d6+4", 5)]);
        // 2d10+3 can roll 23 and 3d10 can roll 30; their means are 14 and 16.5.
        check(Rifle, "", &[("2d10+3", 1), ("3d10", 2), ("4d10+2", 3)]);
    }

    #[test]
    fn a_magazine_rifle_is_never_type_1() {
        check(
            Rifle,
            "clip",
            &[
                ("1d6", 2),
                ("5d6+1", 2),
                ("4d6+5", 3),
                ("7d6", 3),
                ("6d6+4", 5),
            ],
        );
    }

    #[test]
    fn shotguns_go_by_gauge() {
        check(
            Shotgun,
            "",
            &[
                (".410", 1),
                ("28ga", 1),
                ("20ga", 1),
                ("19ga", 2),
                ("12ga", 2),
            ],
        );
        check(Shotgun, "", &[("11ga", 3), ("10ga", 3), ("9ga", 5)]);
        check(
            Shotgun,
            "clip",
            &[("20ga", 3), ("12ga", 3), ("11ga", 5), ("10ga", 5)],
        );
    }

    #[test]
    fn automatic_weapons_are_type_4_or_5() {
        check(Pistol, "auto", &[("5 mm", 4), ("15 mm", 4), ("", 4)]);
        for kind in [Smg, Rifle] {
            check(
                kind,
                "auto",
                &[("5 mm, 1d6", 4), ("5.56 mm, 7d6", 4), (".223", 4)],
            );
            check(
                kind,
                "auto",
                &[("5.57 mm, 7d6", 5), ("5.56 mm, 6d6+4", 5), ("9 mm, 2d6", 5)],
            );
        }
        for traits in ["auto", "auto clip"] {
            check(Shotgun, traits, &[("20ga", 4), ("12ga", 4), ("11ga", 5)]);
        }
    }

    #[test]
    fn heavy_weapons_are_type_6_unless_mounted() {
        check(Heavy, "", &[("20 mm, 4d10", 6), ("", 6)]);
        assert_eq!(classify(Heavy, "mounted", "20 mm"), Ok(None));
        assert_eq!(classify(Melee, "", "2d6"), Ok(None));
    }

    #[test]
    fn asks_only_for_the_figure_that_decides() {
        assert_eq!(classify(Pistol, "", "2d6"), Err(Lacking::Caliber));
        assert_eq!(classify(Rifle, "", "7.62"), Err(Lacking::Damage));
        assert_eq!(classify(Rifle, "auto", "5d6"), Err(Lacking::Caliber));
        assert_eq!(classify(Rifle, "auto", "8d6"), Ok(Some(5)));
    }
}
