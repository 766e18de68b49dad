//! `/fight next` and `/fight wait`, and their buttons.

use super::tracker;
use crate::{
    campaign::Progress,
    commands::{
        prelude::*,
        shared::calls::{Next, Save, turn_of},
    },
};

options! {
    pub struct FightNext {}

    pub struct Wait {}
}

fn pass(cx: &mut Context<'_>, wait: bool, anyway: bool) -> Handled {
    let fight = cx.fight()?;
    match fight.current.and_then(|id| fight.get(id)) {
        Some(up) if !cx.owns(up.id) => {
            cx.require_gm_for(t!("turn-not-yours", name = &cx.campaign[up.id]))?
        }
        Some(up)
            if wait
                && (up.progress == Progress::Waiting || cx.campaign[up.id].status.actions > 0) =>
        {
            refuse!("wait-too-late", name = &cx.campaign[up.id]);
        }
        Some(_) => {}
        None => cx.require_gm()?,
    }
    let squad = fight
        .current
        .map(|up| cx.campaign.squad_of(fight, up))
        .unwrap_or_default();
    let owed = squad
        .into_iter()
        .find_map(|id| Some((id, cx.campaign[id].status.owed.first()?.kind)));
    if let Some((who, kind)) = owed.filter(|_| !anyway && !cx.caller.scripted) {
        let save = Save::of(who, kind).button(view::save_name(kind));
        let go_on = Next {
            anyway: true,
            ..Next::after(fight, wait)
        }
        .button(t!("button-end-turn-anyway"));
        return Ok(view::fight::save_first(&cx.campaign[who])
            .buttons([save.primary(), go_on])
            .into());
    }
    let channel = &cx.caller.channel;
    let ((), events) = cx.play(|scene| scene.next_turn(channel, wait));
    let message = view::tracker::message(cx.fight()?, &events, &cx.campaign);
    tracker::controls(cx, message, &events)
}

impl Command for FightNext {
    const NAME: &'static str = "fight next";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        pass(cx, false, false)
    }
}

impl Command for Wait {
    const NAME: &'static str = "fight wait";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        pass(cx, true, false)
    }
}

impl Command for Next {
    const NAME: &'static str = "next";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.turn != turn_of(cx.fight()?) {
            refuse!("turn-is-over");
        }
        pass(cx, self.wait, self.anyway)
    }
}
