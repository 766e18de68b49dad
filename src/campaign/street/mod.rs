//! What a campaign holds of life between fights.

mod calendar;
mod denial;
mod guns;
mod ledger;
mod licensing;
mod showdown;
mod theft;
mod trade;
mod verify;
mod workshop;

pub use calendar::{Calendar, Passage};
pub use denial::Denial;
pub use guns::{Keeping, Kept, Papers, Registration, Slot};
pub use ledger::{Entry, Reason};
pub use licensing::{Fake, Pending};
pub use showdown::{Ending, Hands, Showdown};
pub use theft::Theft;
pub use trade::Deal;

use super::Character;
use crate::rules::{
    sparse::is_default,
    street::{Day, Wallet, application::Safeguard},
};
use serde::{Deserialize, Serialize};

/// One character's standing with the law, and their books.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Street {
    #[serde(skip_serializing_if = "is_default")]
    pub felony: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub borg: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub safeguard: Option<Safeguard>,
    #[serde(skip_serializing_if = "Wallet::is_empty")]
    pub wallet: Wallet,
    #[serde(skip_serializing_if = "is_default")]
    pub pending: Vec<Pending>,
    #[serde(skip_serializing_if = "is_default")]
    pub fakes: Vec<Fake>,
    /// Where they work, if they are a gunsmith.
    #[serde(skip_serializing_if = "is_default")]
    pub shop: Option<String>,
    /// As a dealer they sold to someone with no licence, which is grounds to revoke every permit.
    #[serde(skip_serializing_if = "is_default")]
    pub sold_to_unlicensed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub last_trade: Option<Day>,
    /// Their guns that are not to hand.
    #[serde(skip_serializing_if = "is_default")]
    pub kept: Vec<Kept>,
    /// The registered guns that were stolen from them.
    #[serde(skip_serializing_if = "is_default")]
    pub thefts: Vec<Theft>,
    #[serde(skip_serializing_if = "is_default")]
    pub ledger: Vec<Entry>,
}

impl Character {
    /// Drops what only the GM may know, for a player's export: a fake is nothing without its quality.
    pub fn strip_secrets(&mut self) {
        self.street.fakes.clear();
    }

    /// Fits a character from another campaign into one whose calendar shows `today`.
    pub fn arrive(&mut self, today: Day) {
        let street = &mut self.street;
        street.wallet.backdate(today);
        street.last_trade = street.last_trade.map(|day| day.min(today));
        for pending in &mut street.pending {
            pending.due = pending
                .due
                .map(|due| due.min(today.saturating_add(pending.wait)));
        }
        // Ids mean other people here.
        for entry in &mut street.ledger {
            entry.party = None;
        }
        for fake in &mut street.fakes {
            fake.forger = None;
        }
    }
}
