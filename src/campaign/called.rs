//! Checks that the GM has called for, and who has answered. Undo leaves them alone, since dice
//! that everyone has seen stay rolled.

use super::{CharacterId, WeakId};
use crate::rules::LanguageRule;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CalledCheck {
    /// What is rolled, as an encoded call.
    pub check: String,
    /// That of the GM who called for it.
    pub language: LanguageRule,
    /// Everyone who was called, in the order in which they were named.
    pub answers: Vec<(WeakId, Option<Answer>)>,
}

/// How one character did at a check.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    pub total: i32,
    pub success: Option<bool>,
    /// The roll and what came of it, as encoded text.
    pub working: String,
}

impl CalledCheck {
    /// How many a campaign remembers.
    pub const KEPT: usize = 10;

    pub fn answer(&mut self, who: CharacterId, answer: Answer) {
        if let Some((_, place)) = self.answers.iter_mut().find(|(id, _)| *id == who.into()) {
            *place = Some(answer);
        }
    }
}
