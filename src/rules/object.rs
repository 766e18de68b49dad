//! Doors, walls, cameras and the like, which are hit as the book has vehicles hit (ours).

use super::{StoppingPower, cover::Material, keywords, names::Named};
use serde::{Deserialize, Serialize};

pub const MAX_SDP: i32 = 10_000;
/// What an attack on something that stands still gets (Book).
pub const IMMOBILE: i32 = 4;
/// What a blow at an object has to reach.
pub const MELEE_DIFFICULTY: i32 = 10;
/// An armed object's REF + skill, and what it adds to initiative.
pub const GUNNERY: i32 = 10;
pub const INITIATIVE: i32 = 5;
/// A drone's metres in a round.
pub const DRONE_STEP: i32 = 20;

keywords! {
    #[derive(Default)]
    pub enum Kind("object") {
        Door = "door",
        Wall = "wall",
        Camera = "camera",
        Speaker = "speaker",
        Drone = "drone",
        Turret = "turret",
        Vehicle = "vehicle",
        /// Anything else to hide behind.
        #[default]
        Cover = "cover",
    }

    #[derive(Default)]
    pub enum Door("door") {
        Open = "open",
        #[default]
        Shut = "shut",
        Locked = "locked",
    }
}

impl Kind {
    /// Whether a netrunner could give it orders.
    pub fn can_be_remote(self) -> bool {
        !matches!(self, Self::Wall | Self::Cover)
    }
}

/// What an object or a vehicle has in the place of armor and a wound track.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Structure {
    pub sp: StoppingPower,
    /// As new.
    pub sdp: i32,
}

/// A row of the table.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Object {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub kind: Kind,
    pub sp: StoppingPower,
    pub sdp: i32,
    #[serde(default)]
    pub size: i32,
    pub weapon: Option<String>,
}

impl Object {
    /// The listed objects, and one for each other kind of cover.
    pub fn with_cover(mut listed: Vec<Self>, cover: &[Material]) -> Vec<Self> {
        for Material { name, aliases, sp } in cover.iter().cloned() {
            if listed.iter().all(|object| object.name != name) {
                listed.push(Self {
                    name,
                    aliases,
                    kind: Kind::Cover,
                    sp,
                    sdp: 3 * sp.0,
                    size: 0,
                    weapon: None,
                });
            }
        }
        listed
    }
}

impl Named for Object {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}
