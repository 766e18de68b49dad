//! What `/object` and `/vehicle` do alike.

use crate::{
    campaign::{CharacterId, scene::Event},
    commands::prelude::*,
    rules::{StoppingPower, armor::MAX_SP, movement::LINE, object::MAX_SDP},
};

options! {
    /// The GM's say on a thing.
    #[derive(Default)]
    pub struct Figures {
        sp: Option<i32> = within(0..=MAX_SP),
        sdp: Option<i32> = within(0..=MAX_SDP),
        at: Option<i32> = within(LINE),
        remote: Option<bool>,
    }
}

impl Figures {
    /// `sdp` is all that a new thing has, and what is left of an old one.
    pub fn apply(
        &self,
        cx: &mut Context<'_>,
        id: CharacterId,
        is_new: bool,
    ) -> Result<(), Refusal> {
        let it = &mut cx.campaign[id];
        if let (Some(frame), Some(thing)) = (&mut it.body.frame, &mut it.thing) {
            frame.sp = self.sp.map_or(frame.sp, StoppingPower);
            thing.remote = self.remote.unwrap_or(thing.remote);
            if let Some(sdp) = self.sdp {
                frame.sdp = sdp.max(if is_new { 1 } else { frame.sdp });
                (it.body.sdp_lost, it.body.dead) = (frame.sdp - sdp, sdp == 0);
            }
            if thing.remote && !thing.kind.can_be_remote() {
                refuse!("thing-takes-no-orders", name = &*it);
            }
        }
        if cx.campaign[id].body.dead {
            cx.campaign.put_out_of_use(id);
        }
        self.at.into_iter().for_each(|at| cx.campaign.place(id, at));
        Ok(())
    }
}

/// Brings a thing into this channel's fight, or else into the next one.
pub fn bring_on(cx: &mut Context<'_>, id: CharacterId) -> Result<Vec<Event>, Abort> {
    if cx.campaign.fight_of(id).is_some() {
        return Ok(Vec::new());
    } else if cx.fight().is_err() {
        cx.campaign[id].spawned = true;
        return Ok(Vec::new());
    }
    let channel = &cx.caller.channel;
    let (joined, events) = cx.play(|scene| scene.join_fight(channel, &[id], None));
    Ok(joined.map(|()| events)?)
}

/// One thing, or with no name all that pass `listed`.
pub fn show(
    cx: &Context<'_>,
    name: Option<Thing>,
    listed: impl Fn(CharacterId) -> bool,
) -> Handled {
    let campaign = &cx.campaign;
    let things: Vec<_> = match name {
        Some(Thing(id)) => vec![id],
        None => {
            let all = cx
                .in_sight()
                .filter(|&(id, it)| it.is_thing() && listed(id));
            all.map(|(id, _)| id).collect()
        }
    };
    Ok(match *things {
        [id] => view::things::shown(id, cx.knows(&campaign[id]), campaign),
        _ => view::things::list(&things, cx.is_gm(), campaign),
    }
    .into())
}

pub fn remove(cx: &mut Context<'_>, things: &[Thing]) -> Handled {
    let gone: Vec<_> = things.iter().map(|&Thing(id)| &cx.campaign[id]).collect();
    let message = view::things::removed(&gone);
    things.iter().for_each(|&Thing(id)| cx.campaign.remove(id));
    Ok(message.into())
}
