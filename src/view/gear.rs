//! Weapons and armor in words.

use super::{Text, effect, rig, street::money, t, working::bracketed};
use crate::{
    campaign::Carried,
    rules::{
        Armor, ArmorScale, ByLocation, Coverage, DamageKind, Factor, Gear, Keyword, Location,
        Outfit, Penetration, Settings, StoppingPower, Weapon, Weight, street::Eurobucks,
    },
};
use itertools::Itertools;

impl From<Weight> for Text {
    fn from(weight: Weight) -> Self {
        t!("gear-kg", kg = money::number(weight.in_kg()))
    }
}

/// `15 eb, 0.5 kg for 50`.
pub fn gear_in_brief(gear: &Gear) -> Text {
    let price = (gear.price > Eurobucks::ZERO).then_some(gear.price);
    let figures = Text::list([
        price.into(),
        rig::figures(gear).unwrap_or_else(|| gear.weight.into()),
    ]);
    let figures = match gear.pack() {
        1 => figures,
        pack => t!("gear-pack", figures = figures, pack = pack),
    };
    let charge = gear.charge.as_ref().map(|charge| {
        Text::list([
            Text::dice(&charge.damage),
            t!("gear-blast", metres = charge.radius),
        ])
    });
    Text::list([
        Some(figures),
        gear.on_use.as_deref().map(effect::row),
        charge,
    ])
}

/// `torso, arms`.
pub fn coverage(covers: Coverage) -> Text {
    use Location::*;
    if covers == Coverage::ALL {
        return t!("covers-all");
    }
    let both = |a, b| covers.contains(a) && covers.contains(b);
    Text::list(covers.iter().filter_map(|location| match location {
        RightArm if both(RightArm, LeftArm) => Some(t!("covers-arms")),
        RightLeg if both(RightLeg, LeftLeg) => Some(t!("covers-legs")),
        LeftArm if both(RightArm, LeftArm) => None,
        LeftLeg if both(RightLeg, LeftLeg) => None,
        other => Some(other.into()),
    }))
}

/// The locations that share each value, in the order of the hit table.
pub fn grouped<T: PartialEq>(values: &ByLocation<T>) -> Vec<(Coverage, &T)> {
    let alike = |value: &T| {
        values
            .iter()
            .filter(|(_, other)| *other == value)
            .map(|(location, _)| location)
            .collect()
    };
    let groups = values.values().map(|value| (alike(value), value));
    groups
        .unique_by(|(covers, _): &(Coverage, _)| covers.iter().next())
        .collect()
}

/// `head 0 · torso 25 · arms 24 · legs 0`.
pub fn sp_by_location(sp: &ByLocation<StoppingPower>) -> Text {
    let group = |(covers, sp): (Coverage, &StoppingPower)| {
        Text::join(" ", [coverage(covers), Text::bold(sp.0)])
    };
    Text::join(" · ", grouped(sp).into_iter().map(group))
}

/// How layers add up: `10 and 14: 14 + 5 = 19; 19 and 20: 20 + 5 = 25`.
pub fn layering(layers: impl IntoIterator<Item = StoppingPower>) -> Text {
    let mut layers = layers.into_iter();
    let mut total = layers.next().unwrap_or_default();
    let mut steps = Vec::new();
    for layer in layers {
        let (inner, bonus) = (total, total.bonus(layer));
        total = total.combine(layer);
        steps.push(t!(
            "layering-step",
            inner = inner.0,
            outer = layer.0,
            larger = total.0 - bonus,
            bonus = bonus,
            sp = total.0
        ));
    }
    if steps.is_empty() {
        total.0.into()
    } else {
        Text::join("; ", steps)
    }
}

pub fn armor_in_brief(armor: &Armor) -> Text {
    Text::list([
        t!("gear-sp", sp = armor.rating()),
        (armor.ev > 0).then(|| t!("gear-ev", ev = armor.ev)).into(),
        armor.hard.then(|| t!("gear-hard")).into(),
        coverage(armor.coverage()),
    ])
}

