//! Probabilities: exact within a budget of work, simulated past it.
//!
//! Nothing here restates a rule. The rules' own functions are fed every roll, or many random ones.

mod balance;
mod budget;
mod chain;
mod check;
mod distribution;
mod every_roll;
mod fate;
mod fight;
mod outcome;
mod pool;
mod roll;
mod shot;
mod stage;
mod table;
mod tactics;
mod tally;
#[cfg(test)]
mod tests;

pub use balance::{Balance, Grade};
pub use check::{CheckOdds, chance};
pub use distribution::Distribution;
pub use fate::Fate;
pub use fight::Encounter;
pub use roll::RollOdds;
pub use shot::{Fire, ShotOdds};
use stage::stage;
pub use tactics::Tactics;
pub use tally::{FightOdds, Risk};

/// How an answer was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// `depth` is how many explosions of one die were followed, if any can explode.
    Exact {
        depth: Option<u32>,
    },
    Simulated {
        trials: u32,
    },
}

impl Method {
    /// The most trials in a simulation of one roll or one shot.
    pub const TRIALS: u32 = 40_000;

    /// How far a chance may be off, 19 times in 20. It is the widest case, a chance of a half.
    pub fn margin(self) -> f64 {
        self.margin_of_mean(0.5)
    }

    /// The same for the mean of values with this standard deviation.
    pub fn margin_of_mean(self, deviation: f64) -> f64 {
        match self {
            Self::Exact { .. } => 0.0,
            Self::Simulated { trials } => 1.96 * deviation / f64::from(trials).sqrt(),
        }
    }
}
