//! `/cyberware add` and `/cyberware install`.

use super::{read, surgery::Booking};
use crate::{
    campaign::{
        CharacterId, Installed,
        street::{Operation, Reason},
    },
    commands::{
        prelude::*,
        street::{act::refusal, read::price},
    },
    dice::Throw,
    rules::{Humanity, Implant, host::Site},
    view::cyberware,
};

options! {
    pub struct Choice {
        item: String = suggest(read::suggest_listed),
        loss: Option<String>,
        location: Option<String> = suggest(read::suggest_place),
        waive: bool = gm_only(),
    }

    pub struct Add {
        character: Editable,
        anyway: bool,
        ..choice: Choice,
    }

    pub struct Install {
        character: Spender,
        surgeon: Option<Readable>,
        damage: Option<String>,
        roll: Option<i32> = within(input::DIE),
        price: Option<String> = gm_only(),
        anyway: bool,
        ..choice: Choice,
    }
}

/// An implant that fits, before its loss is rolled.
struct Order {
    who: CharacterId,
    implant: Implant,
    site: Option<Site>,
    typed: Option<Humanity>,
}

impl Choice {
    fn order(&self, cx: &Context<'_>, who: CharacterId) -> Result<Order, Abort> {
        cx.campaign.alive(who)?;
        let (implant, character) = (read::listed(cx, &self.item)?, &cx.campaign[who]);
        let wanted = read::place(self.location.as_deref())?;
        let site = match character.site_for(&implant, wanted) {
            Err(_) if self.waive => character.site_anyway(&implant, wanted),
            fit => fit.map_err(|why| cyberware::misfit(why, &implant, character))?,
        };
        let typed = self.loss.as_deref();
        let typed = typed.map(|it| input::loss(cx, it, &implant.loss));
        Ok(Order {
            who,
            site,
            typed: typed.transpose()?,
            implant,
        })
    }
}

impl Order {
    /// The question to ask first, if the worst dice could take the last Humanity or kill.
    fn risk(&self, cx: &Context<'_>, operation: Option<&Operation>) -> Option<Message> {
        let character = &cx.campaign[self.who];
        let worst = self.typed.unwrap_or(*self.implant.loss.range().end());
        let loss = Some(worst).filter(|&it| it > Humanity::ZERO && it >= character.humanity());
        let deadly = operation.and_then(|it| it.deadly_damage(&cx.campaign));
        (loss.is_some() || deadly.is_some()).then(|| cyberware::risk(character, loss, deadly))
    }

    fn roll(self, cx: &mut Context<'_>) -> (Installed, Option<Throw>) {
        let (loss, throw) = match self.typed {
            Some(loss) => (loss, None),
            None => {
                let (loss, throw) = self.implant.loss.roll(&mut cx.dice);
                (loss, Some(throw))
            }
        };
        (Installed::new(self.implant, self.site, loss), throw)
    }
}

impl Command for Add {
    const NAME: &'static str = "cyberware add";
    const WHO: Who = Who::Owner;

    fn run(mut self, cx: &mut Context<'_>) -> Handled {
        let Editable(who) = self.character;
        let order = self.choice.order(cx, who)?;
        if let Some(question) = order.risk(cx, None).filter(|_| !self.anyway) {
            self.anyway = true;
            return Ok(question
                .button(self.button(t!("risk-button")).danger())
                .into());
        }
        let (installed, throw) = order.roll(cx);
        cx.campaign[who].implant(installed)?;
        Ok(cyberware::installed(who, throw.as_ref(), &cx.campaign).into())
    }
}

impl Command for Install {
    const NAME: &'static str = "cyberware install";
    const WHO: Who = Who::Owner;

    fn run(mut self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let order = self.choice.order(cx, who)?;
        let price = price(self.price.as_deref())?.unwrap_or(order.implant.price);
        let booking = Booking {
            surgeon: self.surgeon,
            damage: self.damage.as_deref(),
            roll: self.roll,
        };
        let operation = booking.confirm(cx, who, (order.implant.surgery, price))?;
        if let Some(question) = order.risk(cx, Some(&operation)).filter(|_| !self.anyway) {
            self.anyway = true;
            return Ok(question
                .button(self.button(t!("risk-button")).danger())
                .into());
        }
        let bill = (price, Reason::Bought(order.implant.name.clone()));
        let (done, events) = cx.play(|scene| scene.operate(&operation, bill));
        let done = done.map_err(|why| refusal(cx, why))?;
        let message = if done.success {
            let (mut installed, throw) = order.roll(cx);
            installed.growing = cx.scene().wait_for(&installed);
            cx.campaign[who].implant(installed)?;
            cyberware::installed(who, throw.as_ref(), &cx.campaign)
        } else {
            cyberware::failed(who, &cx.campaign)
        };
        let surgery = (&operation, &done);
        Ok(cyberware::with_surgery(message, surgery, &events, &cx.campaign, cx.tables).into())
    }
}
