//! Fire modes and how many rounds land (Book).

use super::{Band, Cause, Check, Term, Weapon, WeaponKind, keywords};
use crate::dice::{Formula, Source};

pub const BURST_ROUNDS: i32 = 3;
/// The narrowest zone of suppressive fire, in metres.
pub const MIN_ZONE: i32 = 2;

keywords! {
    #[derive(Default)]
    pub enum FireMode("mode") {
        #[default]
        Single = "single",
        Burst = "burst",
        Auto = "auto",
    }
}

impl FireMode {
    /// The mode's modifier, with this many rounds going at the target.
    pub fn term(self, band: Band, rounds: i32) -> Term {
        match self {
            Self::Burst if band <= Band::Medium => Cause::Burst.term(3),
            Self::Single | Self::Burst => Cause::Burst.term(0),
            Self::Auto if band <= Band::Close => Cause::FullAuto.term(rounds / 10),
            Self::Auto => Cause::FullAuto.term(-(rounds / 10)),
        }
    }

    pub fn hits(self, check: &Check, difficulty: i32, rounds: i32, dice: &mut dyn Source) -> i32 {
        match self {
            _ if !check.meets(difficulty) => 0,
            Self::Single => 1,
            Self::Burst => dice.d(3).min(rounds),
            Self::Auto => (check.total() - difficulty).min(rounds).max(1),
        }
    }
}

/// The dice that a weapon rolls at a band: shot spreads, so a shotgun's 4d6 falls to 3d6 and 2d6.
pub fn damage_at(weapon: &Weapon, band: Band) -> Formula {
    match (weapon.kind, band) {
        (_, Band::PointBlank) => Formula::fixed(weapon.damage.max()),
        (WeaponKind::Shotgun, Band::Medium) => weapon.damage.scale_dice(3, 4),
        (WeaponKind::Shotgun, Band::Long | Band::Extreme) => weapon.damage.scale_dice(1, 2),
        _ => weapon.damage.clone(),
    }
}

/// What someone in a zone of suppressive fire must roll.
pub fn save_number(rounds: i32, width: i32) -> i32 {
    rounds / width.max(MIN_ZONE)
}

#[cfg(test)]
mod tests {
    use super::{Band::*, *};
    use crate::{
        dice::Scripted,
        rules::{Die, Keyword, Settings, Tables},
    };

    #[test]
    fn bands_end_where_the_table_says() {
        let bands = [1, 2, 12, 13, 25, 26, 50, 51, 100].map(|metres| Band::at(metres, 50).unwrap());
        assert_eq!(
            bands,
            [
                PointBlank, Close, Close, Medium, Medium, Long, Long, Extreme, Extreme
            ]
        );
        assert_eq!(Band::at(101, 50), None);
        assert_eq!([PointBlank, Extreme].map(Band::difficulty), [10, 30]);
    }

    #[test]
    fn mode_modifiers() {
        let by_band = |mode: FireMode| -> Vec<_> {
            Band::ALL
                .iter()
                .map(|&band| mode.term(band, 30).value)
                .collect()
        };
        assert_eq!(by_band(FireMode::Auto), [3, 3, -3, -3, -3]);
        assert_eq!(by_band(FireMode::Burst), [3, 3, 3, 0, 0]);
    }

    #[test]
    fn full_auto_lands_a_round_for_each_point_over() {
        let hits = |die| {
            let check = Check {
                terms: vec![Cause::Base.term(10)],
                die: Die::typed(die, &Settings::default()),
            };
            FireMode::Auto.hits(&check, 15, 6, &mut Scripted::new([]))
        };
        assert_eq!([4, 5, 6, 9, 19].map(hits), [0, 1, 1, 4, 6]);
    }

    #[test]
    fn shotguns_weaken_with_range() {
        let shotgun = Tables::built_in().weapon_named("Stakeout");
        let damage =
            [PointBlank, Close, Medium, Long].map(|band| damage_at(&shotgun, band).to_string());
        assert_eq!(damage, ["24", "4d6", "3d6", "2d6"]);
    }

    #[test]
    fn a_zone_is_at_least_two_metres_wide() {
        assert_eq!([1, 2, 4].map(|width| save_number(30, width)), [15, 15, 7]);
    }
}
