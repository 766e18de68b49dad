//! Recoil and human shields from bare numbers.

use crate::{
    rules::{
        Body, FireMode, Grip, Location, Penetration, RecoilRule, Settings, StoppingPower, Weapon,
        recoil::{self, Factors},
        shield::{Shield, ShieldHit},
    },
    view::{Message, Text, gear, street::money::number, t},
};
use rust_decimal::Decimal;
use serde_json::json;

/// `short` is by how much a shooter's BODY misses the minimum, if one was given.
pub fn recoil(
    gun: &Weapon,
    grip: Grip,
    mode: FireMode,
    short: Option<i32>,
    settings: &Settings,
) -> Message {
    let (min_body, factors) = (
        recoil::min_body(gun, grip, mode),
        Factors::of(gun, grip, mode),
    );
    let rounded = |factor: Decimal| number(factor.round_dp(2).normalize());
    let working = match gun.min_body {
        Some(_) => t!("recoil-stated"),
        None => t!(
            "recoil-working",
            base = rounded(factors.base.0),
            divisor = rounded(factors.base.1),
            grip = grip,
            grip_factor = rounded(factors.grip),
            mode = mode,
            rate = rounded(factors.rate),
            special = rounded(factors.special),
            product = rounded(factors.product())
        ),
    };
    let effect = short.map(|short| match short {
        0 => t!("recoil-fine"),
        _ => t!(
            "recoil-short",
            short = short,
            penalty = recoil::PENALTY * short,
            rounds = recoil::rounds_allowed(gun.rof),
            difficulty = settings.shifted(2 * min_body)
        ),
    });
    Message::new(t!("recoil-title", min = min_body))
        .line(Text::list([Text::from(&gun.name), Text::dice(&gun.damage)]))
        .line(Text::small(working))
        .line(effect)
        .line(Text::small(
            (settings.recoil == RecoilRule::Off).then(|| t!("recoil-is-off")),
        ))
        .data(json!({ "min_body": min_body, "short": short }))
}

/// `flesh` is the shield's body before the hit.
pub fn shield(
    shield: Shield,
    flesh: &Body,
    hit: Option<ShieldHit>,
    settings: &Settings,
) -> Message {
    let armor = flesh.armor.sp(Location::Torso, settings.armor_scale, None);
    let (sp, full) = (
        shield.sp(flesh, Penetration::default(), settings),
        shield.full_sdp(),
    );
    let (sdp, through) = hit.map_or((full, 0), |hit| (hit.sdp_left, hit.through));
    let layers = [StoppingPower(shield.btm), armor].into_iter();
    let working = gear::layering(layers.filter(|layer| layer.0 > 0));
    Message::new(t!("shield-calc-title", sp = sp.0, sdp = sdp, full = full))
        .line(Text::small(t!(
            "shield-calc-sp",
            btm = shield.btm,
            armor = armor.0,
            working = working
        )))
        .line(Text::small(t!(
            "shield-calc-sdp",
            body = shield.body,
            full = full
        )))
        .line(hit.map(|hit| {
            t!(
                "shield-calc-hit",
                damage = hit.damage,
                sp = sp.0,
                lost = hit.sdp_lost,
                left = sdp,
                through = through
            )
        }))
        .data(json!({ "sp": sp, "sdp": sdp, "through": through }))
}
