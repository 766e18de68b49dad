//! Checking the fields of one thing, and saying which is wrong.

use crate::{
    campaign::{Limit, Note},
    rules::{
        modifier::MAX_MODIFIER,
        names::{self, Named},
    },
};
use std::ops::RangeInclusive;

/// What is wrong: a field as it is stored, and the name of whatever has it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    pub subject: String,
    pub field: &'static str,
}

/// Checks the fields of one thing.
pub struct Inspect<'a>(pub &'a str);

impl Inspect<'_> {
    pub fn that(&self, field: &'static str, holds: bool) -> Result<(), Flaw> {
        holds.then_some(()).ok_or_else(|| Flaw {
            subject: self.0.chars().take(names::MAX_LENGTH).collect(),
            field,
        })
    }

    pub fn within(
        &self,
        field: &'static str,
        range: RangeInclusive<i32>,
        values: impl IntoIterator<Item = i32>,
    ) -> Result<(), Flaw> {
        self.that(
            field,
            values.into_iter().all(|value| range.contains(&value)),
        )
    }

    pub fn names<'a>(
        &self,
        field: &'static str,
        all: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Flaw> {
        self.that(
            field,
            all.into_iter()
                .all(|name| names::tidy(name).as_deref() == Ok(name)),
        )
    }

    pub(super) fn named(thing: &impl Named) -> Result<Inspect<'_>, Flaw> {
        let it = Inspect(thing.name());
        it.names("name", [thing.name()])?;
        it.that("aliases", thing.aliases().len() <= 10)?;
        it.names("aliases", thing.aliases().iter().map(String::as_str))?;
        Ok(it)
    }
}

pub(super) const MODIFIER: RangeInclusive<i32> = -MAX_MODIFIER..=MAX_MODIFIER;

pub(super) fn verify_notes(notes: &[Note], it: &Inspect<'_>) -> Result<(), Flaw> {
    it.that("notes", Limit::Notes.allows(notes.len()).is_ok())?;
    for Note { text, about, .. } in notes {
        let fits = (1..=Note::MAX_LENGTH).contains(&text.chars().count());
        it.that("notes", fits && names::one_line(text) == *text)?;
        it.names("about", about.as_deref())?;
    }
    Ok(())
}

pub fn is_skill_name(name: &str) -> bool {
    names::one_line(name) == name && name.chars().count() <= 2 * names::MAX_LENGTH
}
