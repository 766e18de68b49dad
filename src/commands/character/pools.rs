//! `/humanity` and `/luck`.

use crate::commands::prelude::*;

options! {
    pub struct Humanity {
        amount: String,
        character: Spender,
        restore: bool,
    }

    pub struct Luck {
        character: Option<Vec<Known>>,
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
        let dice = input::amount(&mut cx.dice, &self.amount)?;
        let throw = dice.roll(&mut cx.dice);
        let points = throw.total.max(0) * if self.restore { -1 } else { 1 };
        let change = (cx.campaign[who].lose_humanity(points), self.restore);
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
