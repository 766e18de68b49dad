//! `/shield grab`, `hold` and `drop`.

use super::contest_data;
use crate::{
    campaign::{
        CharacterId,
        scene::{Effort, Event, Impossible, Melee},
    },
    commands::{prelude::*, shared::input::DIE},
    rules::melee::Move,
    view::track,
};

options! {
    pub struct Grab {
        shield: String = suggest(suggest::character),
        holder: Option<String> = suggest(suggest::own_character),
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        waive: bool = gm_only(),
    }

    pub struct Hold {
        holder: Option<String> = suggest(suggest::own_character),
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
    }

    pub struct Drop {
        holder: Option<String> = suggest(suggest::own_character),
    }
}

fn reply(
    cx: &mut Context<'_>,
    title: Text,
    [holder, victim]: [CharacterId; 2],
    held: bool,
    events: &[Event],
) -> Handled {
    report::tally(cx, holder, events);
    let title = title
        .with("name", &cx.campaign[holder])
        .with("shield", &cx.campaign[victim])
        .with("held", held);
    let state = held.then(|| track::shield(&cx.campaign[victim], &cx.campaign.settings));
    let message = report::scene(cx, title, events)
        .line(state)
        .buttons(report::next_button(cx, holder));
    Ok(message
        .tone(Tone::of(held))
        .data(contest_data(held, events))
        .into())
}

fn shield_of(cx: &Context<'_>, holder: CharacterId) -> Result<CharacterId, Impossible> {
    cx.campaign[holder]
        .status
        .shield()
        .ok_or(Impossible::NoShield(holder))
}

impl Command for Grab {
    const NAME: &'static str = "shield grab";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (holder, victim) = (cx.actor(self.holder.as_deref())?, cx.find(&self.shield)?);
        let grab = Melee {
            effort: Effort::new(Vec::new(), None, self.waive),
            roll: input::die(cx, self.roll)?,
            defense: input::defense(cx, self.defense, victim)?,
            ..Melee::new(holder, victim, Move::Grapple)
        };
        let (held, events) = cx.play(|scene| scene.grab_shield(&grab));
        reply(cx, t!("shield-grabbed"), [holder, victim], held?, &events)
    }
}

impl Command for Hold {
    const NAME: &'static str = "shield hold";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let holder = cx.actor(self.holder.as_deref())?;
        let victim = shield_of(cx, holder)?;
        let (roll, defense) = (
            input::die(cx, self.roll)?,
            input::defense(cx, self.defense, victim)?,
        );
        let (held, events) = cx.play(|scene| scene.keep_shield(holder, roll, defense));
        reply(cx, t!("shield-kept"), [holder, victim], held?, &events)
    }
}

impl Command for Drop {
    const NAME: &'static str = "shield drop";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let holder = cx.actor(self.holder.as_deref())?;
        let grapple = cx.campaign[holder]
            .status
            .grapple
            .take()
            .ok_or(Impossible::NoShield(holder))?;
        Ok(Message::new(t!(
            "shield-dropped",
            name = &cx.campaign[holder],
            shield = &cx.campaign[grapple.victim]
        ))
        .into())
    }
}
