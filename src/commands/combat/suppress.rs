//! `/suppress`.

use crate::{
    campaign::scene::{Effort, Shot, Way},
    commands::{prelude::*, shared::input::DIE},
    rules::{FireMode, movement::LINE, shooting, weapon::MAX_ROUNDS},
};

options! {
    pub struct Suppress {
        rounds: i32 = within(1..=MAX_ROUNDS),
        width: i32 = within(1..=1000),
        targets: Option<Vec<Known>>,
        attacker: Option<Actor>,
        weapon: Option<String> = suggest(suggest::gun),
        roll: Option<i32> = within(DIE),
        damage: Option<String>,
        location: Option<String> = suggest(suggest::location),
        waive: bool = gm_only(),
        at: Option<i32> = within(LINE),
    }
}

impl Command for Suppress {
    const NAME: &'static str = "suppress";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let width = self.width;
        let has_automatic = cx
            .usual_character()
            .is_some_and(|id| cx.campaign[id].weapons.iter().any(|c| c.weapon.automatic));
        if self.targets.is_none()
            && self.at.is_none()
            && self.attacker.is_none()
            && self.weapon.is_none()
            && !has_automatic
        {
            let number = cx
                .campaign
                .settings
                .shifted(shooting::save_number(self.rounds, width));
            return Ok(view::combat::zone(self.rounds, width, number).into());
        }
        let Actor(who) = self.attacker.map_or_else(|| Actor::usual(cx), Ok)?;
        let usual = cx
            .campaign
            .usual_weapon(who, |carried| carried.weapon.automatic)
            .filter(|_| self.weapon.is_none());
        let slot = usual.map_or_else(
            || {
                lookup::carried(&cx.campaign, who, self.weapon.as_deref(), |carried| {
                    carried.weapon.is_ranged()
                })
            },
            Ok,
        )?;
        let targets = ids(&self.targets.unwrap_or_default());
        for &target in &targets {
            input::defense(cx, self.roll, target)?;
        }
        if targets.is_empty() && self.at.is_some() && self.roll.is_some() {
            cx.require_gm_for(t!("defense-not-yours"))?;
        }
        let damage = input::odd_damage(cx, (who, slot), self.damage.as_deref())?;
        let weapon = cx.campaign[who].weapons[slot].weapon.clone();
        let mut typed = input::typed_hits(cx, damage, self.location.as_deref(), &[weapon.damage])?;
        let shot = Shot {
            mode: FireMode::Auto,
            rounds: Some(self.rounds),
            effort: Effort::new(Vec::new(), None, self.waive),
            at: self.at,
            ..Shot::new(who, slot, targets)
        };
        let (result, events) = cx.play(|scene| scene.suppress(&shot, width, self.roll, &mut typed));
        let message = view::combat::suppression(&shot, width, result?, &events, &cx.campaign);
        cx.campaign
            .choose(who, Way::Shoot(slot, FireMode::Auto), None);
        report::action(cx, who, message, &events)
    }
}
