//! What is stored of a character's creation.

use crate::rules::{
    Stats, creation::StatRoll, omit_defaults::is_default, skill::MAX_LEVEL, stats,
    street::Eurobucks,
};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;
use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

/// Stats and skill levels.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spread {
    #[serde(deserialize_with = "stats::each_once")]
    pub stats: Stats,
    #[serde(default, with = "maps_duplicate_key_is_error")]
    pub skills: BTreeMap<Arc<str>, i32>,
}

impl Spread {
    /// What a stored stat can be, on either scale.
    pub const STAT: RangeInclusive<i32> = 0..=40;

    pub fn level(&self, skill: &str) -> i32 {
        self.skills.get(skill).copied().unwrap_or(0)
    }

    /// This one, changed by as much as `to` differs from `from`.
    pub(super) fn shifted(&self, from: &Self, to: &Self) -> Self {
        let (least, most) = Self::STAT.into_inner();
        let stat = |stat| (self.stats[stat] + to.stats[stat] - from.stats[stat]).clamp(least, most);
        let level = |skill: &str| self.level(skill) + to.level(skill) - from.level(skill);
        let skills = self.skills.keys().chain(to.skills.keys()).unique();
        let skills = skills.map(|skill| (Arc::clone(skill), level(skill).min(MAX_LEVEL)));
        Self {
            stats: Stats::from_fn(stat),
            skills: skills.filter(|&(_, level)| level > 0).collect(),
        }
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creation {
    /// The sheet without whatever came later or free, such as IP and the lifepath.
    #[serde_with(skip_apply)]
    pub bought: Spread,
    pub roll: Option<StatRoll>,
    /// They have had their starting money.
    pub funded: bool,
    /// What a patron still pays for cyberware, if they have signed on with one.
    pub patron: Option<Eurobucks>,
    /// A guided build is under way.
    pub building: bool,
    pub waived: bool,
}
