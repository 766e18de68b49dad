//! Doing things on the street, and offering to.

use crate::{
    campaign::{Campaign, CharacterId, Limit, Note, scene::Scene, street::Denial},
    commands::{prelude::*, rules},
    rules::{Keyword, Licenses, Setting, street::Eurobucks},
    view::{life::social, street::denial},
};

/// Does something on the street, and words its refusal.
pub fn act<T>(
    cx: &mut Context<'_>,
    deed: impl FnOnce(&mut Scene<'_>) -> Result<T, Denial>,
) -> Result<T, Refusal> {
    let done = deed(&mut cx.scene());
    done.map_err(|why| refusal(cx, why))
}

/// Where the law on licences is in the way, a GM is offered the switch.
pub fn refusal(cx: &Context<'_>, why: Denial) -> Refusal {
    let is_of_licensing = matches!(why, Denial::Objection(..) | Denial::NotExperimental(_));
    let mut refusal = denial(why, &cx.campaign);
    if is_of_licensing {
        refusal.text = Text::lines([refusal.text, t!("licenses-are-optional")]);
        let off = rules::Set {
            setting: Setting::Licenses,
            value: Licenses::Off.code().into(),
        };
        refusal
            .buttons
            .extend(cx.is_gm().then(|| off.button(t!("button-licenses-off"))));
    }
    refusal
}

/// What `who` pays for goods after their abilities, and the lines that say why. A loan goes into
/// their notes, since nothing else tells borrowed goods from their own.
pub fn haggle(
    cx: &mut Context<'_>,
    who: CharacterId,
    goods: Text,
    asked: Eurobucks,
) -> Result<(Eurobucks, Text), Refusal> {
    let language = cx.language();
    let buyer = &mut cx.campaign[who];
    let bargain = buyer.haggle(asked);
    if bargain.borrowed > Eurobucks::ZERO {
        buyer.notes.push(Note {
            text: social::loan(goods, bargain.borrowed).plain(language),
            ..Note::default()
        });
        Limit::Notes.allows(buyer.notes.len())?;
    }
    Ok((bargain.price, social::bargain(buyer, bargain)))
}

options! {
    /// What is offered keeps the number.
    pub struct Offer {
        number: i32,
        day: i32,
    }
}

impl Offer {
    /// The one that this command makes.
    pub fn new(cx: &Context<'_>) -> Self {
        Self {
            number: cx.seq.try_into().unwrap_or(i32::MAX),
            day: cx.campaign.calendar.today.cast_signed(),
        }
    }

    /// It stands for the day on which it was made, unless it is undone or replaced.
    pub fn stands(&self, kept: Option<i32>, campaign: &Campaign) -> bool {
        kept == Some(self.number) && self.day.unsigned_abs() == campaign.calendar.today
    }
}
