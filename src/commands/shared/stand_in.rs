//! Bare numbers as characters, so that the calculators run the very rules that real fights do.
//! They are gone again before anything is saved.

use crate::{
    campaign::{Carried, Character, CharacterId},
    commands::prelude::*,
    rules::{Armor, Coverage, Weapon},
};
use std::ops::RangeInclusive;

pub const SP: RangeInclusive<i32> = 0..=crate::rules::armor::MAX_SP;
/// Printed sheets give BTM as a negative number, so either sign is taken.
pub const BTM: RangeInclusive<i32> = -20..=20;

fn stand_in<'a>(cx: &'a mut Context<'_>, id: CharacterId, name: &Text) -> &'a mut Character {
    let character = Character::new(name.plain(cx.language()), Some(cx.caller.user.clone()));
    cx.campaign.characters.insert(id, character);
    &mut cx.campaign[id]
}

/// Someone in soft armor of this SP everywhere.
pub fn target(
    cx: &mut Context<'_>,
    sp: Option<i32>,
    btm: Option<i32>,
) -> Result<CharacterId, Refusal> {
    let target = stand_in(cx, CharacterId::STAND_IN_TARGET, &t!("stand-in-target"));
    target.btm = Some(btm.unwrap_or(0).abs());
    target
        .body
        .armor
        .put_on(Armor::soft("", sp.unwrap_or(0), Coverage::ALL))?;
    Ok(CharacterId::STAND_IN_TARGET)
}

pub fn attacker(cx: &mut Context<'_>, weapon: Weapon) -> CharacterId {
    let attacker = roller(cx);
    cx.campaign[attacker].weapons.push(Carried::new(weapon));
    attacker
}

/// Someone who only rolls, on a typed base.
pub fn roller(cx: &mut Context<'_>) -> CharacterId {
    stand_in(cx, CharacterId::STAND_IN_ATTACKER, &t!("stand-in-attacker"));
    CharacterId::STAND_IN_ATTACKER
}
