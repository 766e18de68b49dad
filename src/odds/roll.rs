//! The odds of anything that `/roll` takes.

use std::collections::BTreeMap;

use itertools::iproduct;

use super::{
    Distribution, Method,
    budget::{Budget, OverBudget},
    pool,
    table::Table,
};
use crate::dice::{self, Expr, Op, Parsed, Problem, Rng, Source};

/// The dice that a simulation throws, unless its trials run out first.
const SIMULATED_DICE: u64 = 20_000_000;

/// The totals of one roll of an expression.
#[derive(Clone, Debug)]
pub struct RollOdds {
    pub totals: Distribution,
    pub method: Method,
}

impl RollOdds {
    /// Fails as the roll itself would, if it can divide by zero or overflow.
    pub fn of(expr: &Expr, rng: &mut Rng) -> Result<Self, dice::Error> {
        let mut walk = Walk {
            budget: &mut Budget::new(),
            depth: None,
        };
        match walk.expr(expr) {
            Ok(totals) => Ok(Self {
                totals,
                method: Method::Exact { depth: walk.depth },
            }),
            Err(RollError::Fails(problem)) => Err(dice::Error::whole(problem, expr)),
            Err(RollError::OverBudget) => Self::simulated(expr, rng),
        }
    }

    fn simulated(expr: &Expr, rng: &mut Rng) -> Result<Self, dice::Error> {
        let once = Parsed {
            repeat: 1,
            expr: expr.clone(),
            label: None,
        };
        // Rerolls and explosions make the cost of a trial unknowable beforehand.
        let mut dice = Counted { rng, thrown: 0 };
        let mut totals = Vec::new();
        while totals.len() < Method::TRIALS as usize && dice.thrown < SIMULATED_DICE {
            totals.extend(
                once.roll(&mut dice)?
                    .iter()
                    .map(|rolled| (rolled.total(), 1.0)),
            );
        }
        let method = Method::Simulated {
            trials: totals.len() as u32,
        };
        Ok(Self {
            totals: totals.into_iter().collect(),
            method,
        })
    }
}

struct Counted<'a> {
    rng: &'a mut Rng,
    thrown: u64,
}

impl Source for Counted<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.thrown += 1;
        self.rng.roll(sides)
    }
}

enum RollError {
    OverBudget,
    Fails(Problem),
}

impl From<OverBudget> for RollError {
    fn from(OverBudget: OverBudget) -> Self {
        Self::OverBudget
    }
}

struct Walk<'a> {
    budget: &'a mut Budget,
    /// The fewest explosions that any die was followed for.
    depth: Option<u32>,
}

