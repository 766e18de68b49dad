//! `/fight join`, `leave` and `squad`.

use super::{position, tracker};
use crate::{
    campaign::scene::Impossible,
    commands::{prelude::*, shared::calls::Leave},
    rules::{movement::LINE, names},
};

options! {
    pub struct Join {
        character: Vec<Unit> = suggest(suggest::targets),
        roll: Option<i32> = within(1..=10),
        at: Option<i32> = within(LINE),
    }

    pub struct Squad {
        characters: Vec<Known>,
        name: Option<String>,
    }
}

impl Command for Join {
    const NAME: &'static str = "fight join";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (before, ids) = (cx.fight()?.clone(), ids(&self.character));
        if let Some(&back) = before.left.iter().find(|id| ids.contains(id)) {
            cx.require_gm_for(t!("fight-just-left", name = &cx.campaign[back]))?;
        }
        let (channel, roll) = (&cx.caller.channel, input::plain_d10s(cx, self.roll, 1)?);
        let (joined, events) = cx.play(|scene| scene.join_fight(channel, &ids, roll));
        joined?;
        for &id in ids.iter().filter(|&&id| !before.has(id)) {
            self.at.map(|at| position::place(cx, id, at)).transpose()?;
        }
        let fight = cx.fight()?;
        let mut message = view::fight::joined(&ids, fight, &events, &cx.campaign);
        message.pings.retain(|_| fight.current != before.current);
        tracker::controls(cx, message, &events)
    }
}

impl Command for Leave {
    const NAME: &'static str = "fight leave";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (here, ids) = (&cx.caller.channel, ids(&self.character));
        let mut left_here = false;
        for &id in &ids {
            let Some(channel) = cx.campaign.fight_of(id).map(|(channel, _)| channel.clone()) else {
                cx.fight()?;
                return Err(Impossible::NotFighting(id).into());
            };
            if cx.campaign[id].is_dying(&cx.campaign.settings) {
                cx.require_gm_for(t!("fight-dying-stay", name = &cx.campaign[id]))?;
            }
            cx.campaign.leave_fight(&channel, id);
            left_here |= channel == *here;
        }
        if !left_here {
            return Ok(view::fight::left_elsewhere(&ids, &cx.campaign).into());
        }
        let turn_ended = cx.fight()?.current.is_none();
        let ((), events) = cx.play(|scene| {
            if turn_ended {
                scene.next_turn(here, false);
            }
        });
        let mut message = view::fight::left(&ids, cx.fight()?, &events, &cx.campaign);
        message.pings.retain(|_| turn_ended);
        tracker::controls(cx, message, &events)
    }
}

impl Command for Squad {
    const NAME: &'static str = "fight squad";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = ids(&self.characters);
        if let Some(&player) = ids.iter().find(|&&id| !cx.campaign[id].is_npc()) {
            refuse!("squad-of-npcs", name = &cx.campaign[player]);
        }
        let name = match self.name.as_deref() {
            Some(name) if names::same(name, "none") => None,
            Some(name) => Some(cx.campaign.squad_called(&names::tidy(name)?)),
            None => Some(cx.campaign.free_squad_name(cx.campaign[ids[0]].stem())),
        };
        let ((), events) = cx.play(|scene| scene.form_squad(&ids, name.as_deref()));
        let message = view::fight::squad(&ids, name.as_deref(), &cx.campaign);
        Ok(view::tracker::announce(message, &events, &cx.campaign).into())
    }
}
