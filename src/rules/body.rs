//! What a hit can change: armor, the wound track and limbs.

use super::{
    ArmorWear, Blow, ByLocation, Cover, DamageKind, Edge, Harm, Location, Outfit, Settings,
    StoppingPower, Wound,
    damage::{self, MAIMING, MAX_DAMAGE, Steps},
    keywords,
    object::Structure,
    omit_defaults::{self, is_default},
    wounds::TRACK,
};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Structure points at which a cyberlimb stops working, and at which it is gone.
pub const CYBERLIMB_USELESS: i32 = 20;
pub const CYBERLIMB_DESTROYED: i32 = 30;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limb {
    #[default]
    Flesh,
    Lost,
    /// With the structure points that it has lost.
    Cyber(i32),
}

keywords! {
    /// What a hit did beyond marking the track.
    pub enum Trauma("trauma") {
        LimbLost = "limb_lost",
        HeadDestroyed = "head_destroyed",
        CyberlimbUseless = "cyberlimb_useless",
        CyberlimbDestroyed = "cyberlimb_destroyed",
    }
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Body {
    pub armor: Outfit,
    pub cover: Option<Cover>,
    pub wounds: Harm,
    #[serde(with = "omit_defaults", skip_serializing_if = "is_default")]
    #[serde_with(skip_apply)]
    pub limbs: ByLocation<Limb>,
    /// The structure points that options add to each cyberlimb.
    #[serde(with = "omit_defaults", skip_serializing_if = "is_default")]
    #[serde_with(skip_apply)]
    pub reinforced: ByLocation<i32>,
    /// Only an object or a vehicle has one.
    pub frame: Option<Structure>,
    /// Lost by that, or while serving as a human shield.
    pub sdp_lost: i32,
    pub dead: bool,
}

/// One hit, with its working.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hit {
    pub blow: Blow,
    /// Each worn layer as the blow met it, from the inside out.
    pub layers: SmallVec<[StoppingPower; 3]>,
    pub cover: Option<StoppingPower>,
    /// The layers and cover combined.
    pub layered: StoppingPower,
    /// And with the ammunition's factor.
    pub sp: StoppingPower,
    pub btm: i32,
    pub steps: Steps,
    /// The structure points that a cyberlimb or an object took instead of a wound.
    pub structure: Option<i32>,
    /// It is on an object, which has no locations.
    pub on_thing: bool,
    pub trauma: Option<Trauma>,
}

impl Hit {
    fn against(
        blow: Blow,
        layers: SmallVec<[StoppingPower; 3]>,
        cover: Option<StoppingPower>,
        btm: i32,
        settings: &Settings,
    ) -> Self {
        let inside_out = layers.iter().copied().chain(cover);
        let layered = inside_out.fold(StoppingPower::NONE, StoppingPower::combine);
        let mut hit = Self {
            blow,
            layers,
            cover,
            layered,
            sp: StoppingPower(blow.penetration.sp.of(layered.0)),
            btm,
            steps: Steps::default(),
            structure: None,
            on_thing: false,
            trauma: None,
        };
        if !hit.stopped_by_cover() {
            hit.steps = damage::resolve(&blow, hit.sp, btm, settings);
        }
        hit
    }

    pub fn stopped_by_cover(&self) -> bool {
        self.cover.is_some_and(|cover| self.blow.damage <= cover.0)
    }
}

impl Body {
    pub fn points(&self) -> i32 {
        self.wounds.points()
    }

    pub fn wound(&self) -> Wound {
        if self.dead {
            Wound::Dead
        } else {
            Wound::at(self.points())
        }
    }

    /// The structure points that a cyberlimb has lost once it is destroyed.
    pub fn structure(&self, location: Location) -> i32 {
        CYBERLIMB_DESTROYED + self.reinforced[location]
    }

    pub fn works(&self, location: Location) -> bool {
        match self.limbs[location] {
            Limb::Flesh => true,
            Limb::Lost => false,
            Limb::Cyber(lost) => lost < CYBERLIMB_USELESS + self.reinforced[location],
        }
    }

    pub fn is_gone(&self, location: Location) -> bool {
        match self.limbs[location] {
            Limb::Flesh => false,
            Limb::Lost => true,
            Limb::Cyber(lost) => lost >= self.structure(location),
        }
    }

    pub fn mark(&mut self, harm: Harm) {
        let Harm { kill, bruise } = self.wounds + harm;
        self.wounds = Harm::new(kill.min(MAX_DAMAGE), bruise.min(MAX_DAMAGE));
        self.dead |= self.points() > TRACK;
    }

