//! `/facedown`.

use crate::commands::{combat::contest_data, prelude::*, shared::input::DIE};

options! {
    pub struct Facedown {
        target: String = suggest(suggest::character),
        character: Option<String> = suggest(suggest::own_character),
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        at_stake: bool,
    }
}

impl Command for Facedown {
    const NAME: &'static str = "facedown";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (who, target) = (cx.actor(self.character.as_deref())?, cx.find(&self.target)?);
        let typed = [
            input::die(cx, self.roll)?,
            input::defense(cx, self.defense, target)?,
        ];
        let (result, events) = cx.play(|scene| scene.facedown(who, target, self.at_stake, typed));
        let (winner, loser) = result?;
        report::tally(cx, who, &events);
        let named = |text: Text| {
            text.with("winner", &cx.campaign[winner])
                .with("loser", &cx.campaign[loser])
        };
        let message = report::scene(cx, named(t!("facedown-title")), &events)
            .line(named(t!("facedown-effect")));
        Ok(message
            .tone(Tone::of(winner == who))
            .data(contest_data(winner == who, &events))
            .into())
    }
}
