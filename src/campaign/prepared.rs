//! A fight that the GM has set up before the game.

use crate::rules::{Cover, names::Named, omit_defaults::is_default};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepared {
    pub name: String,
    pub groups: Vec<Group>,
}

/// NPCs of one kind, who are a squad if there are several. They are made when the fight starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// A template, or an NPC to copy.
    pub template: String,
    pub count: i32,
    /// Metres from the party.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Option<Cover>,
}

impl Named for Prepared {
    fn name(&self) -> &str {
        &self.name
    }
}