    /// None for a person.
    pub fn sdp(&self) -> Option<i32> {
        self.frame.map(|frame| frame.sdp - self.sdp_lost)
    }

    /// What cover, armor and BTM would leave of a blow. `object` is the SP of one that is in the
    /// way; of two covers only the better counts.
    pub fn meet(
        &self,
        blow: Blow,
        object: Option<StoppingPower>,
        btm: i32,
        settings: &Settings,
    ) -> Hit {
        let cover = self
            .cover
            .and_then(|cover| cover.at(blow.location))
            .max(object);
        let edge = blow.penetration.edge;
        let Some(frame) = self.frame else {
            let layers = self.armor.layers(blow.location, settings.armor_scale, edge);
            return Hit::against(blow, layers.collect(), cover, btm, settings);
        };
        // An object is hit alike under all house rules, and is hard armor to an edge.
        let sp = if edge == Some(Edge::Mono) {
            StoppingPower(frame.sp.0 * 2 / 3)
        } else {
            frame.sp
        };
        let mut hit = Hit::against(
            blow,
            [sp].into_iter().collect(),
            cover,
            0,
            &Settings::default(),
        );
        let lost = if blow.kind == DamageKind::Stun {
            0
        } else {
            hit.steps.with_ammo.kill
        };
        hit.structure = Some(lost);
        (hit.steps.marked, hit.steps.shock, hit.steps.wear) = (Harm::NONE, false, 0);
        hit
    }

    /// Takes a blow through cover, armor and BTM.
    pub fn take(
        &mut self,
        blow: Blow,
        object: Option<StoppingPower>,
        btm: i32,
        settings: &Settings,
    ) -> Hit {
        let mut hit = self.meet(blow, object, btm, settings);
        let burns = blow.penetration.edge == Some(Edge::Fire) && !hit.stopped_by_cover();
        hit.steps.wear = match burns && settings.armor_wear != ArmorWear::Off {
            true => (self.armor).burn(blow.location, hit.steps.wear, settings.armor_scale),
            false => self.wear_down(blow.location, hit.steps.wear, settings),
        };
        self.suffer(&mut hit);
        hit
    }

    /// Takes a blow that armor cannot stop, such as a choke.
    pub fn take_past_armor(&mut self, blow: Blow, btm: i32, settings: &Settings) -> Hit {
        let mut hit = Hit::against(blow, SmallVec::new(), None, btm, settings);
        hit.steps.wear = 0;
        if self.frame.is_some() {
            hit.structure = Some(if blow.kind == DamageKind::Stun {
                0
            } else {
                blow.damage
            });
            (hit.steps.marked, hit.steps.shock) = (Harm::NONE, false);
        }
        self.suffer(&mut hit);
        hit
    }

    /// Returns the wear that applied: none on bare skin, or where the campaign plays without.
    pub(super) fn wear_down(&mut self, location: Location, wear: i32, settings: &Settings) -> i32 {
        let scale = settings.armor_scale;
        let intact = |armor: &Outfit| {
            armor
                .at(location)
                .any(|piece| piece.remaining(location, scale) > 0)
        };
        if wear == 0 || settings.armor_wear == ArmorWear::Off || !intact(&self.armor) {
            return 0;
        }
        self.armor.wear_down(location, wear, scale);
        wear
    }

    fn suffer(&mut self, hit: &mut Hit) {
        let location = hit.blow.location;
        if let Some((frame, lost)) = self.frame.zip(hit.structure) {
            hit.on_thing = true;
            self.sdp_lost = (self.sdp_lost + lost).min(frame.sdp);
            self.dead = self.sdp_lost == frame.sdp;
            return;
        } else if let Limb::Cyber(before) = self.limbs[location] {
            let structure = hit
                .steps
                .with_ammo
                .kill
                .min(self.structure(location) - before);
            let after = before + structure;
            self.limbs[location] = Limb::Cyber(after);
            let extra = self.reinforced[location];
            let crossed = |limit| before < limit + extra && after >= limit + extra;
            hit.trauma = if crossed(CYBERLIMB_DESTROYED) {
                Some(Trauma::CyberlimbDestroyed)
            } else {
                crossed(CYBERLIMB_USELESS).then_some(Trauma::CyberlimbUseless)
            };
            hit.structure = Some(structure);
            hit.steps.marked = Harm::NONE;
            hit.steps.shock = false;
            return;
        }
        self.mark(hit.steps.marked);
        if hit.steps.marked.kill <= MAIMING || hit.blow.blast {
            return;
        }
        if location == Location::Head {
            self.dead = true;
            hit.trauma = Some(Trauma::HeadDestroyed);
        } else if location.is_limb() && self.limbs[location] == Limb::Flesh {
            self.limbs[location] = Limb::Lost;
            hit.trauma = Some(Trauma::LimbLost);
        }
    }

