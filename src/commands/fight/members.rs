//! `/fight start`, `join` and `leave`.

use super::tracker::tracker;
use crate::{
    campaign::{Character, CharacterId, Fight},
    commands::prelude::*,
};

options! {
    pub struct Start {
        characters: Option<String> = suggest(suggest::characters),
    }

    pub struct Join {
        character: Option<String> = suggest(suggest::characters),
        roll: Option<i32> = within(1..=10),
    }

    pub struct Leave {
        character: Option<String> = suggest(suggest::characters),
    }
}

/// The characters listed, or else the caller's usual one, if all are theirs.
fn own(cx: &Context<'_>, typed: Option<&str>) -> Result<Vec<CharacterId>, Refusal> {
    let ids = match typed {
        Some(typed) => cx.find_all(typed)?,
        None => vec![cx.subject(None)?],
    };
    ids.iter().try_for_each(|&id| cx.require_owner(id))?;
    Ok(ids)
}

/// The living who pass `test` and are in no fight yet.
pub fn free_to_fight(cx: &Context<'_>, test: fn(&Character) -> bool) -> Vec<CharacterId> {
    let mut ids = cx
        .campaign
        .ids_where(|character| !character.body.dead && test(character));
    ids.retain(|&id| cx.campaign.fight_of(id).is_none());
    ids
}

fn enter(cx: &mut Context<'_>, ids: &[CharacterId], roll: Option<i32>) -> Result<Message, Abort> {
    let channel = &cx.caller.channel;
    let (joined, events) = cx.play(|scene| scene.join_fight(channel, ids, roll));
    joined?;
    Ok(tracker(cx, &events)?)
}

impl Command for Start {
    const NAME: &'static str = "fight start";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if cx.fight().is_ok() {
            refuse!("fight-is-on");
        }
        let ids = match &self.characters {
            Some(typed) => cx.find_all(typed)?,
            None => free_to_fight(cx, |character| !character.is_npc() || character.spawned),
        };
        let fight = Fight {
            began: cx.seq,
            ..Fight::opening()
        };
        cx.campaign.fights.insert(cx.caller.channel.clone(), fight);
        let mut message = enter(cx, &ids, None)?.log(t!("fight-started"));
        if ids.iter().all(|&id| !cx.campaign[id].is_npc()) {
            message = message.line(t!("fight-add-more"));
        }
        Ok(message.into())
    }
}

impl Command for Join {
    const NAME: &'static str = "fight join";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let was_up = cx.fight()?.current;
        let ids = own(cx, self.character.as_deref())?;
        if let Some(&back) = cx.fight()?.left.iter().find(|id| ids.contains(id)) {
            cx.require_gm_for(t!("fight-just-left", name = &cx.campaign[back]))?;
        }
        let roll = input::plain_d10s(cx, self.roll, 1)?;
        let news = t!(
            "fight-joined",
            names = Text::list(ids.iter().map(|&id| &cx.campaign[id])),
            count = ids.len()
        );
        let mut message = enter(cx, &ids, roll)?;
        message.lines.insert(0, news.clone());
        message
            .ping
            .take_if(|_| cx.fight().is_ok_and(|fight| fight.current == was_up));
        Ok(message.log(news).into())
    }
}

impl Command for Leave {
    const NAME: &'static str = "fight leave";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let channel = &cx.caller.channel;
        let ids = own(cx, self.character.as_deref())?;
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
        let news = t!(
            "fight-left",
            names = Text::list(ids.iter().map(|&id| &cx.campaign[id])),
            count = ids.len()
        );
        let mut message = tracker(cx, &events)?;
        message.lines.insert(0, news.clone());
        message.ping.take_if(|_| !turn_ended);
        Ok(message.log(news).into())
    }
}
