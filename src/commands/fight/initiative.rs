//! `/fight initiative`: a fast draw, a one-off bonus, or a real die.

use super::tracker::tracker;
use crate::{campaign::Haste, commands::prelude::*};

options! {
    pub struct Initiative {
        character: Option<String> = suggest(suggest::own_character),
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
        let who = cx.actor(self.character.as_deref())?;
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
        let what = Text::list([
            roll.map(|total| t!("die-typed", dice = Text::dice("d10"), total = total)),
            self.bonus.map(Text::signed),
            self.fast_draw.then(|| t!("initiative-fast-draw")),
        ]);
        let news = t!(
            "initiative-declared",
            name = character,
            what = what,
            now = now
        );
        if !now || cx.fight().ok().and_then(|fight| fight.get(who)).is_none() {
            return Ok(Message::new(news).private_if(character.is_npc()).into());
        }
        let mut message = tracker(cx, &events)?;
        let news = Text::numbers_of(character, news, t!("initiative-changed", name = character));
        message.lines.insert(0, news.clone());
        Ok(message.log(news).into())
    }
}
