//! Characters who leave a campaign, or come from another.

use super::Papers;
use crate::{
    campaign::{Campaign, Character, UserId},
    rules::street::Day,
};
use std::collections::BTreeMap;

impl Character {
    /// Drops what a player may not know, for their export: a fake is nothing without its quality.
    pub fn strip_secrets(&mut self, player: &UserId) {
        self.street.fakes.clear();
        let owner = self.owner.as_ref();
        self.notes.retain(|note| note.is_open_to(player, owner));
    }

    /// The papers of every gun that they have, or were robbed of.
    fn papers_mut(&mut self) -> impl Iterator<Item = &mut Papers> {
        let kept = self.street.kept.iter_mut().map(|kept| &mut kept.gun);
        let stolen = self.street.thefts.iter_mut().map(|theft| &mut theft.gun);
        self.weapons
            .iter_mut()
            .chain(kept)
            .chain(stolen)
            .map(|gun| &mut gun.papers)
    }

    /// Fits them to another log, and to a calendar that shows `today`: their offers lapse, and
    /// nothing that has happened to them lies in the future.
    pub fn arrive(&mut self, today: Day) {
        self.papers_mut().for_each(|papers| papers.offer = None);
        let street = &mut self.street;
        street.offer = None;
        street.wallet.backdate(today);
        let trades = street.last_trade.iter_mut();
        let thefts = street.thefts.iter_mut().map(|theft| &mut theft.day);
        let entries = street.ledger.iter_mut().map(|entry| &mut entry.day);
        for day in trades.chain(thefts).chain(entries) {
            *day = today.min(*day);
        }
        for pending in &mut street.pending {
            pending.due = pending
                .due
                .map(|due| due.min(today.saturating_add(pending.wait)));
        }
    }
}

impl Campaign {
    /// Fits characters from another campaign into this one, before they are added. Its days, ids
    /// and serial numbers mean something else here.
    pub fn prepare_for(&mut self, arrivals: &mut [Character]) {
        let mut serials = BTreeMap::new();
        for character in arrivals {
            character.arrive(self.calendar.today);
            character.treated_by.clear();
            (character.seat, character.behind) = (None, None);
            character.dealings.failures.clear();
            character.deeds = Default::default();
            let street = &mut character.street;
            for entry in &mut street.ledger {
                entry.party = None;
            }
            for fake in &mut street.fakes {
                fake.forger = None;
            }
            for serial in character
                .papers_mut()
                .filter_map(|papers| papers.serial.as_mut())
            {
                *serial = *serials.entry(*serial).or_insert_with(|| self.next_id());
            }
        }
    }
}