/// A piece with its scaling and wear.
pub fn armor(armor: &Armor, settings: &Settings) -> Text {
    let scaled = (settings.armor_scale != ArmorScale::Full).then(|| {
        let unworn = Armor {
            wear: ByLocation::default(),
            ..armor.clone()
        };
        let sp = |&at: &Location| unworn.remaining(at, settings.armor_scale);
        t!("gear-scaled", sp = Location::ALL.iter().map(sp).max())
    });
    let worn = armor.wear.iter().filter(|&(_, &wear)| wear > 0);
    let wear =
        Text::list(worn.map(|(location, &wear)| t!("gear-wear", location = location, wear = wear)));
    described(&armor.name, [armor_in_brief(armor), scaled.into(), wear])
}

/// `Name (one fact; another)`.
fn described(name: &str, facts: impl IntoIterator<Item = Text>) -> Text {
    Text::join(" ", [Text::name(name), bracketed(Text::join("; ", facts))])
}

pub fn damage(weapon: &Weapon) -> Text {
    let odd = weapon.odd_damage.as_ref();
    odd.map_or_else(|| Text::dice(&weapon.damage), Text::from)
}

pub fn weapon_in_brief(weapon: &Weapon) -> Text {
    let (kind, accuracy) = (weapon.damage_kind, weapon.accuracy);
    Text::list([
        (weapon.hazard.is_none() || weapon.damage.max() > 0).then(|| damage(weapon)),
        weapon.hazard.as_ref().map(Text::name),
        (kind != DamageKind::Kill).then(|| kind.into()),
        weapon.edge.map(Text::from),
        weapon.blast.map(|metres| t!("gear-blast", metres = metres)),
        (accuracy != 0).then(|| t!("gear-accuracy", accuracy = Text::signed(accuracy))),
        weapon.automatic.then(|| t!("gear-rof", rof = weapon.rof)),
        (weapon.range > 0).then(|| t!("gear-range", metres = weapon.range)),
    ])
}

/// `27/30`, where ammunition is counted.
pub fn rounds(carried: &Carried, settings: &Settings) -> Option<Text> {
    carried
        .rounds_left(settings)
        .map(|left| match carried.weapon.is_grenade() {
            true => t!("gear-grenades", left = left),
            false => t!("gear-rounds", left = left, shots = carried.weapon.shots),
        })
}

/// A weapon's load, its fittings and what is wrong with it.
pub fn state(carried: &Carried, settings: &Settings) -> Text {
    let weapon = &carried.weapon;
    Text::list([
        rounds(carried, settings),
        weapon.ammo.as_ref().map(|ammo| Text::name(&ammo.name)),
        Some(Text::list(carried.fittings.iter().copied())),
        carried.jam.map(|_| Text::bold(t!("gear-jammed"))),
        carried.dropped.then(|| Text::bold(t!("gear-dropped"))),
    ])
}

pub fn carried(carried: &Carried, settings: &Settings) -> Text {
    let weapon = &carried.weapon;
    described(
        &weapon.name,
        [weapon_in_brief(weapon), state(carried, settings)],
    )
}

pub fn penetration(penetration: Penetration) -> Text {
    let Penetration { sp, through, edge } = penetration;
    Text::list([
        (sp != Factor::ONE).then(|| t!("gear-sp-factor", factor = Text::shown(sp))),
        (through != Factor::ONE).then(|| t!("gear-through-factor", factor = Text::shown(through))),
        edge.map(Text::from),
    ])
}

/// The working for each group of locations that has more than one layer.
pub fn layerings(outfit: &Outfit, settings: &Settings) -> Text {
    let layers = ByLocation::from_fn(|location| {
        outfit
            .layers(location, settings.armor_scale, None)
            .collect_vec()
    });
    let layered = grouped(&layers)
        .into_iter()
        .filter(|(_, layers)| layers.len() > 1);
    Text::lines(layered.map(|(covers, layers)| {
        Text::join(" · ", [coverage(covers), layering(layers.iter().copied())])
    }))
}
