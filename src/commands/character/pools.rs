//! `/humanity` and `/luck`.

use crate::{
    commands::{prelude::*, shared::calls::Luck},
    rules::humanity::Loss,
};

options! {
    pub struct Humanity {
        amount: String,
        character: Spender,
        restore: bool,
    }
}

impl Command for Humanity {
    const NAME: &'static str = "humanity";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        if self.restore {
            Editable::check(cx, who)?;
        }
        let dice: Loss = match self.amount.parse() {
            Ok(loss) => loss,
            Err(_) => input::amount(&mut cx.dice, &self.amount)?.into(),
        };
        let (points, throw) = dice.roll(&mut cx.dice);
        let change = match self.restore {
            true => (cx.campaign[who].regain_humanity(points), true),
            false => (cx.campaign[who].lose_humanity(points), false),
        };
        let (character, settings) = (&cx.campaign[who], &cx.campaign.settings);
        Ok(view::character::humanity(character, change, (&dice, &throw.faces), settings).into())
    }
}

impl Command for Luck {
    const NAME: &'static str = "luck";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = match &self.character {
            Some(named) => ids(named),
            None => cx.campaign.ids_where(|character| character.luck_spent > 0),
        };
        for &id in &ids {
            cx.campaign[id].luck_spent = 0;
        }
        Ok(view::character::luck_refilled(&ids, &cx.campaign).into())
    }
}
