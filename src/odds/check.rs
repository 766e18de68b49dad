//! The odds of a skill check, plain or opposed. They are always exact.

use super::every_roll::check_dice;
use super::{Distribution, Method};
use crate::campaign::scene::{Contest, Test};
use crate::rules::{Check, Die, Settings};

#[derive(Clone, Debug)]
pub struct CheckOdds {
    pub totals: Distribution,
    /// `None` where there is nothing to succeed against.
    pub success: Option<f64>,
    pub fumble: f64,
    pub method: Method,
}

impl CheckOdds {
    /// Rolls `test` again in every way. `typed` is a die that stays as it is.
    pub fn of_test(test: &Test, typed: Option<i32>, settings: &Settings) -> Self {
        let odds = |check: &Check| {
            test.difficulty
                .map(|difficulty| f64::from(check.meets(difficulty)))
        };
        Self::of(&test.check, typed, settings, odds)
    }

    /// Likewise for the attacker in `contest`, against every roll of the defender's.
    pub fn of_contest(contest: &Contest, typed: Option<i32>, settings: &Settings) -> Self {
        let (defences, _) = check_dice(settings, None);
        let mut contest = contest.clone();
        Self::of(&contest.attack.clone(), typed, settings, |attack| {
            contest.attack.clone_from(attack);
            let wins = defences.iter().map(|(die, chance)| {
                if let Some(defence) = &mut contest.defence {
                    defence.die.clone_from(die);
                }
                chance * f64::from(contest.won())
            });
            Some(wins.sum())
        })
    }

    /// Whether these terms meet each difficulty, as chances.
    pub fn ladder(
        check: &Check,
        difficulties: impl Iterator<Item = i32>,
        typed: Option<i32>,
        settings: &Settings,
    ) -> Vec<f64> {
        let meets = |difficulty| {
            Self::of(check, typed, settings, |check| {
                Some(check.meets(difficulty).into())
            })
        };
        difficulties
            .filter_map(|difficulty| meets(difficulty).success)
            .collect()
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
