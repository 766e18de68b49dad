//! Feeds a rule every way that its dice can fall, so that odds need no copy of the rule.

use crate::{
    dice::Source,
    rules::{Die, Explode, Settings},
};

/// How many explosions of a check's die are followed. One more comes once in 10^13 rolls.
const CHECK_DEPTH: u32 = 12;

/// Calls `rule` once for each sequence of faces, and returns each result with its chance. It is
/// for rules that roll a few dice.
///
/// Dice after the first `depth` all show 1, which ends any explosion.
pub fn every_roll<T>(depth: usize, mut rule: impl FnMut(&mut dyn Source) -> T) -> Vec<(T, f64)> {
    let mut dice = Odometer {
        wheels: Vec::new(),
        next: 0,
        depth,
    };
    let mut results = Vec::new();
    loop {
        let result = rule(&mut dice);
        let ways: f64 = dice
            .wheels
            .iter()
            .map(|wheel| f64::from(wheel.sides))
            .product();
        results.push((result, ways.recip()));
        if !dice.advance() {
            return results;
        }
    }
}

/// For a rule whose dice do not explode.
pub fn chance_that(rule: impl FnMut(&mut dyn Source) -> bool) -> f64 {
    let results = every_roll(usize::MAX, rule);
    let [no, yes] = [false, true].map(|wanted| {
        results
            .iter()
            .map(|&(result, chance)| chance * f64::from(result == wanted))
            .sum::<f64>()
    });
    // Dividing makes a certainty exactly 1, which ten tenths are not.
    yes / (yes + no)
}

/// Every way that a check's die can fall, and the depth at which its explosions were cut off.
pub fn check_dice(settings: &Settings, typed: Option<i32>) -> (Vec<(Die, f64)>, Option<u32>) {
    let dice = settings.dice.count() as usize + CHECK_DEPTH as usize;
    let cut_off = typed.is_none() && settings.explode == Explode::Chain;
    let ways = every_roll(dice, |dice| Die::typed_or_rolled(typed, settings, dice));
    (ways, cut_off.then_some(CHECK_DEPTH))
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
        let results = every_roll(3, flips);
        assert_eq!(results, [(1, 0.5), (2, 0.25), (3, 0.125), (4, 0.125)]);
    }
}
