//! The bounds of effects, and of the conditions and implants that have them.

use super::{
    Flaw, Inspect, MODIFIER,
    gear::{verify_armor, verify_weapon},
    is_skill_name,
};
use crate::{
    campaign::{Addiction, Character, Condition, Installed, Limit},
    dice::Formula,
    rules::{
        Factor, Implant, Label,
        condition::{ConditionRow, Escape},
        damage::MAX_DAMAGE,
        effect::{Effect, On},
        implant::{MAX_CHIP, PRACTICE},
        modifier::MAX_MODIFIER,
        street::Eurobucks,
        time::{LONGEST, MOST_DAYS, ROUND},
    },
};
use itertools::Itertools;

impl Condition {
    /// The most effects in one, and the most further conditions.
    pub const MOST_EFFECTS: usize = 20;

    pub(super) fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        if let Label::Named(name) | Label::Skill(name) = &self.label {
            it.names("conditions", [&**name])?;
        }
        let seconds = self.timer.map_or(1, |timer| timer.seconds);
        it.that("timer", (1..=LONGEST + ROUND).contains(&seconds))?;
        it.that("off", self.off.len() <= Self::MOST_EFFECTS)?;
        it.names("name", self.row.habit.map(|_| &*self.row.name))?;
        it.condition(&self.row)
    }
}

impl Inspect<'_> {
    fn effects(&self, effects: &[Effect]) -> Result<(), Flaw> {
        self.that("effects", effects.len() <= Condition::MOST_EFFECTS)?;
        for effect in effects {
            let changes_a_number = effect.set.is_some() || effect.times != Factor::ONE;
            self.that("when", effect.when.iter().all_unique())?;
            self.dice("dice", MAX_MODIFIER, effect.dice.as_deref())?;
            match &effect.on {
                on if on.is_quantity() => self.that("when", effect.when.is_empty())?,
                _ if changes_a_number => self.that("on", false)?,
                On::Skill(name) => self.that("skill", is_skill_name(name))?,
                _ => {}
            }
        }
        Ok(())
    }

    fn dice<'a>(
        &self,
        field: &'static str,
        most: i32,
        all: impl IntoIterator<Item = &'a Formula>,
    ) -> Result<(), Flaw> {
        let bounds = all.into_iter().flat_map(|dice| [dice.min(), dice.max()]);
        self.within(field, -most..=most, bounds)
    }

    pub(super) fn condition(&self, row: &ConditionRow) -> Result<(), Flaw> {
        let all = row.and_parts();
        self.that("with", all.len() <= Condition::MOST_EFFECTS)?;
        all[1..]
            .iter()
            .try_for_each(|part| Inspect::named(part).map(drop))?;
        for row in all {
            let lists = [row.until.len(), row.damage.len()];
            self.that(
                "until",
                lists.iter().all(|&it| it <= Condition::MOST_EFFECTS),
            )?;
            self.effects(&row.effects)?;
            self.dice("damage", MAX_DAMAGE, &row.damage)?;
            self.dice("costs_emp", MAX_MODIFIER, &row.costs_emp)?;
            self.names("mood", row.mood.as_deref())?;
            self.within("per_metres", 1..=MAX_MODIFIER, row.per_metres)?;
            let numbers = [row.stun.unwrap_or(0), row.stun_for_each, row.cloud];
            self.within("stun", 0..=MAX_MODIFIER, numbers)?;
            for Escape {
                skill, difficulty, ..
            } in row.avoid.iter().chain(&row.escape)
            {
                self.that("skill", skill.as_deref().is_none_or(is_skill_name))?;
                self.within("difficulty", MODIFIER, [*difficulty])?;
            }
        }
        Ok(())
    }

    pub(super) fn implant(&self, implant: &Implant) -> Result<(), Flaw> {
        self.that("price", implant.price >= Eurobucks::ZERO)?;
        self.names(
            "needs",
            implant.needs.iter().chain(&implant.group).map(|it| &**it),
        )?;
        self.effects(&implant.effects)?;
        self.effects(&implant.in_both_legs)?;
        self.that("ignores", implant.ignores.iter().all_unique())?;
        let counts = [
            implant.chips,
            implant.structure,
            implant.uses_a_day.unwrap_or(0),
        ];
        self.within("structure", 0..=MAX_MODIFIER, counts)?;
        if let Some(grows) = &implant.grows {
            self.within("grows", 1..=MAX_MODIFIER, [grows.steps])?;
            self.dice("grows", MOST_DAYS, [&grows.days])?;
        }
        if let Some(armor) = &implant.armor {
            verify_armor(armor)?;
            self.that("armor", armor.implant.is_some())?;
        }
        implant.weapon.as_deref().map(verify_weapon).transpose()?;
        implant
            .on_use
            .as_deref()
            .map_or(Ok(()), |row| self.usable(row))
    }

    /// A condition that goes by its own name.
    pub(super) fn usable(&self, row: &ConditionRow) -> Result<(), Flaw> {
        Inspect::named(row)?;
        self.condition(row)
    }
}

impl Installed {
    fn verify(&self) -> Result<(), Flaw> {
        let it = Inspect::named(self)?;
        it.within("used_today", 0..=MAX_MODIFIER, [self.used_today])?;
        if let Some(growing) = self.growing {
            it.within("growing", 1..=MOST_DAYS, [growing.days_a_step])?;
            it.within("growing", 0..=MAX_MODIFIER * MOST_DAYS, [growing.days])?;
        }
        it.implant(&self.implant)?;
        it.that("growing", self.days_left().is_none_or(|days| days > 0))
    }
}

impl Character {
    pub(super) fn verify_chrome(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        it.that(
            "implants",
            Limit::Implants.allows(self.implants.len()).is_ok(),
        )?;
        self.implants.iter().try_for_each(Installed::verify)?;
        let chips = self.chips.iter();
        it.that("chips", Limit::Chips.allows(chips.len()).is_ok())?;
        it.that("chips", chips.clone().map(|chip| &chip.skill).all_unique())?;
        it.that(
            "chips",
            chips.clone().all(|chip| is_skill_name(&chip.skill)),
        )?;
        it.within("chips", 1..=MAX_CHIP, chips.clone().map(|chip| chip.level))?;
        it.within(
            "practice",
            0..=MAX_CHIP * PRACTICE,
            chips.filter_map(|chip| chip.practice),
        )?;
        let mut addictions = self.addictions.iter();
        it.that("addictions", addictions.len() <= Addiction::MOST)?;
        it.names("addictions", addictions.clone().map(|it| &*it.drug))?;
        it.that("addictions", addictions.all(|it| it.clean <= LONGEST))
    }
}
