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
        cx.campaign.end_fight(&cx.caller.channel);
        let loot = loot_button(cx, fight.ids());
        Ok(view::fight::ended(&fight, &cx.campaign)
            .buttons(loot)
            .into())
    }
}
