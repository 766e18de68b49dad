//! `/fight end`.

use super::calls::End;
use crate::commands::{gear::loot_button, medicine::ask_about_dying, prelude::*};

impl Command for End {
    const NAME: &'static str = "fight end";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let fight = cx.fight()?.clone();
        let confirm = Self { anyway: true }.button(t!("button-end-anyway"));
        if let Some(question) = ask_about_dying(cx, fight.ids(), confirm).filter(|_| !self.anyway) {
            return Ok(question.into());
        }
        let (before, channel) = (cx.campaign.clone(), &cx.caller.channel);
        let ((), events) = cx.play(|scene| scene.end_fight(channel));
        let loot = loot_button(cx, fight.ids());
        let message = view::fight::ended(&fight, &cx.campaign).buttons(loot);
        Ok(view::conditions::with_news(message, &before, &events, &cx.campaign).into())
    }
}
