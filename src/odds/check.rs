//! The odds of a skill check, plain or opposed. They are always exact.

use super::{Distribution, Method, every_roll::check_dice};
use crate::{
    campaign::scene::Contest,
    rules::{Check, Die, Settings, Term},
};

#[derive(Clone, Debug)]
pub struct CheckOdds {
    pub totals: Distribution,
    /// `None` where there is nothing to succeed against.
    pub success: Option<f64>,
    pub fumble: f64,
    pub method: Method,
}

impl CheckOdds {
    /// Rolls the die of `check` again in every way, unless it was `typed`.
    pub fn of_test(
        check: &Check,
        difficulty: Option<i32>,
        typed: Option<i32>,
        settings: &Settings,
    ) -> Self {
        Self::of(check, typed, settings, |check| {
            difficulty.map(|difficulty| check.meets(difficulty).into())
        })
    }

    /// Likewise for the attacker's die in `contest`, and for the defender's.
    pub fn of_contest(contest: &Contest, typed: [Option<i32>; 2], settings: &Settings) -> Self {
        let (defences, _) = check_dice(settings, typed[1]);
        let mut rerolled = contest.clone();
        Self::of(&contest.attack, typed[0], settings, |attack| {
            rerolled.attack.clone_from(attack);
            let wins = defences.iter().map(|(die, chance)| {
                if let Some(defence) = &mut rerolled.defence {
                    defence.die.clone_from(die);
                }
                chance * f64::from(rerolled.won())
            });
            Some(wins.sum())
        })
    }

    fn of(
        check: &Check,
        typed: Option<i32>,
        settings: &Settings,
        mut succeeds: impl FnMut(&Check) -> Option<f64>,
    ) -> Self {
        let (dice, depth) = check_dice(settings, typed);
        let with = |die: Die| Check {
            terms: check.terms.clone(),
            die,
        };
        let checks: Vec<_> = dice
            .into_iter()
            .map(|(die, chance)| (with(die), chance))
            .collect();
        let success: Option<f64> = checks
            .iter()
            .map(|(check, chance)| Some(chance * succeeds(check)?))
            .sum();
        Self {
            totals: checks
                .iter()
                .map(|(check, chance)| (check.total().into(), *chance))
                .collect(),
            success: success.map(|chance| chance.min(1.0)),
            fumble: checks
                .iter()
                .map(|(check, chance)| chance * f64::from(check.die.fumble))
                .sum(),
            method: Method::Exact { depth },
        }
    }
}

/// The chance that a check with these terms succeeds.
pub fn chance(terms: Vec<Term>, difficulty: i32, settings: &Settings) -> f64 {
    let check = Check {
        terms,
        die: Die::typed(0, settings),
    };
    let odds = CheckOdds::of_test(&check, Some(difficulty), None, settings);
    odds.success.unwrap_or(0.0)
}
