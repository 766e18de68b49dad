//! Losing Humanity, and getting it back (Book).

use super::Character;
use crate::rules::Stat;

impl Character {
    pub fn full_humanity(&self) -> i32 {
        10 * self.stats[Stat::Emp]
    }

    /// Negative points are restored. Returns how many points it changed by.
    pub fn lose_humanity(&mut self, points: i32) -> u32 {
        let before = self.humanity_lost;
        self.humanity_lost = (before + points).clamp(0, self.full_humanity());
        self.humanity_lost.abs_diff(before)
    }
}
