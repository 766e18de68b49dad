//! Finding one of a character's guns, wherever it is kept.

use crate::{
    campaign::{Character, street::Slot},
    commands::{Suggestion, prelude::*},
    rules::names,
    view::Sought,
};

pub fn suggest_gun(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(
        typed,
        suggest::actor(cx).into_iter().flat_map(Character::guns),
    )
}

pub fn find_gun(owner: &Character, typed: &str) -> Result<Slot, Refusal> {
    names::find(typed, owner.arsenal())
        .map(|(slot, _)| slot)
        .map_err(|miss| view::miss(miss, Sought::CarriedWeapon))
}

/// Like [`find_gun`], for what only a firearm has.
pub fn find_firearm(owner: &Character, typed: &str) -> Result<Slot, Refusal> {
    let slot = find_gun(owner, typed)?;
    let weapon = &owner.gun(slot).weapon;
    if !weapon.is_regulated() {
        refuse!("gun-is-none", item = &weapon.name);
    }
    Ok(slot)
}
