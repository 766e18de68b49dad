//! Weapon damage: plain dice and a constant, small enough that rolling it cannot fail.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::SmallVec;

use super::{Error, Problem, Source};

/// A sum such as `2d6+1d3+1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Formula {
    groups: SmallVec<[Group; 4]>,
    constant: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Group {
    count: u8,
    sides: u8,
}

/// A rolled [`Formula`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    pub faces: SmallVec<[u8; 16]>,
    pub total: i32,
}

impl Formula {
    pub const MAX_DICE: u32 = 100;
    pub const MAX_SIDES: u32 = 100;
    pub const MAX_CONSTANT: i32 = 10_000;

    /// `count` dice of `sides`, held to the limits.
    pub fn dice(count: u32, sides: u32) -> Self {
        let group = Group {
            count: count.min(Self::MAX_DICE) as u8,
            sides: sides.clamp(1, Self::MAX_SIDES) as u8,
        };
        Self {
            groups: (count > 0).then_some(group).into_iter().collect(),
            constant: 0,
        }
    }

    /// Always `value`, held to the limits.
    pub fn fixed(value: i32) -> Self {
        Self {
            groups: SmallVec::new(),
            constant: value.clamp(-Self::MAX_CONSTANT, Self::MAX_CONSTANT),
        }
    }

    /// The sides of each die, in the order of a [`Throw`]'s faces.
    pub fn each_die(&self) -> impl Iterator<Item = u32> {
        let dice = |group: &Group| std::iter::repeat_n(group.sides.into(), group.count.into());
        self.groups.iter().flat_map(dice)
    }

    pub fn min(&self) -> i32 {
        self.constant + self.sum(|group| group.count.into())
    }

    pub fn max(&self) -> i32 {
        self.constant + self.sum(|group| i32::from(group.count) * i32::from(group.sides))
    }

    /// Twice the mean, which is always whole.
    pub fn twice_mean(&self) -> i32 {
        self.min() + self.max()
    }

    /// The value, if there are no dice.
    pub fn as_fixed(&self) -> Option<i32> {
        self.groups.is_empty().then_some(self.constant)
    }

    /// The sides of the first dice.
    pub fn sides(&self) -> Option<u32> {
        self.groups.first().map(|group| group.sides.into())
    }

    /// That fraction of each kind of dice, rounded down, but at least one. The constant stays.
    pub fn scale_dice(&self, numerator: u32, denominator: u32) -> Self {
        let mut scaled = self.clone();
        let mut spare = u64::from(Self::MAX_DICE) - self.groups.len() as u64;
        for group in &mut scaled.groups {
            let count = u64::from(group.count) * u64::from(numerator);
            let count = (count / u64::from(denominator.max(1))).clamp(1, 1 + spare);
            spare -= count - 1;
            group.count = count as u8;
        }
        scaled
    }

    pub fn roll(&self, dice: &mut dyn Source) -> Throw {
        let mut throw = Throw {
            faces: SmallVec::new(),
            total: self.constant,
        };
        for group in &self.groups {
            for _ in 0..group.count {
                let face = dice.roll(group.sides.into()) as u8;
                throw.faces.push(face);
                throw.total += i32::from(face);
            }
        }
        throw
    }

    fn sum(&self, of: impl Fn(&Group) -> i32) -> i32 {
        self.groups.iter().map(of).sum()
    }
}

impl FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let error = |problem| Error::new(problem, text, 0..text.len());
        let number = |digits: &str| {
            digits
                .trim()
                .parse::<u16>()
                .map_err(|_| error(Problem::NotAFormula))
        };
        let mut formula = Self::default();
        let sum = text.to_lowercase().replace(['-', '−', '–'], "+-");
        for term in sum.trim().trim_start_matches('+').split('+').map(str::trim) {
            if let Some((count, sides)) = term.split_once(['d', 'w']) {
                let count = if count.is_empty() { 1 } else { number(count)? };
                let sides = number(sides)?;
                if !(1..=100).contains(&count) || !(1..=100).contains(&sides) {
                    return Err(error(Problem::FormulaTooBig));
                }
                formula.groups.push(Group {
                    count: count as u8,
                    sides: sides as u8,
                });
            } else if let Some(digits) = term.strip_prefix('-') {
                formula.constant -= i32::from(number(digits)?);
            } else {
                formula.constant += i32::from(number(term)?);
            }
            if formula.each_die().count() > 100 || formula.constant.abs() > Self::MAX_CONSTANT {
                return Err(error(Problem::FormulaTooBig));
            }
        }
        Ok(formula)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Group { count, sides }) in self.groups.iter().enumerate() {
            let plus = if index == 0 { "" } else { "+" };
            write!(f, "{plus}{count}d{sides}")?;
        }
        match self.constant {
            constant if self.groups.is_empty() => write!(f, "{constant}"),
            0 => Ok(()),
            constant => write!(f, "{constant:+}"),
        }
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
