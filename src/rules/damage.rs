//! One hit against armor and BTM: by the book, or as kill and bruise (Realityhack).

use super::{
    BtmRule, DamageModel, Factor, HeadDouble, Location, Penetration, Settings, StoppingPower,
    keywords, omit_defaults::is_default,
};
use serde::{Deserialize, Serialize};

/// More than this in one hit destroys a limb, or kills on the head.
pub const MAIMING: i32 = 8;
/// The most damage that one hit may be given, and that a track records.
pub const MAX_DAMAGE: i32 = 10_000;

keywords! {
    #[derive(Default)]
    pub enum DamageKind("damage-kind") {
        #[default]
        Kill = "kill",
        Bruise = "bruise",
        Stun = "stun",
    }
}

/// An amount of damage. Bruise is counted in cells, four to a point.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Harm {
    pub kill: i32,
    pub bruise: i32,
}

impl Harm {
    pub const NONE: Self = Self::new(0, 0);

    pub const fn new(kill: i32, bruise: i32) -> Self {
        Self { kill, bruise }
    }

    /// What damage of this kind marks when nothing is in its way.
    pub fn of(amount: i32, kind: DamageKind, model: DamageModel) -> Self {
        match (model, kind) {
            (DamageModel::Book, DamageKind::Stun) => Self::NONE,
            (DamageModel::Book, _) | (_, DamageKind::Kill) => Self::new(amount, 0),
            (DamageModel::KillBruise, _) => Self::new(0, amount),
        }
    }

    pub fn points(self) -> i32 {
        self.kill + self.bruise / 4
    }

    pub fn is_none(self) -> bool {
        self == Self::NONE
    }

    fn doubled(self) -> Self {
        Self::new(2 * self.kill, 2 * self.bruise)
    }

    /// Turns up to `limit` kill into bruise; what is left of `protection` cancels bruise.
    fn blunted(self, protection: i32, limit: i32) -> Self {
        let turned = protection.min(limit);
        let bruise = self.bruise + turned - (protection - turned);
        Self::new(self.kill - turned, bruise.max(0))
    }
}

impl std::ops::Add for Harm {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(
            self.kill.saturating_add(other.kill),
            self.bruise.saturating_add(other.bruise),
        )
    }
}

/// Neither kind falls below 0.
impl std::ops::Sub for Harm {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(
            (self.kill - other.kill).max(0),
            (self.bruise - other.bruise).max(0),
        )
    }
}

impl std::iter::Sum for Harm {
    fn sum<I: Iterator<Item = Self>>(harms: I) -> Self {
        harms.fold(Self::NONE, std::ops::Add::add)
    }
}

/// A hit on its way in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blow {
    pub damage: i32,
    pub kind: DamageKind,
    pub penetration: Penetration,
    pub location: Location,
    /// A blast takes no limb off.
    pub blast: bool,
}

/// The working of one hit, a field for each step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Steps {
    pub past_armor: Harm,
    pub with_ammo: Harm,
    /// With a head hit doubled, where that comes first.
    pub before_btm: Harm,
    pub past_btm: Harm,
    pub marked: Harm,
    /// The SP that the armor loses.
    pub wear: i32,
    /// Something got through that calls for a stun save, though it may mark nothing.
    pub shock: bool,
}

/// Resolves a blow against the SP that it meets, with the ammunition's factor on that SP applied.
pub fn resolve(blow: &Blow, sp: StoppingPower, btm: i32, settings: &Settings) -> Steps {
    let through = (blow.damage - sp.0).max(0);
    let (past_armor, wear) = match (settings.damage, blow.kind) {
        (DamageModel::KillBruise, DamageKind::Kill) => {
            let harm = Harm::new(blow.damage, 0).blunted(sp.0, blow.damage);
            (harm, if harm.kill > 0 { 2 } else { 1 })
        }
        (model, kind) => (Harm::of(through, kind, model), 1),
    };
    if past_armor.is_none() {
        return Steps {
            shock: through > 0,
            ..Steps::default()
        };
    }
    let double = |harm: Harm, when| match blow.location {
        Location::Head if settings.head_double == when => harm.doubled(),
        _ => harm,
    };
    let with_ammo = with_factor(past_armor, blow.penetration.through);
    let before_btm = double(with_ammo, HeadDouble::BeforeBtm);
    let past_btm = less_btm(before_btm, btm, settings);
    Steps {
        past_armor,
        with_ammo,
        before_btm,
        past_btm,
        marked: double(past_btm, HeadDouble::AfterBtm),
        wear,
        shock: true,
    }
}

