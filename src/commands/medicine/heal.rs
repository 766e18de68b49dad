//! `/heal`: takes damage off by hand.

use crate::{
    campaign::CharacterId,
    commands::{prelude::*, shared::several},
    rules::damage::MAX_DAMAGE,
};

options! {
    pub struct Heal {
        character: Vec<Editable>,
        amount: Option<String>,
    }
}

impl Heal {
    fn heal(&self, cx: &mut Context<'_>, who: CharacterId) -> Result<Message, Abort> {
        cx.campaign.alive(who)?;
        let amount = self
            .amount
            .as_deref()
            .filter(|typed| !typed.eq_ignore_ascii_case("all"));
        let dice = amount
            .map(|typed| input::amount(&mut cx.dice, typed))
            .transpose()?;
        let points = dice.map_or(2 * MAX_DAMAGE, |dice| dice.roll(&mut cx.dice).total.max(0));
        let settings = cx.campaign.settings;
        let character = &mut cx.campaign[who];
        let before = character.body.wounds;
        character.body.heal(points);
        character.settle(&settings);
        let healed = before - character.body.wounds;
        Ok(view::medicine::healed(who, healed, &cx.campaign))
    }
}

impl Command for Heal {
    const NAME: &'static str = "heal";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (replies, left_out) = several::each(cx, &ids(&self.character), |cx, who| {
            Ok((who, self.heal(cx, who)?))
        })?;
        let message = view::medicine::all_healed(replies, &cx.campaign);
        Ok(message
            .line(view::several::left_out(&left_out, &cx.campaign))
            .into())
    }
}
