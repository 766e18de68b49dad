//! A weapon in someone's hands.

use super::street::{Papers, Registration};
use crate::rules::{
    AmmoTracking, Fitting, Settings, Weapon, names::Named, omit_defaults::is_default,
    weapon::MAX_ROUNDS,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    /// A copy, so that changing the catalogue changes nobody's gear.
    #[serde_with(skip_apply)]
    pub weapon: Weapon,
    #[serde(default)]
    #[serde_with(skip_apply)]
    pub rounds: i32,
    pub fittings: BTreeSet<Fitting>,
    /// Jammed, with how many more of its owner's turns that costs.
    pub jam: Option<i32>,
    pub dropped: bool,
    /// The magazines that it has been through in this fight.
    pub reloads: i32,
    pub papers: Papers,
}

impl Carried {
    pub fn new(weapon: Weapon) -> Self {
        Self {
            rounds: weapon.shots,
            weapon,
            fittings: BTreeSet::new(),
            jam: None,
            dropped: false,
            reloads: 0,
            papers: Papers::default(),
        }
    }

    /// One, except for grenades.
    pub fn count(&self) -> i32 {
        if self.weapon.is_grenade() {
            self.rounds
        } else {
            1
        }
    }

    /// Whether a throw uses one up for good. Without a stock, grenades are reloaded as guns are.
    pub fn is_expendable(&self, settings: &Settings) -> bool {
        self.weapon.is_grenade() && settings.ammo == AmmoTracking::Stock
    }

    /// Makes it this many, if it is a grenade.
    pub fn with_count(mut self, count: i32) -> Self {
        if self.weapon.is_grenade() {
            (self.rounds, self.weapon.shots) = (count, count.max(1));
        }
        self
    }

    /// Whether both are grenades that need not be told apart. Stolen ones have to be.
    pub fn stacks_with(&self, other: &Self) -> bool {
        let one = |carried: &Self| carried.clone().with_count(1).weapon;
        self.weapon.is_grenade()
            && self.rounds + other.rounds <= MAX_ROUNDS
            && self.papers.registration == other.papers.registration
            && self.papers.registration != Registration::Stolen
            && one(self) == one(other)
    }

    /// None where ammunition is not counted.
    pub fn rounds_left(&self, settings: &Settings) -> Option<i32> {
        (self.weapon.shots > 0 && settings.ammo != AmmoTracking::Untracked).then_some(self.rounds)
    }

    pub fn spend(&mut self, rounds: i32, settings: &Settings) {
        if let Some(left) = self.rounds_left(settings) {
            self.rounds = (left - rounds).max(0);
        }
    }
}

impl Named for Carried {
    fn name(&self) -> &str {
        &self.weapon.name
    }

    fn aliases(&self) -> &[String] {
        &self.weapon.aliases
    }
}
