//! Money changing hands, and the record of it.

use super::{Denial, Entry, Reason};
use crate::{
    campaign::{Campaign, Character, CharacterId, WeakId},
    rules::{
        omit_defaults::is_default,
        street::{Day, Eurobucks},
    },
};

/// The entries that a ledger keeps. It is stored with its character, and so journalled with each
/// of their wounds.
pub const ENTRIES: usize = 50;

impl Reason {
    pub(super) fn text(&self) -> Option<&str> {
        match self {
            Self::Cash(note) => note.as_deref(),
            Self::Bought(item) | Self::Sold(item) | Self::Built(item) | Self::Repaired(item) => {
                Some(item)
            }
            Self::Sheet | Self::Income { .. } | Self::Showdown(_) => None,
            Self::Upkeep | Self::Debt | Self::Hospital | Self::Medical => None,
            Self::Surgery | Self::Therapy | Self::Chip => None,
        }
    }
}

impl Character {
    /// The entry that accounts for an edit of the sheet since the ledger's last line.
    pub fn unbooked(&self, day: Day) -> Option<Entry> {
        let booked = self
            .street
            .ledger
            .last()
            .map_or(Eurobucks::ZERO, |entry| entry.balance);
        let amount = self
            .money
            .checked_sub(booked)
            .filter(|amount| !is_default(amount))?;
        Some(Entry {
            day,
            amount,
            balance: self.money,
            reason: Reason::Sheet,
            party: None,
        })
    }

    pub(super) fn book_edit(&mut self, day: Day) {
        if let Some(edit) = self.unbooked(day) {
            self.write_down(edit);
        }
    }

    fn write_down(&mut self, entry: Entry) {
        let ledger = &mut self.street.ledger;
        ledger.push(entry);
        ledger.drain(..ledger.len().saturating_sub(ENTRIES));
    }
}

impl Campaign {
    /// Adds to a character's money, or takes from it, and writes that down.
    pub fn book(
        &mut self,
        who: CharacterId,
        mut amount: Eurobucks,
        reason: Reason,
        party: Option<CharacterId>,
    ) -> Result<(), Denial> {
        if amount == Eurobucks::ZERO {
            return Ok(());
        }
        let day = self.calendar.today;
        let character = &mut self[who];
        let balance = character
            .money
            .checked_add(amount)
            .ok_or(Denial::TooRich(who))?;
        if balance < Eurobucks::ZERO {
            return Err(Denial::TooPoor {
                who,
                needed: -amount,
                has: character.money,
            });
        }
        character.book_edit(day);
        character.money = balance;
        let ledger = &mut character.street.ledger;
        // A showdown's ante, raises and pot make one line, and so do days in hospital.
        if let (Reason::Showdown(_) | Reason::Hospital, Some(last)) = (&reason, ledger.last())
            && let Some(net) = last
                .amount
                .checked_add(amount)
                .filter(|_| last.reason == reason)
        {
            amount = net;
            ledger.pop();
        }
        character.write_down(Entry {
            day,
            amount,
            balance,
            reason,
            party: party.map(WeakId::from),
        });
        Ok(())
    }

    /// Pays in as much as the limit on money leaves room for, and returns how much that is.
    pub(super) fn credit(
        &mut self,
        who: CharacterId,
        amount: Eurobucks,
        reason: Reason,
        party: Option<CharacterId>,
    ) -> Eurobucks {
        let amount = amount.min(Eurobucks::MAX.above(self[who].money));
        self.book(who, amount, reason, party)
            .map_or(Eurobucks::ZERO, |()| amount)
    }

    /// Takes as much of an amount as they have, and returns how much that is.
    fn debit(&mut self, who: CharacterId, amount: Eurobucks, reason: Reason) -> Eurobucks {
        let amount = amount.min(self[who].money);
        self.book(who, -amount, reason, None)
            .map_or(Eurobucks::ZERO, |()| amount)
    }

    /// A bill that cannot be refused. What they lack becomes a debt.
    pub fn bill(&mut self, who: CharacterId, amount: Eurobucks, reason: Reason) {
        let unpaid = amount.above(self.debit(who, amount, reason));
        let debt = &mut self[who].upkeep.debt;
        *debt = debt.saturating_add(unpaid);
    }

    /// Pays off as much of their debt as they can, and returns how much that is.
    pub fn repay(&mut self, who: CharacterId) -> Eurobucks {
        let debt = self[who].upkeep.debt;
        let repaid = self.debit(who, debt, Reason::Debt);
        self[who].upkeep.debt = debt.above(repaid);
        repaid
    }

    /// A deal with a player's character makes an NPC known.
    pub fn deal_between(&mut self, who: CharacterId, other: Option<CharacterId>) {
        let parties = other.into_iter().chain([who]);
        if parties.clone().any(|id| !self[id].is_npc()) {
            parties.for_each(|id| self.reveal(id));
        }
    }

    /// Moves an amount, which must not be negative, from one character to another.
    pub fn pay(
        &mut self,
        from: CharacterId,
        to: CharacterId,
        amount: Eurobucks,
        note: Option<String>,
    ) -> Result<(), Denial> {
        if from == to {
            return Err(Denial::WithOneself);
        }
        self.book(from, -amount, Reason::Cash(note.clone()), Some(to))?;
        self.book(to, amount, Reason::Cash(note), Some(from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ledger_accounts_for_edits_of_the_sheet_and_stays_bounded() {
        let mut campaign = Campaign::default();
        let who = campaign.add(Character::new("Nelly", None)).unwrap();
        let spend = |campaign: &mut Campaign| {
            campaign.book(who, Eurobucks::whole(-1), Reason::Cash(None), None)
        };
        for money in [100, 70] {
            campaign[who].money = Eurobucks::whole(money);
            spend(&mut campaign).unwrap();
        }
        let amounts: Vec<_> = campaign[who]
            .street
            .ledger
            .iter()
            .map(|entry| entry.amount)
            .collect();
        assert_eq!(amounts, [100, -1, -29, -1].map(Eurobucks::whole));

        while spend(&mut campaign).is_ok() {}
        assert_eq!(campaign[who].money, Eurobucks::ZERO);
        assert_eq!(campaign[who].street.ledger.len(), ENTRIES);
    }
}
