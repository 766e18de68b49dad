//! Replies about a weapon that someone carries.

use super::{Message, Text, gear, t};
use crate::{
    campaign::{Campaign, Carried, Character, CharacterId},
    rules::{Ammo, Fitting, Settings},
};

fn about(title: Text, owner: &Character, carried: &Carried) -> Message {
    let item = Text::name(&carried.weapon.name);
    Message::new(title.with("name", owner).with("item", item))
}

fn described(title: Text, owner: &Character, slot: usize, settings: &Settings) -> Message {
    let carried = &owner.weapons[slot];
    let (kind, skill) = (carried.weapon.kind, carried.weapon.skill());
    let is_unlinked =
        carried.fittings.contains(&Fitting::Smartgun) && !owner.is_linked(Fitting::Smartgun);
    let used_with = t!("weapon-skill", kind = kind, skill = Text::name(skill));
    about(title, owner, carried)
        .line(gear::carried(carried, settings))
        .line(Text::small(used_with.with("level", owner.skill(skill))))
        .line(Text::small(
            is_unlinked.then(|| t!("weapon-unlinked", name = owner)),
        ))
        .private_if(owner.is_npc())
}

pub fn added(owner: &Character, slot: usize, settings: &Settings) -> Message {
    described(t!("weapon-added"), owner, slot, settings)
}

pub fn refitted(owner: &Character, slot: usize, settings: &Settings) -> Message {
    described(t!("weapon-refitted"), owner, slot, settings)
}

pub fn removed(owner: &Character, gone: &Carried) -> Message {
    about(t!("weapon-removed"), owner, gone).private_if(owner.is_npc())
}

/// In a fight everyone sees an NPC reload, but not with what.
pub fn reloaded(
    who: CharacterId,
    slot: usize,
    ammo: Option<&Ammo>,
    campaign: &Campaign,
) -> Message {
    let (owner, carried) = (&campaign[who], &campaign[who].weapons[slot]);
    let spare = owner
        .spare_rounds(carried, &campaign.settings)
        .map(|count| {
            let is_fighting = campaign.fight_of(who).is_some();
            let magazines = t!(
                "gear-magazines-left",
                count = owner.spare_magazines(carried)
            );
            Text::join(
                " · ",
                [
                    Some(t!("gear-rounds-left", count = count)),
                    is_fighting.then_some(magazines),
                ],
            )
        });
    let state = Text::lines([
        gear::carried(carried, &campaign.settings),
        ammo.map(|ammo| gear::penetration(ammo.penetration)).into(),
        spare.into(),
    ]);
    about(t!("weapon-reloaded"), owner, carried)
        .line(Text::numbers_of(owner, Text::small(state), Text::EMPTY))
        .private_if(owner.is_npc() && campaign.fight_of(who).is_none())
}
