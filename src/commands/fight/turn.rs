//! `/fight next` and `/fight wait`, and their buttons.

use super::tracker::tracker;
use crate::{
    campaign::{Fight, Progress},
    commands::prelude::*,
};

options! {
    pub struct FightNext {}

    pub struct Wait {}

    /// The button, which only ends the turn that it was posted in.
    pub struct Next {
        turn: String,
        wait: bool,
    }
}

impl Next {
    pub fn after(fight: &Fight, wait: bool) -> Self {
        Self {
            turn: turn_of(fight),
            wait,
        }
    }
}

/// Tells each turn of each fight from the others.
pub fn turn_of(fight: &Fight) -> String {
    let current = fight.current.and_then(|id| fight.get(id));
    let waited = current.is_some_and(|combatant| combatant.progress == Progress::Waiting);
    format!(
        "{}.{}.{}{}",
        fight.began,
        fight.round,
        current.map_or(0, |combatant| combatant.id.0),
        if waited { "w" } else { "" }
    )
}

fn pass(cx: &mut Context<'_>, wait: bool) -> Handled {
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
    let channel = &cx.caller.channel;
    let ((), events) = cx.play(|scene| scene.next_turn(channel, wait));
    Ok(tracker(cx, &events)?.into())
}

impl Command for FightNext {
    const NAME: &'static str = "fight next";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        pass(cx, false)
    }
}

impl Command for Wait {
    const NAME: &'static str = "fight wait";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        pass(cx, true)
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
        pass(cx, self.wait)
    }
}
