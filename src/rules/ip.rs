//! Improvement points (Book).

use super::{names, omit_defaults::is_default, skill};
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;
use std::{collections::BTreeMap, sync::Arc};

/// The most that one skill, or the pool, holds.
pub const MAX_IP: i32 = 100_000;
/// Study gives a point a day, until they pay for this level.
pub const STUDY_LEVEL: i32 = 2;
/// The most that one lesson gives.
pub const LESSON: i32 = 5;

/// What steady use of a skill is worth, by how often it was rolled (ours).
pub fn for_use(rolls: u32) -> i32 {
    match rolls {
        ..=2 => 1,
        3..=5 => 2,
        6.. => 3,
    }
}

/// What a character has yet to spend.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ip {
    /// For any skill.
    pub pool: i32,
    #[serde(with = "maps_duplicate_key_is_error")]
    pub skills: BTreeMap<Arc<str>, i32>,
    pub studying: Option<Arc<str>>,
}

impl Ip {
    /// Those tied to a skill, or with none those in the pool.
    pub fn held(&self, skill: Option<&str>) -> i32 {
        skill.map_or(self.pool, |skill| {
            self.skills.get(skill).copied().unwrap_or(0)
        })
    }

    pub fn set(&mut self, skill: Option<&str>, points: i32) {
        match skill {
            None => self.pool = points,
            Some(skill) if points == 0 => drop(self.skills.remove(skill)),
            Some(skill) => drop(self.skills.insert(skill.into(), points)),
        }
    }

    /// All that can go into a skill.
    pub fn available(&self, skill: &str) -> i32 {
        self.held(Some(skill)) + self.pool
    }

    /// Takes the skill's own first. Returns false, and takes none, if there are too few.
    pub fn spend(&mut self, skill: &str, cost: i32) -> bool {
        let (own, is_enough) = (self.held(Some(skill)), self.available(skill) >= cost);
        if is_enough {
            self.set(Some(skill), (own - cost).max(0));
            self.pool -= (cost - own).max(0);
        }
        is_enough
    }
}

/// `config/ip.toml`.
#[derive(Debug, Deserialize)]
pub struct Multipliers(BTreeMap<String, std::num::NonZeroU8>);

impl Multipliers {
    pub fn of(&self, skill: &str) -> i32 {
        let listed = |name| self.0.iter().find(|(row, _)| names::same(row, name));
        let row = listed(skill).or_else(|| listed(skill::split_subject(skill).0));
        row.map_or(1, |(_, times)| times.get().into())
    }

    /// What it takes to get from one level to another.
    pub fn cost(&self, skill: &str, from: i32, to: i32) -> i32 {
        self.of(skill) * (from..to).map(|level| 10 * level.max(1)).sum::<i32>()
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Tables;

    #[test]
    fn a_level_costs_ten_times_the_last_one_times_the_multiplier() {
        let ip = &Tables::built_in().ip;
        assert_eq!(ip.cost("Handgun", 6, 7), 60);
        assert_eq!(ip.cost("Martial Art (Karate)", 0, 3), 20 + 20 + 40);
        let pilots = ["Pilot (gyro)", "Pilot (Dirigible)", "Martial Art (Judo)"];
        assert_eq!(pilots.map(|skill| ip.of(skill)), [3, 2, 1]);
    }

    #[test]
    fn the_multipliers_name_only_skills_that_exist() {
        let tables = Tables::built_in();
        for name in tables.ip.0.keys() {
            assert_eq!(tables.skill(name).unwrap().name, *name);
        }
    }
}
