//! The bounds of objects and vehicles, and of what ties them to people.

use super::{Flaw, Inspect, MODIFIER};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{
        armor::MAX_SP,
        object::{Kind, MAX_SDP},
        vehicle::{self, MAX_SPEED, Vehicle},
    },
};

impl Inspect<'_> {
    pub(super) fn vehicle(&self, it: &Vehicle) -> Result<(), Flaw> {
        self.within("top", 0..=MAX_SPEED, [it.top, it.gain, it.brake])?;
        self.within("handling", MODIFIER, [it.handling])?;
        self.within("sp", 0..=MAX_SP, [it.sp])?;
        self.within("sdp", 1..=MAX_SDP, [it.sdp])?;
        self.within("damage", 0..=it.sdp, [it.damage])?;
        self.within("weight", vehicle::LIGHT..=vehicle::HEAVY, [it.weight])?;
        self.within("seats", 1..=1000, [it.seats])
    }
}

impl Character {
    pub(super) fn verify_thing(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        it.that("thing", self.is_thing() == self.body.frame.is_some())?;
        let Some((thing, frame)) = self.thing.as_ref().zip(self.body.frame) else {
            return Ok(());
        };
        it.that(
            "thing",
            self.seat.is_none() && self.behind.is_none() && self.gear.is_empty(),
        )?;
        it.within("size", MODIFIER, [thing.size])?;
        it.within("sp", 0..=MAX_SP, [frame.sp.0])?;
        it.within("sdp", 1..=MAX_SDP, [frame.sdp])?;
        it.within("sdp_lost", 0..=frame.sdp, [self.body.sdp_lost])?;
        it.that(
            "ride",
            thing.ride.is_some() == (thing.kind == Kind::Vehicle),
        )?;
        let Some(ride) = &thing.ride else {
            return Ok(());
        };
        it.vehicle(&ride.model)?;
        it.that("price", ride.price >= Default::default())?;
        it.within(
            "speed",
            0..=MAX_SPEED,
            [ride.speed].into_iter().chain(ride.safe_speed),
        )?;
        it.within("height", 0..=vehicle::HEIGHT, [ride.height])?;
        it.within("to_follow", MODIFIER, ride.to_follow)
    }
}

impl Campaign {
    pub(super) fn verify_ties_to_things(
        &self,
        character: &Character,
        it: &Inspect<'_>,
    ) -> Result<(), Flaw> {
        let is = |id: CharacterId, test: fn(&Character) -> bool| {
            self.characters.get(&id).is_some_and(test)
        };
        let owner = character.ride().and_then(|ride| ride.owner);
        it.that(
            "seat",
            character
                .seat
                .is_none_or(|seat| is(seat.vehicle, |it| it.ride().is_some())),
        )?;
        it.that(
            "behind",
            character
                .behind
                .is_none_or(|it| is(it.object, Character::is_thing)),
        )?;
        it.that(
            "owner",
            owner.is_none_or(|owner| is(owner, |it| !it.is_thing())),
        )
    }
}
