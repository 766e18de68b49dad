//! A driver's turn, and the move that all vehicles make as a round ends (ours, with the book's
//! control roll).

use super::{Effort, Event, Hindrance, Impossible, Motion, Note, Scene, Steer};
use crate::{
    campaign::{Campaign, CharacterId, Fight, Ride, Situation},
    rules::{
        Cause, Keyword, Stat, Tables, Term,
        movement::LINE,
        skill,
        vehicle::{self, ESCAPE, Manoeuvre, TURNING_SPEED},
    },
};
use itertools::Itertools;

impl Campaign {
    /// The vehicle that someone is at the wheel of, or has taken over through the Net.
    pub fn wheel(&self, who: CharacterId) -> Result<(CharacterId, &Ride), Impossible> {
        let remote = || {
            self.things()
                .map(|(id, _)| id)
                .find(|&id| self[id].ride().is_some() && self.controller(id) == Some(who))
        };
        let vehicle = match self[who].seat.filter(|it| it.drives) {
            _ if self.runs.contains(&who) => remote(),
            Some(seat) => self.able(who).map(|()| Some(seat.vehicle))?,
            None => None,
        };
        let wheel = vehicle.and_then(|id| self.vehicle_of(id));
        let wheel = wheel.ok_or(Impossible::Hindered(who, Hindrance::NotDriving))?;
        self.alive(wheel.0).map(|()| wheel)
    }

    /// All that is added to a control roll. Without an effort it is free.
    pub fn control_terms(
        &self,
        who: CharacterId,
        ride: &Ride,
        effort: Option<&Effort>,
        tables: &Tables,
    ) -> Vec<Term> {
        let wanted = ride.model.skill();
        let known = self[who]
            .skill_levels()
            .filter(|(name, _)| skill::split_subject(name).0 == wanted);
        let (stat, skill) = match self.runs.contains(&who) {
            true => (Stat::Int, skill::INTERFACE),
            false => (
                Stat::Ref,
                known
                    .max_by_key(|&(_, level)| level)
                    .map_or(wanted, |(name, _)| name),
            ),
        };
        let situation = Situation {
            circumstances: &[
                Cause::Handling.term(ride.model.handling),
                Cause::Speeding.term(ride.speeding()),
            ],
            effort,
            ..Situation::check(who, stat, skill)
        };
        self.terms(&situation, tables)
    }

    /// The difficulty of its roll, if it takes one that is not opposed.
    pub fn steering_difficulty(&self, ride: &Ride, steer: Steer) -> Option<i32> {
        let number = match steer {
            Steer::Speed(_) => None,
            Steer::Manoeuvre(Manoeuvre::Follow) => ride.to_follow,
            Steer::Manoeuvre(manoeuvre) => manoeuvre.difficulty(),
            Steer::Ram(target) => self.evader(target).is_none().then_some(vehicle::CONTROL),
            Steer::Override => Some(vehicle::OVERRIDE),
        };
        number.map(|number| self.settings.shifted(number))
    }

    pub fn allows_steer(
        &self,
        who: CharacterId,
        vehicle: CharacterId,
        steer: Steer,
    ) -> Result<(), Impossible> {
        use Manoeuvre::*;
        let (_, ride) = self
            .vehicle_of(vehicle)
            .ok_or(Impossible::Hindered(who, Hindrance::NotDriving))?;
        let (least, most) = ride.speeds();
        let is_overridden = self.controller(vehicle).is_some_and(|runner| runner != who);
        let hindrance = match steer {
            Steer::Override if is_overridden => return Ok(()),
            _ if is_overridden => Hindrance::Overridden,
            Steer::Override => Hindrance::NothingToFollow,
            Steer::Manoeuvre(Follow) if ride.to_follow.is_none() => Hindrance::NothingToFollow,
            Steer::Manoeuvre(Follow) => return Ok(()),
            Steer::Speed(speed) if ride.to_follow.is_some() && speed == least => return Ok(()),
            _ if ride.to_follow.is_some() => Hindrance::MustFollow,
            Steer::Speed(_) if ride.steered => Hindrance::Steered,
            Steer::Speed(speed) if !(least..=most).contains(&speed) => {
                return Err(Impossible::Speed {
                    vehicle,
                    least,
                    most,
                });
            }
            Steer::Manoeuvre(TurnAbout) if ride.speed > TURNING_SPEED => Hindrance::NoTurn,
            Steer::Speed(_) | Steer::Manoeuvre(TurnAbout) => return Ok(()),
            Steer::Manoeuvre(Landing) if ride.height == 0 => Hindrance::Grounded,
            Steer::Manoeuvre(Landing) if least > 0 => Hindrance::TooFast,
            Steer::Manoeuvre(Landing) => return Ok(()),
            _ if ride.speed == 0 => Hindrance::Standing,
            Steer::Manoeuvre(_) => return Ok(()),
            Steer::Ram(target) => return self.allows_ram(vehicle, ride, target),
        };
        Err(Impossible::Hindered(vehicle, hindrance))
    }

