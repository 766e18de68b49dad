//! What an import brings, in words: a sheet at a glance, and the items of a catalogue.

use super::{Text, gear, t};
use crate::{
    campaign::{Character, Item},
    rules::{
        Armor, Keyword, Settings, Weapon,
        street::{Eurobucks, Permit},
    },
};
use serde_json::{Value, json};

/// All that was read, so that it can be held against the original.
pub fn character(character: &Character, settings: &Settings) -> Vec<Text> {
    let pair = |name: Text, value: i32| Text::join(" ", [name, value.into()]);
    let section = |label: Text, entries: Vec<Text>| {
        (!entries.is_empty())
            .then(|| Text::join(" ", [Text::bold(label), Text::list(entries)]))
            .into()
    };
    let stats = character
        .stats
        .iter()
        .map(|(stat, &value)| pair(stat.into(), value));
    let skills = character
        .skills
        .iter()
        .map(|(name, &level)| pair(Text::shown(name), level));
    let armor = |pieces: &[Armor]| {
        pieces
            .iter()
            .map(|piece| gear::armor(piece, settings))
            .collect()
    };
    let weapons = character
        .weapons
        .iter()
        .map(|carried| gear::carried(carried, settings));
    vec![
        character.role.as_ref().into(),
        Text::join(" · ", stats),
        section(t!("imported-skills"), skills.collect()),
        section(t!("imported-armor"), armor(character.body.armor.pieces())),
        section(t!("imported-stowed"), armor(&character.stowed)),
        section(t!("imported-weapons"), weapons.collect()),
    ]
}

pub fn item_in_brief(item: &Item) -> Text {
    match item {
        Item::Weapon(weapon) => Text::list([weapon.kind.into(), gear::weapon_in_brief(weapon)]),
        Item::Armor(armor) => gear::armor_in_brief(armor),
        Item::Ammo(ammo) => Text::list([t!("catalog-ammo"), gear::penetration(ammo.penetration)]),
    }
}

pub fn item_in_full(item: &Item) -> Vec<Text> {
    let price = |cost: Eurobucks| {
        (cost > Eurobucks::ZERO)
            .then(|| t!("catalog-cost", cost = Text::shown(cost)))
            .into()
    };
    let mut lines = vec![item_in_brief(item)];
    match item {
        Item::Weapon(weapon) => lines.extend([
            workings(weapon),
            t!("catalog-skill", skill = weapon.skill()),
            price(weapon.cost),
        ]),
        Item::Armor(armor) => {
            let uneven = armor.sp.values().any(|&sp| sp > 0 && sp < armor.rating());
            let sp = armor.sp.map(|_, sp| crate::rules::StoppingPower(sp));
            let traits = Text::list([
                armor.implant.into(),
                Text::from(armor.halved_by_blades.then(|| t!("catalog-halved"))),
            ]);
            lines.extend([
                uneven.then(|| gear::sp_by_location(&sp)).into(),
                traits,
                price(armor.cost),
            ]);
        }
        Item::Ammo(ammo) => lines.extend(ammo.permit.map(|permit| match permit {
            Permit::Sa1 => t!("catalog-permit-sa1"),
            Permit::Sa2 => t!("catalog-permit-sa2"),
        })),
    }
    lines
}

fn workings(weapon: &Weapon) -> Text {
    let gun = weapon.kind.is_gun();
    Text::list([
        weapon.caliber.map(Text::shown),
        weapon.ammo.as_ref().map(|ammo| Text::from(&ammo.name)),
        (weapon.shots > 0).then(|| t!("catalog-shots", shots = weapon.shots)),
        (gun && !weapon.automatic).then(|| t!("gear-rof", rof = weapon.rof)),
        gun.then(|| weapon.reliability.into()),
        Some(t!(
            "catalog-conceal",
            conceal = weapon.conceal,
            code = Text::raw(weapon.conceal.code())
        )),
        weapon.mounted.then(|| t!("catalog-mounted")),
        weapon
            .min_body
            .map(|body| t!("catalog-min-body", body = body)),
    ])
}

/// For `--json`: the item as an export holds it.
pub fn item_data(item: &Item) -> Value {
    json!(item)
}
