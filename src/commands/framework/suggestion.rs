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

/// The likeliest of some things, each labelled with its name and a note.
pub fn noted<T: Named>(
    typed: &str,
    things: impl IntoIterator<Item = T>,
    note: impl Fn(&T) -> String,
) -> Vec<Suggestion> {
    let ranked = names::rank(typed, things);
    let suggestion = |thing: &T| Suggestion {
        label: [thing.name().to_owned(), note(thing)]
            .iter()
            .filter(|part| !part.is_empty())
            .join(" · "),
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
    let fresh = |next: &Suggestion| !list(done).any(|part| names::same(part, &next.value));
    let extend = |next: Suggestion| {
        let name = next.label.split(" · ").next().unwrap_or(&next.value);
        Suggestion {
            label: format!("{}, {name}", done.trim()),
            value: format!("{}, {}", done.trim(), next.value),
        }
    };
    suggest(last)
        .into_iter()
        .filter(fresh)
        .map(extend)
        .collect()
}
