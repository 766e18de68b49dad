//! `/vehicle drive` and `ram`.

use crate::{
    campaign::{
        CharacterId, Effort,
        scene::{Ram, Steer},
    },
    commands::{
        prelude::*,
        shared::input::{DIE, LUCK},
    },
    rules::vehicle::{self, MAX_SPEED, Manoeuvre},
};

options! {
    pub struct Drive {
        speed: Option<i32> = within(0..=MAX_SPEED),
        manoeuvre: Option<Manoeuvre>,
        roll: Option<i32> = within(DIE),
        character: Actor,
        modifier: Option<String> = suggest(suggest::modifiers),
        luck: Option<i32> = within(LUCK),
    }

    pub struct RamInto {
        target: Target,
        character: Actor,
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        damage: Option<String>,
        modifier: Option<String> = suggest(suggest::modifiers),
        luck: Option<i32> = within(LUCK),
    }
}

/// A netrunner drives by their orders instead.
fn wheel(cx: &Context<'_>, who: CharacterId) -> Result<CharacterId, Abort> {
    cx.campaign.able(who)?;
    Ok(cx.campaign.wheel(who)?.0)
}

/// There is at least one of `steers`, and no ram among them.
pub fn steer(
    cx: &mut Context<'_>,
    who: CharacterId,
    steers: &[Steer],
    effort: &Effort,
    roll: Option<i32>,
) -> Handled {
    let id = wheel(cx, who)?;
    let (results, events) = cx.play(|scene| {
        steers
            .iter()
            .map(|&steer| scene.steer(who, id, steer, effort, roll))
            .collect::<Result<Vec<_>, _>>()
    });
    let success = results?.pop().flatten();
    let message = view::driving::steered(
        [who, id],
        steers[steers.len() - 1],
        success,
        &events,
        &cx.campaign,
    );
    report::action(cx, who, message, &events)
}

pub fn ram(cx: &mut Context<'_>, who: CharacterId, ram: &Ram) -> Handled {
    let id = wheel(cx, who)?;
    let (hit, events) = cx.play(|scene| scene.ram(who, id, ram));
    let message = view::driving::rammed([who, ram.target], hit?, &events, &cx.campaign);
    report::action(cx, who, message, &events)
}

impl Command for Drive {
    const NAME: &'static str = "vehicle drive";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let wanted = self
            .speed
            .map(Steer::Speed)
            .into_iter()
            .chain(self.manoeuvre.map(Steer::Manoeuvre));
        let steers: Vec<_> = match cx.campaign.controller(wheel(cx, who)?) {
            Some(_) => vec![Steer::Override],
            None => wanted.collect(),
        };
        if steers.is_empty() {
            refuse!("drive-example");
        }
        let effort = input::plain_effort(cx.tables, self.modifier.as_deref(), self.luck, false)?;
        steer(cx, who, &steers, &effort, input::die(cx, self.roll)?)
    }
}

impl Command for RamInto {
    const NAME: &'static str = "vehicle ram";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Actor(who), Target(named)) = (self.character, self.target);
        let target = cx.campaign.carrier(named);
        let dice = vehicle::crash_dice(cx.campaign.closing_speed(wheel(cx, who)?, target));
        let declared = Ram {
            target,
            effort: input::plain_effort(cx.tables, self.modifier.as_deref(), self.luck, false)?,
            roll: input::die(cx, self.roll)?,
            defense: input::defense(
                cx,
                self.defense,
                cx.campaign.evader(target).unwrap_or(target),
            )?,
            damage: input::typed_hits(cx, self.damage.as_deref(), None, &[dice])?
                .damage
                .pop(),
        };
        ram(cx, who, &declared)
    }
}
