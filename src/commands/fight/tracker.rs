//! The reply to every change of turn, and `/fight show`.

use super::calls::Attack;
use crate::{
    campaign::scene::Event,
    commands::{prelude::*, shared::calls::Next},
    view::{Button, Menu, tracker},
};

options! {
    pub struct Show {}
}

/// Adds the tracker's own controls, which the console has beside those of the panel.
pub fn controls(cx: &Context<'_>, message: Message, events: &[Event]) -> Handled {
    let (fight, campaign) = (cx.fight()?, &cx.campaign);
    let next = Next::after(fight, false).button(t!("button-next"));
    let mut message = report::offer(cx, message, events).button(next.spare());
    if let Some(who) = fight.current.filter(|&who| !campaign[who].is_out()) {
        let attack = Attack::by(who);
        let menus = attack.menus(cx, t!("menu-attack")).into_iter();
        message.menus.extend(menus.map(|menu| Menu {
            spare: true,
            ..menu
        }));
        let buttons = [
            attack.button(t!("button-attack")),
            Next::after(fight, true).button(t!("button-wait")),
        ];
        message = message.buttons(buttons.map(Button::spare));
    }
    Ok(message.into())
}

impl Command for Show {
    const NAME: &'static str = "fight show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let message = tracker::message(cx.fight()?, &[], &cx.campaign);
        controls(
            cx,
            Message {
                pings: Vec::new(),
                ..message
            },
            &[],
        )
    }
}
