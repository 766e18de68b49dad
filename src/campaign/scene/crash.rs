//! Losing control, rams and crashes (Book, with our own reading of whose weight counts).

use super::{
    Contest, Effort, Event, Hindrance, Impossible, Motion, Note, Scene, Steer, Struck, TestKind,
};
use crate::{
    campaign::{Campaign, CharacterId, Ride, Situation},
    dice::Formula,
    rules::{
        Stat, Term,
        movement::{self, LINE, REACH},
        object::Kind,
        skill,
        vehicle::{self, CONTROL, HEAVY, LIGHT},
    },
};

/// A ram as it is declared. The numbers are what real dice showed.
#[derive(Debug, Clone)]
pub struct Ram {
    pub target: CharacterId,
    pub effort: Effort,
    pub roll: Option<i32>,
    pub defense: Option<i32>,
    /// Before weight.
    pub damage: Option<Formula>,
}

impl Ram {
    pub fn new(target: CharacterId) -> Self {
        Self {
            target,
            effort: Effort::default(),
            roll: None,
            defense: None,
            damage: None,
        }
    }
}

impl Campaign {
    pub(super) fn allows_ram(
        &self,
        vehicle: CharacterId,
        ride: &Ride,
        target: CharacterId,
    ) -> Result<(), Impossible> {
        if target == vehicle {
            return Err(Impossible::OwnTarget);
        }
        self.alive(target)?;
        let places = self.places(vehicle, target);
        let ahead = places.map_or(0, |(own, theirs)| (theirs - own) * ride.heading());
        let theirs = self[target].ride();
        let gaining = ride.speed - ride.heading() * theirs.map_or(0, Ride::velocity);
        let is_near = ahead.abs() <= REACH || (0..=vehicle::metres(gaining)).contains(&ahead);
        let is_above = ride.height == 0 && theirs.is_some_and(|it| it.height > 0);
        match self
            .barrier_between(vehicle, target)
            .filter(|_| ride.height == 0)
        {
            _ if !is_near || is_above => Err(Impossible::Hindered(target, Hindrance::NoRam)),
            Some(barrier) => Err(Impossible::Barred {
                who: vehicle,
                barrier,
            }),
            None => Ok(()),
        }
    }

    /// Who rolls against a ram: the other driver, or the person themselves.
    pub fn evader(&self, target: CharacterId) -> Option<CharacterId> {
        match self[target].ride() {
            Some(_) => self.steering(target),
            None => self.defends(target).then_some(target),
        }
    }

    fn crash_weight(&self, id: CharacterId) -> i32 {
        match self[id].ride() {
            Some(ride) => ride.model.weight,
            None if self[id].is(Kind::Wall) => HEAVY,
            None => LIGHT,
        }
    }

    /// The vehicle whose control an attack puts to the test, by wounding its driver or by taking a
    /// quarter of its SDP.
    pub(super) fn shaken_by(&self, struck: &Struck) -> Option<CharacterId> {
        let (vehicle, _) = self.vehicle_of(struck.target)?;
        let as_cover = struck
            .hits
            .iter()
            .filter_map(|(_, landed)| landed.shelter)
            .filter(|&(id, _)| id == vehicle);
        let lost = match vehicle == struck.target {
            true => struck.structure(),
            false => as_cover.map(|(_, lost)| lost).sum(),
        };
        let drives = self[struck.target].seat.is_some_and(|seat| seat.drives);
        let is_hard = 4 * lost >= self[vehicle].body.frame?.sdp;
        (is_hard || drives && !struck.marked().is_none()).then_some(vehicle)
    }
}

