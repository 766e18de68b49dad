//! `/fight initiative`: a fast draw, a one-off bonus, or a real die.

use super::tracker;
use crate::{campaign::Haste, commands::prelude::*};

options! {
    pub struct Initiative {
        character: Actor,
        bonus: Option<i32> = within(-50..=50),
        fast_draw: bool,
        roll: Option<i32> = within(1..=10),
        next_round: bool,
    }
}

impl Command for Initiative {
    const NAME: &'static str = "fight initiative";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = self.character.id();
        cx.campaign.alive(who)?;
        if self.bonus.is_none() && !self.fast_draw && self.roll.is_none() {
            refuse!("initiative-example");
        }
        let roll = input::plain_d10s(cx, self.roll, 1)?;
        let haste = Haste {
            bonus: self.bonus.unwrap_or(0),
            fast_draw: self.fast_draw,
        };
        let (now, events) = cx.play(|scene| scene.hurry(who, haste, roll, self.next_round));
        let character = &cx.campaign[who];
        if !now && roll.is_some() {
            refuse!("initiative-roll-too-late", name = character);
        }
        let fight = cx
            .fight()
            .ok()
            .filter(|fight| now && fight.get(who).is_some());
        let message =
            view::fight::hurried(character, (haste, roll), now, fight, &events, &cx.campaign);
        match fight {
            Some(_) => tracker::controls(cx, message, &events),
            None => Ok(message.into()),
        }
    }
}
