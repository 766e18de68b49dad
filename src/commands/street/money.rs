//! `/money`.

use super::{
    act::act,
    read::{allowed, phrase},
};
use crate::{
    campaign::street::Reason,
    commands::prelude::*,
    rules::street::Eurobucks,
    view::street::money::{booked, ledger},
};

options! {
    pub struct Money {
        amount: Option<String>,
        to: Option<Known>,
        note: Option<String>,
        character: Option<Known>,
    }
}

impl Command for Money {
    const NAME: &'static str = "money";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Some(amount) = &self.amount else {
            if self.to.is_some() || self.note.is_some() {
                refuse!("money-needs-amount");
            }
            let Readable(who) = allowed(cx, self.character)?;
            return Ok(ledger(&cx.campaign[who], &cx.campaign, cx.tables).into());
        };
        let Editable(who) = allowed(cx, self.character)?;
        let amount: Eurobucks = amount.parse()?;
        let note = phrase("note", self.note.as_deref())?;
        if amount == Eurobucks::ZERO || self.to.is_some() && amount < Eurobucks::ZERO {
            refuse!("money-needs-amount");
        }
        let payee = self.to.map(Known::id);
        act(cx, |scene| match payee {
            Some(payee) => scene.campaign.pay(who, payee, amount, note.clone()),
            None => scene
                .campaign
                .book(who, amount, Reason::Cash(note.clone()), None),
        })?;
        cx.campaign.deal_between(who, payee);
        let payee = payee.map(|id| &cx.campaign[id]);
        Ok(booked(&cx.campaign[who], payee, amount, note).into())
    }
}
