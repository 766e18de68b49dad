//! Playing a runner's action or move, and answering it.

use super::controls::{controls, step};
use crate::{
    campaign::{
        CharacterId,
        journal::Undoer,
        scene::{
            Impossible, Scene,
            net::{Act, NetDice},
        },
    },
    commands::{Via, prelude::*, shared::calls::PANEL},
    view::{Button, Menu, Source},
};

pub fn play(
    cx: &mut Context<'_>,
    who: CharacterId,
    deed: impl FnOnce(&mut Scene<'_>) -> Result<bool, Impossible>,
) -> Handled {
    if cx
        .call
        .get("step")
        .is_some_and(|pressed| cx.campaign.runs.get(&who).map(step).as_deref() != Some(pressed))
    {
        refuse!("choice-is-gone");
    }
    report::able(cx, &[Actor(who)])?;
    // Taking back a step into a room would not take back what it showed.
    cx.undoer = Undoer::Gm;
    let (channel, on_panel) = (&cx.caller.channel, cx.call.get(PANEL).is_some());
    let (success, events) = cx.play(|scene| {
        let success = deed(scene)?;
        let all = scene.campaign.settings.net_turns.count();
        if on_panel && scene.campaign.run_of(who).is_ok_and(|run| run.spent >= all) {
            scene.next_turn(channel, false);
        }
        Ok::<_, Impossible>(success)
    });
    let mut message = view::net::played(who, success?, &events, &cx.campaign);
    if let Some((menus, buttons)) = controls(cx, who).filter(|_| !on_panel) {
        let spare = cx.campaign.is_up(who);
        message
            .menus
            .extend(menus.into_iter().map(|menu| Menu { spare, ..menu }));
        message
            .buttons
            .extend(buttons.into_iter().map(|button| Button { spare, ..button }));
    }
    // Outside a fight a run is one message, which each press brings up to date.
    if cx.via == Via::Press && cx.call.get("step").is_some() && cx.fight().is_err() {
        message.source = Source::Replace;
    }
    report::action(cx, who, message, &events)
}

pub fn act(cx: &mut Context<'_>, who: CharacterId, act: &Act, typed: &NetDice) -> Handled {
    play(cx, who, |scene| scene.act(who, act, typed))
}
