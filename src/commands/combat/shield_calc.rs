//! `/shield calc`: a human shield from bare numbers.

use crate::{
    commands::{
        prelude::*,
        shared::stand_in::{BTM, SP},
    },
    rules::{Armor, Blow, Body, Coverage, Location, shield::Shield, stats},
};

options! {
    pub struct Calc {
        body: i32 = within(1..=40),
        btm: Option<i32> = within(BTM),
        armor: Option<i32> = within(SP),
        damage: Option<String>,
    }
}

impl Command for Calc {
    const NAME: &'static str = "shield calc";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let settings = cx.campaign.settings;
        let body = settings.stat_scale.for_tables(self.body);
        let shield = Shield {
            body,
            btm: self.btm.map_or(stats::btm(body), i32::abs),
        };
        let mut flesh = Body::default();
        flesh
            .armor
            .put_on(Armor::soft("", self.armor.unwrap_or(0), Coverage::ALL))?;
        let damage = self
            .damage
            .as_deref()
            .map(|typed| input::amount(&mut cx.dice, typed))
            .transpose()?
            .map(|dice| dice.roll(&mut cx.dice).total);
        let blow = damage.map(|damage| Blow::bullet(damage, Location::Torso));
        let hit = blow.map(|blow| shield.take(&mut flesh.clone(), &blow, &settings));
        Ok(view::combat::shield(shield, &flesh, hit, &settings).into())
    }
}
