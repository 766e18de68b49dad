//! Moving along a fight's one line, and where a blast lands (ours, with the book's run and scatter).

use super::keywords;
use crate::dice::Source;
use std::ops::RangeInclusive;

/// The line, in metres.
pub const LINE: RangeInclusive<i32> = -100_000..=100_000;
/// How far close combat reaches.
pub const REACH: i32 = 2;
/// A round's movement for the prone, and for anyone with a leg out.
pub const CRAWL: i32 = 2;
/// A run is this many steps long.
pub const RUN: i32 = 3;
/// The named modifier that a run's action has already paid for.
pub const RUNNING: &str = "running";

keywords! {
    pub enum Posture("posture") {
        Prone = "prone",
        Standing = "standing",
    }

    pub enum Drift("drift") {
        Short = "short",
        Aside = "aside",
        Long = "long",
    }
}

/// The metres that someone has left in this round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    /// Without a further action.
    pub step: i32,
    /// With a run. It is no more than `step` for those who cannot run, or already do.
    pub run: i32,
}

/// Nobody is nearer than 1 m.
pub fn distance(a: i32, b: i32) -> i32 {
    (a - b).abs().max(1)
}

/// Where a move towards someone ends: 1 m short of them, or where `metres` give out.
pub fn towards(from: i32, them: i32, metres: i32) -> i32 {
    from + (them - from).signum() * metres.min(distance(from, them) - 1)
}

/// How far a miss lands from where it was aimed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scatter {
    pub metres: i32,
    pub direction: i32,
}

impl Scatter {
    pub fn roll(dice: &mut dyn Source) -> Self {
        Self {
            metres: dice.d(10),
            direction: dice.d(10),
        }
    }

    pub fn drift(self) -> Drift {
        match self.direction {
            ..=4 => Drift::Short,
            5..=6 => Drift::Aside,
            7.. => Drift::Long,
        }
    }
}

/// A blast as it is aimed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blast {
    /// None if it is aimed at someone who is not placed.
    pub centre: Option<i32>,
    pub radius: i32,
    /// Where it comes from, which tells short from long.
    pub from: Option<i32>,
}

impl Blast {
    /// The metres that it covers, which may be none.
    pub fn stretch(self, scatter: Option<Scatter>) -> Option<RangeInclusive<i32>> {
        let centre = self.centre?;
        let onwards = if self.from > Some(centre) { -1 } else { 1 };
        let (shift, radius) = match scatter.map(|scatter| (scatter.drift(), scatter.metres)) {
            None => (0, self.radius),
            Some((Drift::Short, metres)) => (-metres, self.radius),
            Some((Drift::Aside, metres)) => (0, self.radius - metres),
            Some((Drift::Long, metres)) => (metres, self.radius),
        };
        let centre = centre + onwards * shift;
        Some(centre - radius..=centre + radius)
    }

    /// Where it goes off.
    pub fn lands(self, scatter: Option<Scatter>) -> Option<i32> {
        self.stretch(scatter)
            .map(|it| it.start().midpoint(*it.end()))
    }

    /// Whether it reaches a target who is not placed.
    pub fn reaches_unplaced(self, scatter: Option<Scatter>) -> bool {
        scatter.is_none_or(|scatter| scatter.metres <= self.radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_lands_short_aside_or_long_of_the_thrower() {
        let stretch = |from, metres, direction| {
            let blast = Blast {
                centre: Some(30),
                radius: 5,
                from: Some(from),
            };
            blast.stretch(Some(Scatter { metres, direction })).unwrap()
        };
        assert_eq!(stretch(0, 4, 8), 29..=39);
        assert_eq!(stretch(0, 4, 5), 29..=31);
        assert_eq!(stretch(0, 4, 4), 21..=31);
        assert_eq!(stretch(50, 4, 8), 21..=31);
        assert_eq!(stretch(0, 5, 6), 30..=30);
        assert!(stretch(0, 6, 6).is_empty());
    }

    #[test]
    fn a_move_towards_someone_stops_short_of_them() {
        let ends =
            [(0, 30), (0, 4), (4, 0), (3, 3), (3, 4)].map(|(from, them)| towards(from, them, 6));
        assert_eq!(ends, [6, 3, 1, 3, 3]);
    }
}