    /// All that a driver could do now.
    pub fn steers(&self, who: CharacterId) -> Vec<Steer> {
        let Ok((vehicle, ride)) = self.wheel(who) else {
            return Vec::new();
        };
        let (least, most) = ride.speeds();
        let others = || self.things_with(vehicle).filter(move |&id| id != vehicle);
        let matching = others().filter_map(|id| Some(self[id].ride()?.speed));
        let speeds = [most, least]
            .into_iter()
            .chain(matching)
            .chain([vehicle::BOARDING_SPEED, TURNING_SPEED]);
        let speeds = speeds
            .filter(|&speed| speed != ride.speed || ride.to_follow.is_some())
            .unique();
        let on_foot = self
            .targets(who)
            .into_iter()
            .filter(|&id| self[id].seat.is_none() && !self[id].is_thing());
        let rams = others()
            .chain(on_foot.filter(|&id| self.threatens(who, id)))
            .map(Steer::Ram);
        let manoeuvres = Manoeuvre::ALL.iter().copied().map(Steer::Manoeuvre);
        let all = speeds
            .map(Steer::Speed)
            .chain(rams)
            .chain(manoeuvres)
            .chain([Steer::Override]);
        all.filter(|&steer| self.allows_steer(who, vehicle, steer).is_ok())
            .collect()
    }

    /// The vehicles in its fight that the other side drives.
    pub fn rivals(&self, vehicle: CharacterId) -> impl Iterator<Item = (CharacterId, &Ride)> {
        let side = |id| self.steering(id).map(|driver| self[driver].is_npc());
        let own = side(vehicle);
        let all = self
            .things_with(vehicle)
            .filter_map(|id| self.vehicle_of(id));
        all.filter(move |&(id, _)| own.zip(side(id)).is_some_and(|(own, theirs)| own != theirs))
    }

    /// Those of them that are behind it, or not placed, and are driving its way.
    fn pursuers(&self, vehicle: CharacterId, ride: &Ride) -> Vec<CharacterId> {
        let is_behind = |id| {
            let places = self.places(vehicle, id);
            places.is_none_or(|(own, theirs)| (own - theirs) * ride.heading() >= 0)
        };
        let following = self
            .rivals(vehicle)
            .filter(|(_, it)| it.speed > 0 && it.backwards == ride.backwards);
        following
            .map(|(id, _)| id)
            .filter(|&id| is_behind(id))
            .collect()
    }
}

