//! A character's past, rolled on tables that lead to further tables. The structure is the book's.

use super::{
    Stat,
    names::{self, Named},
    omit_defaults::is_default,
};
use crate::dice::{Formula, Source};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{collections::HashMap, fmt, ops::RangeInclusive, str::FromStr};

/// The tables that are rolled once.
const ONCE: [&str; 3] = ["Style", "Family", "Motives"];
/// The table for each year after the youngest age.
const YEAR: &str = "Year";
pub const AGE: RangeInclusive<i32> = 16..=60;
pub const MAX_TABLES: usize = 100;
pub const MAX_SIDES: i32 = 100;
/// The most rolls that one table leads to, its own included.
pub const MAX_ROLLS: usize = 25;
pub const MAX_ENTRIES: usize = 50 * MAX_ROLLS;

/// The faces of a die that a row is for: `4` or `1-3`.
#[derive(Debug, Clone, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Faces {
    pub first: i32,
    pub last: i32,
}

impl FromStr for Faces {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let faces = first.trim().parse().ok().zip(last.trim().parse().ok());
        let faces = faces.filter(|&(first, last)| 1 <= first && first <= last && last <= MAX_SIDES);
        let (first, last) = faces.ok_or("faces of a die, such as 4 or 1-3")?;
        Ok(Self { first, last })
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first == self.last {
            true => write!(f, "{}", self.first),
            false => write!(f, "{}-{}", self.first, self.last),
        }
    }
}

/// `config/lifepath.toml` explains each field.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Row {
    pub roll: Faces,
    pub text: String,
    pub de: Option<String>,
    pub dice: Option<Formula>,
    pub money: i32,
    pub stat: Option<(Stat, i32)>,
    pub skill: Option<String>,
    pub contact: bool,
    pub then: Vec<String>,
}

impl Row {
    /// In characters.
    pub const MAX_TEXT: usize = 100;
    pub const MONEY: RangeInclusive<i32> = -100_000..=100_000;
    pub const CHANGE: RangeInclusive<i32> = -10..=10;

    /// What its dice are multiplied by in its text.
    pub fn factor(&self) -> i32 {
        self.money.abs().max(1)
    }
}

/// Its die has as many sides as its last row says.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub de: Option<String>,
    pub rows: Vec<Row>,
}

impl Named for Table {
    fn name(&self) -> &str {
        &self.name
    }
}

/// One roll. Those that it leads to follow it, with a greater depth.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub table: String,
    pub face: i32,
    /// What the row's own dice gave.
    pub rolled: Option<i32>,
    pub depth: u8,
    /// In which year of life it happened.
    pub age: Option<i32>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lifepath {
    #[default]
    Unrolled,
    Draft {
        age: i32,
        entries: Vec<Entry>,
    },
    /// Its results are on the sheet, and its words in the notes.
    Accepted,
}

/// Why some tables cannot be rolled on. Each names the table at fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BadTable {
    Gap(String, i32),
    Overlap(String, i32),
    Unknown(String),
    Loop(String),
    TooManyRolls(String),
}

/// The tables in force, of which the first of a name counts.
pub struct Book<'a>(Vec<&'a Table>);

impl<'a> Book<'a> {
    pub fn new(tables: impl Iterator<Item = &'a Table>) -> Self {
        Self(tables.unique_by(|it| names::fold(&it.name)).collect())
    }

    pub fn tables(&self) -> &[&'a Table] {
        &self.0
    }

