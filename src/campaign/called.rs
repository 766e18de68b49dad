//! Checks that the GM has called for, and who has answered. Undo leaves them alone, since dice
//! that everyone has seen stay rolled.

use super::{Campaign, CharacterId, WeakId};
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

    /// Those who are yet to roll, and still can.
    pub fn missing(&self, campaign: &Campaign) -> Vec<CharacterId> {
        let open = self.answers.iter().filter(|(_, answer)| answer.is_none());
        open.filter_map(|(id, _)| id.upgrade(&campaign.characters))
            .filter(|&id| !campaign[id].body.dead)
            .collect()
    }

    pub fn answer(&mut self, who: CharacterId, answer: Answer) {
        if let Some((_, place)) = self.answers.iter_mut().find(|(id, _)| *id == who.into()) {
            *place = Some(answer);
        }
    }
}

impl Campaign {
    /// Makes room by forgetting the oldest that everyone has answered, or else the oldest of all.
    pub fn call_check(&mut self, number: i32, check: CalledCheck) {
        let spare = self
            .called
            .iter()
            .min_by_key(|&(&number, old)| (!old.missing(self).is_empty(), number))
            .map(|(&number, _)| number);
        if let Some(spare) = spare.filter(|_| self.called.len() >= CalledCheck::KEPT) {
            self.called.remove(&spare);
        }
        self.called.insert(number, check);
    }
}
