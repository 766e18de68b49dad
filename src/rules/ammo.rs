//! What ammunition and edges do to armor and to the damage that gets through (Book).

use super::{keywords, names::Named, omit_defaults::is_default};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

keywords! {
    /// The endorsement that it takes to carry a kind of ammunition.
    pub enum Permit("endorsement") {
        /// Armor-defeating and hollow-point ammunition.
        Sa1 = "sa1",
        /// Military ammunition.
        Sa2 = "sa2",
    }

    /// Edges weaken single pieces before they are layered.
    pub enum Edge("edge") {
        Blade = "blade",
        Mono = "mono",
        Fire = "fire",
    }
}

/// An exact multiplier from 0 to 10, written `1/2`, `1.5` or `2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Factor {
    numerator: u16,
    denominator: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a factor is a number from 0 to 10, such as 1/2 or 1.5")]
pub struct BadFactor;

impl Factor {
    pub const ONE: Self = Self {
        numerator: 1,
        denominator: 1,
    };

    /// Multiplies, rounding down.
    pub fn of(self, value: i32) -> i32 {
        let product = i64::from(value) * i64::from(self.numerator) / i64::from(self.denominator);
        product.try_into().unwrap_or(i32::MAX)
    }
}

impl Default for Factor {
    fn default() -> Self {
        Self::ONE
    }
}

impl FromStr for Factor {
    type Err = BadFactor;

    fn from_str(text: &str) -> Result<Self, BadFactor> {
        let text = text.trim().trim_start_matches(['x', 'X', '×', '*']);
        let number = |digits: &str| digits.trim().parse::<u16>().map_err(|_| BadFactor);
        let (numerator, denominator) = if let Some((top, bottom)) = text.split_once('/') {
            (number(top)?, number(bottom)?)
        } else if let Some((whole, decimals)) = text.split_once(['.', ',']) {
            let scale = [1, 10, 100].get(decimals.len()).ok_or(BadFactor)?;
            (number(&format!("{whole}{decimals}"))?, *scale)
        } else {
            (number(text)?, 1)
        };
        if !(1..=100).contains(&denominator) || numerator > 10 * denominator {
            return Err(BadFactor);
        }
        let divides = |n: &u16| numerator % n == 0 && denominator % n == 0;
        let common = (1..=denominator).rfind(divides).unwrap_or(1);
        Ok(Self {
            numerator: numerator / common,
            denominator: denominator / common,
        })
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

impl TryFrom<String> for Factor {
    type Error = BadFactor;

    fn try_from(text: String) -> Result<Self, BadFactor> {
        text.parse()
    }
}

impl From<Factor> for String {
    fn from(factor: Factor) -> Self {
        factor.to_string()
    }
}

/// All that a hit needs to know of what made it. The default is a standard round.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Penetration {
    /// Multiplies the layered SP.
    pub sp: Factor,
    /// Multiplies what gets through.
    pub through: Factor,
    pub edge: Option<Edge>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ammo {
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    #[serde(flatten)]
    pub penetration: Penetration,
    /// The endorsement that carrying it takes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub permit: Option<Permit>,
}

impl Ammo {
    /// Whether it is anything but a standard round.
    pub fn is_special(&self) -> bool {
        self.penetration != Penetration::default() || self.permit.is_some()
    }
}

impl Named for Ammo {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn factors_are_read_in_any_spelling_and_round_down() {
        for text in ["3/2", "1.5", "1,50", "x1.5"] {
            let factor: Factor = text.parse().unwrap();
            assert_eq!((factor.to_string().as_str(), factor.of(5)), ("3/2", 7));
        }
        for text in ["1/0", "11", "-1", "half", "0.333"] {
            assert_eq!(text.parse::<Factor>(), Err(BadFactor), "{text}");
        }
    }
}
