//! A netrunner's deck, and the programs and files in it, which are the ones that they carry.

use super::{Campaign, Character, CharacterId, Stack, run::Loaded};
use crate::rules::net::Deck;
use itertools::Itertools;
use std::sync::Arc;

impl Character {
    /// Where the deck is among their gear: the first that they carry, and a working one if any.
    pub fn deck_place(&self) -> Option<usize> {
        let decks = self.gear.iter().enumerate().filter(|(_, it)| !it.stashed);
        let decks =
            decks.filter_map(|(at, it)| Some((at, it.gear.deck.filter(|deck| !deck.add_on)?)));
        decks
            .min_by_key(|(_, deck)| deck.disabled)
            .map(|(at, _)| at)
    }

    /// With all that they carry to add to it.
    pub fn deck(&self) -> Option<Deck> {
        let bare = self.gear[self.deck_place()?].gear.deck?;
        let add_ons = self
            .carried_gear()
            .filter_map(|it| Some((it.gear.deck.filter(|it| it.add_on)?, it.count)));
        Some(add_ons.fold(bare, |deck, (add_on, count)| deck.with(add_on, count)))
    }

    /// Does nothing for someone who has no deck.
    pub fn alter_deck(&mut self, change: impl FnOnce(&mut Deck)) {
        let stack = self.deck_place().map(|at| &mut self.gear[at]);
        if let Some(deck) = stack.and_then(|it| Arc::make_mut(&mut it.gear).deck.as_mut()) {
            change(deck);
        }
    }

    /// Programs and files. A second copy of one stays out of the deck.
    pub fn in_memory(&self) -> impl Iterator<Item = &Stack> {
        let stored = self
            .carried_gear()
            .filter(|it| it.gear.mu > 0 || it.gear.program.is_some());
        stored.unique_by(|it| &it.gear.name)
    }

    pub fn memory_used(&self) -> i32 {
        self.in_memory().map(|it| it.gear.mu).sum()
    }

    pub fn loaded(&self) -> Vec<Loaded> {
        let loaded = |it: &Stack| {
            let program = it.gear.program.as_deref()?.clone();
            Some(Loaded {
                name: it.gear.name.clone(),
                program,
                running: false,
            })
        };
        self.in_memory().filter_map(loaded).collect()
    }
}

impl Campaign {
    /// The netrunner who has taken a thing over.
    pub fn controller(&self, thing: CharacterId) -> Option<CharacterId> {
        let mut runs = self.runs.iter();
        let found = runs.find(|(_, run)| run.held.iter().any(|it| it.thing == Some(thing.into())));
        found.map(|(&who, _)| who)
    }
}
