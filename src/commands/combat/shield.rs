//! `/shield grab`, `hold` and `drop`.

use crate::{
    campaign::scene::{Effort, Impossible, Melee},
    commands::{prelude::*, shared::input::DIE},
    rules::melee::Move,
};

options! {
    pub struct Grab {
        shield: Known,
        holder: Actor,
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        waive: bool = gm_only(),
    }

    pub struct Hold {
        holder: Actor,
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
    }

    pub struct Drop {
        holder: Actor,
    }
}

impl Command for Grab {
    const NAME: &'static str = "shield grab";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (holder, victim) = (self.holder.id(), self.shield.id());
        let grab = Melee {
            effort: Effort::new(Vec::new(), None, self.waive),
            roll: input::die(cx, self.roll)?,
            defense: input::defense(cx, self.defense, victim)?,
            ..Melee::new(holder, victim, Move::Grapple)
        };
        let (held, events) = cx.play(|scene| scene.grab_shield(&grab));
        let message =
            view::combat::shield_held([holder, victim], false, held?, &events, &cx.campaign);
        report::action(cx, holder, message, &events)
    }
}

impl Command for Hold {
    const NAME: &'static str = "shield hold";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(holder) = self.holder;
        let victim = cx.campaign[holder].status.shield();
        let victim = victim.ok_or(Impossible::NoShield(holder))?;
        let (roll, defense) = (
            input::die(cx, self.roll)?,
            input::defense(cx, self.defense, victim)?,
        );
        let (held, events) = cx.play(|scene| scene.keep_shield(holder, roll, defense));
        let message =
            view::combat::shield_held([holder, victim], true, held?, &events, &cx.campaign);
        report::action(cx, holder, message, &events)
    }
}

impl Command for Drop {
    const NAME: &'static str = "shield drop";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(holder) = self.holder;
        let grapple = cx.campaign[holder]
            .status
            .grapple
            .take()
            .ok_or(Impossible::NoShield(holder))?;
        Ok(view::combat::shield_dropped(&cx.campaign[holder], &cx.campaign[grapple.victim]).into())
    }
}
