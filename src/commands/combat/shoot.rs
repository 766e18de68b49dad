//! `/shoot`.

use super::real_dice;
use crate::commands::shared::stand_in::{BTM, SP};
use crate::{
    campaign::{
        CharacterId,
        scene::{Effort, Range, Shot, TypedHits},
    },
    commands::{
        list, parse_integer,
        prelude::*,
        shared::calls::Reload,
        shared::input::{DIE, LUCK},
    },
    dice::Formula,
    rules::{FireMode, Grip, Keyword, Location, Weapon, WeaponKind, weapon::MAX_ROUNDS},
};
use itertools::Itertools;

options! {
    #[derive(Default)]
    pub struct Shoot {
        target: Option<String> = suggest(suggest::characters),
        attacker: Option<String> = suggest(suggest::own_character),
        weapon: Option<String> = suggest(suggest::gun),
        range: Option<String> = suggest(suggest::range),
        mode: Option<FireMode>,
        rounds: Option<i32> = within(1..=MAX_ROUNDS),
        aim: Option<String> = suggest(suggest::location),
        modifier: Option<String> = suggest(suggest::modifiers),
        luck: Option<i32> = within(LUCK),
        grip: Option<Grip>,
        flank: bool = gm_only(),
        roll: Option<i32> = within(DIE),
        damage: Option<String>,
        location: Option<String> = suggest(suggest::location),
        base: Option<i32> = within(0..=60),
        sp: Option<i32> = within(SP),
        btm: Option<i32> = within(BTM),
        waive: bool = gm_only(),
    }
}

/// A shot whose names are found and whose permissions are checked.
pub struct Declared {
    pub shot: Shot,
    pub typed: TypedHits,
}

/// Reads `head`, `2` or `head, 2`: a called shot, and rounds spent aiming.
fn aim(typed: Option<&str>) -> Result<(Option<Location>, i32), Refusal> {
    let (mut called, mut rounds) = (None, 0);
    for part in typed.into_iter().flat_map(list) {
        match parse_integer(part) {
            Some(number) => rounds = input::aim_rounds(number)?,
            None => called = Some(input::location(part)?),
        }
    }
    Ok((called, rounds))
}

impl Shoot {
    /// Puts stand-ins for bare numbers into `cx.campaign`.
    pub fn declare(&self, cx: &mut Context<'_>) -> Result<Declared, Abort> {
        let ids = self.targets(cx)?;
        let (shooter, weapon) = self.shooter(cx, &ids)?;
        let range = self.range.as_deref().map(input::range).transpose()?;
        let usual = |id: CharacterId| {
            cx.campaign
                .last_used
                .get(&shooter)
                .and_then(|last| last.ranges.get(&id.into()).copied())
        };
        let targets = ids
            .into_iter()
            .map(|id| (id, range.or_else(|| usual(id)).unwrap_or_default()))
            .collect();
        let modifiers = input::modifiers(cx.tables, self.modifier.as_deref())?;
        let (called, aimed) = aim(self.aim.as_deref())?;
        let implied = if self.rounds > Some(1) {
            FireMode::Auto
        } else {
            FireMode::Single
        };
        let shot = Shot {
            mode: self.mode.unwrap_or(implied),
            rounds: self.rounds,
            called,
            aim: aimed.max(modifiers.aim),
            fittings: modifiers.fittings,
            effort: Effort::new(modifiers.terms, self.luck, self.waive),
            grip: self.grip,
            flank: self.flank,
            base: self.base,
            ..Shot::new(shooter, weapon, targets)
        };
        input::die(cx, self.roll)?;
        // Bare numbers may try any damage; a real attack is held to its weapon's dice.
        let is_real = !shooter.is_stand_in();
        let volleys = if is_real {
            cx.campaign.plan(shot.clone(), cx.tables)?.volleys
        } else {
            Vec::new()
        };
        let dice = volleys
            .into_iter()
            .map(|volley| volley.damage)
            .collect_vec();
        let typed = input::typed_hits(cx, self.damage.as_deref(), self.location.as_deref(), &dice)?;
        Ok(Declared { shot, typed })
    }

    fn targets(&self, cx: &mut Context<'_>) -> Result<Vec<CharacterId>, Abort> {
        let bare = self.sp.or(self.btm).is_some();
        match &self.target {
            Some(_) if bare => refuse!("target-and-numbers"),
            Some(typed) => Ok(cx.find_all(typed)?),
            None if bare || self.base.is_some() => {
                Ok(vec![stand_in::target(cx, self.sp, self.btm)?])
            }
            None => refuse!("shoot-example"),
        }
    }

