//! Finding the gear and skills that a command names, and freeing the names that it gives.

use crate::{
    campaign::{Campaign, Carried, Character, CharacterId},
    commands::Context,
    rules::{
        Ammo, Tables, Weapon,
        names::{self, Miss},
        skill::Learned,
    },
    view::{self, Refusal, Sought, t},
};

/// The place of a weapon that someone carries. With no name it is the last one used of those
/// that pass `usual`.
pub fn carried(
    campaign: &Campaign,
    who: CharacterId,
    typed: Option<&str>,
    usual: impl Fn(&Carried) -> bool,
) -> Result<usize, Refusal> {
    let character = &campaign[who];
    let Some(typed) = typed else {
        return campaign
            .usual_weapon(who, usual)
            .ok_or_else(|| t!("no-weapon", name = character).into());
    };
    let found = names::find(typed, character.weapons.iter().enumerate());
    found
        .map(|(slot, _)| slot)
        .map_err(|miss| view::miss(miss, Sought::CarriedWeapon))
}

/// A skill as people type it. What is on `who`'s sheet comes first where a part is ambiguous.
pub fn skill<'a>(
    tables: &'a Tables,
    who: Option<&Character>,
    typed: &str,
) -> Result<Learned<'a>, Refusal> {
    let sheet = who
        .into_iter()
        .flat_map(|who| who.skills.keys())
        .map(|name| &**name);
    let own = names::find(typed, sheet).map(|name| {
        Some(Learned {
            skill: tables.skill_named(name)?,
            name: name.to_owned(),
        })
    });
    let lacks_subject =
        |listed: &Learned<'_>| listed.skill.subjects && listed.name == listed.skill.name;
    match (tables.skill(typed), own) {
        (Ok(listed), Ok(Some(own))) if listed.skill.name == own.skill.name => Ok(own),
        (Ok(listed), Err(miss @ Miss::Ambiguous { .. })) if lacks_subject(&listed) => {
            Err(view::miss(miss, Sought::Skill))
        }
        (Ok(listed), _) | (Err(_), Ok(Some(listed))) => Ok(listed),
        (Err(miss), _) => Err(view::miss(miss, Sought::Skill)),
    }
}

pub fn ammo<'a>(cx: &'a Context<'_>, typed: &str) -> Result<&'a Ammo, Refusal> {
    names::find(typed, cx.campaign.ammo(cx.tables)).map_err(|miss| view::miss(miss, Sought::Ammo))
}

pub fn catalog_weapon<'a>(cx: &'a Context<'_>, typed: &str) -> Result<&'a Weapon, Refusal> {
    names::find(typed, cx.campaign.weapons(cx.tables))
        .map_err(|miss| view::miss(miss, Sought::Weapon))
}

/// For a calculator: a weapon of the caller's usual character, or else the catalogue's.
pub fn any_weapon<'a>(cx: &'a Context<'_>, typed: &str) -> Result<&'a Weapon, Refusal> {
    let own = cx
        .usual_character()
        .map(|id| &cx.campaign[id])
        .filter(|c| !c.is_npc());
    let carried = own.and_then(|character| names::find(typed, &character.weapons).ok());
    match (carried, names::exact(typed, cx.campaign.weapons(cx.tables))) {
        (Some(carried), listed) if listed.is_none() || names::same(&carried.weapon.name, typed) => {
            Ok(&carried.weapon)
        }
        _ => catalog_weapon(cx, typed),
    }
}

/// Before the caller gives someone this name: one that they do not know to be taken is theirs.
pub fn claim_name(cx: &mut Context<'_>, name: &str) {
    if !cx.is_gm() {
        cx.campaign.vacate_name(name);
    }
}
