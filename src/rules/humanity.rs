//! Humanity, which cyberware costs (Book). Halves of a point are kept (ours).

use super::keywords;
use crate::dice::{Formula, Source, Throw};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use serde::{Deserialize, Serialize, Serializer};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, iter::Sum, ops, str::FromStr};

/// An amount of Humanity. JSON has it as a number, such as `7.5`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Humanity {
    halves: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Humanity is counted in points and halves, from 0 to 10000")]
pub struct BadHumanity;

impl Humanity {
    pub const ZERO: Self = Self::points(0);
    pub const MAX: Self = Self::points(10_000);

    pub const fn points(points: i32) -> Self {
        Self { halves: 2 * points }
    }

    /// The EMP that losing this much takes.
    pub fn in_emp(self) -> i32 {
        self.halves / 20
    }

    pub fn to_decimal(self) -> Decimal {
        (Decimal::from(self.halves) / Decimal::TWO).normalize()
    }
}

impl TryFrom<f64> for Humanity {
    type Error = BadHumanity;

    fn try_from(points: f64) -> Result<Self, BadHumanity> {
        let halves = Some(2.0 * points).filter(|halves| halves.fract() == 0.0);
        let amount = halves.and_then(|halves| halves.to_i32().map(|halves| Self { halves }));
        let is_sound = |amount: &Self| (Self::ZERO..=Self::MAX).contains(amount);
        amount.filter(is_sound).ok_or(BadHumanity)
    }
}

/// Reads `7`, `7.5`, `7,5` or `7½`.
impl FromStr for Humanity {
    type Err = BadHumanity;

    fn from_str(text: &str) -> Result<Self, BadHumanity> {
        let text = text.trim().replace(',', ".").replace('½', ".5");
        let is_plain = text.bytes().all(|b| b == b'.' || b.is_ascii_digit());
        let points = text.parse::<f64>().ok().filter(|_| is_plain);
        points.ok_or(BadHumanity)?.try_into()
    }
}

impl fmt::Display for Humanity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_decimal().fmt(f)
    }
}

/// A whole amount is an integer, as it was before halves were kept.
impl Serialize for Humanity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.halves % 2 {
            0 => serializer.serialize_i32(self.halves / 2),
            _ => serializer.serialize_f64(f64::from(self.halves) / 2.0),
        }
    }
}

impl ops::Add for Humanity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let halves = self.halves + other.halves;
        Self { halves }
    }
}

impl ops::Sub for Humanity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let halves = self.halves - other.halves;
        Self { halves }
    }
}

impl ops::Neg for Humanity {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Humanity {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

/// What an implant costs: `2d6`, `0.5`, or `1d6/2`, which is 0.5 to 3.
#[derive(Debug, Clone, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Loss {
    dice: Formula,
    halved: bool,
}

impl Loss {
    fn of(&self, total: i32) -> Humanity {
        let halves = total.max(0) * if self.halved { 1 } else { 2 };
        Humanity { halves }.min(Humanity::MAX)
    }

    pub fn range(&self) -> ops::RangeInclusive<Humanity> {
        self.of(self.dice.min())..=self.of(self.dice.max())
    }

    /// Whether its dice can give this.
    pub fn can_be(&self, amount: Humanity) -> bool {
        self.range().contains(&amount) && (self.halved || amount.halves % 2 == 0)
    }

    pub fn as_fixed(&self) -> Option<Humanity> {
        self.dice.as_fixed().map(|total| self.of(total))
    }

    pub fn roll(&self, dice: &mut dyn Source) -> (Humanity, Throw) {
        let throw = self.dice.roll(dice);
        (self.of(throw.total), throw)
    }
}

impl From<Formula> for Loss {
    fn from(dice: Formula) -> Self {
        let halved = false;
        Self { dice, halved }
    }
}

impl From<Humanity> for Loss {
    fn from(Humanity { halves }: Humanity) -> Self {
        let halved = halves % 2 != 0;
        let dice = Formula::fixed(if halved { halves } else { halves / 2 });
        Self { dice, halved }
    }
}

impl FromStr for Loss {
    type Err = BadHumanity;

    fn from_str(text: &str) -> Result<Self, BadHumanity> {
        if let Ok(amount) = text.parse::<Humanity>() {
            return Ok(amount.into());
        }
        let whole = text
            .rsplit_once('/')
            .filter(|&(dice, by)| by.trim() == "2" && !dice.contains(['+', '-']));
        let dice: Formula = whole
            .map_or(text, |(dice, _)| dice)
            .parse()
            .map_err(|_| BadHumanity)?;
        let halved = whole.is_some();
        (dice.max() >= 0)
            .then_some(Self { dice, halved })
            .ok_or(BadHumanity)
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_fixed() {
            Some(amount) => amount.fmt(f),
            None if self.halved => write!(f, "{}/2", self.dice),
            None => self.dice.fmt(f),
        }
    }
}

keywords! {
    /// What lost Humanity has made of someone. It is a label, and the rest is up to the GM (ours).
    pub enum Temper("temper") {
        Cyberpsychotic = "cyberpsychotic",
        Unstable = "unstable",
        Hostile = "hostile",
        Cold = "cold",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_are_read_and_stored_as_numbers() {
        let amounts = ["7", "7.5", "7,5", "½"].map(|text| text.parse::<Humanity>().unwrap());
        let json = serde_json::to_string(&amounts).unwrap();
        assert_eq!(json, "[7,7.5,7.5,0.5]");
        assert_eq!(serde_json::from_str::<[_; 4]>(&json).ok(), Some(amounts));
        for bad in ["7.25", "-1", "1e3", "NaN", "", "10001"] {
            assert_eq!(bad.parse::<Humanity>(), Err(BadHumanity), "{bad}");
        }
    }

    #[test]
    fn half_a_die_keeps_its_halves() {
        for (text, least, most) in [
            ("1d6/2", "0.5", "3"),
            ("3d6+1", "4", "19"),
            ("0.5", "0.5", "0.5"),
        ] {
            let loss: Loss = text.parse().unwrap();
            let (start, end) = loss.range().into_inner();
            assert_eq!(
                format!("{loss} {start} {end}"),
                [text, least, most].join(" ")
            );
        }
    }
}
