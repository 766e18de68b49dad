//! The items of a catalogue, in words.

use super::{Text, effect, gear, implant, t};
use crate::{
    campaign::Item,
    rules::{
        Keyword, StoppingPower, Weapon,
        street::{Eurobucks, Permit},
    },
};

pub fn item_in_brief(item: &Item) -> Text {
    match item {
        Item::Weapon(weapon) => Text::list([weapon.kind.into(), gear::weapon_in_brief(weapon)]),
        Item::Armor(armor) => gear::armor_in_brief(armor),
        Item::Ammo(ammo) => Text::list([t!("catalog-ammo"), gear::penetration(ammo.penetration)]),
        Item::Gear(item) => gear::gear_in_brief(item),
        Item::Implant(item) => implant::in_brief(item),
        Item::Hazard(row) => effect::row(row),
    }
}

pub fn item_in_full(item: &Item) -> Vec<Text> {
    let price = |cost: Eurobucks| {
        (cost > Eurobucks::ZERO)
            .then(|| t!("catalog-cost", cost = cost))
            .into()
    };
    let mut lines = vec![item_in_brief(item)];
    match item {
        Item::Weapon(weapon) => lines.extend([
            workings(weapon),
            t!("catalog-skill", skill = Text::name(weapon.skill())),
            price(weapon.cost),
        ]),
        Item::Armor(armor) => {
            let uneven = armor.sp.values().any(|&sp| sp > 0 && sp < armor.rating());
            let sp = armor.sp.map(|_, sp| StoppingPower(sp));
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
        Item::Implant(implant) => lines.extend([
            implant.surgery.into(),
            (implant
                .needs
                .as_ref()
                .map(|other| t!("cyberware-needs", other = Text::name(other))))
            .into(),
        ]),
        Item::Gear(_) | Item::Hazard(_) => {}
    }
    lines
}

fn workings(weapon: &Weapon) -> Text {
    let gun = weapon.kind.is_gun();
    Text::list([
        weapon.caliber.map(Text::shown),
        weapon.ammo.as_ref().map(|ammo| Text::name(&ammo.name)),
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
