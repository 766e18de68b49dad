//! `/money`.

use super::phrase;
use crate::{
    campaign::street::Reason,
    commands::prelude::*,
    rules::street::Eurobucks,
    view::street::money::{balance, ledger},
};

options! {
    pub struct Money {
        amount: Option<String>,
        to: Option<String> = suggest(suggest::character),
        note: Option<String>,
        character: Option<String> = suggest(suggest::character),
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
            let who = cx.readable(self.character.as_deref())?;
            let character = &cx.campaign[who];
            let data =
                json!({ "eb": character.money, "income": character.monthly_income(cx.tables) });
            return cx.about(who, ledger(character, &cx.campaign, cx.tables).data(data));
        };
        let who = cx.editable(self.character.as_deref())?;
        let amount: Eurobucks = amount.parse()?;
        let note = phrase("note", self.note.as_deref())?;
        if amount == Eurobucks::ZERO || self.to.is_some() && amount < Eurobucks::ZERO {
            refuse!("money-needs-amount");
        }
        let payee = self.to.as_deref().map(|name| cx.find(name)).transpose()?;
        cx.street(|scene| match payee {
            Some(payee) => scene.campaign.pay(who, payee, amount, note.clone()),
            None => scene
                .campaign
                .book(who, amount, Reason::Cash(note.clone()), None),
        })?;

        let is_public = cx.deal_between(who, payee);
        let (payer, payee) = (&cx.campaign[who], payee.map(|id| &cx.campaign[id]));
        let title = match payee {
            Some(payee) => t!("money-paid", name = payer, other = payee, amount = amount),
            None => t!(
                "money-booked",
                name = payer,
                amount = amount.max(-amount),
                gained = amount > Eurobucks::ZERO
            ),
        };
        let message = Message::new(title)
            .line(note)
            .line(balance(payer))
            .line(payee.map(balance));
        Ok(message
            .data(json!({ "eb": payer.money }))
            .private_if(!is_public)
            .into())
    }
}
