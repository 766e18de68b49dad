//! `/heal`: takes damage off by hand.

use crate::{commands::prelude::*, rules::damage::MAX_DAMAGE};

options! {
    pub struct Heal {
        character: Editable,
        amount: Option<String>,
    }
}

impl Command for Heal {
    const NAME: &'static str = "heal";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = self.character.id();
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
        Ok(view::medicine::healed(who, healed, &cx.campaign).into())
    }
}
