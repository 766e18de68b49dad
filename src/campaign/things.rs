//! Where objects and vehicles are, who is in them, and what they stand in the way of (ours).

use super::{
    Campaign, Carried, Character, CharacterId, RosterError,
    thing::{Ride, Shelter, Thing},
};
use crate::rules::{
    Body, Cause, Cover, Coverage, Term, Weapon, names,
    object::{self, Door, Kind, Object, Structure},
    vehicle,
};
use smallvec::SmallVec;

pub type Shelters = SmallVec<[Shelter; 2]>;

impl Character {
    /// A new one of a row. Its weapon never runs dry.
    pub fn object(row: &Object, weapon: Option<&Weapon>) -> Self {
        let thing = Thing {
            kind: row.kind,
            size: row.size,
            ..Thing::default()
        };
        let weapon = weapon.map(|weapon| {
            Carried::new(Weapon {
                shots: 0,
                ..weapon.clone()
            })
        });
        Self {
            weapons: Vec::from_iter(weapon),
            ..Self::of_thing(
                &row.name,
                thing,
                Structure {
                    sp: row.sp,
                    sdp: row.sdp,
                },
            )
        }
    }

    pub(super) fn of_thing(name: &str, thing: Thing, frame: Structure) -> Self {
        Self {
            name: name.to_owned(),
            thing: Some(Box::new(thing)),
            body: Body {
                frame: Some(frame),
                ..Body::default()
            },
            ..Self::default()
        }
    }

    pub fn is_thing(&self) -> bool {
        self.thing.is_some()
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.thing.as_ref().is_some_and(|thing| thing.kind == kind)
    }

    pub fn ride(&self) -> Option<&Ride> {
        self.thing.as_ref()?.ride.as_ref()
    }

    pub fn ride_mut(&mut self) -> Option<&mut Ride> {
        self.thing.as_mut()?.ride.as_mut()
    }

    /// A person, or an armed object.
    pub fn takes_turns(&self) -> bool {
        !self.is_thing() || !self.weapons.is_empty()
    }

    /// A wall or a shut door that still stands.
    pub fn is_barrier(&self) -> bool {
        let is_shut = self
            .thing
            .as_ref()
            .is_some_and(|thing| thing.door != Door::Open);
        !self.body.dead && (self.is(Kind::Wall) || self.is(Kind::Door) && is_shut)
    }

    pub fn is_in_cover(&self) -> bool {
        self.body.cover.is_some() || self.behind.is_some()
    }

    pub fn leave_cover(&mut self) {
        (self.body.cover, self.behind) = (None, None);
    }
}

impl Campaign {
    /// Adds a thing. One that is not `named` is numbered, if it has to be.
    pub fn add_thing(
        &mut self,
        mut thing: Character,
        named: Option<&str>,
    ) -> Result<CharacterId, RosterError> {
        let is_taken = |name: &str| names::exact(name, self.everything()).is_some();
        thing.name = match named {
            Some(name) => name.to_owned(),
            None if is_taken(&thing.name) => names::numbered(&thing.name, 2, is_taken),
            None => thing.name,
        };
        self.add(thing)
    }

    pub fn things(&self) -> impl DoubleEndedIterator<Item = (CharacterId, &Character)> + Clone {
        self.everything().filter(|(_, it)| it.is_thing())
    }

