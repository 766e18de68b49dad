//! The parsed tree.

use std::fmt;

use itertools::{Itertools, iproduct};

use super::{Pool, Problem};

/// A whole line of notation: `6#4d6kh3 stats`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub repeat: u32,
    pub expr: Expr,
    pub label: Option<String>,
}

/// Arithmetic over dice, numbers and names. Brackets are kept, so it prints as it was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i64),
    /// A name as typed, and its value on the sheet at the time.
    Name(Box<str>, i32),
    Pool(Pool),
    Negated(Box<Expr>),
    Bracketed(Box<Expr>),
    Binary(Op, Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    /// Rounds down, so `-7 / 2` is -4.
    Divide,
}

impl Op {
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Problem> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide if right == 0 => return Err(Problem::DivisionByZero),
            Self::Divide => left.checked_div(right).map(|quotient| {
                let rounded_up = left % right != 0 && (left < 0) != (right < 0);
                quotient - i64::from(rounded_up)
            }),
        }
        .ok_or(Problem::Overflow)
    }

    pub(super) fn spaced(self) -> &'static str {
        match self {
            Self::Add => " + ",
            Self::Subtract => " - ",
            Self::Multiply => " * ",
            Self::Divide => " / ",
        }
    }
}

impl Expr {
    /// Whether any value came from a sheet.
    pub fn uses_names(&self) -> bool {
        self.count(&|leaf| matches!(leaf, Self::Name(..)).into()) > 0
    }

    /// The dice that one roll throws, before rerolls and explosions.
    pub fn dice(&self) -> u64 {
        self.count(&|leaf| match leaf {
            Self::Pool(pool) => pool.count.into(),
            _ => 0,
        })
    }

    /// Totals that no roll can go below or above; `None` when it is open-ended.
    pub fn bounds(&self) -> Option<(i64, i64)> {
        match self {
            Self::Number(n) => Some((*n, *n)),
            Self::Name(_, n) => Some(((*n).into(), (*n).into())),
            Self::Pool(pool) => pool.bounds(),
            Self::Bracketed(inner) => inner.bounds(),
            Self::Negated(inner) => {
                let (low, high) = inner.bounds()?;
                Some((high.checked_neg()?, low.checked_neg()?))
            }
            Self::Binary(op, sides) => {
                let (left, (low, high)) = (sides[0].bounds()?, sides[1].bounds()?);
                // Extremes lie at the ends, and for a divisor also on either side of zero.
                let right = [low, high, -1, 1]
                    .into_iter()
                    .filter(|n| (low..=high).contains(n));
                iproduct!([left.0, left.1], right)
                    .map(|(left, right)| op.apply(left, right))
                    .filter(|total| *total != Err(Problem::DivisionByZero))
                    .process_results(|totals| totals.minmax().into_option())
                    .ok()?
            }
        }
    }

    pub(super) fn pools(&mut self) -> Vec<&mut Pool> {
        match self {
            Self::Number(_) | Self::Name(..) => Vec::new(),
            Self::Pool(pool) => vec![pool],
            Self::Negated(inner) | Self::Bracketed(inner) => inner.pools(),
            Self::Binary(_, sides) => sides.iter_mut().flat_map(Self::pools).collect(),
        }
    }

    fn count(&self, in_leaf: &dyn Fn(&Self) -> u64) -> u64 {
        match self {
            Self::Negated(inner) | Self::Bracketed(inner) => inner.count(in_leaf),
            Self::Binary(_, sides) => sides.iter().map(|side| side.count(in_leaf)).sum(),
            leaf => in_leaf(leaf),
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(n) => write!(f, "{n}"),
            Self::Name(name, _) => f.write_str(name),
            Self::Pool(pool) => write!(f, "{pool}"),
            Self::Negated(inner) => write!(f, "-{inner}"),
            Self::Bracketed(inner) => write!(f, "({inner})"),
            Self::Binary(op, sides) => write!(f, "{}{}{}", sides[0], op.spaced(), sides[1]),
        }
    }
}
