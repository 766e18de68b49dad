//! Addiction (Book). A habit begins as a dose ends, and its saves are daily (ours).

use super::{Course, Exposure, Impossible, Scene, Timing};
use crate::{
    campaign::{Addiction, Character, CharacterId, Effort},
    rules::{
        Humanity,
        condition::{ConditionRow, HabitKind},
        effect::Resistance,
        time::{DAY, LONGEST, Seconds},
    },
};

impl Addiction {
    /// Further drugs get no hold on someone with this many.
    pub const MOST: usize = 10;
}

impl Character {
    pub fn addiction(&self, drug: &str) -> Option<&Addiction> {
        self.addictions.iter().find(|it| it.drug == drug)
    }
}

impl Scene<'_> {
    /// One dose of a drug, which also stills an addict's craving.
    pub fn dose(&mut self, who: CharacterId, drug: &ConditionRow, how: &Exposure) {
        let mut addictions = self.campaign[who].addictions.iter_mut();
        if let Some(addiction) = addictions.find(|it| it.drug == drug.name) {
            addiction.clean = 0;
            self.stop_craving(who);
        }
        self.afflict(who, drug, how);
    }

    fn stop_craving(&mut self, who: CharacterId) {
        let craving = &self.tables.effects.habits.craving.name;
        self.campaign.lift(who, |it| it.name() == Some(craving));
    }

    /// The save as a dose ends.
    pub(super) fn come_down(&mut self, who: CharacterId, drug: &ConditionRow) {
        let is_hooked = self.campaign[who].addiction(&drug.name).is_some();
        let at_stake = !is_hooked || drug.costs_emp.is_some();
        let Some(kind) = drug.habit.filter(|_| at_stake) else {
            return;
        };
        if self.resist(who, Resistance::Habit, kind.stat(), None, false) {
            return;
        }
        let addictions = &mut self.campaign[who].addictions;
        if !is_hooked && addictions.len() < Addiction::MOST {
            addictions.push(Addiction {
                drug: drug.name.clone(),
                kind,
                clean: 0,
            });
            self.record(who, false, Course::Hooked(drug.name.clone()));
        }
        if let Some(dice) = &drug.costs_emp {
            let points = Humanity::points(10 * dice.roll(self.dice).total);
            let lost = self.campaign[who].lose_humanity(points);
            self.record(who, false, Course::LostHumanity(lost));
        }
    }

    /// Counts time without a dose, and returns the habits for which that has filled a day.
    pub(super) fn abstain(&mut self, who: CharacterId, seconds: Seconds) -> Vec<HabitKind> {
        let addictions = self.campaign[who].addictions.iter_mut();
        let due = addictions.filter_map(|it| {
            it.clean += seconds;
            if it.clean > LONGEST {
                it.clean -= DAY;
            }
            (it.clean % DAY == 0).then_some(it.kind)
        });
        due.collect()
    }

    pub(super) fn go_without(&mut self, who: CharacterId, kind: HabitKind) {
        if self.campaign[who].body.dead {
            return;
        }
        let habits = &self.tables.effects.habits;
        let how = Exposure {
            timing: Timing::Follows,
            ..Exposure::default()
        };
        match (
            kind,
            self.resist(who, Resistance::Habit, kind.stat(), None, false),
        ) {
            (HabitKind::Mental, true) => self.stop_craving(who),
            (HabitKind::Mental, false) => self.afflict(who, &habits.craving, &how),
            (HabitKind::Physical, true) => {}
            (HabitKind::Physical, false) => self.afflict(who, &habits.withdrawal, &how),
        }
    }

    /// A try at quitting. After a failure the clean days are counted anew.
    pub fn quit(
        &mut self,
        who: CharacterId,
        index: usize,
        effort: &Effort,
        roll: Option<i32>,
    ) -> Result<bool, Impossible> {
        self.campaign.conscious(who)?;
        self.campaign.affords(who, effort)?;
        let habits = &self.tables.effects.habits;
        let clean = self.campaign[who].addictions[index].clean / DAY;
        if clean < habits.clean_days {
            let days = habits.clean_days - clean;
            return Err(Impossible::NotClean { who, days });
        }
        let success = self.escape(who, &habits.quit, Some(effort), roll);
        self.campaign.spend_action(who, effort);
        match success {
            true => self.cure(who, index),
            false => self.campaign[who].addictions[index].clean %= DAY,
        }
        Ok(success)
    }

    pub fn cure(&mut self, who: CharacterId, index: usize) {
        let addictions = &mut self.campaign[who].addictions;
        addictions.remove(index);
        if addictions.iter().all(|it| it.kind != HabitKind::Mental) {
            self.stop_craving(who);
        }
    }
}
