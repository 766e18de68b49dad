//! `/cyberware therapy`.

use crate::{
    commands::{prelude::*, street::act::act},
    rules::Humanity,
};

options! {
    pub struct Therapy {
        character: Spender,
        weeks: Option<i32> = within(1..=52),
    }
}

impl Command for Therapy {
    const NAME: &'static str = "cyberware therapy";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Spender(who), weeks) = (self.character, self.weeks.unwrap_or(1).unsigned_abs());
        let character = &cx.campaign[who];
        if character.curable() == Humanity::ZERO {
            let whole = character.humanity_lost == Humanity::ZERO;
            refuse!("therapy-useless", name = character, whole = whole);
        }
        let done = act(cx, |scene| scene.campaign.therapy(who, weeks, scene.tables))?;
        Ok(view::cyberware::therapy(who, done, &cx.campaign).into())
    }
}
