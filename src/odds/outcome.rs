//! What hits do to one target, in a form that adds up: cells on the wound track, and marks.

use smallvec::SmallVec;
use std::{borrow::Cow, collections::BTreeMap, ops::BitOr};

use super::{
    budget::{Budget, OverBudget},
    table::Table,
};
use crate::rules::{Harm, Hit, body::Trauma};

/// What hits did besides wounding. Once made, a mark stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks {
    pub shock: bool,
    pub lost_limb: bool,
    pub wrecked_cyberlimb: bool,
    pub lost_head: bool,
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            shock: self.shock | other.shock,
            lost_limb: self.lost_limb | other.lost_limb,
            wrecked_cyberlimb: self.wrecked_cyberlimb | other.wrecked_cyberlimb,
            lost_head: self.lost_head | other.lost_head,
        }
    }
}

/// The step in which harm is counted: a whole point by the book, or else a cell of bruise.
#[derive(Clone, Copy, Debug)]
pub enum Unit {
    Point,
    Cell,
    /// What an object loses instead.
    Structure,
}

impl Unit {
    /// The marks and the units of harm that these hits add up to.
    pub fn measure<'a>(self, hits: impl IntoIterator<Item = &'a Hit>) -> (Marks, i64) {
        let (mut marks, mut harm, mut structure) = (Marks::default(), Harm::NONE, 0);
        for hit in hits {
            structure += hit.structure.unwrap_or(0);
            harm = harm + hit.steps.marked;
            marks.shock |= hit.steps.shock;
            match hit.trauma {
                Some(Trauma::LimbLost) => marks.lost_limb = true,
                Some(Trauma::HeadDestroyed) => marks.lost_head = true,
                Some(Trauma::CyberlimbUseless | Trauma::CyberlimbDestroyed) => {
                    marks.wrecked_cyberlimb = true
                }
                None => {}
            }
        }
        let units = match self {
            Self::Point => harm.kill.into(),
            Self::Structure => structure.into(),
            Self::Cell => 4 * i64::from(harm.kill) + i64::from(harm.bruise),
        };
        (marks, units)
    }

    /// Harm that comes to the same points as `units`.
    pub fn harm(self, units: i64) -> Harm {
        let units = i32::try_from(units).unwrap_or(i32::MAX);
        match self {
            Self::Point | Self::Structure => Harm::new(units, 0),
            Self::Cell => Harm::new(units / 4, units % 4),
        }
    }
}

/// The chances of each amount of harm, for each set of marks.
#[derive(Clone, Debug, Default)]
pub struct Outcomes(BTreeMap<Marks, Table>);

impl Outcomes {
    pub fn certain(marks: Marks, units: i64) -> Self {
        Self(BTreeMap::from([(marks, Table::certain(units))]))
    }

    pub fn nothing() -> Self {
        Self::certain(Marks::default(), 0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many chances it holds.
    pub fn size(&self) -> usize {
        self.0.values().map(Table::size).sum()
    }

    pub fn outcomes(&self) -> impl Iterator<Item = (Marks, i64, f64)> {
        let tables = self.0.iter();
        tables.flat_map(|(&marks, table)| {
            table
                .outcomes()
                .map(move |(units, chance)| (marks, units, chance))
        })
    }

    pub fn add(
        &mut self,
        other: &Self,
        weight: f64,
        budget: &mut Budget,
    ) -> Result<(), OverBudget> {
        for (&marks, table) in &other.0 {
            self.0
                .entry(marks)
                .or_default()
                .add(table, 0, weight, budget)?;
        }
        Ok(())
    }

    /// Adds `weight` times the joint outcome of two independent causes.
    pub fn add_both(
        &mut self,
        a: &Self,
        b: &Self,
        weight: f64,
        budget: &mut Budget,
    ) -> Result<(), OverBudget> {
        budget.spend(1 + a.0.len() * b.0.len(), Budget::LOOKUP)?;
        for (&a_marks, a) in &a.0 {
            // Those of `b` that come to the same marks are added first, which saves a product.
            let mut alike = SmallVec::<[(Marks, Cow<'_, Table>); 4]>::new();
            for (&b_marks, b) in &b.0 {
                match alike
                    .iter_mut()
                    .find(|(marks, _)| *marks == a_marks | b_marks)
                {
                    Some((_, sum)) => sum.to_mut().add(b, 0, 1.0, budget)?,
                    None => alike.push((a_marks | b_marks, Cow::Borrowed(b))),
                }
            }
            for (marks, b) in alike {
                self.0
                    .entry(marks)
                    .or_default()
                    .add_sum(a, &b, weight, budget)?;
            }
        }
        Ok(())
    }

    pub fn trim(&mut self, floor: f64) {
        self.0.retain(|_, table| {
            table.trim(floor);
            !table.is_empty()
        });
    }
}
