//! What a lifepath leaves on a sheet. It is outside the budgets (ours).

use super::{
    Campaign, Character, CharacterId, Limit,
    street::{Denial, Reason},
};
use crate::rules::{
    Settings, Tables,
    creation::NATIVE_LEVEL,
    lifepath::{Book, Entry, Row},
    skill::{self, MAX_LEVEL},
    street::Eurobucks,
};

/// The level of a skill that the lifepath is the first to teach (Book).
const NEW_LEVEL: i32 = 2;

impl Character {
    /// The first language is their native one, and a native speaker learns no second one this way.
    fn pick_up(&mut self, skill: &str) -> Result<(), Limit> {
        let is_language = |name: &str| skill::split_subject(name).0 == skill::LANGUAGE;
        let mut skills = self.skills.iter();
        let has_native = skills.any(|(name, &level)| is_language(name) && level >= NATIVE_LEVEL);
        let level = match self.natural_skill(skill) {
            _ if is_language(skill) && has_native => return Ok(()),
            _ if is_language(skill) => NATIVE_LEVEL,
            0 => NEW_LEVEL,
            level => MAX_LEVEL.min(level + 1),
        };
        self.learn(skill, level)
    }

    /// A stat stops at the bounds of creation, unless it is past them already.
    fn live_through(&mut self, row: &Row, settings: &Settings) -> Result<(), Limit> {
        if let Some((stat, change)) = row.stat {
            let (scale, old) = (settings.stat_scale, self.stats[stat]);
            let (least, most) = scale.range_at_creation().into_inner();
            self.stats[stat] = (old + scale.factor() * change).clamp(least.min(old), most.max(old));
        }
        row.skill.iter().try_for_each(|skill| self.pick_up(skill))
    }
}

impl Campaign {
    pub fn lifepath_book<'a>(&'a self, tables: &'a Tables) -> Book<'a> {
        Book::new(self.lifepath.iter().chain(&tables.lifepath))
    }

    /// Applies the results of these rolls. What is owed becomes debt.
    pub fn live(&mut self, who: CharacterId, entries: &[Entry], book: &Book) -> Result<(), Denial> {
        let settings = self.settings;
        for (entry, row) in entries.iter().filter_map(|it| Some((it, book.row(it)?))) {
            self[who].live_through(row, &settings)?;
            let times = entry.rolled.unwrap_or(1);
            let money = Eurobucks::whole(i64::from(row.money) * i64::from(times));
            self.book(who, money.max(Eurobucks::ZERO), Reason::Sheet, None)?;
            let debt = &mut self[who].upkeep.debt;
            *debt = debt.saturating_add(Eurobucks::ZERO.above(money));
        }
        Ok(())
    }
}
