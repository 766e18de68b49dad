//! `/heal`: takes damage off by hand.

use crate::{commands::prelude::*, rules::damage::MAX_DAMAGE, view::track};

options! {
    pub struct Heal {
        character: Option<String> = suggest(suggest::own_character),
        amount: Option<String>,
    }
}

impl Command for Heal {
    const NAME: &'static str = "heal";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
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
        let character = &cx.campaign[who];
        let title = t!(
            "healed",
            name = character,
            harm = track::harm(healed, &settings)
        );
        let message = Message::new(title).line(track::state(who, &cx.campaign, true));
        Ok(message
            .tone(Tone::Good)
            .private_if(character.is_npc())
            .data(json!({ "points": character.body.points() }))
            .into())
    }
}
