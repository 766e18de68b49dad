//! `/damage`: one hit through shield, cover, armor and BTM.

use crate::{
    campaign::{
        Limit,
        scene::{Strike, TypedHits},
    },
    commands::{
        prelude::*,
        shared::stand_in::{BTM, SP},
    },
    rules::{DamageKind, Location},
};

options! {
    pub struct Damage {
        amount: String,
        target: Option<Vec<Unit>>,
        location: Option<String> = suggest(suggest::location),
        kind: Option<DamageKind>,
        ammo: Option<String> = suggest(suggest::ammo),
        flank: bool = gm_only(),
        sp: Option<i32> = within(SP),
        btm: Option<i32> = within(BTM),
        blast: bool,
        past_armor: bool,
    }
}

impl Command for Damage {
    const NAME: &'static str = "damage";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let targets = match (&self.target, self.sp.or(self.btm)) {
            (Some(_), Some(_)) => refuse!("target-and-numbers"),
            (Some(targets), None) => ids(targets),
            (None, Some(_)) => vec![stand_in::target(cx, self.sp, self.btm)?],
            (None, None) => vec![cx.usual_character().ok_or_else(|| t!("damage-example"))?],
        };
        Limit::Targets.allows(targets.len())?;
        let targets = if self.blast {
            cx.campaign.with_shelters(&targets, None).to_vec()
        } else {
            targets
        };
        let damage = input::amount(&mut cx.dice, &self.amount)?;
        let location = self.location.as_deref().map(input::location).transpose()?;
        let template = Strike {
            kind: self.kind.unwrap_or_default(),
            penetration: self
                .ammo
                .as_deref()
                .map(|typed| lookup::ammo(cx, typed))
                .transpose()?
                .map(|ammo| ammo.penetration)
                .unwrap_or_default(),
            location: self.blast.then_some(Location::Torso),
            blast: self.blast,
            flank: self.flank,
            past_armor: self.past_armor,
            ..Strike::new(targets[0], damage.clone())
        };
        let mut typed = TypedHits {
            damage: vec![damage],
            locations: location.into_iter().collect(),
            used: 0,
        };
        let ((), events) = cx.play(|scene| {
            for &target in &targets {
                scene.strike(
                    &Strike {
                        target,
                        ..template.clone()
                    },
                    1,
                    &mut typed,
                );
            }
        });
        let mut message = view::combat::damage(&events, &cx.campaign, cx.is_gm());
        // All of it was typed, so a slip is likeliest here.
        message.keeps_undo = true;
        Ok(report::offer(cx, message, &events).into())
    }
}
