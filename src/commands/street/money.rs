//! `/money`.

use super::{act::act, read::phrase};
use crate::{
    campaign::{CharacterId, street::Reason},
    commands::prelude::*,
    rules::street::Eurobucks,
    view::street::money,
};
use itertools::Itertools;

options! {
    pub struct Money {
        amount: Option<String>,
        to: Option<Vec<Known>>,
        note: Option<String>,
        character: Option<Vec<Known>>,
    }
}

impl Money {
    /// Those named or else the usual one. What is asked decides what the caller must be allowed.
    fn characters<A: Access>(&self, cx: &Context<'_>) -> Result<Vec<CharacterId>, Refusal> {
        match &self.character {
            Some(named) => named
                .iter()
                .map(|&Known(id)| A::check(cx, id).map(A::id))
                .collect(),
            None => Ok(vec![A::usual(cx)?.id()]),
        }
    }

    /// Each payer with their payee. Within a list, nobody pays themselves.
    fn parties(
        &self,
        cx: &Context<'_>,
        gained: bool,
    ) -> Result<Vec<(CharacterId, Option<CharacterId>)>, Refusal> {
        let payers = match self.to.is_none() && gained {
            true => self.characters::<Editable>(cx)?,
            false => self.characters::<Spender>(cx)?,
        };
        let payees = self.to.as_ref().map_or(vec![None], |named| {
            named.iter().map(|payee| Some(payee.id())).collect()
        });
        if payers.len() > 1 && payees.len() > 1 {
            refuse!("money-lists-on-both-sides");
        }
        let mut parties = payers.into_iter().cartesian_product(payees).collect_vec();
        if parties.len() > 1 {
            parties.retain(|&(payer, payee)| payee != Some(payer));
        }
        Ok(parties)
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
            let characters = self.characters::<Readable>(cx)?;
            return Ok(money::ledgers(&characters, &cx.campaign, cx.tables).into());
        };
        let amount: Eurobucks = amount.parse()?;
        let parties = self.parties(cx, amount > Eurobucks::ZERO)?;
        let note = phrase("note", self.note.as_deref())?;
        if amount == Eurobucks::ZERO || self.to.is_some() && amount < Eurobucks::ZERO {
            refuse!("money-needs-amount");
        }
        for &(who, payee) in &parties {
            act(cx, |scene| match payee {
                Some(payee) => scene.campaign.pay(who, payee, amount, note.clone()),
                None => scene
                    .campaign
                    .book(who, amount, Reason::Cash(note.clone()), None),
            })?;
            cx.campaign.deal_between(who, payee);
        }
        Ok(money::all_booked(&parties, amount, note, &cx.campaign).into())
    }
}
