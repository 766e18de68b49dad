//! Calling for a check, and who has yet to answer.

use crate::campaign::{CalledCheck, Campaign, CharacterId};

impl Campaign {
    /// Those who are yet to roll, and still can.
    pub fn missing(&self, check: &CalledCheck) -> Vec<CharacterId> {
        let open = check.answers.iter().filter(|(_, answer)| answer.is_none());
        open.filter_map(|(id, _)| id.upgrade(&self.characters))
            .filter(|&id| !self[id].body.dead)
            .collect()
    }

    /// Makes room by forgetting the oldest that everyone has answered, or else the oldest of all.
    pub fn call_check(&mut self, number: i32, check: CalledCheck) {
        let spare = self
            .called
            .iter()
            .min_by_key(|&(&number, old)| (!self.missing(old).is_empty(), number))
            .map(|(&number, _)| number);
        if let Some(spare) = spare.filter(|_| self.called.len() >= CalledCheck::KEPT) {
            self.called.remove(&spare);
        }
        self.called.insert(number, check);
    }
}
