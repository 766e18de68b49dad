//! `/shield calc`: a human shield from bare numbers.

use crate::commands::shared::stand_in::{BTM, SP};
use crate::{
    commands::prelude::*,
    rules::{
        Armor, Blow, Body, Coverage, Location, Penetration, StoppingPower, shield::Shield, stats,
    },
    view::gear,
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
        let armor = flesh.armor.sp(Location::Torso, settings.armor_scale, None);
        let sp = shield.sp(&flesh, Penetration::default(), &settings);
        let damage = self
            .damage
            .as_deref()
            .map(|typed| input::amount(&mut cx.dice, typed))
            .transpose()?
            .map(|dice| dice.roll(&mut cx.dice).total);
        let hit = damage.map(|damage| {
            shield.take(
                &mut flesh,
                &Blow::bullet(damage, Location::Torso),
                &settings,
            )
        });
        let (sdp, through) = (shield.sdp(&flesh), hit.map_or(0, |hit| hit.through));
        let layers = [StoppingPower(shield.btm), armor]
            .into_iter()
            .filter(|layer| layer.0 > 0);
        let message = Message::new(t!(
            "shield-calc-title",
            sp = sp.0,
            sdp = sdp,
            full = shield.full_sdp()
        ))
        .line(t!(
            "shield-calc-sp",
            btm = shield.btm,
            armor = armor.0,
            working = gear::layering(layers)
        ))
        .line(t!("shield-calc-sdp", body = body, full = shield.full_sdp()))
        .line(hit.map(|hit| {
            t!(
                "shield-calc-hit",
                damage = hit.damage,
                sp = sp.0,
                lost = hit.sdp_lost,
                left = sdp,
                through = through
            )
        }));
        Ok(message
            .data(json!({ "sp": sp, "sdp": sdp, "through": through }))
            .into())
    }
}