    /// The things in the fight of `who` that are not destroyed.
    pub fn things_with(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> {
        let all = self
            .fight_of(who)
            .into_iter()
            .flat_map(|(_, fight)| &fight.things);
        all.copied().filter(|&id| !self[id].body.dead)
    }

    /// The vehicle that `id` is, or is in.
    pub fn vehicle_of(&self, id: CharacterId) -> Option<(CharacterId, &Ride)> {
        match &self[id] {
            Character {
                seat: Some(seat), ..
            } => Some((seat.vehicle, self[seat.vehicle].ride()?)),
            other => Some((id, other.ride()?)),
        }
    }

    /// The driver comes first.
    pub fn occupants(&self, vehicle: CharacterId) -> Vec<CharacterId> {
        let mut aboard = self.ids_where(|it| it.seat.is_some_and(|seat| seat.vehicle == vehicle));
        aboard.sort_by_key(|&id| !self[id].seat.is_some_and(|seat| seat.drives));
        aboard
    }

    /// Whoever sits at the wheel, able or not.
    pub fn driver(&self, vehicle: CharacterId) -> Option<CharacterId> {
        let first = self.occupants(vehicle).first().copied();
        first.filter(|&id| self[id].seat.is_some_and(|seat| seat.drives))
    }

    /// Whoever has it under control: a netrunner, or else a driver who can act.
    pub fn steering(&self, vehicle: CharacterId) -> Option<CharacterId> {
        let driver = || {
            self.driver(vehicle)
                .filter(|&id| !self[id].is_out() && !self.runs.contains(&id))
        };
        self.controller(vehicle).or_else(driver)
    }

    /// How fast two are closing or parting.
    pub fn closing_speed(&self, a: CharacterId, b: CharacterId) -> i32 {
        let velocity = |id| self.vehicle_of(id).map_or(0, |(_, ride)| ride.velocity());
        (velocity(a) - velocity(b)).abs()
    }

    /// The barriers in the fight of `who` that a move would run into, with their places, nearest first.
    pub fn barriers(
        &self,
        who: CharacterId,
        from: i32,
        to: i32,
    ) -> SmallVec<[(CharacterId, i32); 2]> {
        let barriers = self
            .things_with(who)
            .filter(|&id| id != who && self[id].is_barrier());
        let placed = barriers.filter_map(|id| Some((id, self.place_of(id)?)));
        let mut met: SmallVec<[_; 2]> = placed
            .filter(|&(_, at)| from < at && at <= to || to <= at && at < from)
            .collect();
        met.sort_by_key(|&(_, at)| (at - from).abs());
        met
    }

    /// Those that stand between a place and `target`.
    fn barriers_before(&self, from: i32, target: CharacterId) -> impl Iterator<Item = CharacterId> {
        let between = self.place_of(target).map(|to| {
            let met = self.barriers(target, from, to).into_iter();
            met.filter(move |&(_, at)| at != to).map(|(id, _)| id)
        });
        between.into_iter().flatten()
    }

    pub fn barrier_between(&self, who: CharacterId, target: CharacterId) -> Option<CharacterId> {
        let (from, _) = self.places(who, target)?;
        self.barriers_before(from, target).next()
    }

    /// The objects in the way of hits on `target`. They come from a blast's `centre`, or else
    /// from where `attacker` is.
    pub fn shelters(
        &self,
        target: CharacterId,
        attacker: Option<CharacterId>,
        centre: Option<i32>,
    ) -> Shelters {
        let whole = |object| Shelter {
            object,
            covers: Coverage::ALL,
        };
        let inside = attacker
            .filter(|_| centre.is_none())
            .and_then(|id| self[id].seat);
        let vehicle = self[target].seat.filter(|seat| {
            let is_closed = self[seat.vehicle]
                .ride()
                .is_some_and(|ride| !ride.model.open);
            is_closed && inside.is_none_or(|theirs| theirs.vehicle != seat.vehicle)
        });
        let vehicle = vehicle.map(|seat| Shelter {
            object: seat.vehicle,
            covers: if seat.leans_out {
                Cover::usual_coverage()
            } else {
                Coverage::ALL
            },
        });
        let from = || self.place_of(attacker.filter(|&id| self.share_a_fight(id, target))?);
        let barriers = centre
            .or_else(from)
            .into_iter()
            .flat_map(|from| self.barriers_before(from, target));
        self[target]
            .behind
            .into_iter()
            .chain(vehicle)
            .chain(barriers.map(whole))
            .collect()
    }

    /// What a blast hits that catches these: the people, and then, once each, the things and
    /// whatever shelters anyone.
    pub fn with_shelters(
        &self,
        caught: &[CharacterId],
        centre: Option<i32>,
    ) -> SmallVec<[CharacterId; 2]> {
        let shelters = caught
            .iter()
            .flat_map(|&id| self.shelters(id, None, centre));
        let mut all = SmallVec::<[_; 2]>::from_slice(caught);
        for Shelter { object, .. } in shelters {
            if !all.contains(&object) && !self[object].body.dead {
                all.push(object);
            }
        }
        all.sort_by_key(|&id| self[id].is_thing());
        all
    }

    /// What size and standing still add to any attack on `target`.
    pub(super) fn bulk(&self, target: CharacterId) -> [Term; 2] {
        let it = &self[target];
        let is_immobile = match &it.thing {
            Some(thing) => {
                thing.kind != Kind::Drone && it.ride().is_none_or(|ride| ride.speed == 0)
            }
            None => self.runs.contains(&target),
        };
        [
            Cause::Size.term(it.thing.as_ref().map_or(0, |thing| thing.size)),
            Cause::Immobile.term(if is_immobile { object::IMMOBILE } else { 0 }),
        ]
    }

    /// What speed takes off a shot. Within one vehicle it takes nothing.
    pub(super) fn speed_terms(
        &self,
        who: CharacterId,
        target: Option<CharacterId>,
        is_hand_weapon: bool,
    ) -> [Term; 2] {
        let own = self.vehicle_of(who);
        let theirs = target.and_then(|id| self.vehicle_of(id));
        let closing = target.map(|id| self.closing_speed(who, id));
        let is_within = own.zip(theirs).is_some_and(|((a, _), (b, _))| a == b);
        let shakes = is_hand_weapon && !is_within && own.is_some_and(|(_, ride)| ride.speed > 0);
        let seat = self[who].seat.filter(|_| shakes);
        [
            Cause::MovingVehicle.term(seat.map_or(0, |seat| vehicle::shaking(seat.drives))),
            Cause::ClosingSpeed.term(closing.map_or(0, vehicle::closing_penalty)),
        ]
    }

    /// Gets someone out of their vehicle, where it is.
    pub fn unseat(&mut self, who: CharacterId) {
        if self[who].seat.is_none() {
            return;
        }
        let at = self.place_of(who).filter(|_| self.fight_of(who).is_some());
        self[who].seat = None;
        at.into_iter().for_each(|at| self.place(who, at));
    }

    /// For a thing that the GM has declared destroyed, which stops it where it is.
    pub fn put_out_of_use(&mut self, thing: CharacterId) {
        self.uncover(thing);
        self.release_thing(thing);
        if let Some(ride) = self[thing].ride_mut() {
            (ride.speed, ride.height, ride.to_follow) = (0, 0, None);
        }
    }

    /// Nobody is behind it any more.
    pub fn uncover(&mut self, object: CharacterId) {
        for id in self.ids_where(|it| it.behind.is_some_and(|it| it.object == object)) {
            self[id].behind = None;
        }
    }
}
