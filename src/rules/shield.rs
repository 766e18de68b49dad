//! Human shields (sparky, from R. Talsorian's estimates).

use super::{
    Blow, Body, DamageKind, DamageModel, Harm, Location, Penetration, Settings, StoppingPower,
};

/// A called shot at the holder's head that misses by this much or less hits the shield.
pub const NEAR_MISS: i32 = 4;

/// What of a person matters to bullets on their way to someone else.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shield {
    /// BODY as tables take it.
    pub body: i32,
    pub btm: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShieldHit {
    pub damage: i32,
    pub sp: StoppingPower,
    pub sdp_lost: i32,
    pub sdp_left: i32,
    /// What reaches the holder, as a fresh hit.
    pub through: i32,
    /// What a living shield marks.
    pub marked: Harm,
    pub wear: i32,
}

impl Shield {
    pub fn full_sdp(self) -> i32 {
        4 * self.body
    }

    pub fn sdp(self, flesh: &Body) -> i32 {
        (self.full_sdp() - flesh.sdp_lost).max(0)
    }

    pub fn sp(self, flesh: &Body, penetration: Penetration, settings: &Settings) -> StoppingPower {
        let armor = flesh
            .armor
            .sp(Location::Torso, settings.armor_scale, penetration.edge);
        StoppingPower(penetration.sp.of(armor.combine(StoppingPower(self.btm)).0))
    }

    pub fn take(self, flesh: &mut Body, blow: &Blow, settings: &Settings) -> ShieldHit {
        let sp = self.sp(flesh, blow.penetration, settings);
        let excess = match (settings.damage, blow.kind) {
            (DamageModel::Book, DamageKind::Stun) => 0,
            _ => (blow.damage - sp.0).max(0),
        };
        let wear = match settings.damage {
            _ if excess == 0 => 0,
            DamageModel::Book => 1,
            DamageModel::KillBruise => 2,
        };
        let sdp_lost = excess.min(self.sdp(flesh));
        let marked = if flesh.dead {
            Harm::NONE
        } else {
            Harm::of(sdp_lost, blow.kind, settings.damage)
        };
        flesh.sdp_lost += sdp_lost;
        flesh.mark(marked);
        flesh.dead |= self.sdp(flesh) == 0;
        ShieldHit {
            damage: blow.damage,
            sp,
            sdp_lost,
            sdp_left: self.sdp(flesh),
            through: excess - sdp_lost,
            marked,
            wear: flesh.wear_down(Location::Torso, wear, settings),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Tables, testing::realityhack};

    const BYSTANDER: Shield = Shield { body: 8, btm: 2 };

    fn in_kevlar() -> Body {
        let mut flesh = Body::default();
        flesh
            .armor
            .put_on(Tables::built_in().armor_named("Kevlar"))
            .unwrap();
        flesh
    }

    #[test]
    fn the_authors_example() {
        let (mut flesh, book) = (in_kevlar(), Settings::default());
        let hit = BYSTANDER.take(&mut flesh, &Blow::bullet(17, Location::Head), &book);
        assert_eq!(
            (hit.sp.0, hit.sdp_lost, hit.sdp_left, hit.through),
            (14, 3, 29, 0)
        );
        assert_eq!(
            (
                BYSTANDER.sp(&flesh, Penetration::default(), &book).0,
                flesh.wounds.kill
            ),
            (13, 3)
        );
    }

    #[test]
    fn what_the_sdp_cannot_take_goes_through() {
        let mut flesh = in_kevlar();
        let hit = BYSTANDER.take(
            &mut flesh,
            &Blow::bullet(50, Location::Torso),
            &realityhack(),
        );
        assert_eq!(
            (hit.sp.0, hit.sdp_left, hit.through, hit.wear),
            (11, 0, 7, 2)
        );
        assert!(flesh.dead);
    }

    #[test]
    fn btm_stands_alone_without_armor() {
        assert_eq!(
            BYSTANDER
                .sp(
                    &Body::default(),
                    Penetration::default(),
                    &Settings::default()
                )
                .0,
            2
        );
    }

    #[test]
    fn sdp_returns_only_when_the_wounds_have_healed() {
        let mut flesh = in_kevlar();
        BYSTANDER.take(
            &mut flesh,
            &Blow::bullet(17, Location::Torso),
            &Settings::default(),
        );
        flesh.heal(2);
        assert_eq!(BYSTANDER.sdp(&flesh), 29);
        flesh.heal(1);
        assert_eq!(BYSTANDER.sdp(&flesh), 32);
    }
}
