//! What autocomplete is made of.

use crate::rules::names::{self, Named};
use itertools::Itertools;
use std::borrow::Cow;

/// What autocomplete offers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// Discord shows no more.
pub const MOST: usize = 25;

/// Stands between a name and the notes on it.
const NOTE: &str = " · ";

/// The likeliest of some things, each labelled with its name and a note.
pub fn noted<T: Named>(
    typed: &str,
    things: impl IntoIterator<Item = T>,
    note: impl Fn(&T) -> String,
) -> Vec<Suggestion> {
    let ranked = names::rank(typed, things);
    let suggestion = |thing: &T| Suggestion {
        // In a list, a comma would end the label.
        label: [thing.name().to_owned(), note(thing).replace(", ", NOTE)]
            .iter()
            .filter(|part| !part.is_empty())
            .join(NOTE),
        value: thing.name().to_owned(),
    };
    ranked
        .iter()
        .unique_by(|thing| thing.name().to_owned())
        .take(MOST)
        .map(suggestion)
        .collect()
}

pub fn named<T: Named>(typed: &str, things: impl IntoIterator<Item = T>) -> Vec<Suggestion> {
    noted(typed, things, |_| String::new())
}

/// Puts what is being typed ahead of the others.
pub fn as_typed(typed: &str, mut others: Vec<Suggestion>) -> Vec<Suggestion> {
    let offered = others.iter().position(|other| other.value == typed);
    let first = offered.map_or_else(
        || Suggestion {
            label: typed.to_owned(),
            value: typed.to_owned(),
        },
        |at| others.remove(at),
    );
    others.splice(..0, (!typed.is_empty()).then_some(first));
    others
}

fn name_in(label: &str) -> &str {
    label.split_once(NOTE).map_or(label, |(name, _)| name)
}

/// Turns the labels in a text back into their values. Discord sends a label once it has been
/// edited or typed after, or when a command is recalled.
pub fn values_of(text: &str, suggest: impl Fn(&str) -> Vec<Suggestion>) -> Cow<'_, str> {
    if !text.contains(NOTE) {
        return text.into();
    }
    let value = |part: &str| {
        // A long label was cut short.
        let label = part.trim().strip_suffix('…');
        let is_it = |offered: &Suggestion| {
            label.map_or(offered.label == part.trim(), |cut| {
                offered.label.starts_with(cut)
            })
        };
        let offered = suggest(name_in(part.trim())).into_iter().find(is_it);
        offered.map_or_else(|| part.to_owned(), |offered| offered.value)
    };
    text.split(',')
        .map(|part| {
            if part.contains(NOTE) {
                value(part)
            } else {
                part.to_owned()
            }
        })
        .join(",")
        .into()
}

/// Splits a list on commas, without empty parts.
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';'])
        .map(str::trim)
        .filter(|part| !part.is_empty())
}

/// Completes the last part of a list, and keeps the parts before it.
pub fn listed(typed: &str, suggest: impl FnOnce(&str) -> Vec<Suggestion>) -> Vec<Suggestion> {
    let Some((done, last)) = typed.rsplit_once(',') else {
        return suggest(typed);
    };
    let done = list(done).map(name_in).join(", ");
    let fresh = |next: &Suggestion| !list(&done).any(|part| names::same(part, &next.value));
    let extend = |next: Suggestion| Suggestion {
        label: format!("{done}, {}", next.label),
        value: format!("{done}, {}", next.value),
    };
    suggest(last)
        .into_iter()
        .filter(fresh)
        .map(extend)
        .collect()
}
