//! Getting into and out of vehicles, and through doors (Book, with our own reach and speed).

use super::{Effort, Hindrance, Impossible, Scene};
use crate::{
    campaign::{Campaign, CharacterId, Seat},
    rules::{
        movement::REACH,
        object::{Door, Kind},
        vehicle::BOARDING_SPEED,
    },
};

impl Campaign {
    /// Passes if a thing still stands, and `who` is near enough to touch it.
    pub fn beside(&self, who: CharacterId, thing: CharacterId) -> Result<(), Impossible> {
        self.alive(thing)?;
        match self.distance(who, thing) > Some(REACH) {
            true => Err(Impossible::Hindered(thing, Hindrance::TooFar)),
            false => Ok(()),
        }
    }

    fn has_stopped(&self, vehicle: CharacterId) -> Result<(), Impossible> {
        match self[vehicle].ride() {
            Some(ride) if ride.height > 0 => {
                Err(Impossible::Hindered(vehicle, Hindrance::Airborne))
            }
            Some(ride) if ride.speed > BOARDING_SPEED => {
                Err(Impossible::Hindered(vehicle, Hindrance::TooFast))
            }
            _ => Ok(()),
        }
    }

    /// Passes if someone can get in by themselves. Those aboard can change seats at any speed.
    pub fn may_board(&self, who: CharacterId, vehicle: CharacterId) -> Result<(), Impossible> {
        self.able(who)?;
        self.beside(who, vehicle)?;
        match self[who].seat {
            Some(seat) if seat.vehicle == vehicle => Ok(()),
            Some(_) => Err(Impossible::Hindered(who, Hindrance::Aboard)),
            None => self.has_stopped(vehicle),
        }
    }

    /// Passes if someone can get out by themselves.
    pub fn may_alight(&self, who: CharacterId) -> Result<(), Impossible> {
        let seat = self[who]
            .seat
            .ok_or(Impossible::Hindered(who, Hindrance::NotAboard))?;
        self.able(who)?;
        self.has_stopped(seat.vehicle)
    }

    /// Opening and shutting is free. A lock is the GM's to undo, or a netrunner's.
    pub fn may_open(&self, who: CharacterId, door: CharacterId) -> Result<(), Impossible> {
        self.able(who)?;
        self.beside(who, door)?;
        match &self[door].thing {
            Some(it) if it.kind == Kind::Door && it.door == Door::Locked => {
                Err(Impossible::Hindered(door, Hindrance::Locked))
            }
            Some(it) if it.kind == Kind::Door => Ok(()),
            _ => Err(Impossible::Hindered(door, Hindrance::NoDoor)),
        }
    }

    pub fn set_door(&mut self, door: CharacterId, state: Door) {
        if let Some(thing) = &mut self[door].thing {
            thing.door = state;
        }
    }
}

impl Scene<'_> {
    /// Seats someone, by default at a wheel that is free. A driver who cannot act is pushed aside.
    /// Whichever of the two is in a fight brings the other into it.
    pub fn seat(
        &mut self,
        who: CharacterId,
        vehicle: CharacterId,
        drives: Option<bool>,
    ) -> Result<(), Impossible> {
        let campaign = &mut *self.campaign;
        let others = campaign
            .occupants(vehicle)
            .into_iter()
            .filter(|&id| id != who)
            .count() as i32;
        let driver = campaign.driver(vehicle).filter(|&id| id != who);
        let is_free = driver.is_none_or(|id| campaign[id].is_out());
        let drives = drives.unwrap_or(is_free);
        if campaign[vehicle]
            .ride()
            .is_none_or(|ride| others >= ride.model.seats)
        {
            return Err(Impossible::Hindered(vehicle, Hindrance::NoSeat));
        } else if drives && !is_free {
            return Err(Impossible::Hindered(vehicle, Hindrance::WheelTaken));
        }
        let seat = |drives| {
            Some(Seat {
                vehicle,
                drives,
                leans_out: false,
            })
        };
        if let Some(driver) = driver.filter(|_| drives) {
            campaign[driver].seat = seat(false);
        }
        let at = campaign.place_of(vehicle).or(campaign.place_of(who));
        let fight = campaign
            .fight_of(who)
            .or(campaign.fight_of(vehicle))
            .map(|(it, _)| it.clone());
        campaign.positions.remove(&who);
        campaign[who].seat = seat(drives);
        campaign[who].leave_cover();
        at.into_iter().for_each(|at| campaign.place(vehicle, at));
        self.release(who);
        fight.map_or(Ok(()), |channel| self.join_fight(&channel, &[who], None))
    }

    pub fn board(
        &mut self,
        who: CharacterId,
        vehicle: CharacterId,
        drives: Option<bool>,
    ) -> Result<(), Impossible> {
        self.campaign.may_board(who, vehicle)?;
        self.campaign.spend_action(who, &Effort::default());
        self.seat(who, vehicle, drives)
    }
}
