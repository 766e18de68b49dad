//! What an import guessed and what it left out, as data for the reply.

use super::value::{BadValue, excerpt};
use crate::campaign::Flaw;
use crate::rules::{Coverage, Stat, WeaponKind, armor::LayerError, names};

/// Further notes are only counted.
const MAX_NOTES: usize = 5000;

/// The entry of a file that a note is about.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    /// Only in a workbook with several sheets.
    pub sheet: Option<String>,
    pub row: Option<u32>,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Remark {
    Guess(Guess),
    Omission(Omission),
    /// The whole entry was left out.
    Skip(Skip),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Guess {
    Matched {
        typed: String,
        name: String,
    },
    Kind {
        item: String,
        kind: WeaponKind,
    },
    /// The numbers that were missing, as they were filled in.
    Typical {
        item: String,
        shots: Option<i32>,
        rof: Option<i32>,
        range: Option<i32>,
    },
    FirstDamage {
        typed: String,
        taken: String,
    },
    Coverage {
        item: String,
        covers: Coverage,
    },
    Hard {
        item: String,
    },
    ArmorOrder,
    AverageStats(Vec<Stat>),
    ModifiedStats(Vec<Stat>),
    Unnamed(String),
    OwnInsteadOfNpc,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Omission {
    Columns(Vec<String>),
    Sheet,
    Value(BadValue),
    Text(String),
    /// Things that are neither weapons nor armor.
    Untracked(Vec<String>),
    Gear(names::Miss),
    Skill(names::Miss),
    /// A character's weapon or armor that could not be read.
    Item {
        item: String,
        why: Skip,
    },
    /// It is carried instead.
    NotWorn {
        item: String,
        why: LayerError,
    },
    NoRoom(String),
    Licenses,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Skip {
    Value(BadValue),
    NoName,
    NoDamage,
    NoDamageOrSp,
    NoSp,
    NoNumbers,
    Totals,
    /// A separator inside a value has shifted the cells.
    ExtraCells,
    BrokenJson,
    StatTwice(Stat),
    Flaw(Flaw),
    /// An earlier entry of the file has this name.
    Repeated,
    /// A character of the campaign has it.
    Taken,
}

impl From<BadValue> for Skip {
    fn from(value: BadValue) -> Self {
        Self::Value(value)
    }
}

impl From<Guess> for Remark {
    fn from(guess: Guess) -> Self {
        Self::Guess(guess)
    }
}

impl From<Omission> for Remark {
    fn from(omission: Omission) -> Self {
        Self::Omission(omission)
    }
}

impl From<Skip> for Remark {
    fn from(skip: Skip) -> Self {
        Self::Skip(skip)
    }
}

/// The remarks on one entry.
#[derive(Debug, Default)]
pub struct Remarks(Vec<Remark>);

impl Remarks {
    pub fn add(&mut self, remark: impl Into<Remark>) {
        self.0.push(remark.into());
    }

    /// Keeps a value that the entry can do without, or says why it is left out.
    pub fn optional<T>(&mut self, read: Option<Result<T, BadValue>>) -> Option<T> {
        read?.map_err(|bad| self.add(Omission::Value(bad))).ok()
    }

    pub fn leave_out(&mut self, text: &str) {
        if !names::fold(text).is_empty() {
            self.add(Omission::Text(excerpt(text)));
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Notes {
    pub list: Vec<(Origin, Remark)>,
    /// How many more there were than the list holds.
    pub unlisted: usize,
    /// How many entries were skipped whole, listed or not.
    pub skipped: usize,
}

impl Notes {
    pub fn add(&mut self, origin: &Origin, remark: impl Into<Remark>) {
        let remark = remark.into();
        self.skipped += usize::from(matches!(remark, Remark::Skip(_)));
        if self.list.len() < MAX_NOTES {
            self.list.push((origin.clone(), remark));
        } else {
            self.unlisted += 1;
        }
    }

    /// Reads one entry. Its remarks are kept if it is taken, and else only why it is not.
    pub fn entry<T>(
        &mut self,
        origin: &Origin,
        read: impl FnOnce(&mut Remarks) -> Result<T, Skip>,
    ) -> Option<T> {
        let mut remarks = Remarks::default();
        let entry = read(&mut remarks)
            .map_err(|skip| self.add(origin, skip))
            .ok()?;
        for remark in remarks.0 {
            self.add(origin, remark);
        }
        Some(entry)
    }
}