impl Scene<'_> {
    /// Anything but a ram. Returns whether its roll succeeded, if it took one.
    pub fn steer(
        &mut self,
        who: CharacterId,
        vehicle: CharacterId,
        steer: Steer,
        effort: &Effort,
        roll: Option<i32>,
    ) -> Result<Option<bool>, Impossible> {
        self.campaign.allows_steer(who, vehicle, steer)?;
        self.campaign.affords(who, effort)?;
        self.campaign.reveal(who);
        let ride = self.ride(vehicle);
        let in_fight = self.campaign.fight_of(vehicle).is_some();
        let Some(difficulty) = self.campaign.steering_difficulty(&ride, steer) else {
            match steer {
                Steer::Speed(speed) => {
                    self.alter(vehicle, |it| (it.steered, it.to_follow) = (in_fight, None));
                    self.set_speed(vehicle, speed);
                }
                _ => self.turn_about(vehicle),
            }
            return Ok(None);
        };
        let effort = Effort {
            free: effort.free || steer == Steer::Manoeuvre(Manoeuvre::Follow),
            ..effort.clone()
        };
        let success = self.control(who, &ride, difficulty, Some(&effort), roll);
        self.campaign.spend_action(who, &effort);
        self.alter(vehicle, |it| it.to_follow = None);
        match steer {
            Steer::Manoeuvre(_) if !success => self.lose_control(vehicle),
            Steer::Manoeuvre(manoeuvre) => self.pull_off(vehicle, &ride, manoeuvre),
            _ if success => self.campaign.release_thing(vehicle),
            _ => {}
        }
        Ok(Some(success))
    }

    fn pull_off(&mut self, vehicle: CharacterId, ride: &Ride, manoeuvre: Manoeuvre) {
        match manoeuvre {
            Manoeuvre::EmergencyStop => {
                self.set_speed(vehicle, (ride.speed - 2 * ride.model.brake).max(0))
            }
            Manoeuvre::Bootlegger => {
                self.set_speed(vehicle, 0);
                self.turn_about(vehicle);
            }
            Manoeuvre::Landing => {
                self.alter(vehicle, |it| (it.speed, it.height) = (0, 0));
                self.note(vehicle, Note::Landed);
            }
            _ => {}
        }
        let Some(number) = manoeuvre.difficulty().filter(|_| manoeuvre.shakes_off()) else {
            return;
        };
        for pursuer in self.campaign.pursuers(vehicle, ride) {
            self.alter(pursuer, |it| it.to_follow = it.to_follow.max(Some(number)));
            self.motion(
                pursuer,
                Motion::Challenged(self.campaign.settings.shifted(number)),
            );
        }
    }

    fn turn_about(&mut self, vehicle: CharacterId) {
        self.alter(vehicle, |it| it.backwards = !it.backwards);
        self.note(vehicle, Note::TurnedAbout);
    }

    /// A pursuer who ends their turn without having chosen tries to follow.
    pub(super) fn follow_or_fall_back(&mut self, who: CharacterId) {
        if let Ok((
            vehicle,
            Ride {
                to_follow: Some(_), ..
            },
        )) = self.campaign.wheel(who)
        {
            // Only a netrunner at the wheel rules it out, whose own turn then decides.
            self.steer(
                who,
                vehicle,
                Steer::Manoeuvre(Manoeuvre::Follow),
                &Effort::default(),
                None,
            )
            .ok();
        }
    }

    /// All go at once, so none runs into another.
    pub(super) fn move_vehicles(&mut self, fight: &Fight) {
        let vehicles = fight
            .things
            .iter()
            .copied()
            .filter(|&id| self.campaign[id].ride().is_some())
            .collect_vec();
        let gap = |campaign: &Campaign, id| {
            campaign
                .rivals(id)
                .filter_map(|(other, _)| campaign.distance(id, other))
                .min()
        };
        let before = vehicles
            .iter()
            .map(|&id| gap(self.campaign, id))
            .collect_vec();
        for &vehicle in &vehicles {
            self.drive_on(vehicle);
        }
        for (vehicle, before) in vehicles.into_iter().zip(before) {
            let (ride, campaign) = (self.ride(vehicle), &*self.campaign);
            let leads = |(other, _)| {
                let places = campaign.places(vehicle, other);
                places.is_some_and(|(own, theirs)| (own - theirs) * ride.velocity() > 0)
            };
            if before <= Some(ESCAPE)
                && gap(campaign, vehicle) > Some(ESCAPE)
                && campaign.rivals(vehicle).all(leads)
            {
                self.note(vehicle, Note::Escaped);
            }
        }
    }

    fn drive_on(&mut self, vehicle: CharacterId) {
        let ride = self.ride(vehicle);
        if ride.steered {
            self.alter(vehicle, |it| it.steered = false);
        }
        if ride.speed == 0 {
            return;
        } else if self.campaign.steering(vehicle).is_none() {
            self.note(vehicle, Note::Driverless);
            self.alter(vehicle, |it| it.to_follow = None);
            self.set_speed(vehicle, ride.speeds().0);
            if self.ride(vehicle).speed > 0 {
                self.lose_control(vehicle);
            }
        }
        let ride = self.ride(vehicle);
        if let Some(from) = self.campaign.place_of(vehicle).filter(|_| ride.speed > 0) {
            let to = from + ride.heading() * vehicle::metres(ride.speed);
            let told = self.events.len();
            self.travel(vehicle, to.clamp(*LINE.start(), *LINE.end()));
            let to = self.campaign.place_of(vehicle).unwrap_or(from);
            self.events
                .insert(told, Event::Motion(vehicle, Motion::Drove { from, to }));
        }
        for who in self.campaign.occupants(vehicle) {
            self.strain_link(who);
        }
    }
}
