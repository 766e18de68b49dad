//! Life between fights.

mod calendar;
mod classify;
mod forgery;
mod gamble;
mod gun;
mod license;
mod money;
mod stop;
mod tailor;

use super::prelude::*;
use crate::{
    campaign::{CharacterId, scene::Scene, street::Denial},
    rules::{
        names::{self, BadName},
        street::Eurobucks,
    },
};

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<classify::Classify>(),
        Spec::of::<license::Apply>(),
        Spec::of::<license::Endorse>(),
        Spec::of::<license::Show>(),
        Spec::of::<stop::Check>(),
        Spec::of::<forgery::Forge>(),
        Spec::of::<forgery::AcceptFakes>(),
        Spec::of::<forgery::Inspect>(),
        Spec::of::<license::Approve>(),
        Spec::of::<license::Grant>(),
        Spec::of::<license::Revoke>(),
        Spec::of::<gun::List>(),
        Spec::of::<gun::trade::Buy>(),
        Spec::of::<gun::trade::Sell>(),
        Spec::of::<gun::trade::AcceptOffer>(),
        Spec::of::<gun::trade::Move>(),
        Spec::of::<gun::Register>(),
        Spec::of::<gun::Tamper>(),
        Spec::of::<gun::theft::Steal>(),
        Spec::of::<gun::theft::Report>(),
        Spec::of::<gun::theft::Recover>(),
        Spec::of::<gun::workshop::Service>(),
        Spec::of::<gun::workshop::Build>(),
        Spec::of::<tailor::Tailor>(),
        Spec::of::<gamble::Challenge>(),
        Spec::of::<gamble::Show>(),
        Spec::of::<gamble::Raise>(),
        Spec::of::<gamble::Threaten>(),
        Spec::of::<gamble::Press>(),
        Spec::of::<money::Money>(),
        Spec::of::<calendar::Advance>(),
        Spec::of::<calendar::Show>(),
    ]
}

impl Context<'_> {
    /// The number and the day of an offer that this command makes. What is offered keeps the number.
    fn new_offer(&self) -> (i32, i32) {
        let number = self.seq.try_into().unwrap_or(i32::MAX);
        (number, self.campaign.calendar.today.cast_signed())
    }

    /// An offer stands for the day on which it was made, unless it is undone or replaced.
    fn offer_stands(&self, (number, day): (i32, i32), kept: Option<i32>) -> bool {
        kept == Some(number) && day.unsigned_abs() == self.campaign.calendar.today
    }

    /// Does something on the street, and words its refusal.
    fn street<T>(
        &mut self,
        act: impl FnOnce(&mut Scene<'_>) -> Result<T, Denial>,
    ) -> Result<T, Refusal> {
        let done = act(&mut self.scene());
        done.map_err(|denial| self.denied(denial))
    }

    fn denied(&self, denial: Denial) -> Refusal {
        view::street::denial(denial, &self.campaign)
    }

    /// Whether a player's character has a part in a deal, by which an NPC in it becomes known.
    fn deal_between(&mut self, who: CharacterId, other: Option<CharacterId>) -> bool {
        let parties = other.into_iter().chain([who]);
        let is_public = parties.clone().any(|id| !self.campaign[id].is_npc());
        parties
            .filter(|_| is_public)
            .for_each(|id| self.campaign.reveal(id));
        is_public
    }

    /// An NPC's money, papers and guns stay behind the GM's screen.
    fn about(&self, who: CharacterId, message: Message) -> Handled {
        Ok(message.private_if(self.campaign[who].is_npc()).into())
    }
}

/// An option that holds a price, which may be nothing but not less.
fn price(typed: Option<&str>) -> Result<Option<Eurobucks>, Refusal> {
    match typed.map(str::parse).transpose()? {
        Some(price) if price < Eurobucks::ZERO => refuse!("money-negative-price"),
        price => Ok(price),
    }
}

/// An option that holds a few words to be kept, such as a note.
fn phrase(option: &'static str, typed: Option<&str>) -> Result<Option<String>, Refusal> {
    typed.map(names::tidy).transpose().map_err(|error| {
        Refusal::from(match error {
            BadName::Empty => t!("street-needs-words", option = Text::code(option)),
            BadName::TooLong => t!(
                "option-too-long",
                option = Text::code(option),
                most = names::MAX_LENGTH
            ),
        })
    })
}