impl Walk<'_> {
    fn expr(&mut self, expr: &Expr) -> Result<Distribution, RollError> {
        match expr {
            Expr::Number(n) => Ok(Distribution::certain(*n)),
            Expr::Name(_, n) => Ok(Distribution::certain((*n).into())),
            Expr::Bracketed(inner) => self.expr(inner),
            Expr::Negated(inner) => {
                let inner = self.expr(inner)?;
                self.pairs(Op::Subtract, &Distribution::certain(0), &inner)
            }
            Expr::Pool(pool) => {
                let (table, depth) = pool::exact(pool, self.budget)?;
                self.depth = self.depth.into_iter().chain(depth).min();
                self.finish(&table)
            }
            Expr::Binary(op, sides) => {
                let (left, right) = (self.expr(&sides[0])?, self.expr(&sides[1])?);
                match op {
                    Op::Add => self.sum(&left, &right),
                    Op::Subtract => {
                        let right = self.pairs(*op, &Distribution::certain(0), &right)?;
                        self.sum(&left, &right)
                    }
                    Op::Multiply | Op::Divide => self.pairs(*op, &left, &right),
                }
            }
        }
    }

    /// Densely where the totals lie close enough together, as they nearly always do.
    fn sum(
        &mut self,
        left: &Distribution,
        right: &Distribution,
    ) -> Result<Distribution, RollError> {
        let mut sum = Table::default();
        let dense = Table::from_sorted(left.outcomes()).and_then(|left| {
            sum.add_sum(
                &left,
                &Table::from_sorted(right.outcomes())?,
                1.0,
                self.budget,
            )
        });
        match dense {
            Ok(()) => self.finish(&sum),
            Err(OverBudget) => self.pairs(Op::Add, left, right),
        }
    }

    fn pairs(
        &mut self,
        op: Op,
        left: &Distribution,
        right: &Distribution,
    ) -> Result<Distribution, RollError> {
        let (left, right) = (left.outcomes(), right.outcomes());
        self.budget
            .spend(left.len().saturating_mul(right.len()), Budget::LOOKUP)?;
        let mut totals = BTreeMap::new();
        for (&(left, p), &(right, q)) in iproduct!(left, right) {
            *totals
                .entry(op.apply(left, right).map_err(RollError::Fails)?)
                .or_insert(0.0) += p * q;
            Budget::hold(totals.len())?;
        }
        Ok(totals.into_iter().collect())
    }

    fn finish(&mut self, table: &Table) -> Result<Distribution, RollError> {
        self.budget
            .spend(table.outcomes().count(), Budget::LOOKUP)?;
        Ok(table.outcomes().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::every_roll::every_roll;

    fn parsed(text: &str) -> Parsed {
        dice::parse(text, &|name| (name == "REF").then_some(8)).unwrap()
    }

    fn odds(text: &str) -> RollOdds {
        RollOdds::of(&parsed(text).expr, &mut Rng::seeded(6)).unwrap()
    }

    /// The largest gap between the two chances of reaching any total.
    fn gap(a: &Distribution, b: &Distribution) -> f64 {
        let totals = a.outcomes().iter().chain(b.outcomes());
        totals
            .map(|&(total, _)| (a.at_least(total) - b.at_least(total)).abs())
            .fold(0.0, f64::max)
    }

    #[test]
    fn exact_odds_agree_with_rolling_every_way() {
        for text in [
            "3d6+REF",
            "1d4-2d3",
            "-1d6/2",
            "(1d4+1)*1d6",
            "1d20/1d3",
            "1d6*1000000+1d6",
            "4d6kh3",
            "4d6kl2",
            "5d4dh1dl2",
            "5d4dh2",
            "3d4ro<3",
            "3d4ro1kh2",
            "4d6cs>=5",
            "4d6kl3cs>2",
            "1d10!",
            "2d10!kh1",
            "2d8!cs>6",
            "2d8!kl1cs<3",
            "1d6rr6",
            "2d10rr4kh1",
            "2d6!o>=5",
            "3d4!okh2",
            "1d10 cpr",
            "2d4ro2!oi2",
            "4d6 t5 f1",
            "3d6 e6 t4 f2",
        ] {
            let roll = |dice: &mut dyn Source| parsed(text).roll(dice).unwrap()[0].total();
            let brute = every_roll(12, roll).into_iter().collect();
            let odds = odds(text);
            assert!(matches!(odds.method, Method::Exact { .. }), "{text}");
            assert!(gap(&odds.totals, &brute) < 1e-8, "{text}");
        }
    }

    #[test]
    fn rerolls_and_explosions_together_agree_with_sampling() {
        for text in [
            "3d6rr<3!kh2",
            "4d4ro1!cs>=3",
            "2d6ro6!",
            "3d10 ie8 t8",
            "2d6!3kh1",
            "3d6!>=5kh2cs>4",
        ] {
            let sampled = RollOdds::simulated(&parsed(text).expr, &mut Rng::seeded(1)).unwrap();
            assert!(
                gap(&odds(text).totals, &sampled.totals) < 2.0 * sampled.method.margin(),
                "{text}"
            );
        }
    }

    #[test]
    fn the_promised_rolls_are_exact() {
        let hundred = odds("100d6");
        assert_eq!(hundred.method, Method::Exact { depth: None });
        assert_eq!(hundred.totals.outcomes().len(), 501);
        assert!((hundred.totals.at_least(600) * 6_f64.powi(100) - 1.0).abs() < 1e-9);

        // The k-th highest of ten d10 reaches a face when at least k dice do.
        let reaches = |face, k| {
            crate::odds::table::binomial(10, f64::from(11 - face) / 10.0)[k..]
                .iter()
                .sum::<f64>()
        };
        let mean: f64 = iproduct!(1..=10, 1..=3)
            .map(|(face, k)| reaches(face, k))
            .sum();
        let best = odds("10d10kh3");
        assert_eq!(best.method, Method::Exact { depth: None });
        assert!((best.totals.mean() - mean).abs() < 1e-9);

        let exploding = odds("1d10!");
        assert_eq!(exploding.method, Method::Exact { depth: Some(12) });
        assert!((exploding.totals.mean() - 55.0 / 9.0).abs() < 1e-9);
    }

    #[test]
    fn past_the_budget_the_answer_is_simulated_within_its_margin() {
        let odds = odds("1d1000000");
        assert_eq!(
            odds.method,
            Method::Simulated {
                trials: Method::TRIALS
            }
        );
        assert!((odds.totals.at_least(500_001) - 0.5).abs() < odds.method.margin());
    }

    #[test]
    fn a_roll_that_can_fail_has_no_odds() {
        let problem = |text| {
            RollOdds::of(&parsed(text).expr, &mut Rng::seeded(1))
                .unwrap_err()
                .problem
        };
        assert_eq!(problem("6/(1d6-1)"), Problem::DivisionByZero);
        assert_eq!(problem("9223372036854775805+1d6"), Problem::Overflow);
    }
}
