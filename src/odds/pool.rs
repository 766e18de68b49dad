//! The exact odds of one pool of dice.

use std::{collections::BTreeMap, ops::Range};

use itertools::{Itertools, iproduct};

use super::{
    budget::{Budget, OverBudget},
    table::{Table, binomial},
};
use crate::dice::Pool;

/// An explosion is followed until a longer one is rarer than this.
const LONGEST_CHAIN: f64 = 1e-12;

/// Values with their chances.
type Values = Vec<(i64, f64)>;

/// The pool's values, and how many explosions deep each die was followed.
pub fn exact(pool: &Pool, budget: &mut Budget) -> Result<(Table, Option<u32>), OverBudget> {
    let (mut die, depth) = die(pool, budget)?;
    let table = if pool.cuts.is_empty() {
        Table::from_sorted(&die)?.times(pool.count, budget)?
    } else {
        // The walk ends with the last kept rank, so start from the end that is nearer to it.
        let mut kept = pool.kept();
        if pool.count - kept.start < kept.end {
            die.reverse();
            kept = pool.count - kept.end..pool.count - kept.start;
        }
        keep(
            &die,
            pool.count as usize,
            kept.start as usize..kept.end as usize,
            budget,
        )?
    };
    Ok((table, depth))
}

/// What one die can be worth, from its lowest rank to its highest, and the explosion depth.
fn die(pool: &Pool, budget: &mut Budget) -> Result<(Values, Option<u32>), OverBudget> {
    let throw = throw(pool)?;
    let exploding = throw.iter().filter(|&&(face, _)| pool.explodes_on(face));
    let again: f64 = exploding.map(|(_, chance)| chance).sum();
    // Rounded to the nearest, since the quotient for a d10 is a whole number give or take an ulp.
    let depth =
        (again > 0.0 && !pool.explodes_once()).then(|| LONGEST_CHAIN.log(again).round() as u32);
    let last = depth.unwrap_or(1);
    // Each state is a rank, which matters only to a cut, and a value.
    let (mut open, mut ended) = (BTreeMap::from([((0, 0), 1.0)]), BTreeMap::new());
    for explosions in 0..=last {
        budget.spend(open.len() * throw.len(), Budget::LOOKUP)?;
        for (((rank, value), p), &(face, q)) in iproduct!(std::mem::take(&mut open), &throw) {
            let rank = if pool.cuts.is_empty() {
                0
            } else {
                rank + u64::from(face)
            };
            let value = value + pool.score(face);
            if explosions == 0 && pool.implodes_on(face) {
                budget.spend(throw.len(), Budget::LOOKUP)?;
                for &(lost, r) in &throw {
                    *ended.entry((rank, value - pool.score(lost))).or_insert(0.0) += p * q * r;
                }
            } else {
                let goes_on = explosions < last && pool.explodes_on(face);
                *if goes_on { &mut open } else { &mut ended }
                    .entry((rank, value))
                    .or_insert(0.0) += p * q;
            }
            Budget::hold(open.len() + ended.len())?;
        }
    }
    // Where dice of one rank differ in value, which of them is kept is left to a simulation.
    if !pool.cuts.is_empty() && !ended.keys().map(|(rank, _)| rank).all_unique() {
        return Err(OverBudget);
    }
    let values = ended
        .into_iter()
        .map(|((_, value), chance)| (value, chance));
    Ok((values.collect(), depth))
}

/// The faces that can stand after rerolls, in ascending order.
fn throw(pool: &Pool) -> Result<Vec<(u32, f64)>, OverBudget> {
    Budget::hold(pool.sides as usize)?;
    let rerolled = |face: &u32| {
        pool.reroll
            .is_some_and(|reroll| reroll.faces.contains(*face))
    };
    let sides = f64::from(pool.sides);
    let again = (1..=pool.sides).filter(rerolled).count() as f64 / sides;
    let once = pool.reroll.is_some_and(|reroll| reroll.once);
    let chance = |face: u32| match (once, rerolled(&face)) {
        (true, true) => again / sides,
        (true, false) => (1.0 + again) / sides,
        (false, true) => 0.0,
        (false, false) => 1.0 / (1.0 - again) / sides,
    };
    Ok((1..=pool.sides)
        .map(|face| (face, chance(face)))
        .filter(|&(_, p)| p > 0.0)
        .collect())
}

/// The sum of the dice at the `kept` ranks among `count`.
///
/// Walks the values in rank order and asks of each how many of the dice not yet placed show it.
fn keep(
    die: &[(i64, f64)],
    count: usize,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Table, OverBudget> {
    // Summed from the far end: subtracting from 1 would lose the rare ranks to rounding.
    let mut from_here = vec![0.0; die.len() + 1];
    for (rank, (_, chance)) in die.iter().enumerate().rev() {
        from_here[rank] = from_here[rank + 1] + chance;
    }
    let mut finished = Table::default();
    let mut by_placed = vec![Table::certain(0)];
    for (&(value, chance), from_here) in die.iter().zip(from_here) {
        let mut next = vec![Table::default(); kept.end];
        for (placed, sums) in by_placed.iter().enumerate() {
            budget.spend(count - placed, Budget::LOOKUP)?;
            let showing = binomial(count - placed, chance / from_here);
            let (too_few, enough) = showing.split_at(kept.end - placed);
            let gain = |placed_now: usize| {
                placed_now.saturating_sub(placed.max(kept.start)) as i64 * value
            };
            for (placed_now, &weight) in (placed..).zip(too_few) {
                next[placed_now].add(sums, gain(placed_now), weight, budget)?;
            }
            finished.add(sums, gain(kept.end), enough.iter().sum(), budget)?;
        }
        next.iter_mut().for_each(|sums| sums.trim(Table::FLOOR));
        by_placed = next;
    }
    Ok(finished)
}
