//! The bounds of a lifepath and of a group's tables for it.

use super::{Flaw, Inspect, is_skill_name};
use crate::rules::{
    lifepath::{AGE, Lifepath, MAX_ENTRIES, MAX_ROLLS, MAX_SIDES, MAX_TABLES, Row, Table},
    names,
};

impl Inspect<'_> {
    pub(super) fn lifepath(&self, lifepath: &Lifepath) -> Result<(), Flaw> {
        let Lifepath::Draft { age, entries } = lifepath else {
            return Ok(());
        };
        let ages = entries.iter().filter_map(|entry| entry.age);
        self.within("age", AGE, ages.chain([*age]))?;
        self.that("lifepath", entries.len() <= MAX_ENTRIES)?;
        self.names("table", entries.iter().map(|entry| &*entry.table))
    }

    pub fn lifepath_tables(&self, tables: &[Table]) -> Result<(), Flaw> {
        self.that("lifepath", tables.len() <= MAX_TABLES)?;
        for table in tables {
            let it = Inspect::named(table)?;
            it.names("de", table.de.as_deref())?;
            it.within("rows", 1..=MAX_SIDES, table.rows.len().try_into().ok())?;
            for row in &table.rows {
                let fits = |text: &String| {
                    text.chars().count() <= Row::MAX_TEXT && names::one_line(text) == *text
                };
                it.that("text", fits(&row.text) && row.de.iter().all(fits))?;
                it.within("roll", 1..=MAX_SIDES, [row.roll.first])?;
                it.within("money", Row::MONEY, [row.money])?;
                it.within("stat", Row::CHANGE, row.stat.map(|(_, change)| change))?;
                it.that("skill", row.skill.as_deref().is_none_or(is_skill_name))?;
                it.that("then", row.then.len() < MAX_ROLLS)?;
                it.names("then", row.then.iter().map(String::as_str))?;
            }
        }
        Ok(())
    }
}
