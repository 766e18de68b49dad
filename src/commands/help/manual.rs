//! What the commands' declarations and examples say about them.

use crate::{
    commands::{OptionSpec, Suggestion, describe, prelude::*, slash_commands},
    view::help::{Described, Usage},
};
use itertools::Itertools;

/// One console script, which a test plays from top to bottom.
const EXAMPLES: &str = include_str!("examples.txt");

pub fn examples(spec: &Spec) -> impl Iterator<Item = &'static str> {
    EXAMPLES.lines().filter(|line| {
        let rest = line
            .strip_prefix('/')
            .and_then(|line| line.strip_prefix(spec.name));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    })
}

pub fn group_of(name: &str) -> &str {
    name.split_once(' ').map_or(name, |(group, _)| group)
}

/// The first words of all commands, such as `roll` and `armor`.
pub fn groups() -> impl Iterator<Item = &'static str> {
    slash_commands().map(|spec| group_of(spec.name)).unique()
}

pub fn members(group: &str) -> impl Iterator<Item = &'static Spec> {
    slash_commands().filter(move |spec| group_of(spec.name) == group)
}

pub fn all_names() -> impl Iterator<Item = &'static str> {
    groups()
        .chain(slash_commands().map(|spec| spec.name))
        .unique()
}

pub fn suggest(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::noted(typed, all_names(), |name| {
        describe(name).plain(cx.language())
    })
}

pub fn described(names: &[&'static str]) -> Vec<Described> {
    names.iter().map(|&name| (name, describe(name))).collect()
}

pub fn usage(spec: &Spec) -> Usage {
    let option = |option: &OptionSpec| (option.name, option.required, spec.describe_option(option));
    Usage {
        who: spec.who.into(),
        examples: examples(spec).collect(),
        options: spec.options.iter().map(option).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_an_example() {
        let bare = slash_commands().filter(|spec| examples(spec).next().is_none());
        let bare = bare.map(|spec| spec.name).collect_vec();
        assert!(
            bare.is_empty(),
            "add {bare:?} to src/commands/help/examples.txt"
        );
    }
}