fn with_factor(harm: Harm, factor: Factor) -> Harm {
    match harm.kill {
        0 => harm,
        kill => Harm::new(factor.of(kill).max(1), harm.bruise),
    }
}

/// BTM never takes a hit below 1.
fn less_btm(harm: Harm, btm: i32, settings: &Settings) -> Harm {
    match (settings.damage, settings.btm) {
        (DamageModel::Book, _) => Harm::new((harm.kill - btm).max(1), 0),
        _ if harm.kill == 0 => Harm::new(0, (harm.bruise - btm).max(1)),
        (_, BtmRule::All) => harm.blunted(btm, harm.kill - 1),
        (_, BtmRule::BruiseOnly) => harm.blunted(btm, 0),
    }
}

impl Blow {
    /// Plain kill damage.
    pub fn bullet(damage: i32, location: Location) -> Self {
        Self {
            damage,
            kind: DamageKind::Kill,
            penetration: Penetration::default(),
            location,
            blast: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{DamageKind::*, Location::*, *};
    use crate::rules::testing::realityhack;

    fn hit(damage: i32, kind: DamageKind, at: Location, sp: i32, btm: i32, s: Settings) -> Steps {
        resolve(
            &Blow {
                kind,
                ..Blow::bullet(damage, at)
            },
            StoppingPower(sp),
            btm,
            &s,
        )
    }

    #[test]
    fn by_the_book_one_point_always_remains() {
        let book = Settings::default();
        assert_eq!(hit(15, Kill, Torso, 14, 3, book).marked, Harm::new(1, 0));
        assert_eq!(hit(14, Kill, Torso, 14, 3, book), Steps::default());
        assert_eq!(hit(9, Bruise, Torso, 0, 2, book).marked, Harm::new(7, 0));
    }

    #[test]
    fn a_head_hit_doubles_before_or_after_btm() {
        let after = Settings {
            head_double: HeadDouble::AfterBtm,
            ..Settings::default()
        };
        assert_eq!(
            hit(20, Kill, Head, 14, 3, Settings::default()).marked.kill,
            9
        );
        assert_eq!(hit(20, Kill, Head, 14, 3, after).marked.kill, 6);
        assert_eq!(
            hit(6, Kill, Head, 8, 2, realityhack()).marked,
            Harm::new(0, 6)
        );
    }

    #[test]
    fn stun_damage_shocks_by_the_book_and_bruises_otherwise() {
        let stun = hit(9, Stun, Torso, 4, 2, Settings::default());
        assert!(stun.shock && stun.marked.is_none());
        assert!(!hit(4, Stun, Torso, 4, 2, Settings::default()).shock);
        assert_eq!(
            hit(9, Stun, Torso, 4, 2, realityhack()).marked,
            Harm::new(0, 3)
        );
    }

    #[test]
    fn the_kill_and_bruise_table() {
        let rows = [
            (6, Kill, 8, (0, 4), 0, (0, 4), 1),
            (8, Kill, 8, (0, 8), 2, (0, 6), 1),
            (13, Kill, 9, (4, 9), 2, (2, 11), 2),
            (10, Kill, 9, (1, 9), 3, (1, 6), 2),
            (4, Kill, 8, (0, 0), 2, (0, 0), 0),
            (9, Bruise, 8, (0, 1), 3, (0, 1), 1),
        ];
        let pair = |harm: Harm| (harm.kill, harm.bruise);
        for (damage, kind, sp, past_armor, btm, marked, wear) in rows {
            let steps = hit(damage, kind, Torso, sp, btm, realityhack());
            let got = (pair(steps.past_armor), pair(steps.marked), steps.wear);
            assert_eq!(got, (past_armor, marked, wear), "{damage} against {sp}");
        }
    }

    #[test]
    fn btm_may_be_kept_off_the_kill() {
        let settings = Settings {
            btm: BtmRule::BruiseOnly,
            ..realityhack()
        };
        assert_eq!(hit(13, Kill, Torso, 9, 2, settings).marked, Harm::new(4, 7));
        assert_eq!(hit(6, Kill, Torso, 1, 3, settings).marked, Harm::new(5, 0));
        assert_eq!(hit(5, Kill, Torso, 8, 3, settings).marked, Harm::new(0, 1));
    }
}
