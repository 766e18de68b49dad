//! A cyberdeck's figures (Book).

use crate::rules::omit_defaults::is_default;
use serde::{Deserialize, Serialize};

/// A deck, or something that is added to one.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deck {
    pub add_on: bool,
    pub speed: i32,
    pub memory: i32,
    pub wall: i32,
    /// Added to REF in the Net.
    pub reflexes: i32,
    /// To anti-personnel programs.
    pub immune: bool,
    pub cellular: bool,
    /// Flatlined, until a GM has it repaired.
    pub disabled: bool,
}

impl Deck {
    pub const MAX_SPEED: i32 = 5;
    pub const MAX_WALL: i32 = 10;
    pub const MAX_MEMORY: i32 = 20;

    /// With `count` of an add-on. Of two ways to connect, the slower one counts.
    pub fn with(self, add_on: Self, count: i32) -> Self {
        let raised = |own: i32, each: i32, most: i32| (own + each * count).min(most).max(own);
        Self {
            speed: raised(self.speed, add_on.speed, Self::MAX_SPEED),
            memory: raised(self.memory, add_on.memory, Self::MAX_MEMORY),
            wall: raised(self.wall, add_on.wall, Self::MAX_WALL),
            reflexes: self.reflexes.min(add_on.reflexes),
            immune: self.immune || add_on.immune,
            ..self
        }
    }
}
