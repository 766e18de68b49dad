//! `/fight start`, `join` and `leave`.

use super::tracker;
use crate::{
    campaign::{Character, CharacterId, Fight, scene::Event},
    commands::prelude::*,
};

options! {
    pub struct Start {
        characters: Option<Vec<Known>>,
    }

    pub struct Join {
        character: Vec<Actor> = suggest(suggest::characters),
        roll: Option<i32> = within(1..=10),
    }

    pub struct Leave {
        character: Vec<Actor> = suggest(suggest::characters),
    }
}

/// The living who pass `test` and are in no fight yet.
pub fn free_to_fight(cx: &Context<'_>, test: fn(&Character) -> bool) -> Vec<CharacterId> {
    let mut ids = cx
        .campaign
        .ids_where(|character| !character.body.dead && test(character));
    ids.retain(|&id| cx.campaign.fight_of(id).is_none());
    ids
}

fn enter(
    cx: &mut Context<'_>,
    ids: &[CharacterId],
    roll: Option<i32>,
) -> Result<Vec<Event>, Abort> {
    let channel = &cx.caller.channel;
    let (joined, events) = cx.play(|scene| scene.join_fight(channel, ids, roll));
    Ok(joined.map(|()| events)?)
}

impl Command for Start {
    const NAME: &'static str = "fight start";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if cx.fight().is_ok() {
            refuse!("fight-is-on");
        }
        let ids = match &self.characters {
            Some(named) => ids(named),
            None => free_to_fight(cx, |character| !character.is_npc() || character.spawned),
        };
        let fight = Fight {
            began: cx.seq,
            ..Fight::opening()
        };
        cx.campaign.fights.insert(cx.caller.channel.clone(), fight);
        let events = enter(cx, &ids, None)?;
        let message = view::fight::started(cx.fight()?, &events, &cx.campaign);
        tracker::controls(cx, message, &events)
    }
}

impl Command for Join {
    const NAME: &'static str = "fight join";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let was_up = cx.fight()?.current;
        let ids = ids(&self.character);
        if let Some(&back) = cx.fight()?.left.iter().find(|id| ids.contains(id)) {
            cx.require_gm_for(t!("fight-just-left", name = &cx.campaign[back]))?;
        }
        let roll = input::plain_d10s(cx, self.roll, 1)?;
        let events = enter(cx, &ids, roll)?;
        let fight = cx.fight()?;
        let mut message = view::fight::joined(&ids, fight, &events, &cx.campaign);
        message.ping.take_if(|_| fight.current == was_up);
        tracker::controls(cx, message, &events)
    }
}

impl Command for Leave {
    const NAME: &'static str = "fight leave";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let channel = &cx.caller.channel;
        let ids = ids(&self.character);
        for &id in &ids {
            if cx.fight()?.get(id).is_none() {
                refuse!("fight-not-in", name = &cx.campaign[id]);
            } else if cx.campaign[id].is_dying(&cx.campaign.settings) {
                cx.require_gm_for(t!("fight-dying-stay", name = &cx.campaign[id]))?;
            }
            cx.campaign.leave_fight(channel, id);
        }
        let turn_ended = cx.fight()?.current.is_none();
        let ((), events) = cx.play(|scene| {
            if turn_ended {
                scene.next_turn(channel, false);
            }
        });
        let mut message = view::fight::left(&ids, cx.fight()?, &events, &cx.campaign);
        message.ping.take_if(|_| !turn_ended);
        tracker::controls(cx, message, &events)
    }
}
