//! Objects and vehicles. Each is stored as a character with a [`Thing`], so that it is named,
//! placed, shot and saved by the same code as a person.

use super::CharacterId;
use crate::rules::{
    Coverage,
    object::{Door, Kind},
    omit_defaults::is_default,
    street::Eurobucks,
    vehicle::{self, Vehicle},
};
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thing {
    #[serde_with(skip_apply)]
    pub kind: Kind,
    pub size: i32,
    pub door: Door,
    /// A netrunner can locate it, and take it over.
    pub remote: bool,
    pub ride: Option<Ride>,
}

/// What only a vehicle has.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ride {
    /// A copy, so that changing the catalogue changes nobody's vehicle.
    pub model: Vehicle,
    pub price: Eurobucks,
    pub owner: Option<CharacterId>,
    pub speed: i32,
    /// It heads down the line.
    pub backwards: bool,
    pub height: i32,
    /// Where the GM has named one.
    pub safe_speed: Option<i32>,
    /// Its driver has gained, braked or turned about in this round.
    pub steered: bool,
    /// The difficulty of the quarry's manoeuvre, which its driver has yet to follow or brake for.
    pub to_follow: Option<i32>,
}

impl Ride {
    pub fn heading(&self) -> i32 {
        if self.backwards { -1 } else { 1 }
    }

    /// Its speed up the line.
    pub fn velocity(&self) -> i32 {
        self.heading() * self.speed
    }

    /// The slowest and the fastest that its driver can make it go in one turn.
    pub fn speeds(&self) -> (i32, i32) {
        let Vehicle {
            top, gain, brake, ..
        } = self.model;
        (
            (self.speed - brake).max(0),
            (self.speed + gain).min(top).max(self.speed),
        )
    }

    /// An aircraft takes off as it gains speed.
    pub fn set_speed(&mut self, speed: i32) {
        if self.model.flies && self.height == 0 && speed > self.speed {
            self.height = vehicle::HEIGHT;
        }
        self.speed = speed;
    }

    pub fn speeding(&self) -> i32 {
        vehicle::speeding(self.speed, self.safe_speed.unwrap_or(vehicle::SAFE_SPEED))
    }
}

/// Someone's place in a vehicle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub vehicle: CharacterId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drives: bool,
    /// They have fired a hand weapon, and show their head and arms until their next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leans_out: bool,
}

/// An object that is in the way of hits on some locations.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelter {
    pub object: CharacterId,
    pub covers: Coverage,
}
