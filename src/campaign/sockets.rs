//! The chips that someone has slotted, and the skills that those give.

use super::{Character, Chip, Limit};
use crate::rules::{
    Settings, Stat,
    implant::{MAX_CHIP, PRACTICE},
};

/// Why a chip does not go in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoSlot {
    Socket,
    Full(usize),
    Int(usize),
    Limit(Limit),
}

impl Character {
    fn sockets(&self) -> usize {
        let running = self.running(|implant| implant.chips > 0);
        running
            .map(|it| it.implant.chips.unsigned_abs() as usize)
            .sum()
    }

    /// The chip that is running a skill.
    pub fn chip(&self, skill: &str) -> Option<&Chip> {
        let mut slotted = self.chips.iter().filter(|chip| chip.slotted);
        let chip = slotted.find(|chip| &*chip.skill == skill);
        chip.filter(|_| self.sockets() > 0)
    }

    /// The level that is rolled.
    pub fn skill(&self, name: &str) -> i32 {
        let chipped = self.chip(name).map(Chip::counts_as);
        chipped.unwrap_or_else(|| self.natural_skill(name))
    }

    pub fn natural_skill(&self, name: &str) -> i32 {
        self.skills.get(name).copied().unwrap_or(0)
    }

    /// The skills that they have learned or chipped, with the levels that are rolled.
    pub fn skill_levels(&self) -> impl Iterator<Item = (&str, i32)> {
        let chipped = self.chips.iter().map(|chip| &chip.skill);
        let chipped =
            chipped.filter(|&it| !self.skills.contains_key(it) && self.chip(it).is_some());
        let all = self.skills.keys().chain(chipped);
        all.map(|name| (&**name, self.skill(name)))
    }

    /// It takes the place of their chip for that skill, whose practice it keeps. The limit by INT
    /// ignores wounds and drugs (ours).
    pub fn slot(&mut self, mut chip: Chip, settings: &Settings) -> Result<Chip, NoSlot> {
        let others = self.chips.iter().filter(|it| it.skill != chip.skill);
        let in_use = others.clone().filter(|it| it.slotted).count();
        let int = settings.stat_scale.for_tables(self.stats[Stat::Int]);
        match (self.sockets(), int.unsigned_abs() as usize) {
            (0, _) => return Err(NoSlot::Socket),
            (sockets, _) if in_use >= sockets => return Err(NoSlot::Full(sockets)),
            (_, int) if in_use >= int => return Err(NoSlot::Int(int)),
            _ => Limit::Chips
                .allows(others.count() + 1)
                .map_err(NoSlot::Limit)?,
        }
        let old = self
            .chips
            .extract_if(.., |old| old.skill == chip.skill)
            .last();
        chip.practice = old.map_or(chip.practice, |old| old.practice);
        self.chips.push(chip.clone());
        Ok(chip)
    }

    pub(super) fn eject_surplus_chips(&mut self) {
        let sockets = self.implants.iter().map(|it| it.implant.chips);
        let sockets = sockets.sum::<i32>().unsigned_abs() as usize;
        let slotted = self.chips.iter_mut().filter(|chip| chip.slotted);
        slotted.skip(sockets).for_each(|chip| chip.slotted = false);
    }

    pub(super) fn practise(&mut self, days: i32) {
        let slotted = self.chips.iter_mut().filter(|chip| chip.slotted);
        for practice in slotted.filter_map(|chip| chip.practice.as_mut()) {
            *practice = (*practice + days).min(MAX_CHIP * PRACTICE);
        }
    }
}
