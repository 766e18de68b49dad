//! `/shoot`.

use super::real_dice;
use crate::{
    campaign::{
        CharacterId,
        scene::{Effort, Shot, TypedHits, Way},
    },
    commands::{
        list, parse_integer,
        prelude::*,
        shared::{
            calls::Reload,
            input::{DIE, LUCK},
            stand_in::{BTM, SP},
        },
    },
    dice::Formula,
    rules::{
        FireMode, Grip, Keyword, Location, Weapon, WeaponKind, movement::LINE, weapon::MAX_ROUNDS,
    },
};
use itertools::Itertools;

options! {
    #[derive(Default)]
    pub struct Shoot {
        target: Option<Vec<Target>>,
        attacker: Option<Vec<Unit>>,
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
        at: Option<i32> = within(LINE),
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
    /// The first shot, for those who ask about one. Puts stand-ins for bare numbers into
    /// `cx.campaign`.
    pub fn declare(&self, cx: &mut Context<'_>) -> Result<Declared, Abort> {
        let (targets, shooters) = (self.targets(cx)?, self.shooters(cx)?);
        if shooters.len() > 1 {
            refuse!("odds-one-attacker");
        }
        self.declare_for(cx, shooters[0], targets)
    }

    fn declare_for(
        &self,
        cx: &mut Context<'_>,
        shooter: CharacterId,
        targets: Vec<CharacterId>,
    ) -> Result<Declared, Abort> {
        let weapon = match shooter.is_stand_in() {
            true => 0,
            false => lookup::carried(&cx.campaign, shooter, self.weapon.as_deref(), |carried| {
                carried.weapon.is_ranged() && (self.at.is_none() || carried.weapon.blast.is_some())
            })?,
        };
        ranged(&cx.campaign[shooter].weapons[weapon].weapon)?;
        let damage = input::odd_damage(cx, (shooter, weapon), self.damage.as_deref())?;
        let modifiers = input::modifiers(cx.tables, self.modifier.as_deref())?;
        let (called, aimed) = aim(self.aim.as_deref())?;
        let implied = if self.rounds > Some(1) {
            FireMode::Auto
        } else {
            FireMode::Single
        };
        let shot = Shot {
            range: self.range.as_deref().map(input::range).transpose()?,
            at: self.at,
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
        let typed = input::typed_hits(cx, damage, self.location.as_deref(), &dice)?;
        Ok(Declared { shot, typed })
    }

    fn targets(&self, cx: &mut Context<'_>) -> Result<Vec<CharacterId>, Abort> {
        let bare = self.sp.or(self.btm).is_some();
        match &self.target {
            Some(_) if bare => refuse!("target-and-numbers"),
            Some(targets) => Ok(ids(targets)),
            None if self.at.is_some() && !bare => Ok(Vec::new()),
            None if bare || self.base.is_some() => {
                Ok(vec![stand_in::target(cx, self.sp, self.btm)?])
            }
            None => refuse!("shoot-example"),
        }
    }

    fn shooters(&self, cx: &mut Context<'_>) -> Result<Vec<CharacterId>, Abort> {
        match (&self.attacker, self.base) {
            (Some(_), Some(_)) => refuse!("attacker-and-base"),
            (Some(named), None) => return report::able(cx, named),
            (None, None) if cx.usual_character().is_none() => refuse!("shoot-no-attacker"),
            (None, None) => return Ok(vec![Unit::usual(cx)?.id()]),
            (None, Some(_)) => {}
        }
        // With nobody to answer for the shot, it is as good as damage dealt by hand.
        for &Target(id) in self.target.iter().flatten() {
            Unit::check(cx, id)?;
        }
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
        Ok(vec![stand_in::attacker(cx, weapon)])
    }

    /// The same shot, whoever presses the button and whatever was used in between.
    fn pinned(&self, cx: &Context<'_>, shot: &Shot) -> Self {
        let who = Some(shot.shooter).filter(|who| !who.is_stand_in());
        let weapon = who.map(|who| cx.campaign[who].weapons[shot.weapon].weapon.name.clone());
        Self {
            attacker: who.map(|who| vec![Unit(who)]),
            weapon: weapon.or_else(|| self.weapon.clone()),
            ..self.clone()
        }
    }

    /// Keeps the weapon, the mode, the target and a typed range for next time.
    fn remember(cx: &mut Context<'_>, shot: &Shot) {
        let who = shot.shooter;
        let target = shot.targets.first().copied().filter(|id| !id.is_stand_in());
        cx.campaign
            .choose(who, Way::Shoot(shot.weapon, shot.mode), target);
        for (&target, range) in shot.targets.iter().cartesian_product(shot.range) {
            cx.campaign.remember_range(who, target, range);
        }
    }

    /// Deals the shooters to the targets in turn.
    fn volley(
        &self,
        cx: &mut Context<'_>,
        shooters: &[CharacterId],
        targets: &[CharacterId],
    ) -> Handled {
        let (mut plans, mut events) = (Vec::new(), Vec::new());
        for (index, &who) in shooters.iter().enumerate() {
            if index > 0 && cx.campaign[who].is_out() {
                continue;
            }
            let target = targets.iter().copied().cycle().nth(index);
            let Declared { shot, mut typed } = self.declare_for(cx, who, Vec::from_iter(target))?;
            let plan = cx.campaign.plan(shot, cx.tables)?;
            let ((), more) = cx.play(|scene| scene.shoot(&plan, self.roll, &mut typed));
            report::tally(cx, who, &more);
            Self::remember(cx, &plan.shot);
            events.extend(more);
            plans.push(plan);
        }
        let message = view::combat::shot(&plans, &events, &cx.campaign);
        Ok(report::offer(cx, message, &events)
            .buttons(report::next_button(cx, shooters[0]))
            .into())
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
        let (targets, shooters) = (self.targets(cx)?, self.shooters(cx)?);
        let &[who] = &shooters[..] else {
            return self.volley(cx, &shooters, &targets);
        };
        let Declared { shot, mut typed } = self.declare_for(cx, who, targets)?;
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
        if !who.is_stand_in() {
            report::tally(cx, who, &events);
            Self::remember(cx, shot);
        }
        let carried = &cx.campaign[who].weapons[shot.weapon];
        let follow_up = match carried.rounds_left(&cx.campaign.settings) {
            // A Reload button would tell the players that an NPC's gun is empty.
            Some(0) if !who.is_stand_in() && !cx.campaign[who].is_npc() => {
                let reload = Reload {
                    item: pinned.weapon,
                    character: Actor(who),
                };
                let helps = cx.campaign[who].can_reload(carried, &cx.campaign.settings);
                helps.then(|| reload.button(t!("button-reload")).spare())
            }
            _ if who.is_stand_in() => Some(pinned.again(shot).button(t!("button-again"))),
            _ => Some(report::again(
                cx,
                pinned.again(shot).button(t!("button-again")),
            )),
        };
        let message = view::combat::shot(std::slice::from_ref(&plan), &events, &cx.campaign);
        let message = report::offer(cx, message, &events)
            .buttons(follow_up)
            .buttons(report::next_button(cx, who));
        Ok(real_dice::conclude(cx, message, &events))
    }
}
