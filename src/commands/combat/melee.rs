//! `/melee`.

use super::real_dice;
use crate::{
    campaign::{
        Carried, CharacterId,
        scene::{self, Event, Way},
    },
    commands::{
        prelude::*,
        shared::input::{DIE, LUCK},
    },
    rules::{
        Keyword,
        melee::{DEFENCES, Move},
        skill,
    },
};

options! {
    pub struct Melee {
        target: Vec<Target>,
        attacker: Vec<Actor>,
        r#move: Option<Move>,
        weapon: Option<String> = suggest(suggest::carried_weapon),
        skill: Option<String> = suggest(suggest::skill),
        roll: Option<i32> = within(DIE),
        defense: Option<i32> = within(DIE),
        damage: Option<String>,
        location: Option<String> = suggest(suggest::location),
        aim: Option<String> = suggest(suggest::location),
        modifier: Option<String> = suggest(suggest::modifiers),
        luck: Option<i32> = within(LUCK),
        flank: bool = gm_only(),
        waive: bool = gm_only(),
    }
}

impl Melee {
    /// With no move named: the weapon that they have, or else a strike.
    fn action(&self, cx: &Context<'_>, who: CharacterId) -> Result<(Move, Option<usize>), Abort> {
        let is_melee = |carried: &Carried| !carried.weapon.is_ranged();
        let chose_fists = cx
            .campaign
            .last_used
            .get(&who)
            .is_some_and(|last| last.unarmed == Some(Move::Strike));
        let armed = self.weapon.is_some()
            || self.skill.is_none()
                && !chose_fists
                && cx.campaign[who].weapons.iter().any(is_melee);
        match self
            .r#move
            .unwrap_or(if armed { Move::Weapon } else { Move::Strike })
        {
            Move::Weapon => {
                let slot = lookup::carried(&cx.campaign, who, self.weapon.as_deref(), is_melee)?;
                let weapon = &cx.campaign[who].weapons[slot].weapon;
                if weapon.is_ranged() {
                    refuse!("weapon-not-melee", weapon = Text::name(&weapon.name));
                }
                Ok((Move::Weapon, Some(slot)))
            }
            action if self.weapon.is_some() => refuse!("move-is-unarmed", action = action),
            action => Ok((action, None)),
        }
    }

    /// Deals the attackers to the targets in turn.
    fn gang_up(&self, cx: &mut Context<'_>, attackers: &[CharacterId]) -> Handled {
        let mut events = Vec::new();
        for (index, (&who, &Target(target))) in
            attackers.iter().zip(self.target.iter().cycle()).enumerate()
        {
            if index == 0 || !cx.campaign[who].is_out() {
                let melee = self.declare(cx, who, target)?;
                let (_, more) = self.carry_out(cx, &melee)?;
                remember(cx, &melee, &more);
                events.extend(more);
            }
        }
        let message = view::combat::attacks(attackers, &events, &cx.campaign);
        Ok(report::offer(cx, message, &events)
            .buttons(report::next_button(cx, attackers[0]))
            .into())
    }

    /// Returns whether it worked, and what happened.
    fn carry_out(
        &self,
        cx: &mut Context<'_>,
        melee: &scene::Melee,
    ) -> Result<(bool, Vec<Event>), Abort> {
        let damage = match melee.weapon {
            Some(slot) => input::odd_damage(cx, (melee.attacker, slot), self.damage.as_deref())?,
            None => self.damage.as_deref(),
        };
        let dice = cx.campaign.melee_dice(melee);
        let mut typed = input::typed_hits(cx, damage, self.location.as_deref(), dice.as_slice())?;
        let (won, events) = cx.play(|scene| scene.melee(melee, &mut typed));
        Ok((won?, events))
    }

