//! How long things last. The clock counts seconds, and a round is three of them (Book).

use super::{Keyword, keywords, omit_defaults::is_default};
use crate::dice::{Formula, Source};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, ops::RangeInclusive, str::FromStr};

pub type Seconds = u32;

pub const ROUND: Seconds = 3;
pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;
pub const DAY: Seconds = 24 * HOUR;
/// The longest that an effect lasts, and that one command lets pass.
pub const MOST_DAYS: i32 = 3650;
pub const LONGEST: Seconds = MOST_DAYS.unsigned_abs() * DAY;

keywords! {
    pub enum Unit("time") {
        /// The bearer's own. Outside a fight a turn is a round.
        Turns = "turns",
        Rounds = "rounds",
        Minutes = "minutes",
        Hours = "hours",
        Days = "days",
    }
}

impl Unit {
    pub fn seconds(self) -> Seconds {
        match self {
            Self::Turns | Self::Rounds => ROUND,
            Self::Minutes => MINUTE,
            Self::Hours => HOUR,
            Self::Days => DAY,
        }
    }
}

/// Such as `1d6+1 minutes`.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Span {
    count: Formula,
    unit: Unit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write a number or dice, and turns, rounds, minutes, hours or days, up to 3650 days")]
pub struct BadSpan;

impl Span {
    pub fn new(count: Formula, unit: Unit) -> Result<Self, BadSpan> {
        let fits = count.min() >= 0 && count.max().unsigned_abs() <= LONGEST / unit.seconds();
        fits.then_some(Self { count, unit }).ok_or(BadSpan)
    }

    pub fn count(&self) -> &Formula {
        &self.count
    }

    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// What its dice can show together.
    pub fn pips(&self) -> RangeInclusive<u32> {
        let sides = || self.count.each_die().map(|(sides, _)| sides);
        sides().count() as u32..=sides().sum()
    }

    /// The count when its dice show this much together, if they can.
    pub fn with_dice(&self, sum: u32) -> Option<i32> {
        let pips = self.pips();
        let is_possible = sum > 0 && pips.contains(&sum);
        is_possible.then(|| self.count.roll(&mut Pips(sum - pips.start())).total)
    }
}

/// Dice that show this much more than all ones.
struct Pips(u32);

impl Source for Pips {
    fn roll(&mut self, sides: u32) -> u32 {
        let more = self.0.min(sides - 1);
        self.0 -= more;
        1 + more
    }
}

impl FromStr for Span {
    type Err = BadSpan;

    fn from_str(text: &str) -> Result<Self, BadSpan> {
        let (count, unit) = text.rsplit_once(' ').ok_or(BadSpan)?;
        let unit = Unit::from_code(unit).or_else(|| Unit::from_code(&format!("{unit}s")));
        Self::new(count.parse().map_err(|_| BadSpan)?, unit.ok_or(BadSpan)?)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.count, self.unit.code())
    }
}

/// The time that is left. It counts down, so it means the same in any fight and any campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timer {
    pub seconds: Seconds,
    /// In a fight it runs as the bearer's turns end, rather than as rounds do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_turns: bool,
}

impl Timer {
    /// How many are left of the largest unit that says it well, rounded up.
    pub fn left(self) -> (u32, Unit) {
        let unit = match self.seconds {
            _ if self.by_turns => Unit::Turns,
            ..MINUTE => Unit::Rounds,
            seconds if seconds < 2 * HOUR => Unit::Minutes,
            seconds if seconds < 2 * DAY => Unit::Hours,
            _ => Unit::Days,
        };
        (self.seconds.div_ceil(unit.seconds()), unit)
    }
}
