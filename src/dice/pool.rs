//! Dice of one kind and what is done with them: `4d6ro1kh3`.

use std::{
    fmt,
    ops::{Range, RangeInclusive},
};

use super::Problem;

/// Modifiers apply in the order of the fields, in whatever order they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub count: u32,
    pub sides: u32,
    /// Applies to every throw, an explosion's too.
    pub reroll: Option<Reroll>,
    pub explode: Option<Explode>,
    /// A first throw of this or less has another throw taken off it.
    pub implode: Option<u32>,
    pub cuts: Vec<Cut>,
    /// The pool's value is the number of throws that match, in place of their sum.
    pub successes: Option<Faces>,
    /// A throw of this or less takes a success away.
    pub failures: Option<u32>,
}

/// These faces add another throw to the same die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explode {
    pub faces: Faces,
    pub once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reroll {
    pub faces: Faces,
    pub once: bool,
}

/// Sets dice aside by their rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    KeepHighest(u32),
    KeepLowest(u32),
    DropHighest(u32),
    DropLowest(u32),
}

/// The faces that a comparison picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faces {
    Exactly(u32),
    Below(u32),
    AtMost(u32),
    Above(u32),
    AtLeast(u32),
}

impl Faces {
    pub fn contains(self, face: u32) -> bool {
        match self {
            Self::Exactly(n) => face == n,
            Self::Below(n) => face < n,
            Self::AtMost(n) => face <= n,
            Self::Above(n) => face > n,
            Self::AtLeast(n) => face >= n,
        }
    }

    /// Those of them that a die of `sides` has.
    fn on(self, sides: u32) -> RangeInclusive<u32> {
        let (low, high) = match self {
            Self::Exactly(n) => (n, n),
            Self::Below(n) => (1, n.saturating_sub(1)),
            Self::AtMost(n) => (1, n),
            Self::Above(n) => (n.saturating_add(1), sides),
            Self::AtLeast(n) => (n, sides),
        };
        low.max(1)..=high.min(sides)
    }
}

impl Pool {
    pub fn plain(count: u32, sides: u32) -> Self {
        Self {
            count,
            sides,
            reroll: None,
            explode: None,
            implode: None,
            cuts: Vec::new(),
            successes: None,
            failures: None,
        }
    }

    /// The ranks that count, from 0 for the lowest die. Empty if a cut cannot be made.
    pub fn kept(&self) -> Range<u32> {
        self.cuts
            .iter()
            .fold(0..self.count, |Range { start, end }, cut| match *cut {
                Cut::KeepHighest(n) if n <= end - start => end - n..end,
                Cut::KeepLowest(n) if n <= end - start => start..start + n,
                Cut::DropHighest(n) if n <= end - start => start..end - n,
                Cut::DropLowest(n) if n <= end - start => start + n..end,
                _ => 0..0,
            })
    }

    /// What a throw that stands adds to the pool's value.
    pub fn score(&self, face: u32) -> i64 {
        match self.successes {
            Some(faces) => i64::from(faces.contains(face)) - i64::from(self.fails_on(face)),
            None => face.into(),
        }
    }

    pub fn explodes_on(&self, face: u32) -> bool {
        self.explode
            .is_some_and(|explode| explode.faces.contains(face))
    }

    pub fn explodes_once(&self) -> bool {
        self.explode.is_some_and(|explode| explode.once)
    }

    pub fn implodes_on(&self, face: u32) -> bool {
        self.implode.is_some_and(|most| face <= most)
    }

    pub(super) fn fails_on(&self, face: u32) -> bool {
        self.failures.is_some_and(|most| face <= most)
    }

    /// Refuses a pool that could not be rolled to an end.
    pub(super) fn check(&self) -> Result<(), Problem> {
        let faces = self.standing();
        let always_explodes = self.explodes_on(*faces.start()) && self.explodes_on(*faces.end());
        let is_a_sum = self.successes.is_none();
        if faces.is_empty() || always_explodes && !self.explodes_once() {
            Err(Problem::Endless)
        } else if self.failures.is_some() && is_a_sum
            || self.implode.is_some() && !(is_a_sum && self.cuts.is_empty())
        {
            Err(Problem::Mismatched)
        } else if self.kept().is_empty() {
            Err(Problem::Keep)
        } else {
            Ok(())
        }
    }

    /// The least and the most that the pool can be worth; `None` if it can explode or implode.
    pub(super) fn bounds(&self) -> Option<(i64, i64)> {
        let (low, high) = self.standing().into_inner();
        let exploding = self.explode.map(|explode| explode.faces.on(high));
        if exploding.is_some_and(|faces| !faces.is_empty()) || self.implodes_on(low) {
            return None;
        }
        let (least, most) = match self.successes {
            None => (low.into(), high.into()),
            Some(faces) => {
                let hits = faces.on(high);
                let any = !hits.is_empty() && *hits.end() >= low;
                let least = self.score(low).min(self.score(high));
                (if self.fails_on(low) { -1 } else { least }, i64::from(any))
            }
        };
        let dice = self.kept().len() as i64;
        Some((least * dice, most * dice))
    }

    /// From the lowest to the highest face that survives the rerolls.
    fn standing(&self) -> RangeInclusive<u32> {
        match self.reroll {
            Some(Reroll { faces, once: false }) => match faces.on(self.sides) {
                gone if gone.contains(&1) => gone.end() + 1..=self.sides,
                gone if gone.contains(&self.sides) => 1..=gone.start() - 1,
                _ => 1..=self.sides,
            },
            _ => 1..=self.sides,
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.count, f)?;
        f.write_str("d")?;
        fmt::Display::fmt(&self.sides, f)?;
        if let Some(Reroll { faces, once }) = self.reroll {
            write!(f, "{}{faces}", if once { "ro" } else { "rr" })?;
        }
        if let Some(Explode { faces, once }) = self.explode {
            f.write_str(if once { "!o" } else { "!" })?;
            if faces != Faces::Exactly(self.sides) {
                write!(f, "{faces}")?;
            }
        }
        if let Some(face) = self.implode {
            write!(f, "i{face}")?;
        }
        for cut in &self.cuts {
            match cut {
                Cut::KeepHighest(n) => write!(f, "kh{n}"),
                Cut::KeepLowest(n) => write!(f, "kl{n}"),
                Cut::DropHighest(n) => write!(f, "dh{n}"),
                Cut::DropLowest(n) => write!(f, "dl{n}"),
            }?;
        }
        if let Some(faces) = self.successes {
            write!(f, "cs{faces}")?;
        }
        self.failures.map_or(Ok(()), |face| write!(f, "f{face}"))
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(n) => write!(f, "{n}"),
            Self::Below(n) => write!(f, "<{n}"),
            Self::AtMost(n) => write!(f, "<={n}"),
            Self::Above(n) => write!(f, ">{n}"),
            Self::AtLeast(n) => write!(f, ">={n}"),
        }
    }
}
