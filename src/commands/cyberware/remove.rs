//! `/cyberware remove`.

use super::{read, surgery::Booking};
use crate::{
    campaign::{Character, street::Reason},
    commands::{prelude::*, street::act::refusal},
    rules::{
        names::{self, Named},
        street::Eurobucks,
    },
    view::{Sought, cyberware},
};
use itertools::Itertools;

options! {
    pub struct Remove {
        item: String = suggest(read::suggest_own),
        character: Spender,
        location: Option<String> = suggest(read::suggest_place),
        surgeon: Option<Readable>,
        damage: Option<String>,
        roll: Option<i32> = within(input::DIE),
        free: bool,
        anyway: bool,
    }
}

impl Remove {
    fn find(&self, character: &Character) -> Result<usize, Refusal> {
        let wanted = read::place(self.location.as_deref())?;
        let all = character.implants.iter().enumerate();
        let there = all.filter(|(_, it)| it.site.is_none_or(wanted));
        let (index, found) = names::find(&self.item, there.clone())
            .map_err(|miss| view::miss(miss, Sought::OwnImplant))?;
        let copies = there.filter(|(_, it)| it.name() == found.name());
        let sites = copies.filter_map(|(_, it)| it.site).unique().collect_vec();
        if sites.len() > 1 {
            refuse!(
                "cyberware-which",
                item = Text::name(found.name()),
                places = Text::list(sites)
            );
        }
        Ok(index)
    }
}

impl Command for Remove {
    const NAME: &'static str = "cyberware remove";
    const WHO: Who = Who::Owner;

    fn run(mut self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let index = self.find(&cx.campaign[who])?;
        if self.free {
            Editable::check(cx, who)?;
            let gone = cx.campaign[who].explant(index);
            return Ok(cyberware::removed(who, &gone, &cx.campaign).into());
        }
        let booking = Booking {
            surgeon: self.surgeon,
            damage: self.damage.as_deref(),
            roll: self.roll,
        };
        let surgery = cx.campaign[who].implants[index].implant.surgery;
        let operation = booking.confirm(cx, who, (surgery, Eurobucks::ZERO))?;
        if let Some(damage) = operation
            .deadly_damage(&cx.campaign)
            .filter(|_| !self.anyway)
        {
            self.anyway = true;
            let question = cyberware::risk(&cx.campaign[who], None, Some(damage));
            return Ok(question
                .button(self.button(t!("risk-button")).danger())
                .into());
        }
        let bill = (Eurobucks::ZERO, Reason::Surgery);
        let (done, events) = cx.play(|scene| scene.operate(&operation, bill));
        let done = done.map_err(|why| refusal(cx, why))?;
        let message = if done.success {
            let gone = cx.campaign[who].explant(index);
            cyberware::removed(who, &gone, &cx.campaign)
        } else {
            cyberware::failed(who, &cx.campaign)
        };
        let surgery = (&operation, &done);
        Ok(cyberware::with_surgery(message, surgery, &events, &cx.campaign, cx.tables).into())
    }
}
