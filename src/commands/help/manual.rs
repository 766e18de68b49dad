//! What the commands' declarations and examples say about them.

use crate::{
    commands::{OptionSpec, areas::AREAS, describe, prelude::*},
    view::help::{Described, Page, Usage},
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

/// Every command: the manual's own, which it is given, and then those of the game.
pub struct Manual(pub Vec<Spec>);

impl Manual {
    pub fn all(&self) -> impl Iterator<Item = &Spec> {
        self.0
            .iter()
            .chain(AREAS.iter().flat_map(|(_, specs)| specs))
    }

    fn typed(&self) -> impl Iterator<Item = &Spec> {
        self.all().filter(|spec| !spec.button)
    }

    /// The first words of all commands, such as `roll` and `armor`.
    pub fn groups(&self) -> impl Iterator<Item = &'static str> {
        self.typed().map(|spec| group_of(spec.name)).unique()
    }

    pub fn members(&self, group: &str) -> impl Iterator<Item = &Spec> {
        self.typed()
            .filter(move |spec| group_of(spec.name) == group)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.groups()
            .chain(self.typed().map(|spec| spec.name))
            .unique()
    }

    /// The groups on a job's page. One that is for the GM alone is on the GM's.
    pub fn groups_of(&self, job: Page) -> impl Iterator<Item = &'static str> {
        self.groups().filter(move |&group| {
            let has = |specs: &[Spec]| {
                specs
                    .iter()
                    .any(|spec| !spec.button && group_of(spec.name) == group)
            };
            let area = AREAS.iter().find(|(_, specs)| has(specs));
            let is_gms = self.members(group).all(|spec| spec.who == Who::Gm);
            area.is_some_and(|&(page, _)| job == if is_gms { Page::Gm } else { page })
        })
    }

    pub fn is_command(&self, name: &str) -> bool {
        self.typed().any(|spec| spec.name == name)
    }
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
        let bare = crate::commands::slash_commands().filter(|spec| examples(spec).next().is_none());
        let bare = bare.map(|spec| spec.name).collect_vec();
        assert!(
            bare.is_empty(),
            "add {bare:?} to src/commands/help/examples.txt"
        );
    }
}
