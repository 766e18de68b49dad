//! `/roll`.

use super::saved;
use crate::{
    campaign::Tally,
    commands::{Suggestion, history::Concealment, prelude::*},
    dice::Source,
};

options! {
    pub struct Roll {
        dice: String = suggest(typed_or_saved),
        label: Option<String>,
        secret: bool,
        blind: bool,
    }
}

/// What is being typed comes first, so that Enter never picks something else.
fn typed_or_saved(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::as_typed(typed, saved::suggest(cx, typed))
}

struct Tallying<'a>(&'a mut dyn Source, &'a mut Tally);

impl Source for Tallying<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.0.roll(sides);
        self.1.count(sides, face);
        face
    }
}

impl Command for Roll {
    const NAME: &'static str = "roll";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let concealment = Concealment::of(self.secret, self.blind)?;
        let mut parsed = saved::parse_dice(cx, &self.dice)?;
        parsed.label = self.label.clone().or(parsed.label);
        let as_npc = parsed.expr.uses_names()
            && cx
                .usual_character()
                .is_some_and(|id| cx.campaign[id].is_npc());
        let player = cx.campaign.players.or_default(cx.caller.user.clone());
        player.last_roll = Some(self.call().encode());
        let rolls = match concealment {
            Concealment::Open => parsed.roll(&mut Tallying(&mut cx.dice, &mut player.tally))?,
            Concealment::Secret | Concealment::Blind => parsed.roll(&mut cx.dice)?,
        };
        let message = view::rolls::roll(&parsed, &rolls, as_npc);
        Ok(concealment
            .apply(message, cx)
            .button(self.button(t!("button-again")).spare())
            .into())
    }
}
