//! Minimum BODY (Derek Quintanar, Blackhand's Street Weapons).

use super::{FireMode, Grip, RecoilRule, Weapon, WeaponKind, weapon::Mechanism};
use rust_decimal::{Decimal, RoundingStrategy, prelude::ToPrimitive};

pub const CYBERARM_BODY: i32 = 12;
pub const EXOSKELETON_BODY: i32 = 18;
/// A minimum up to this troubles nobody, unless the rule is played strictly.
pub const ALLOWANCE: i32 = 9;
/// To hit, for each point of BODY short.
pub const PENALTY: i32 = -2;

/// The factors of a minimum BODY, which is rounded only at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Factors {
    /// The maximum damage, or a launcher's bore, with what it is divided by.
    pub base: (Decimal, Decimal),
    pub grip: Decimal,
    pub rate: Decimal,
    pub special: Decimal,
}

impl Factors {
    pub fn of(weapon: &Weapon, grip: Grip, mode: FireMode) -> Self {
        let hundredths = |n: u32| Decimal::new(n.into(), 2).normalize();
        let launcher = matches!(
            weapon.mechanism,
            Some(Mechanism::GrenadeLauncher | Mechanism::HighPressure)
        );
        let bore = weapon.caliber.and_then(|caliber| caliber.hundredths_mm());
        let most = Decimal::from(weapon.damage.max().max(0));
        Self {
            base: match bore.filter(|_| launcher) {
                Some(bore) => (hundredths(bore) * hundredths(30), Decimal::ONE),
                None if weapon.kind == WeaponKind::Shotgun => (most, 4.into()),
                None if weapon.damage.sides() == Some(10) => (most, 5.into()),
                None => (most, 6.into()),
            },
            grip: hundredths(match grip {
                Grip::OneHand => 200,
                Grip::TwoHands => 100,
                Grip::Stock => 50,
            }),
            rate: hundredths(match (mode, weapon.rof) {
                (FireMode::Single, _) => 100,
                (FireMode::Burst, _) | (_, ..=16) => 175,
                (_, ..=30) => 200,
                (_, ..=60) => 250,
                (_, ..=120) => 300,
                (_, 121..) => 350,
            }),
            special: hundredths(match weapon.mechanism {
                Some(Mechanism::HighPressure) => 150,
                Some(Mechanism::Gauss) => 180,
                Some(Mechanism::GrenadeLauncher) | None => 100,
            }),
        }
    }

    /// Dividing comes last, so that an exact half stays one.
    pub fn product(&self) -> Decimal {
        self.base.0 * self.grip * self.rate * self.special / self.base.1
    }
}

pub fn min_body(weapon: &Weapon, grip: Grip, mode: FireMode) -> i32 {
    weapon.min_body.unwrap_or_else(|| {
        let exact = Factors::of(weapon, grip, mode).product();
        let rounded = exact.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero);
        rounded.to_i32().unwrap_or(i32::MAX)
    })
}

/// How many points of BODY a shooter lacks, as far as it matters under this rule.
pub fn shortfall(min_body: i32, body: i32, rule: RecoilRule) -> i32 {
    match rule {
        RecoilRule::Off => 0,
        RecoilRule::On if min_body <= ALLOWANCE => 0,
        RecoilRule::On | RecoilRule::Strict => (min_body - body).max(0),
    }
}

/// The most rounds that a shooter who is too light gets off.
pub fn rounds_allowed(rof: i32) -> i32 {
    (rof / 2).max(1)
}

#[cfg(test)]
mod tests {
    use super::{FireMode::*, Grip::*, WeaponKind::*, *};

    fn gun(kind: WeaponKind, damage: &str, rof: i32) -> Weapon {
        Weapon {
            rof,
            ..Weapon::new("", kind, damage.parse().unwrap())
        }
    }

    #[test]
    fn the_authors_examples() {
        assert_eq!(min_body(&gun(Pistol, "6d6", 1), OneHand, Single), 12);
        assert_eq!(min_body(&gun(Pistol, "7d6+3", 1), OneHand, Single), 15);
        assert_eq!(min_body(&gun(Shotgun, "4d6", 2), OneHand, Single), 12);
        assert_eq!(min_body(&gun(Rifle, "5d6", 25), TwoHands, Auto), 10);
        assert_eq!(min_body(&gun(Heavy, "4d10", 1), Stock, Single), 4);
        assert_eq!(min_body(&gun(Shotgun, "8d6", 4), Stock, Auto), 11);
    }

    #[test]
    fn every_boundary_of_the_rate_table() {
        let by_rof = [16, 17, 30, 31, 60, 61, 120, 121]
            .map(|rof| min_body(&gun(Rifle, "4d6", rof), TwoHands, Auto));
        assert_eq!(by_rof, [7, 8, 8, 10, 10, 12, 12, 14]);
        assert_eq!(min_body(&gun(Rifle, "4d6", 121), TwoHands, Burst), 7);
    }

    #[test]
    fn launchers_go_by_their_bore() {
        let mut launcher = gun(Heavy, "7d6", 1);
        launcher.caliber = Some("40 mm".parse().unwrap());
        launcher.mechanism = Some(Mechanism::HighPressure);
        assert_eq!(min_body(&launcher, Stock, Single), 9);
    }

    #[test]
    fn only_the_strict_rule_minds_a_small_minimum() {
        assert_eq!(
            [RecoilRule::On, RecoilRule::Strict].map(|rule| shortfall(9, 5, rule)),
            [0, 4]
        );
        assert_eq!(
            [RecoilRule::Off, RecoilRule::On].map(|rule| shortfall(12, 8, rule)),
            [0, 4]
        );
    }
}
