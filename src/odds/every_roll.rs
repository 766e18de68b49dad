//! Feeds a rule every way that its dice can fall, so that odds need no copy of the rule.

use super::budget::{Budget, OverBudget};
use crate::dice::Source;

/// Calls `rule` once for each sequence of faces, and returns each result with its chance.
///
/// Dice after the first `depth` all show 1, which ends any explosion.
pub fn every_roll<T>(
    depth: usize,
    budget: &mut Budget,
    mut rule: impl FnMut(&mut dyn Source) -> T,
) -> Result<Vec<(T, f64)>, OverBudget> {
    let mut dice = Odometer {
        wheels: Vec::new(),
        next: 0,
        depth,
    };
    let mut results = Vec::new();
    loop {
        budget.spend(1, Budget::RESOLVE)?;
        Budget::hold(results.len())?;
        let result = rule(&mut dice);
        let ways: f64 = dice
            .wheels
            .iter()
            .map(|wheel| f64::from(wheel.sides))
            .product();
        results.push((result, ways.recip()));
        if !dice.advance() {
            return Ok(results);
        }
    }
}

/// Replays the faces on its wheels, and grows a wheel for each further die that is asked for.
struct Odometer {
    wheels: Vec<Wheel>,
    next: usize,
    depth: usize,
}

struct Wheel {
    face: u32,
    sides: u32,
}

impl Odometer {
    /// Turns to the next sequence, if there is one.
    fn advance(&mut self) -> bool {
        self.next = 0;
        while let Some(last) = self.wheels.last_mut() {
            if last.face < last.sides {
                last.face += 1;
                return true;
            }
            self.wheels.pop();
        }
        false
    }
}

impl Source for Odometer {
    fn roll(&mut self, sides: u32) -> u32 {
        if self.next == self.wheels.len() && self.next < self.depth {
            self.wheels.push(Wheel { face: 1, sides });
        }
        self.next += 1;
        self.wheels.get(self.next - 1).map_or(1, |wheel| wheel.face)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_that_depends_on_another_is_followed_to_the_depth() {
        let flips = |dice: &mut dyn Source| (1..).find(|_| dice.roll(2) == 1).unwrap();
        let results = every_roll(3, &mut Budget::new(), flips).unwrap();
        assert_eq!(results, [(1, 0.5), (2, 0.25), (3, 0.125), (4, 0.125)]);
    }
}
