//! Whether the street's part of a campaign holds together, for imports and undo.

use super::{Calendar, Keeping, Showdown, Street, ledger};
use crate::{
    campaign::{Campaign, Flaw, Inspect, Limit},
    rules::{
        street::{Eurobucks, application::LONGEST_WAIT, showdown::RAISES},
        time::DAY,
    },
};
use itertools::Itertools;

impl Street {
    pub fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        it.that(
            "wallet",
            self.wallet.iter().map(|held| held.credential).all_unique(),
        )?;
        it.that(
            "fakes",
            self.fakes.iter().map(|fake| fake.credential).all_unique(),
        )?;
        it.that(
            "pending",
            self.pending
                .iter()
                .map(|pending| pending.credential)
                .all_unique(),
        )?;
        it.that(
            "pending",
            self.pending
                .iter()
                .all(|pending| pending.wait <= LONGEST_WAIT),
        )?;
        it.that("kept", Limit::Weapons.allows(self.kept.len()).is_ok())?;
        it.that("thefts", Limit::Weapons.allows(self.thefts.len()).is_ok())?;
        it.that("ledger", self.ledger.len() <= ledger::ENTRIES)?;
        it.names(
            "ledger",
            self.ledger.iter().filter_map(|entry| entry.reason.text()),
        )?;
        it.names("shop", self.shop.as_deref())?;
        for kept in &self.kept {
            kept.gun.verify()?;
            if let Keeping::Shop(shop) = &kept.at {
                it.names("kept", [shop.as_str()])?;
            }
        }
        self.thefts.iter().try_for_each(|theft| theft.gun.verify())
    }
}

impl Campaign {
    pub(in crate::campaign) fn verify_street(&self) -> Result<(), Flaw> {
        Inspect("calendar").that("today", self.calendar.today <= Calendar::LAST_DAY)?;
        Inspect("calendar").that("time", self.calendar.time < DAY)?;
        for (_, character) in self.cast() {
            character.street.verify(&Inspect(&character.name))?;
        }
        let it = Inspect("showdown");
        let mut players = self
            .showdowns
            .values()
            .flat_map(|showdown| showdown.players.as_array());
        it.that(
            "players",
            players.clone().all_unique() && players.all(|who| self.characters.contains(who)),
        )?;
        self.showdowns
            .values()
            .try_for_each(|showdown| showdown.verify(&it))
    }
}

impl Showdown {
    fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        let betting = &self.betting;
        it.that("ante", self.ante >= Eurobucks::ZERO)?;
        it.that(
            "seats",
            betting
                .seats
                .values()
                .all(|seat| (self.ante..=betting.limit).contains(&seat.staked)),
        )?;
        it.that("stakes", self.stakes.len() <= 1 + 2 * usize::from(RAISES))?;
        it.names("stakes", self.stakes.iter().map(String::as_str))
    }
}
