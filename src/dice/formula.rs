//! Weapon damage: plain dice and a constant, small enough that rolling it cannot fail.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::SmallVec;

use super::{Error, Expr, Op, Pool, Problem, Source, parse};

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
    /// Keeps the printed form short enough to be parsed again.
    const MAX_TERMS: usize = 20;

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

    fn add(&mut self, expr: &Expr, negative: bool) -> Result<(), Problem> {
        let plain = |pool: &Pool| !negative && *pool == Pool::plain(pool.count, pool.sides);
        match expr {
            Expr::Number(n) => {
                let sum = i64::from(self.constant).saturating_add(if negative { -n } else { *n });
                let within = -Self::MAX_CONSTANT..=Self::MAX_CONSTANT;
                let sum = i32::try_from(sum).ok().filter(|sum| within.contains(sum));
                self.constant = sum.ok_or(Problem::FormulaTooBig)?;
                Ok(())
            }
            Expr::Pool(pool) if plain(pool) => self.add_dice(pool.count, pool.sides),
            Expr::Negated(inner) => self.add(inner, !negative),
            Expr::Bracketed(inner) => self.add(inner, negative),
            Expr::Binary(op @ (Op::Add | Op::Subtract), sides) => {
                self.add(&sides[0], negative)?;
                self.add(&sides[1], negative ^ (*op == Op::Subtract))
            }
            // Weapon lists write a d3 as 1d6/2 and a d2 as 1d6/3.
            Expr::Binary(Op::Divide, sides) => match &**sides {
                [
                    Expr::Pool(
                        pool @ Pool {
                            count: 1, sides: 6, ..
                        },
                    ),
                    Expr::Number(by @ (2 | 3)),
                ] if plain(pool) => self.add_dice(1, 6 / *by as u32),
                _ => Err(Problem::NotAFormula),
            },
            _ => Err(Problem::NotAFormula),
        }
    }

    fn add_dice(&mut self, count: u32, sides: u32) -> Result<(), Problem> {
        let dice = self.each_die().count() as u32 + count;
        if dice > Self::MAX_DICE || sides > Self::MAX_SIDES || self.groups.len() == Self::MAX_TERMS
        {
            return Err(Problem::FormulaTooBig);
        }
        self.groups.push(Group {
            count: count as u8,
            sides: sides as u8,
        });
        Ok(())
    }

    fn sum(&self, of: impl Fn(&Group) -> i32) -> i32 {
        self.groups.iter().map(of).sum()
    }
}

impl FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let error = |problem| Error::whole(problem, text);
        let parsed = parse(text, &|_| None).map_err(|cause| match cause.problem {
            Problem::UnknownName | Problem::UnknownModifier => error(Problem::NotAFormula),
            Problem::TooManyDice | Problem::TooManySides => error(Problem::FormulaTooBig),
            _ => cause,
        })?;
        if parsed.repeat != 1 || parsed.label.is_some() {
            return Err(error(Problem::NotAFormula));
        }
        let mut formula = Self::default();
        formula.add(&parsed.expr, false).map_err(error)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Scripted;

    fn formula(text: &str) -> Formula {
        text.parse().unwrap()
    }

    #[test]
    fn damage_is_read_as_people_write_it_and_printed_one_way() {
        for (typed, printed) in [
            ("2d6+1", "2d6+1"),
            ("2D6+1D3+1", "2d6+1d3+1"),
            (" 2W6 + 1 ", "2d6+1"),
            ("d6\u{a0}−\u{a0}1", "1d6-1"),
            ("3 + 1d6 - 3", "1d6"),
            ("1D6/2", "1d3"),
            ("1d6/3+1", "1d2+1"),
            ("17", "17"),
            ("-2", "-2"),
            ("100d100+10000", "100d100+10000"),
        ] {
            assert_eq!(formula(typed).to_string(), printed);
            assert_eq!(formula(printed), formula(typed));
            let json = serde_json::to_string(&formula(typed)).unwrap();
            assert_eq!(json, format!("\"{printed}\""));
            assert_eq!(
                serde_json::from_str::<Formula>(&json).unwrap(),
                formula(typed)
            );
        }
    }

    #[test]
    fn damage_is_plain_and_bounded() {
        let problem = |text: &str| text.parse::<Formula>().unwrap_err().problem;
        for text in [
            "1d6!", "4d6kh3", "2d6*2", "6-1d6", "2#1d6", "2d6 fire", "lots", "2d6/2",
        ] {
            assert_eq!(problem(text), Problem::NotAFormula, "{text}");
        }
        for text in [
            "101d6",
            "60d6+41d4",
            "1d101",
            "10001",
            "99999d6",
            "1d6-9999999999",
        ] {
            assert_eq!(problem(text), Problem::FormulaTooBig, "{text}");
        }
        assert_eq!(problem("2d6+"), Problem::MissingValue);
    }

    #[test]
    fn a_formula_knows_its_range_and_its_faces() {
        let damage = formula("2d6+1d3+1");
        assert_eq!(
            (damage.min(), damage.max(), damage.twice_mean()),
            (4, 16, 20)
        );
        assert_eq!((damage.sides(), damage.as_fixed()), (Some(6), None));
        assert_eq!(Formula::fixed(17).as_fixed(), Some(17));
        let throw = damage.roll(&mut Scripted::new([6, 2, 3]));
        assert_eq!((&throw.faces[..], throw.total), (&[6, 2, 3][..], 12));
    }

    #[test]
    fn scaling_keeps_a_die_and_the_limit() {
        assert_eq!(formula("4d6+2").scale_dice(3, 4), formula("3d6+2"));
        assert_eq!(formula("1d6").scale_dice(1, 2), Formula::dice(1, 6));
        assert_eq!(formula("60d6+1d4").scale_dice(9, 1), formula("99d6+1d4"));
    }
}
