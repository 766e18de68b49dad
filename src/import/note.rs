//! What an import guessed and what it left out, as data for the reply.

use super::value::{BadValue, Value, excerpt};
use crate::{
    campaign::Flaw,
    rules::{Coverage, Stat, WeaponKind, armor::LayerError, names},
};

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
    /// A value that could be read in more than one way, or only in part.
    Read {
        value: Value,
        taken: String,
    },
    /// That of a built-in weapon whose name is part of its own.
    Blast {
        item: String,
        metres: i32,
    },
    Mono {
        item: String,
    },
    /// The row whose figures fill the gaps. A program that is like none does nothing by itself.
    Like {
        item: String,
        like: Option<String>,
    },
    /// Implants of which only the name, the loss and any stated numbers are known.
    UnknownImplants(Vec<String>),
    NoLoss,
    /// Implants change these, and the file does not say whether they have counted already.
    OnTop(Vec<Stat>),
    Socket,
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
    /// Of a value whose other parts were taken.
    Part {
        value: Value,
        left: String,
    },
    OddDamage {
        item: String,
        text: String,
    },
    /// Files of a ZIP that hold no JSON.
    Files(Vec<String>),
    /// Things of a sort that the game does not have.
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
    NoDamageOrSp,
    NoSp,
    /// The catalogue has none, since any skill can be chipped.
    Chip,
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

    pub fn read_as(&mut self, value: &Value, taken: impl ToString) {
        let (value, taken) = (value.quoted(), taken.to_string());
        self.add(Guess::Read { value, taken });
    }

    pub fn leave_part(&mut self, value: &Value, left: &str) {
        let (value, left) = (value.quoted(), excerpt(left));
        self.add(Omission::Part { value, left });
    }

    /// A number that a fight needs. Words such as `Belt` are left out, and so is what follows the
    /// number in `30 or 50`. Any other bad value is an error.
    pub fn number(
        &mut self,
        value: Option<&Value>,
        read: impl Fn(&Value) -> Result<i32, BadValue>,
    ) -> Result<Option<i32>, BadValue> {
        let Some(value) = value else {
            return Ok(None);
        };
        match read(value) {
            Ok(number) => Ok(Some(number)),
            Err(bad) if value.looks_like_date() => Err(bad),
            bad if !value.text.contains(|c: char| c.is_ascii_digit()) => {
                Ok(self.optional(Some(bad)))
            }
            Err(bad) => {
                let mut breaks = value.text.match_indices([' ', '(', '[', '+', ';']);
                let end = breaks.find(|&(at, _)| at > 0).map_or(0, |(at, _)| at);
                let number =
                    read(&value.with(value.text[..end].trim_end_matches(','))).or(Err(bad))?;
                self.read_as(value, number);
                Ok(Some(number))
            }
        }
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
