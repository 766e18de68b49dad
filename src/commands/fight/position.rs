//! `/move`, `/fight place`, and the button that draws who stands where.

use super::calls::{Map, Move};
use crate::{
    campaign::{
        CharacterId,
        scene::{Event, Impossible},
    },
    commands::prelude::*,
    rules::movement::{LINE, Posture},
};

options! {
    pub struct Place {
        character: Vec<Unit> = required(),
        at: i32 = within(LINE),
    }
}

/// A human shield comes along, so one who has a place already decides where a player goes.
pub fn place(cx: &mut Context<'_>, who: CharacterId, at: i32) -> Result<(), Refusal> {
    let campaign = &cx.campaign;
    if let Some(shield) = campaign[who].status.shield()
        && let Some(there) = campaign.place_of(shield).filter(|&there| there != at)
    {
        let (name, shield) = (&campaign[who], &campaign[shield]);
        cx.require_gm_for(t!(
            "place-by-shield",
            name = name,
            shield = shield,
            at = there
        ))?;
    }
    cx.campaign.place(who, at);
    Ok(())
}

impl Command for Place {
    const NAME: &'static str = "fight place";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = ids(&self.character);
        for &id in &ids {
            if !cx.fight()?.has(id) {
                return Err(Impossible::NotFighting(id).into());
            } else if cx.campaign.place_of(id).is_some() {
                cx.require_gm_for(t!("place-already", name = &cx.campaign[id]))?;
            }
        }
        ids.iter().try_for_each(|&id| place(cx, id, self.at))?;
        Ok(view::fight::placed(&ids, self.at, &cx.campaign).into())
    }
}

impl Move {
    /// None for a change of posture alone.
    fn destination(&self, cx: &Context<'_>, who: CharacterId) -> Result<Option<i32>, Abort> {
        Ok(match (self.to.as_deref(), self.by) {
            (Some(_), Some(_)) => refuse!("move-to-and-by"),
            (None, None) => None,
            (None, Some(by)) => Some(cx.campaign.pace(who)?.0.at + by),
            (Some(typed), None) => Some(match input::place(typed) {
                Some(at) => at,
                None => cx
                    .campaign
                    .towards(who, Target::named(cx, typed)?.id(), self.run)?,
            }),
        })
    }

    fn carry_out(&self, cx: &mut Context<'_>, who: CharacterId) -> Result<Vec<Event>, Abort> {
        cx.campaign.conscious(who)?;
        let only_drops =
            self.posture == Some(Posture::Prone) && self.to.is_none() && self.by.is_none();
        if cx.campaign.fight_of(who).is_some() && !cx.campaign.may_move(who) && !only_drops {
            cx.require_gm_for(t!("move-out-of-turn", name = &cx.campaign[who]))?;
        }
        // One rises before the move, and drops after it.
        let assume = |cx: &mut Context<'_>, posture| {
            let (done, events) = cx
                .play(|scene| (self.posture == Some(posture)).then(|| scene.assume(who, posture)));
            done.transpose().map(|_| events)
        };
        let mut events = assume(cx, Posture::Standing)?;
        if let Some(to) = self.destination(cx, who)? {
            let (done, moved) = cx.play(|scene| scene.move_to(who, to));
            events.extend(done.map(|()| moved)?);
        }
        if !cx.campaign[who].is_out() {
            events.extend(assume(cx, Posture::Prone)?);
        }
        Ok(events)
    }
}

impl Command for Move {
    const NAME: &'static str = "move";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.to.is_none() && self.by.is_none() && self.posture.is_none() {
            refuse!("move-example");
        }
        let (mut movers, mut left_out) = (Vec::new(), Vec::new());
        let (mut events, mut failure) = (Vec::new(), None);
        for who in report::able(cx, &self.character)? {
            let before = cx.campaign.clone();
            match self.carry_out(cx, who) {
                Ok(more) => {
                    movers.push(who);
                    events.extend(more);
                }
                // One of a squad who cannot go does not hold the others back.
                Err(Abort::Impossible(why)) => {
                    (cx.campaign, failure) = (before, failure.or(Some(why)));
                    left_out.push(who);
                }
                Err(other) => return Err(other),
            }
        }
        if let Some(why) = failure.filter(|_| movers.is_empty()) {
            return Err(why.into());
        }
        let message = view::fight::moved(&movers, &events, &cx.campaign)
            .line(view::several::left_out(&left_out, &cx.campaign));
        report::action(cx, movers[0], message, &events)
    }
}

impl Command for Map {
    const NAME: &'static str = "map";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(view::fight::map(cx.fight()?, &cx.campaign, cx.language()).into())
    }
}
