//! How far off a target is (Book).

use super::keywords;
use serde::{Deserialize, Serialize};

keywords! {
    #[derive(Default)]
    pub enum Band("band") {
        PointBlank = "point_blank",
        #[default]
        Close = "close",
        Medium = "medium",
        Long = "long",
        Extreme = "extreme",
    }

}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Range {
    Band(Band),
    Metres(i32),
}

impl Default for Range {
    fn default() -> Self {
        Self::Band(Band::Close)
    }
}

impl Band {
    pub fn difficulty(self) -> i32 {
        10 + 5 * self as i32
    }

    /// Where the band ends for a weapon of this range, in metres.
    pub fn reach(self, range: i32) -> i32 {
        match self {
            Self::PointBlank => 1,
            Self::Close => range / 4,
            Self::Medium => range / 2,
            Self::Long => range,
            Self::Extreme => range * 2,
        }
    }

    /// None beyond extreme range.
    pub fn at(metres: i32, range: i32) -> Option<Self> {
        let mut bands = <Self as super::Keyword>::ALL.iter().copied();
        bands.find(|band| metres <= band.reach(range))
    }

    /// How wide a shotgun's pattern is, in metres.
    pub fn pattern(self) -> i32 {
        match self {
            Self::PointBlank | Self::Close => 1,
            Self::Medium => 2,
            Self::Long | Self::Extreme => 3,
        }
    }
}
