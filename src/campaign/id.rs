//! Who and where. People and channels go by the front end's own ids: Discord's numbers, or the
//! names used in the console.

use super::{CowMap, cow_map::Key};
use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError, str::FromStr};

macro_rules! text_ids {
    ($($name:ident),+) => {$(
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub String);

        impl Key for $name {}

 impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }

        impl FromStr for $name {
            type Err = std::convert::Infallible;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok(Self(text.to_owned()))
            }
        }
    )+};
}

text_ids!(UserId, ChannelId, ServerId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CampaignId(pub i64);

/// Unique within a campaign and never used again, even after an undo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CharacterId(pub u32);

impl CharacterId {
    /// Bare numbers take these two places for the length of one command.
    pub const STAND_IN_ATTACKER: Self = Self(u32::MAX - 1);
    pub const STAND_IN_TARGET: Self = Self(u32::MAX);

    pub fn is_stand_in(self) -> bool {
        self >= Self::STAND_IN_ATTACKER
    }
}

impl Key for CharacterId {
    fn serial(&self) -> Option<u32> {
        Some(self.0)
    }
}

impl fmt::Display for CharacterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for CharacterId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// The id of a character who may since have been deleted, so it cannot index a campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WeakId(CharacterId);

impl WeakId {
    pub fn upgrade<T: Clone + PartialEq>(
        self,
        characters: &CowMap<CharacterId, T>,
    ) -> Option<CharacterId> {
        characters.contains(&self.0).then_some(self.0)
    }
}

impl From<CharacterId> for WeakId {
    fn from(id: CharacterId) -> Self {
        Self(id)
    }
}