    /// Takes off whole points, bruise first.
    pub fn heal(&mut self, points: i32) {
        let cells = self.wounds.bruise.min(points.saturating_mul(4));
        self.recover(Harm::new(points - cells / 4, cells));
    }

    pub fn recover(&mut self, harm: Harm) {
        self.wounds = self.wounds - harm;
        if self.wounds.is_none() && !self.dead {
            self.sdp_lost = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Location::*, *};
    use crate::rules::{Armor, Coverage, Tables, names, testing::realityhack};

    fn armored(sp: i32) -> Body {
        let mut body = Body::default();
        body.armor
            .put_on(Armor::soft("", sp, Coverage::ALL))
            .unwrap();
        body
    }

    fn loaded(damage: i32, ammo: &str) -> Blow {
        let penetration = names::find(ammo, &Tables::built_in().ammo)
            .unwrap()
            .penetration;
        Blow {
            penetration,
            ..Blow::bullet(damage, Torso)
        }
    }

    #[test]
    fn ammunition_changes_the_sp_and_what_gets_through() {
        let marked = |blow| {
            armored(10)
                .take(blow, None, 0, &Settings::default())
                .steps
                .marked
                .kill
        };
        assert_eq!(marked(loaded(30, "ap")), 12);
        assert_eq!(marked(loaded(6, "ap")), 1);
        assert_eq!(marked(loaded(25, "hollow_point")), 7);
    }

    #[test]
    fn nine_points_take_a_limb_and_eight_do_not() {
        let trauma = |damage, at| {
            Body::default()
                .take(Blow::bullet(damage, at), None, 0, &Settings::default())
                .trauma
        };
        assert_eq!(
            (trauma(9, LeftArm), trauma(8, LeftArm)),
            (Some(Trauma::LimbLost), None)
        );
        assert_eq!(
            (trauma(5, Head), trauma(4, Head)),
            (Some(Trauma::HeadDestroyed), None)
        );
        assert_eq!(trauma(30, Torso), None);
    }

    #[test]
    fn wear_applies_between_rounds_unless_it_is_off() {
        let twice = |settings: Settings| {
            let mut body = armored(10);
            [(); 2].map(|()| body.take(Blow::bullet(12, Torso), None, 0, &settings).sp.0)
        };
        assert_eq!(twice(Settings::default()), [10, 9]);
        assert_eq!(twice(realityhack()), [7, 5]);
        assert_eq!(
            twice(Settings {
                armor_wear: ArmorWear::Off,
                ..Settings::default()
            }),
            [10, 10]
        );
    }

    #[test]
    fn cover_is_an_outermost_layer_that_stops_bruises_too() {
        let cover = Some(Cover {
            sp: StoppingPower(20),
            covers: Cover::usual_coverage(),
        });
        let mut body = Body {
            cover,
            ..armored(21)
        };
        let stopped = body.take(Blow::bullet(20, Torso), None, 0, &realityhack());
        assert_eq!((stopped.sp.0, stopped.steps), (24, Steps::default()));
        assert_eq!(
            body.take(Blow::bullet(21, Torso), None, 0, &realityhack())
                .steps
                .marked,
            Harm::new(0, 18)
        );
        assert_eq!(
            body.take(Blow::bullet(1, Head), None, 0, &realityhack())
                .sp
                .0,
            14
        );
    }

    #[test]
    fn a_cyberlimb_takes_structure_points_and_no_wound() {
        let mut body = Body::default();
        body.limbs[RightArm] = Limb::Cyber(0);
        let traumas = [19, 1, 10].map(|n| {
            body.take(Blow::bullet(n, RightArm), None, 3, &Settings::default())
                .trauma
        });
        assert_eq!(
            traumas,
            [
                None,
                Some(Trauma::CyberlimbUseless),
                Some(Trauma::CyberlimbDestroyed)
            ]
        );
        assert_eq!(
            (body.wounds, body.limbs[RightArm]),
            (Harm::NONE, Limb::Cyber(30))
        );
    }

    #[test]
    fn healing_takes_off_points_bruise_first() {
        let healed = |points| {
            let mut body = Body {
                wounds: Harm::new(5, 9),
                ..Body::default()
            };
            body.heal(points);
            body.wounds
        };
        assert_eq!(
            [1, 2, 3, 99].map(healed),
            [
                Harm::new(5, 5),
                Harm::new(5, 1),
                Harm::new(4, 0),
                Harm::NONE
            ]
        );
    }
}
