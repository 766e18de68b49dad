//! `/life reputation`.

use crate::{
    commands::prelude::*, dice::Source, rules::social::MAX_REPUTATION, view::life::social,
};

options! {
    pub struct Reputation {
        character: Readable,
        level: Option<i32> = within(-MAX_REPUTATION..=MAX_REPUTATION),
        roll: Option<i32> = within(1..=10),
    }
}

impl Command for Reputation {
    const NAME: &'static str = "life reputation";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Readable(who) = self.character;
        let message = match (self.level, input::plain_d10s(cx, self.roll, 1)?) {
            (Some(_), Some(_)) => refuse!("reputation-level-or-roll"),
            (Some(level), None) => {
                cx.require_gm_for(t!("option-gm-only", option = Text::code("level")))?;
                cx.campaign[who].reputation = level;
                social::reputation(&cx.campaign[who])
            }
            (None, typed) => {
                let d10 = typed.unwrap_or_else(|| cx.dice.d(10));
                social::recognition(&cx.campaign[who], d10, typed.is_some())
            }
        };
        Ok(message.into())
    }
}
