//! The bounds of decks, programs, forts and runs.

use super::{Flaw, Inspect, MODIFIER};
use crate::{
    campaign::{Campaign, Limit, Run},
    rules::{
        modifier::MAX_MODIFIER,
        names::{self, Named},
        net::{Deck, Fort, Program},
    },
};

impl Inspect<'_> {
    pub(super) fn deck(&self, deck: Deck) -> Result<(), Flaw> {
        self.within(
            "deck",
            0..=MAX_MODIFIER,
            [deck.speed, deck.memory, deck.wall],
        )?;
        self.within("reflexes", MODIFIER, [deck.reflexes])
    }

    pub(super) fn program(&self, program: &Program) -> Result<(), Flaw> {
        let dice = program
            .dice
            .iter()
            .flat_map(|dice| [dice.min(), dice.max()]);
        let numbers = [program.strength, program.absorbs]
            .into_iter()
            .chain(program.on_gates);
        self.within("program", 0..=MAX_MODIFIER, numbers.chain(dice))?;
        self.that(
            "program",
            program.only_against.len() + program.controls.len() <= Fort::ICE,
        )?;
        self.names(
            "only_against",
            program.only_against.iter().map(String::as_str),
        )
    }

    fn fort(&self, fort: &Fort) -> Result<(), Flaw> {
        self.that("fort", fort.is_sound())?;
        fort.ice
            .iter()
            .try_for_each(|ice| self.program(&ice.program))
    }

    fn run(&self, run: &Run) -> Result<(), Flaw> {
        self.fort(&run.fort)?;
        self.names(
            "fort",
            Some(&*run.fort.name).filter(|name| !name.is_empty()),
        )?;
        self.that(
            "room",
            run.seen
                .iter()
                .chain([&run.room])
                .all(|&room| room < run.fort.rooms.len()),
        )?;
        self.that(
            "programs",
            Limit::Stacks
                .allows(run.programs.len() + run.cpus_down.len())
                .is_ok(),
        )?;
        self.that(
            "held",
            Limit::Characters
                .allows(run.held.len().max(run.located.len()))
                .is_ok(),
        )?;
        self.names("programs", run.programs.iter().map(Named::name))?;
        self.names("held", run.held.iter().map(Named::name))?;
        run.programs
            .iter()
            .try_for_each(|it| self.program(&it.program))?;
        self.within("turn", 0..=Run::LAST_TURN, [run.turn, run.spent, run.trace])
    }
}

impl Campaign {
    pub(super) fn verify_net(&self) -> Result<(), Flaw> {
        Inspect("campaign").that("forts", Limit::Forts.allows(self.forts.len()).is_ok())?;
        for (key, fort) in self.forts.iter() {
            let it = Inspect::named(fort)?;
            it.that("name", *key == names::fold(&fort.name))?;
            it.fort(fort)?;
        }
        for (who, run) in self.runs.iter() {
            let runner = self.characters.get(who).filter(|it| !it.is_thing());
            Inspect("campaign").that("runs", runner.is_some())?;
            Inspect(&self[*who].name).run(run)?;
        }
        Ok(())
    }
}