    pub fn table(&self, name: &str) -> Option<&'a Table> {
        let mut tables = self.0.iter().copied();
        let spelled_alike = tables.clone().find(|it| it.name == name);
        spelled_alike.or_else(|| tables.find(|it| names::same(&it.name, name)))
    }

    /// None if its table has been replaced by a shorter one since.
    pub fn row(&self, entry: &Entry) -> Option<&'a Row> {
        let mut rows = self.table(&entry.table)?.rows.iter();
        rows.find(|row| (row.roll.first..=row.roll.last).contains(&entry.face))
    }

    pub fn check(&self) -> Result<(), BadTable> {
        let mut seen = HashMap::new();
        let mut names = self.0.iter().map(|table| table.name.as_str());
        names.try_for_each(|name| self.most_rolls(name, &mut seen).map(drop))
    }

    /// `seen` has None for a table that is still being gone through.
    fn most_rolls(
        &self,
        name: &str,
        seen: &mut HashMap<&'a str, Option<usize>>,
    ) -> Result<usize, BadTable> {
        let table = self.table(name).ok_or(BadTable::Unknown(name.into()))?;
        let name = table.name.clone();
        if let Some(rolls) = seen.get(&*name) {
            return rolls.ok_or(BadTable::Loop(name));
        }
        seen.insert(&table.name, None);
        let (mut next, mut most) = (1, 0);
        for Row { roll, then, .. } in &table.rows {
            if roll.first > next {
                return Err(BadTable::Gap(name, next));
            } else if roll.first < next {
                return Err(BadTable::Overlap(name, roll.first));
            }
            next = roll.last + 1;
            let further = then.iter().map(|name| self.most_rolls(name, seen));
            most = most.max(1 + further.sum::<Result<usize, _>>()?);
        }
        match most {
            0 => return Err(BadTable::Gap(name, 1)),
            1..=MAX_ROLLS => seen.insert(&table.name, Some(most)),
            _ => return Err(BadTable::TooManyRolls(name)),
        };
        Ok(most)
    }

    pub fn roll(&self, age: i32, dice: &mut dyn Source) -> Vec<Entry> {
        let years = (AGE.start() + 1..=age).map(|age| (YEAR, Some(age)));
        let tables = ONCE.map(|table| (table, None)).into_iter().chain(years);
        tables
            .flat_map(|(table, age)| {
                let mut part = Vec::new();
                self.follow((table, 0, age), None, dice, &mut part);
                part
            })
            .collect()
    }

    /// Gives an entry another face, and rolls anew on the tables that follow from it.
    pub fn choose(&self, entries: &mut Vec<Entry>, at: usize, face: i32, dice: &mut dyn Source) {
        let Entry {
            table, depth, age, ..
        } = entries[at].clone();
        let following = entries[at + 1..].iter().take_while(|it| it.depth > depth);
        let (end, mut part) = (at + following.count(), Vec::new());
        self.follow((&table, depth, age), Some(face), dice, &mut part);
        entries.splice(at..=end, part);
    }

    fn follow(
        &self,
        (name, depth, age): (&str, u8, Option<i32>),
        chosen: Option<i32>,
        dice: &mut dyn Source,
        part: &mut Vec<Entry>,
    ) {
        // A host's own tables have passed no check, and may loop.
        let table = self.table(name).filter(|_| part.len() < MAX_ROLLS);
        let Some(sides) = table.and_then(|it| Some(it.rows.last()?.roll.last)) else {
            return;
        };
        let mut roll = || if sides > 1 { dice.d(sides as u32) } else { 1 };
        let mut entry = Entry {
            table: name.to_owned(),
            face: chosen.unwrap_or_else(&mut roll),
            rolled: None,
            depth,
            age,
        };
        let Some(row) = self.row(&entry) else { return };
        entry.rolled = row.dice.as_ref().map(|formula| formula.roll(dice).total);
        part.push(entry);
        for further in &row.then {
            self.follow((further, depth.saturating_add(1), age), None, dice, part);
        }
    }
}

/// A draft in its parts: the style, the family, the motives and each year.
pub fn parts(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|_, next| next.depth > 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Rng, rules::Tables};

    #[test]
    fn the_built_in_tables_are_sound_and_translated() {
        let tables = Tables::built_in();
        assert_eq!(Book::new(tables.lifepath.iter()).check(), Ok(()));
        for row in tables.lifepath.iter().flat_map(|table| &table.rows) {
            assert_eq!(row.text.is_empty(), row.de.is_none(), "{row:?}");
            assert_eq!(row.text.contains('#'), row.dice.is_some(), "{row:?}");
            let mut skill = row.skill.iter();
            assert!(skill.all(|it| tables.skill_named(it).is_some()), "{row:?}");
        }
    }

    #[test]
    fn age_23_has_seven_years_and_a_choice_replaces_only_what_follows_from_it() {
        let (book, mut dice) = (
            Book::new(Tables::built_in().lifepath.iter()),
            Rng::seeded(3),
        );
        let mut entries = book.roll(23, &mut dice);
        let ages = parts(&entries).filter_map(|part| part[0].age);
        assert_eq!(ages.collect_vec(), (17..=23).collect_vec());
        let others = |all: &[Entry]| {
            all.iter()
                .filter(|it| it.age != Some(18))
                .cloned()
                .collect_vec()
        };
        let (before, at) = (
            others(&entries),
            entries.iter().position(|it| it.age == Some(18)),
        );
        book.choose(&mut entries, at.unwrap(), 4, &mut dice);
        assert_eq!(others(&entries), before);
        assert_eq!(entries[at.unwrap() + 1].table, "People");
    }
}
