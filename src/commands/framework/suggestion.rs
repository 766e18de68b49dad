//! What autocomplete is made of.

use crate::rules::names::{self, Named};
use itertools::Itertools;

/// What autocomplete offers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// Discord shows no more.
pub const MOST: usize = 25;

/// Stands between a name and the notes on it.
pub const NOTE: &str = " · ";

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
    let offered = offered.or_else(|| {
        others
            .iter()
            .position(|other| name_in(&other.label) == typed)
    });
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

/// A label without its notes.
pub(super) fn name_in(label: &str) -> &str {
    label.split_once(NOTE).map_or(label, |(name, _)| name)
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
