//! Weapon damage: plain dice and a constant, small enough that rolling it cannot fail.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::SmallVec;

use super::{Error, Expr, Op, Pool, Problem, Rolled, Source, parse};

/// A sum such as `2d6+1d3+1` or `2d6*2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Formula {
    groups: SmallVec<[Group; 4]>,
    constant: i32,
    /// How the constant came about, if other dice have already been rolled for it.
    working: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Group {
    count: u8,
    sides: u8,
    times: u8,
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
    const MAX_TIMES: i64 = 100;
    /// Keeps the printed form short enough to be parsed again.
    const MAX_TERMS: usize = 20;

    /// `count` dice of `sides`, held to the limits.
    pub fn dice(count: u32, sides: u32) -> Self {
        let group = Group {
            count: count.min(Self::MAX_DICE) as u8,
            sides: sides.clamp(1, Self::MAX_SIDES) as u8,
            times: 1,
        };
        Self {
            groups: (count > 0).then_some(group).into_iter().collect(),
            ..Self::default()
        }
    }

    /// Always `value`, held to the limits.
    pub fn fixed(value: i32) -> Self {
        Self {
            constant: value.clamp(-Self::MAX_CONSTANT, Self::MAX_CONSTANT),
            ..Self::default()
        }
    }

    /// The total of dice that are no formula, such as `4d6kh3`, unless it is past the limits.
    pub fn fallen(rolled: &Rolled) -> Option<Self> {
        let constant = i32::try_from(rolled.total()).ok()?;
        (constant.unsigned_abs() <= Self::MAX_CONSTANT.unsigned_abs()).then(|| Self {
            working: Some(rolled.to_string().into()),
            ..Self::fixed(constant)
        })
    }

    /// The dice and faces of what has [`Formula::fallen`].
    pub fn working(&self) -> Option<&str> {
        self.working.as_deref()
    }

    /// The sides of each die and what it is multiplied by, in the order of a [`Throw`]'s faces.
    pub fn each_die(&self) -> impl Iterator<Item = (u32, u32)> {
        let dice = |group: &Group| {
            std::iter::repeat_n((group.sides.into(), group.times.into()), group.count.into())
        };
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
                throw.total += i32::from(face) * i32::from(group.times);
            }
        }
        throw
    }

    /// Adds `expr` that many `times`, which is negative to subtract it.
    fn add(&mut self, expr: &Expr, times: i64) -> Result<(), Problem> {
        let plain = |pool: &Pool| times > 0 && *pool == Pool::plain(pool.count, pool.sides);
        match expr {
            Expr::Number(n) => {
                let sum = i64::from(self.constant).saturating_add(n.saturating_mul(times));
                let within = -Self::MAX_CONSTANT..=Self::MAX_CONSTANT;
                let sum = i32::try_from(sum).ok().filter(|sum| within.contains(sum));
                self.constant = sum.ok_or(Problem::FormulaTooBig)?;
                Ok(())
            }
            Expr::Pool(pool) if plain(pool) => self.add_dice(pool.count, pool.sides, times),
            Expr::Negated(inner) => self.add(inner, times.saturating_neg()),
            Expr::Bracketed(inner) => self.add(inner, times),
            Expr::Binary(op, sides) => match (op, &**sides) {
                (Op::Add, [left, right]) => {
                    self.add(left, times).and_then(|()| self.add(right, times))
                }
                (Op::Subtract, [left, right]) => self
                    .add(left, times)
                    .and_then(|()| self.add(right, times.saturating_neg())),
                (Op::Multiply, [other, Expr::Number(by)] | [Expr::Number(by), other]) => {
                    self.add(other, times.saturating_mul(*by))
                }
                // Weapon lists write a d3 as 1d6/2 and a d2 as 1d6/3.
                (Op::Divide, [Expr::Pool(pool), Expr::Number(by @ (2 | 3))])
                    if plain(pool) && (pool.count, pool.sides) == (1, 6) =>
                {
                    self.add_dice(1, 6 / *by as u32, times)
                }
                _ => Err(Problem::NotAFormula),
            },
            _ => Err(Problem::NotAFormula),
        }
    }

    fn add_dice(&mut self, count: u32, sides: u32, times: i64) -> Result<(), Problem> {
        let dice = self.each_die().count() as u32 + count;
        if dice > Self::MAX_DICE
            || sides > Self::MAX_SIDES
            || times > Self::MAX_TIMES
            || self.groups.len() == Self::MAX_TERMS
        {
            return Err(Problem::FormulaTooBig);
        }
        self.groups.push(Group {
            count: count as u8,
            sides: sides as u8,
            times: times as u8,
        });
        Ok(())
    }

    fn sum(&self, of: impl Fn(&Group) -> i32) -> i32 {
        self.groups
            .iter()
            .map(|group| of(group) * i32::from(group.times))
            .sum()
    }
}

impl FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let error = |problem| Error::whole(problem, text);
        let parsed = parse(text, &|_| None).map_err(|cause| match cause.problem {
            Problem::UnknownName | Problem::UnknownModifier | Problem::Foreign => {
                error(Problem::NotAFormula)
            }
            Problem::TooManyDice | Problem::TooManySides => error(Problem::FormulaTooBig),
            _ => cause,
        })?;
        if parsed.repeat != 1 || parsed.label.is_some() {
            return Err(error(Problem::NotAFormula));
        }
        let mut formula = Self::default();
        formula.add(&parsed.expr, 1).map_err(error)?;
        Ok(formula)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (
            index,
            Group {
                count,
                sides,
                times,
            },
        ) in self.groups.iter().enumerate()
        {
            let plus = if index == 0 { "" } else { "+" };
            write!(f, "{plus}{count}d{sides}")?;
            if *times > 1 {
                write!(f, "*{times}")?;
            }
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
            ("2d6 × 2", "2d6*2"),
            ("3*(1d6+1)", "1d6*3+3"),
            ("1d6+1*3", "1d6+3"),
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
            "1d6!", "4d6kh3", "1d6*1d6", "2d6*0", "6-1d6", "2#1d6", "2d6 fire", "lots", "2d6/2",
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
        let doubled = formula("2d6*2+1");
        let throw = doubled.roll(&mut Scripted::new([6, 2]));
        assert_eq!((doubled.min(), throw.total, doubled.max()), (5, 17, 25));
    }

    #[test]
    fn scaling_keeps_a_die_and_the_limit() {
        assert_eq!(formula("4d6+2").scale_dice(3, 4), formula("3d6+2"));
        assert_eq!(formula("1d6").scale_dice(1, 2), Formula::dice(1, 6));
        assert_eq!(formula("60d6+1d4").scale_dice(9, 1), formula("99d6+1d4"));
    }
}
