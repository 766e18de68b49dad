//! Chances over a run of consecutive totals: the dense form in which exact odds are worked out.

use super::budget::{Budget, OverBudget};

/// The chances need not add up to 1: a table may hold just one branch of an event.
#[derive(Clone, Debug, Default)]
pub struct Table {
    low: i64,
    chances: Vec<f64>,
}

impl Table {
    /// Any two chances above this multiply without going subnormal, which is very slow.
    pub const FLOOR: f64 = 1e-150;

    pub fn certain(total: i64) -> Self {
        Self {
            low: total,
            chances: vec![1.0],
        }
    }

    /// From totals in ascending order.
    pub fn from_sorted(outcomes: &[(i64, f64)]) -> Result<Self, OverBudget> {
        let (Some(&(low, _)), Some(&(high, _))) = (outcomes.first(), outcomes.last()) else {
            return Ok(Self::default());
        };
        let mut table = Self::default();
        let chances = table.window(low, high)?;
        for &(total, chance) in outcomes {
            chances[(total - low) as usize] += chance;
        }
        Ok(table)
    }

    /// The totals that can happen, in ascending order.
    pub fn outcomes(&self) -> impl Iterator<Item = (i64, f64)> + Clone {
        let possible = self
            .chances
            .iter()
            .enumerate()
            .filter(|(_, chance)| **chance > 0.0);
        possible.map(|(index, &chance)| (self.low + index as i64, chance))
    }

    /// How many chances it holds.
    pub fn size(&self) -> usize {
        self.chances.len()
    }

    pub fn is_empty(&self) -> bool {
        self.chances.is_empty()
    }

    /// Adds `weight` times `other`, with its totals raised by `shift`.
    pub fn add(
        &mut self,
        other: &Self,
        shift: i64,
        weight: f64,
        budget: &mut Budget,
    ) -> Result<(), OverBudget> {
        self.add_sum_of(shift, &[weight], other, 1.0, budget)
    }

    /// Adds `weight` times the sum of two independent totals.
    pub fn add_sum(
        &mut self,
        a: &Self,
        b: &Self,
        weight: f64,
        budget: &mut Budget,
    ) -> Result<(), OverBudget> {
        // The inner loop is the one that vectorises, so it gets the longer table.
        let (short, long) = if a.chances.len() < b.chances.len() {
            (a, b)
        } else {
            (b, a)
        };
        self.add_sum_of(short.low, &short.chances, long, weight, budget)
    }

    /// The sum of `count` independent totals like this one, by repeated doubling.
    pub fn times(&self, count: u32, budget: &mut Budget) -> Result<Self, OverBudget> {
        if count <= 1 {
            return Ok(if count == 0 {
                Self::certain(0)
            } else {
                self.clone()
            });
        }
        let (left, right) = if count.is_multiple_of(2) {
            (self.times(count / 2, budget)?, None)
        } else {
            (self.times(count - 1, budget)?, Some(self))
        };
        let mut sum = Self::default();
        sum.add_sum(&left, right.unwrap_or(&left), 1.0, budget)?;
        sum.trim(Self::FLOOR);
        Ok(sum)
    }

    /// Drops the chances below `floor` from both ends.
    pub fn trim(&mut self, floor: f64) {
        let counts = |chance: &f64| *chance >= floor;
        let end = self
            .chances
            .iter()
            .rposition(counts)
            .map_or(0, |last| last + 1);
        self.chances.truncate(end);
        let start = self.chances.iter().position(counts).unwrap_or(0);
        self.chances.drain(..start);
        self.low += start as i64;
    }

    fn add_sum_of(
        &mut self,
        low: i64,
        chances: &[f64],
        other: &Self,
        weight: f64,
        budget: &mut Budget,
    ) -> Result<(), OverBudget> {
        /// Starting a row costs about as much as this many of its cells.
        const ROW: usize = 16;
        if chances.is_empty() || other.is_empty() {
            return Ok(());
        }
        budget.spend(chances.len(), other.chances.len() + ROW)?;
        let low = low.checked_add(other.low).ok_or(OverBudget)?;
        let high = low.checked_add((chances.len() + other.chances.len() - 2) as i64);
        let window = self.window(low, high.ok_or(OverBudget)?)?;
        let terms = &other.chances[..];
        // Two rows at a time read and write each sum half as often.
        for (pair, weights) in chances.chunks(2).enumerate() {
            let (first, second) = (weight * weights[0], weight * weights.get(1).unwrap_or(&0.0));
            let sums = &mut window[2 * pair..];
            sums[0] += first * terms[0];
            if let Some(last) = sums.get_mut(terms.len()) {
                *last += second * terms[terms.len() - 1];
            }
            let (sums, later) = (&mut sums[1..terms.len()], &terms[1..]);
            let earlier = &terms[..later.len()];
            // Vectorises as well as `zip` does, and is several times faster under `cargo run`.
            let mut index = 0;
            while index < later.len() {
                sums[index] += first * later[index] + second * earlier[index];
                index += 1;
            }
        }
        Ok(())
    }

    /// The chances from `low` to `high`, growing the table to hold them.
    fn window(&mut self, low: i64, high: i64) -> Result<&mut [f64], OverBudget> {
        if self.is_empty() {
            self.low = low;
        }
        let distance = |from: i64, to: i64| usize::try_from(to.abs_diff(from)).or(Err(OverBudget));
        let start = self.low.min(low);
        let (front, last) = (distance(start, self.low)?, distance(start, high)?);
        let length = last
            .saturating_add(1)
            .max(front.saturating_add(self.chances.len()));
        Budget::hold(length)?;
        if front > 0 {
            self.chances.splice(..0, std::iter::repeat_n(0.0, front));
        }
        self.chances.resize(length, 0.0);
        self.low = start;
        Ok(&mut self.chances[distance(start, low)?..=last])
    }
}

/// The chances of 0 to `tries` successes, each with the chance `p`.
pub fn binomial(tries: usize, p: f64) -> Vec<f64> {
    let mut chances = vec![0.0; tries + 1];
    if p >= 1.0 {
        chances[tries] = 1.0;
        return chances;
    }
    // Outwards from the likeliest count, because the ends underflow when there are many tries.
    let likeliest = (((tries + 1) as f64 * p) as usize).min(tries);
    let ratio_to_next = |k: usize| (tries - k) as f64 / (k + 1) as f64 * p / (1.0 - p);
    chances[likeliest] = 1.0;
    for k in likeliest..tries {
        chances[k + 1] = chances[k] * ratio_to_next(k);
    }
    for k in (0..likeliest).rev() {
        chances[k] = chances[k + 1] / ratio_to_next(k);
    }
    let sum: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= sum);
    chances
}
