//! What a new character has to spend (Book).

use super::{Keyword, StatScale, keywords};
use crate::dice::Source;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, fmt, ops::RangeInclusive};

pub const CAREER_POINTS: i32 = 40;
/// The level of the native language, which costs nothing.
pub const NATIVE_LEVEL: i32 = 8;
/// What a stat may be bought at.
const STAT: RangeInclusive<i32> = 2..=10;
/// A d6 from this up leaves a new character without a job.
const UNEMPLOYED: i32 = 5;
/// The eurobucks of cyberware that signing on with a patron buys.
pub const PATRONAGE: i64 = 10_000;

keywords! {
    pub enum StatDice("stat_points") {
        /// Nine d10, whose total is shared out.
        Rolled = "rolled",
        /// Nine d10, each of which becomes a stat.
        Fast = "fast",
    }

    /// In the order in which a character is made.
    pub enum Step("step") {
        Role = "role",
        Stats = "stats",
        Career = "career",
        Pickup = "pickup",
        Funds = "funds",
        Cyberware = "cyberware",
        Gear = "gear",
        Lifepath = "lifepath",
    }
}

/// Where the points for stats come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StatPoints {
    Fixed(i32),
    Dice(StatDice),
}

impl StatPoints {
    pub const RANGE: RangeInclusive<i32> = 18..=90;

    pub fn words() -> Vec<&'static str> {
        StatDice::ALL.iter().map(|dice| dice.code()).collect()
    }

    pub fn parse(text: &str) -> Option<Self> {
        let points = text.parse().ok().filter(|n| Self::RANGE.contains(n));
        let dice = StatDice::from_code(text).map(Self::Dice);
        points.map(Self::Fixed).or(dice)
    }
}

impl Default for StatPoints {
    fn default() -> Self {
        Self::Fixed(60)
    }
}

impl fmt::Display for StatPoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(points) => points.fmt(f),
            Self::Dice(dice) => f.write_str(dice.code()),
        }
    }
}

impl StatScale {
    pub fn range_at_creation(self) -> RangeInclusive<i32> {
        self.factor() * STAT.start()..=self.factor() * STAT.end()
    }
}

impl StatDice {
    /// What a die may show. A lower one is rolled again.
    pub fn faces(self) -> RangeInclusive<i32> {
        match self {
            Self::Rolled => 1..=10,
            Self::Fast => 3..=10,
        }
    }

    pub fn roll(self, dice: &mut dyn Source) -> StatRoll {
        let faces = std::array::from_fn(|_| reroll_until(self.faces(), || dice.d(10)));
        StatRoll { dice: self, faces }
    }
}

pub fn reroll_until(wanted: RangeInclusive<i32>, mut roll: impl FnMut() -> i32) -> i32 {
    loop {
        let total = roll();
        if wanted.contains(&total) {
            return total;
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatRoll {
    pub dice: StatDice,
    pub faces: [i32; 9],
}

impl StatRoll {
    /// Never too few for the lowest stats (ours).
    pub fn points(&self) -> i32 {
        let total: i32 = self.faces.iter().sum();
        total.max(*StatPoints::RANGE.start())
    }

    /// The stats to be placed, from the highest down, unless only their total counts.
    pub fn to_place(self, scale: StatScale) -> Option<Vec<i32>> {
        let stats = self.faces.map(|face| scale.factor() * face);
        (self.dice == StatDice::Fast).then(|| stats.into_iter().sorted().rev().collect())
    }
}

/// The two d6 that a character starts out with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Funds {
    pub savings: i32,
    pub job: i32,
}

impl Funds {
    /// Of income: 1d6/3, rounded up (ours).
    pub fn months(self) -> u32 {
        self.savings.unsigned_abs().div_ceil(3)
    }

    pub fn is_employed(self) -> bool {
        self.job < UNEMPLOYED
    }
}

/// Brings some numbers to a total, as far as their range allows, and keeps their order of rank.
pub fn share_out(values: &mut [i32], total: i32, range: RangeInclusive<i32>) {
    let (least, most) = range.into_inner();
    for value in values.iter_mut() {
        *value = (*value).clamp(least, most);
    }
    let count = values.len() as i32;
    let mut left = total.clamp(count * least, count * most) - values.iter().sum::<i32>();
    let step = left.signum();
    let order = (0..values.len()).sorted_by_key(|&at| Reverse(step * values[at]));
    for at in order.cycle() {
        if left == 0 {
            break;
        } else if (least..=most).contains(&(values[at] + step)) {
            values[at] += step;
            left -= step;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Scripted;

    #[test]
    fn fast_stats_roll_ones_and_twos_again() {
        let mut dice = Scripted::new([1, 3, 2, 2, 4, 5, 6, 7, 8, 9, 10, 3]);
        let roll = StatDice::Fast.roll(&mut dice);
        let placed = roll.to_place(StatScale::Twenty).unwrap();
        assert_eq!(placed, [20, 18, 16, 14, 12, 10, 8, 6, 6]);
    }

    #[test]
    fn rolled_points_are_at_least_eighteen() {
        let points = |face| {
            StatDice::Rolled
                .roll(&mut Scripted::new([face; 9]))
                .points()
        };
        assert_eq!([1, 2, 7].map(points), [18, 18, 63]);
    }

    #[test]
    fn points_are_shared_out_within_the_range() {
        let shared = |total| {
            let mut values = [9, 3, 6];
            share_out(&mut values, total, 2..=10);
            values
        };
        let expected = [[2, 2, 2], [8, 2, 4], [9, 3, 6], [10, 4, 8], [10, 10, 10]];
        assert_eq!([0, 14, 18, 22, 99].map(shared), expected);
    }
}
