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

/// What just happened, and then the order. It pings whoever is up.
pub fn tracker(cx: &Context<'_>, events: &[Event]) -> Result<Message, Refusal> {
    let (fight, campaign) = (cx.fight()?, &cx.campaign);
    // The title tells of a new round; the event only sets it off from the old one's last chores.
    let events = match events {
        [Event::Round(_), rest @ ..] => rest,
        all => all,
    };
    let mut message = report::scene(cx, tracker::title(fight, campaign), events)
        .line((!events.is_empty()).then_some(Text::raw("\u{200b}")))
        .line(tracker::order(fight, campaign))
        .button(
            Next::after(fight, false)
                .button(t!("button-next"))
                .primary(),
        );
    if let Some(who) = fight.current.filter(|&who| !campaign[who].is_out()) {
        let attack = Attack::by(who);
        message.menus = attack.menus(cx, who, t!("menu-attack"));
        let buttons = [
            attack.button(t!("button-attack")),
            Next::after(fight, true).button(t!("button-wait")),
        ];
        message = message.buttons(buttons);
    }
    let order = fight
        .order
        .iter()
        .map(|c| json!({ "name": campaign[c.id].name, "initiative": c.initiative() }));
    let current = fight.current.map(|who| &campaign[who]);
    let data = json!({ "round": fight.round, "current": current.map(|c| &c.name), "order": order.collect::<Vec<_>>() });
    Ok(message
        .ping(current.and_then(|character| character.owner.clone()))
        .data(data))
}

impl Command for Show {
    const NAME: &'static str = "fight show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(tracker(cx, &[])?.ping(None).into())
    }
}