    fn declare(
        &self,
        cx: &Context<'_>,
        who: CharacterId,
        target: CharacterId,
    ) -> Result<scene::Melee, Abort> {
        let (action, weapon) = self.action(cx, who)?;
        Ok(scene::Melee {
            weapon,
            skill: self
                .skill
                .as_deref()
                .map(|typed| fighting_skill(cx, who, action, typed))
                .transpose()?,
            called: self.aim.as_deref().map(input::location).transpose()?,
            flank: self.flank,
            effort: input::plain_effort(
                cx.tables,
                self.modifier.as_deref(),
                self.luck,
                self.waive,
            )?,
            roll: input::die(cx, self.roll)?,
            defense: input::defense(cx, self.defense, target)?,
            ..scene::Melee::new(who, target, action)
        })
    }
}

fn remember(cx: &mut Context<'_>, melee: &scene::Melee, events: &[Event]) {
    report::tally(cx, melee.attacker, events);
    let way = melee.weapon.map_or(Way::Unarmed(melee.action), Way::Wield);
    cx.campaign.choose(melee.attacker, way, Some(melee.target));
}

fn fighting_skill(
    cx: &Context<'_>,
    who: CharacterId,
    action: Move,
    typed: &str,
) -> Result<String, Abort> {
    let learned = lookup::skill(cx.tables, Some(&cx.campaign[who]), typed)?;
    let is_for_a_weapon = cx.campaign[who]
        .weapons
        .iter()
        .any(|c| !c.weapon.is_ranged() && c.weapon.skill() == learned.name);
    let only_evades =
        [skill::DODGE, skill::ATHLETICS].contains(&learned.name.as_str()) && action != Move::Escape;
    let fights = DEFENCES.contains(&learned.name.as_str()) && !only_evades;
    if !(fights || learned.skill.name == skill::MARTIAL_ART || is_for_a_weapon) {
        refuse!("skill-not-for-melee", skill = Text::name(learned.name));
    }
    Ok(learned.name)
}

impl Command for Melee {
    const NAME: &'static str = "melee";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let before = cx.campaign.clone();
        let attackers = report::able(cx, &self.attacker)?;
        let melee = match (&attackers[..], &self.target[..]) {
            (&[who], &[Target(target)]) => self.declare(cx, who, target)?,
            ([_], _) => refuse!("melee-one-target"),
            _ => return self.gang_up(cx, &attackers),
        };
        if let Some(form) = real_dice::dice_form(cx) {
            return Ok(form);
        }
        let (who, dice) = (melee.attacker, cx.campaign.melee_dice(&melee));
        let (won, events) = self.carry_out(cx, &melee)?;
        let weapon = melee
            .weapon
            .map(|slot| cx.campaign[who].weapons[slot].weapon.name.clone());
        let pinned = Self {
            r#move: Some(melee.action),
            weapon,
            ..self
        };
        if let Some(dice) = dice.as_ref().filter(|_| {
            won && real_dice::should_offer_dice(cx, pinned.roll, pinned.damage.as_deref(), &events)
        }) {
            return Ok(real_dice::offer_dice(
                cx,
                before,
                &events,
                dice,
                &pinned.call(),
            ));
        }
        remember(cx, &melee, &events);
        let again = Self {
            roll: None,
            defense: None,
            damage: None,
            location: None,
            luck: None,
            flank: false,
            waive: false,
            ..pinned
        };
        let repeatable = !won || matches!(melee.action, Move::Strike | Move::Kick | Move::Weapon);
        let follow_ups = [Move::Throw, Move::Hold, Move::Choke]
            .into_iter()
            .filter(|_| won && melee.action == Move::Grapple);
        let follow_ups = follow_ups.map(|action| {
            Self {
                r#move: Some(action),
                aim: None,
                modifier: None,
                ..again.clone()
            }
            .button(Text::key(format!("button-{}", action.code())))
        });
        let message = view::combat::melee(&melee, won, &events, &cx.campaign);
        let message = report::offer(cx, message, &events)
            .buttons(follow_ups.map(|button| report::again(cx, button)))
            .buttons(repeatable.then(|| report::again(cx, again.button(t!("button-again")))))
            .buttons(report::next_button(cx, who));
        Ok(real_dice::conclude(cx, message, &events))
    }
}
