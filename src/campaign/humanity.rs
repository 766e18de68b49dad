//! Losing Humanity, and getting it back (Book).

use super::Character;
use crate::rules::{Humanity, Keyword, Settings, Stat, humanity::Temper};

impl Character {
    pub fn full_humanity(&self) -> Humanity {
        Humanity::points(10 * self.stats[Stat::Emp])
    }

    pub fn humanity(&self) -> Humanity {
        self.full_humanity() - self.humanity_lost
    }

    /// Returns how much there was left to lose of that.
    pub fn lose_humanity(&mut self, amount: Humanity) -> Humanity {
        let lost = amount.min(self.humanity()).max(Humanity::ZERO);
        self.humanity_lost = self.humanity_lost + lost;
        lost
    }

    /// Returns how much was missing of that.
    pub fn regain_humanity(&mut self, amount: Humanity) -> Humanity {
        let regained = amount.min(self.humanity_lost);
        self.humanity_lost = self.humanity_lost - regained;
        regained
    }

    /// What therapy can bring back, which is nothing that an implant still costs (ours).
    pub fn curable(&self) -> Humanity {
        let bound = self.implants.iter().map(|installed| installed.loss).sum();
        (self.humanity_lost - bound).max(Humanity::ZERO)
    }

    /// None unless lost Humanity has left them with an EMP of 3 or less.
    pub fn temper(&self, settings: &Settings) -> Option<Temper> {
        let lost = self.humanity_lost.in_emp();
        let emp = settings
            .stat_scale
            .for_tables((self.stats[Stat::Emp] - lost).max(0));
        Temper::ALL.get(emp as usize).copied().filter(|_| lost > 0)
    }
}
