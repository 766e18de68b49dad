//! `/facedown`.

use crate::commands::{prelude::*, shared::input::DIE};

options! {
    pub struct Facedown {
        target: Known,
        character: Actor,
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        at_stake: bool,
    }
}

impl Command for Facedown {
    const NAME: &'static str = "facedown";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (who, target) = (self.character.id(), self.target.id());
        let typed = [
            input::die(cx, self.roll)?,
            input::defense(cx, self.defense, target)?,
        ];
        let (result, events) = cx.play(|scene| scene.facedown(who, target, self.at_stake, typed));
        let (winner, loser) = result?;
        report::tally(cx, who, &events);
        let message = view::rolls::facedown([winner, loser], winner == who, &events, &cx.campaign);
        Ok(report::offer(cx, message, &events).into())
    }
}
