//! Speed, control and crashes (Book, with our own figures where it has none).

use super::{keywords, omit_defaults::is_default, skill};
use crate::dice::Formula;
use serde::{Deserialize, Serialize};

/// In mph, as all speeds are.
pub const MAX_SPEED: i32 = 2000;
/// Control rolls get harder from twice this on, unless the GM names another.
pub const SAFE_SPEED: i32 = 50;
/// The fastest at which a vehicle turns about without a roll.
pub const TURNING_SPEED: i32 = 20;
/// The fastest at which anyone gets in or out.
pub const BOARDING_SPEED: i32 = 10;
/// The metres at which an aircraft flies.
pub const HEIGHT: i32 = 100;
/// A gap of more metres than this ends a chase.
pub const ESCAPE: i32 = 400;
/// The difficulty of a forced control roll, and of ramming what cannot evade.
pub const CONTROL: i32 = 15;
/// The difficulty of winning the wheel back from a netrunner.
pub const OVERRIDE: i32 = 20;
/// What a crash's dice are multiplied by for a person or a small object, and for a wall or the ground.
pub const LIGHT: i32 = 1;
pub const HEAVY: i32 = 4;
/// The named modifiers of a shot that is from no hand weapon.
pub const MOUNTS: [&str; 2] = ["vehicle turret", "fixed mount"];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vehicle {
    pub top: i32,
    pub gain: i32,
    pub brake: i32,
    pub handling: i32,
    pub sp: i32,
    pub sdp: i32,
    pub weight: i32,
    pub seats: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flies: bool,
    /// The SDP that it has lost, while it is sold, given away or exported.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: i32,
}

impl Vehicle {
    pub fn skill(&self) -> &'static str {
        match self {
            Self { flies: true, .. } => skill::PILOT,
            Self { open: true, .. } => skill::MOTORCYCLE,
            _ => skill::DRIVING,
        }
    }

    /// What an attack on it gets.
    pub fn size(&self) -> i32 {
        if self.weight >= 3 { 4 } else { 0 }
    }
}

keywords! {
    pub enum Manoeuvre("manoeuvre") {
        Swerve = "swerve",
        TightTurn = "tight_turn",
        /// Ours: something at 25 that does not end in a stop.
        Stunt = "stunt",
        EmergencyStop = "emergency_stop",
        Bootlegger = "bootlegger",
        Landing = "landing",
        TurnAbout = "turn_about",
        /// Doing what the quarry has just done.
        Follow = "follow",
    }
}

impl Manoeuvre {
    /// None for the two that are no action, and have no number of their own.
    pub fn difficulty(self) -> Option<i32> {
        match self {
            Self::Swerve | Self::Landing => Some(15),
            Self::TightTurn | Self::EmergencyStop => Some(20),
            Self::Stunt | Self::Bootlegger => Some(25),
            Self::TurnAbout | Self::Follow => None,
        }
    }

    /// Whether pursuers have to do the same or brake.
    pub fn shakes_off(self) -> bool {
        matches!(self, Self::Swerve | Self::TightTurn | Self::Stunt)
    }
}

/// The metres of one round.
pub fn metres(mph: i32) -> i32 {
    mph * 4 / 3
}

/// What speed takes off a control roll.
pub fn speeding(mph: i32, safe: i32) -> i32 {
    -2 * (mph / safe.max(1) - 1).clamp(0, 3)
}

/// What it takes off a shot that the two are closing, or parting, this fast.
pub fn closing_penalty(mph: i32) -> i32 {
    match mph {
        ..30 => 0,
        30..60 => -3,
        60..90 => -4,
        90.. => -5,
    }
}

/// What a hand weapon loses in a moving vehicle.
pub fn shaking(is_driver: bool) -> i32 {
    if is_driver { -6 } else { -3 }
}

/// The dice of a crash, before weight.
pub fn crash_dice(mph: i32) -> Formula {
    Formula::dice((mph / 20).max(1).unsigned_abs(), 6)
}

pub fn rollover_dice() -> Formula {
    Formula::dice(5, 6)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_of_speed() {
        assert_eq!([20, 60, 80].map(metres), [26, 80, 106]);
        assert_eq!(
            [99, 100, 150, 200, 350].map(|mph| speeding(mph, SAFE_SPEED)),
            [0, -2, -4, -6, -6]
        );
        assert_eq!([29, 30, 60, 90].map(closing_penalty), [0, -3, -4, -5]);
        assert_eq!([0, 39, 40].map(|mph| crash_dice(mph).max()), [6, 6, 12]);
    }
}