    fn shooter(
        &self,
        cx: &mut Context<'_>,
        targets: &[CharacterId],
    ) -> Result<(CharacterId, usize), Abort> {
        if self.base.is_none() {
            if self.attacker.is_none() && cx.usual_character().is_none() {
                refuse!("shoot-no-attacker");
            }
            let who = cx.actor(self.attacker.as_deref())?;
            let slot = lookup::carried(&cx.campaign, who, self.weapon.as_deref(), |carried| {
                carried.weapon.is_ranged()
            })?;
            return ranged(&cx.campaign[who].weapons[slot].weapon).map(|()| (who, slot));
        } else if self.attacker.is_some() {
            refuse!("attacker-and-base");
        }
        // With nobody to answer for the shot, it is as good as damage dealt by hand.
        targets.iter().try_for_each(|&id| cx.require_owner(id))?;
        let weapon = match (
            &self.weapon,
            self.damage
                .as_deref()
                .and_then(|damage| damage.parse().ok()),
        ) {
            (Some(name), _) => lookup::any_weapon(cx, name)?.clone(),
            (None, Some(damage)) => generic_gun(damage, self.rounds),
            (None, None) => refuse!("shoot-example"),
        };
        ranged(&weapon)?;
        Ok((stand_in::attacker(cx, weapon), 0))
    }

    /// The same shot, whoever presses the button and whatever was used in between.
    fn pinned(&self, cx: &Context<'_>, shot: &Shot) -> Self {
        let real = |id: CharacterId| (!id.is_stand_in()).then(|| reference(id));
        let weapon = real(shot.shooter).map(|_| {
            cx.campaign[shot.shooter].weapons[shot.weapon]
                .weapon
                .name
                .clone()
        });
        Self {
            target: self.target.as_ref().map(|_| {
                shot.targets
                    .iter()
                    .filter_map(|&(id, _)| real(id))
                    .join(",")
            }),
            attacker: real(shot.shooter),
            weapon: weapon.or_else(|| self.weapon.clone()),
            ..self.clone()
        }
    }

    /// Without what held for one shot only.
    fn again(self, shot: &Shot) -> Self {
        let damage = self.damage.clone().filter(|_| self.weapon.is_none());
        let aim = shot.called.map(|location| location.code().to_owned());
        Self {
            roll: None,
            damage,
            location: None,
            luck: None,
            aim,
            flank: false,
            waive: false,
            ..self
        }
    }
}

fn ranged(weapon: &Weapon) -> Result<(), Abort> {
    if !weapon.is_ranged() {
        refuse!("weapon-not-ranged", weapon = Text::name(&weapon.name));
    }
    Ok(())
}

/// For a shot of which only the damage is known.
fn generic_gun(damage: Formula, rounds: Option<i32>) -> Weapon {
    let mut gun = Weapon::new(damage.to_string(), WeaponKind::Rifle, damage);
    (gun.shots, gun.rof, gun.automatic) = (0, rounds.unwrap_or(30), true);
    gun
}

impl Command for Shoot {
    const NAME: &'static str = "shoot";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let before = cx.campaign.clone();
        let Declared { shot, mut typed } = self.declare(cx)?;
        let plan = cx.campaign.plan(shot, cx.tables)?;
        if let Some(form) = real_dice::dice_form(cx) {
            return Ok(form);
        }
        let ((), events) = cx.play(|scene| scene.shoot(&plan, self.roll, &mut typed));
        let (shot, dice) = (&plan.shot, &plan.volleys[0].damage);
        let pinned = self.pinned(cx, shot);
        let nothing_to_roll =
            dice.as_fixed().is_some() && (self.location.is_some() || shot.called.is_some());
        if !nothing_to_roll
            && real_dice::should_offer_dice(cx, self.roll, self.damage.as_deref(), &events)
        {
            return Ok(real_dice::offer_dice(
                cx,
                before,
                &events,
                dice,
                &pinned.call(),
            ));
        }
        let who = shot.shooter;
        if !who.is_stand_in() {
            report::tally(cx, who, &events);
            cx.campaign.remember(who, Some(shot.weapon), false);
            let ranges = shot
                .targets
                .iter()
                .filter(|(id, _)| !id.is_stand_in())
                .map(|&(id, range)| (id.into(), range));
            let characters = cx.campaign.characters.clone();
            let known = &mut cx.campaign.last_used.or_default(who).ranges;
            known.extend(ranges);
            known.retain(|id, range| {
                id.upgrade(&characters).is_some() && *range != Range::default()
            });
        }
        let carried = &cx.campaign[who].weapons[shot.weapon];
        let follow_up = match carried.rounds_left(&cx.campaign.settings) {
            // A Reload button would tell the players that an NPC's gun is empty.
            Some(0) if !who.is_stand_in() && !cx.campaign[who].is_npc() => Reload {
                item: pinned.weapon,
                character: Actor(who),
            }
            .button(t!("button-reload")),
            _ => pinned.again(shot).button(t!("button-again")),
        };
        let message = view::combat::shot(&plan, &events, &cx.campaign);
        let message = report::offer(cx, message, &events)
            .button(follow_up)
            .buttons(report::next_button(cx, who));
        Ok(real_dice::conclude(cx, message, &events))
    }
}
