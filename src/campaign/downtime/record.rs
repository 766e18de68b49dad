//! What is stored of dealings with people, and for the next recap.

use crate::{
    campaign::WeakId,
    rules::{Harm, Humanity, omit_defaults::is_default, street::Eurobucks},
};
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;
use std::{collections::BTreeMap, sync::Arc};

/// What a character's earlier talk means for their next. Passing days wear it all away.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dealings {
    /// Today's, the oldest first.
    pub failures: Vec<Failure>,
    /// The days until a special ability can be used again.
    #[serde(with = "maps_duplicate_key_is_error")]
    pub waits: BTreeMap<Arc<str>, u16>,
    /// The percent off today's next purchase.
    pub discount: i32,
    /// What they may still borrow in goods today.
    pub credit: Eurobucks,
}

impl Dealings {
    /// Beyond these, the oldest is forgotten.
    pub const MOST_FAILURES: usize = 30;

    pub fn pass(&mut self, days: i32) {
        self.failures.clear();
        (self.discount, self.credit) = (0, Eurobucks::ZERO);
        self.waits.retain(|_, wait| {
            *wait = wait.saturating_sub(days.try_into().unwrap_or(u16::MAX));
            *wait > 0
        });
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub skill: String,
    pub against: Option<WeakId>,
}

/// How often each skill was rolled in the open.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolls(#[serde(with = "maps_duplicate_key_is_error")] pub BTreeMap<Arc<str>, u32>);

/// Running totals. A recap tells how far they have risen.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deeds {
    /// Those of commands that can be undone. The others are in their `LastUsed`.
    pub rolls: Rolls,
    pub kills: u32,
    pub wounds: Harm,
    /// Whose kill it is if they die of today's wounds.
    pub wounded_by: Option<WeakId>,
}

/// A character as the last recap found them.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Baseline {
    pub rolls: Rolls,
    pub kills: u32,
    pub wounds: Harm,
    pub dead: bool,
    pub money: Eurobucks,
    pub humanity_lost: Humanity,
    /// How many they had of each thing.
    #[serde(with = "maps_duplicate_key_is_error")]
    pub belongings: BTreeMap<String, u32>,
}
