//! The circumstances in which a condition begins.

use crate::rules::Location;

/// How a condition comes about. The numbers are what real dice showed.
#[derive(Debug, Clone, Default)]
pub struct Exposure {
    /// Anyone can see it, even on an NPC.
    pub overt: bool,
    /// Its stat changes are on the campaign's scale already.
    pub to_scale: bool,
    /// How many of its unit it lasts.
    pub duration: Option<i32>,
    pub save: Option<i32>,
    pub location: Option<Location>,
    /// A weapon's hit has been its first damage.
    pub has_hit: bool,
    pub timing: Timing,
}

/// Whether a turn or a round is under way that a duration does not count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Timing {
    /// As the fight stands.
    #[default]
    Now,
    TurnStarts,
    /// Another condition has just run out.
    Follows,
}

impl Exposure {
    pub fn overt() -> Self {
        Self {
            overt: true,
            ..Self::default()
        }
    }

    /// For a condition that this one sets off.
    pub(super) fn passed_on(&self) -> Self {
        Self {
            overt: self.overt,
            timing: self.timing,
            ..Self::default()
        }
    }
}