impl Scene<'_> {
    /// A copy. For anything but a vehicle it is one that stands still.
    pub(super) fn ride(&self, id: CharacterId) -> Ride {
        self.campaign[id].ride().cloned().unwrap_or_default()
    }

    pub(super) fn alter(&mut self, vehicle: CharacterId, change: impl FnOnce(&mut Ride)) {
        if let Some(ride) = self.campaign[vehicle].ride_mut() {
            change(ride);
        }
    }

    pub(super) fn motion(&mut self, thing: CharacterId, motion: Motion) {
        self.events.push(Event::Motion(thing, motion));
    }

    pub(super) fn set_speed(&mut self, vehicle: CharacterId, speed: i32) {
        if self.ride(vehicle).speed != speed {
            self.alter(vehicle, |it| it.set_speed(speed));
            self.motion(vehicle, Motion::Speed(speed));
        }
    }

    pub(super) fn control(
        &mut self,
        who: CharacterId,
        ride: &Ride,
        difficulty: i32,
        effort: Option<&Effort>,
        roll: Option<i32>,
    ) -> bool {
        let terms = self.campaign.control_terms(who, ride, effort, self.tables);
        let check = self.roll(who, terms, roll);
        self.test(TestKind::Control, who, check, difficulty, None)
    }

    /// The free roll of a vehicle that is still moving. With no able driver it fails.
    pub(super) fn keep_control(&mut self, vehicle: CharacterId) {
        let (ride, difficulty) = (self.ride(vehicle), self.campaign.settings.shifted(CONTROL));
        let driver = self.campaign.steering(vehicle);
        if ride.speed > 0
            && !driver.is_some_and(|who| self.control(who, &ride, difficulty, None, None))
        {
            self.lose_control(vehicle);
        }
    }

    pub(super) fn lose_control(&mut self, vehicle: CharacterId) {
        let d6 = self.dice.d(6);
        self.skid(vehicle, d6);
    }

    fn skid(&mut self, vehicle: CharacterId, d6: i32) {
        let (ride, is_bad) = (self.ride(vehicle), d6 >= 5);
        let each = match (ride.height > 0, is_bad) {
            (false, _) => 3,
            (true, false) => 15,
            (true, true) => 30,
        };
        let metres = (d6 >= 3).then(|| each * self.dice.d(10));
        self.motion(vehicle, Motion::LostControl { d6, metres });
        let Some(metres) = metres else { return };
        if ride.height > 0 && metres >= ride.height {
            return self.fall(vehicle);
        }
        self.set_speed(vehicle, if is_bad { 0 } else { ride.speed / 2 });
        if ride.height > 0 {
            return self.alter(vehicle, |it| it.height -= metres);
        } else if let Some(from) = self.campaign.place_of(vehicle) {
            self.travel(
                vehicle,
                (from + ride.heading() * metres).clamp(*LINE.start(), *LINE.end()),
            );
        }
        if is_bad {
            let dice = vehicle::rollover_dice();
            let throw = dice.roll(self.dice);
            let total = throw.total;
            self.motion(vehicle, Motion::Rollover(dice, throw));
            self.wreck(vehicle, total);
        }
    }

    /// An aircraft hits the ground.
    fn fall(&mut self, vehicle: CharacterId) {
        let mph = self.ride(vehicle).speed;
        self.alter(vehicle, |it| (it.speed, it.height) = (0, 0));
        let total = self.impact(vehicle, None, mph, None);
        self.wreck(vehicle, total * HEAVY);
    }

    /// What becomes of a thing at 0 SDP.
    pub(super) fn destroy(&mut self, thing: CharacterId) {
        self.note(thing, Note::Destroyed);
        self.campaign.uncover(thing);
        self.campaign.release_thing(thing);
        self.alter(thing, |it| it.to_follow = None);
        match self.ride(thing) {
            ride if ride.height > 0 => self.fall(thing),
            ride if ride.speed > 0 => self.skid(thing, 6),
            _ => {}
        }
    }

    /// Takes a vehicle along the line, and into the barriers on its way until one holds.
    pub(super) fn travel(&mut self, vehicle: CharacterId, to: i32) {
        let Some(from) = self.campaign.place_of(vehicle) else {
            return;
        };
        let is_low = self.ride(vehicle).height == 0;
        for (barrier, at) in self
            .campaign
            .barriers(vehicle, from, to)
            .into_iter()
            .filter(|_| is_low)
        {
            let short = movement::towards(from, at, i32::MAX);
            self.campaign.place(vehicle, short);
            if self.ride(vehicle).speed == 0 {
                return;
            }
            self.collide(vehicle, barrier, None);
            // A skid may have taken it elsewhere.
            if self.ride(vehicle).speed == 0 || self.campaign.place_of(vehicle) != Some(short) {
                return;
            }
        }
        self.campaign.place(vehicle, to);
    }

    /// Returns whether it hit.
    pub fn ram(
        &mut self,
        who: CharacterId,
        vehicle: CharacterId,
        ram: &Ram,
    ) -> Result<bool, Impossible> {
        let target = self.campaign.carrier(ram.target);
        self.campaign
            .allows_steer(who, vehicle, Steer::Ram(target))?;
        self.campaign.affords(who, &ram.effort)?;
        let ride = self.ride(vehicle);
        let terms = self
            .campaign
            .control_terms(who, &ride, Some(&ram.effort), self.tables);
        let attack = self.roll(who, terms, ram.roll);
        self.campaign.spend_action(who, &ram.effort);
        let evader = self.campaign.evader(target);
        let contest = Contest {
            attacker: who,
            defender: evader.unwrap_or(target),
            attack,
            defence: evader.map(|id| self.roll(id, self.evasion(id, target), ram.defense)),
            difficulty: self.campaign.steering_difficulty(&ride, Steer::Ram(target)),
        };
        [target, contest.defender]
            .into_iter()
            .for_each(|id| self.campaign.reveal(id));
        let won = contest.won();
        self.events.push(Event::Contest(contest));
        if won {
            if let Some((from, at)) = self.campaign.places(vehicle, target) {
                let is_barrier = self.campaign[target].is_barrier();
                self.campaign.place(
                    vehicle,
                    if is_barrier {
                        movement::towards(from, at, i32::MAX)
                    } else {
                        at
                    },
                );
            }
            self.collide(vehicle, target, ram.damage.as_ref());
        }
        Ok(won)
    }

    fn evasion(&self, who: CharacterId, target: CharacterId) -> Vec<Term> {
        if let Some(ride) = self.campaign[target].ride() {
            return self.campaign.control_terms(who, ride, None, self.tables);
        }
        let level = |skill| self.campaign[who].skill(skill);
        let skill = if level(skill::DODGE) > level(skill::ATHLETICS) {
            skill::DODGE
        } else {
            skill::ATHLETICS
        };
        self.campaign
            .terms(&Situation::check(who, Stat::Ref, skill), self.tables)
    }

    /// Rolls a crash's dice, once for both parties.
    fn impact(
        &mut self,
        vehicle: CharacterId,
        into: Option<CharacterId>,
        mph: i32,
        typed: Option<&Formula>,
    ) -> i32 {
        let dice = typed.cloned().unwrap_or_else(|| vehicle::crash_dice(mph));
        let throw = dice.roll(self.dice);
        let total = throw.total;
        self.motion(
            vehicle,
            Motion::Crash {
                into,
                mph,
                dice,
                throw,
            },
        );
        total
    }

    fn collide(&mut self, vehicle: CharacterId, other: CharacterId, typed: Option<&Formula>) {
        let total = self.impact(
            vehicle,
            Some(other),
            self.campaign.closing_speed(vehicle, other),
            typed,
        );
        let [own, theirs] = [vehicle, other].map(|id| self.campaign.crash_weight(id));
        let rides = [vehicle, other].map(|id| self.ride(id));
        let speed = match &rides {
            [ride, _] if theirs <= LIGHT => ride.speed,
            [a, b] if a.backwards == b.backwards => a.speed.min(b.speed),
            _ => 0,
        };
        // Speeds first, so that a wreck that has been stopped does not skid on.
        self.set_speed(other, speed.min(rides[1].speed));
        self.wreck(other, total * own);
        self.set_speed(
            vehicle,
            if self.campaign[other].is_barrier() {
                0
            } else {
                speed
            },
        );
        self.wreck(vehicle, total * theirs);
        self.keep_control(vehicle);
        self.keep_control(other);
    }

    /// Occupants take half of what passes a vehicle's SP.
    fn wreck(&mut self, target: CharacterId, damage: i32) {
        let half = self.batter(target, damage) / 2;
        for who in self.campaign.occupants(target) {
            if half > 0 && !self.campaign[who].body.dead {
                self.batter(who, half);
            }
        }
    }
}
