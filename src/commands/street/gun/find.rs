//! Finding one of a character's guns, wherever it is kept.

use crate::{
    campaign::{Character, CharacterId, street::OwnedGun},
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

pub fn find_gun(cx: &Context<'_>, owner: CharacterId, typed: &str) -> Result<OwnedGun, Refusal> {
    names::find(typed, cx.campaign[owner].arsenal())
        .map(|(slot, _)| (owner, slot))
        .map_err(|miss| view::miss(miss, Sought::CarriedWeapon))
}

/// Like [`find_gun`], for what only a firearm has.
pub fn find_firearm(cx: &Context<'_>, who: impl Access, typed: &str) -> Result<OwnedGun, Refusal> {
    let (owner, slot) = find_gun(cx, who.id(), typed)?;
    let weapon = &cx.campaign[owner].gun(slot).weapon;
    if !weapon.is_regulated() {
        refuse!("gun-is-none", item = &weapon.name);
    }
    Ok((owner, slot))
}
