//! The implants that take others as options, and where in a body they are (Book).

use super::{Keyword, Location, keywords};
use serde::{Deserialize, Serialize};

keywords! {
    pub enum Host("host") {
        Processor = "processor",
        Optic = "optic",
        Audio = "audio",
        Arm = "arm",
        Leg = "leg",
        /// An arm or a leg.
        Limb = "limb",
    }

    #[derive(Default)]
    pub enum Side("side") {
        #[default]
        Right = "right",
        Left = "left",
    }
}

impl Host {
    pub fn includes(self, other: Self) -> bool {
        self == other || self == Self::Limb && matches!(other, Self::Arm | Self::Leg)
    }

    /// How many options one takes, if there is a limit.
    pub fn slots(self) -> Option<usize> {
        match self {
            Self::Processor | Self::Audio => None,
            Self::Optic | Self::Arm | Self::Limb => Some(4),
            Self::Leg => Some(3),
        }
    }

    pub fn comes_in_pairs(self) -> bool {
        !matches!(self, Self::Processor | Self::Audio)
    }

    /// Every place that a body has for one.
    pub fn sites(self) -> impl Iterator<Item = Site> + Clone {
        let hosts = Self::ALL.iter().copied();
        let hosts = hosts.filter(move |&host| host != Self::Limb && self.includes(host));
        hosts.flat_map(|host| {
            let sides = Side::ALL
                .iter()
                .take(1 + usize::from(host.comes_in_pairs()));
            sides.map(move |&side| Site { host, side })
        })
    }
}

/// Such as the left optic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Site {
    pub host: Host,
    pub side: Side,
}

impl Site {
    /// None unless it is a limb.
    pub fn location(self) -> Option<Location> {
        match (self.host, self.side) {
            (Host::Arm, Side::Right) => Some(Location::RightArm),
            (Host::Arm, Side::Left) => Some(Location::LeftArm),
            (Host::Leg, Side::Right) => Some(Location::RightLeg),
            (Host::Leg, Side::Left) => Some(Location::LeftLeg),
            _ => None,
        }
    }
}
