//! The tracker that every change of turn posts afresh, and `/fight show`.

use super::attack::Attack;
use crate::{
    campaign::scene::Event,
    commands::{prelude::*, shared::calls::Next},
    view::tracker,
};

options! {
    pub struct Show {}
}

/// Adds the controls of the present turn to a tracker.
pub fn controls(cx: &Context<'_>, message: Message, events: &[Event]) -> Handled {
    let (fight, campaign) = (cx.fight()?, &cx.campaign);
    let next = Next::after(fight, false).button(t!("button-next"));
    let ping = message.ping.clone();
    let mut message = report::offer(cx, message, events)
        .ping(ping)
        .button(next.primary());
    if let Some(who) = fight.current.filter(|&who| !campaign[who].is_out()) {
        let attack = Attack::by(who);
        message.menus = attack.menus(cx, who, t!("menu-attack"));
        let buttons = [
            attack.button(t!("button-attack")),
            Next::after(fight, true).button(t!("button-wait")),
        ];
        message = message.buttons(buttons);
    }
    Ok(message.into())
}

impl Command for Show {
    const NAME: &'static str = "fight show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        controls(
            cx,
            tracker::message(cx.fight()?, &[], &cx.campaign).ping(None),
            &[],
        )
    }
}
