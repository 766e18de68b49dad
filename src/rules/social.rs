//! Reputation, talk and the roles' special abilities.

use super::keywords;
use serde::Deserialize;
use std::{collections::BTreeMap, sync::Arc};

/// For each time that the same thing has failed today (ours).
pub const RETRY: i32 = -3;
/// The whole world knows of them.
pub const MAX_REPUTATION: i32 = 10;

keywords! {
    /// How much is asked of a special ability (ours).
    #[derive(Default)]
    pub enum Request("request") {
        #[default]
        Small = "small",
        Serious = "serious",
        Major = "major",
        Extreme = "extreme",
    }

    /// Each message tells of it, given `$name` and `$amount`.
    pub enum Grant("grant") {
        Compliance = "compliance",
        Belief = "belief",
        Crowd = "crowd",
        Kin = "kin",
        Goods = "goods",
        Discount = "discount",
        Repair = "repair",
    }
}

impl Request {
    pub fn difficulty(self) -> i32 {
        15 + 5 * self as i32
    }
}

/// Whether a stranger has heard of someone. A coward is as well known as a hero.
pub fn is_recognised(reputation: i32, d10: i32) -> bool {
    d10 <= reputation.abs()
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub grants: Grant,
    #[serde(default)]
    amount: u16,
    #[serde(default)]
    squared: bool,
    /// The days from a success to the next try.
    #[serde(default)]
    pub wait: u16,
}

impl Ability {
    pub fn amount(self, level: i32) -> i32 {
        i32::from(self.amount) * level * if self.squared { level } else { 1 }
    }
}

/// `config/social.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Social {
    pub replace_reputation: Vec<String>,
    pub resisted: BTreeMap<String, Vec<String>>,
    pub abilities: BTreeMap<Arc<str>, Ability>,
}

#[cfg(test)]
mod tests {
    use crate::rules::Tables;

    #[test]
    fn the_table_names_only_skills_that_are_rolled() {
        let tables = Tables::built_in();
        let social = &tables.social;
        let resisted = social.resisted.iter();
        let named = resisted.flat_map(|(skill, others)| others.iter().chain([skill]));
        let named = named.chain(&social.replace_reputation).map(String::as_str);
        for name in named.chain(social.abilities.keys().map(|name| &**name)) {
            let stat = tables.skill_named(name).and_then(|skill| skill.stat);
            assert!(stat.is_some(), "{name}");
        }
    }
}
