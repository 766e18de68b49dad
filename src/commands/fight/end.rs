//! `/fight end`.

use crate::{
    commands::{medicine::ask_about_dying, prelude::*},
    view::track,
};

options! {
    pub struct End {
        anyway: bool,
    }
}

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
        let hurt = fight
            .ids()
            .filter(|&id| cx.campaign[id].is_out() || !cx.campaign[id].body.wounds.is_none());
        let states = hurt.map(|id| track::state(id, &cx.campaign, false));
        Ok(Message::new(t!("fight-ended", rounds = fight.round))
            .lines(states)
            .into())
    }
}
