//! Characters as CSV, in the columns that an import reads.

use super::{
    file::delimited::{self, guarded},
    gear::Lookup,
};
use crate::{
    campaign::{Carried, Character, Installed, Stack},
    rules::{
        Armor, DamageKind, Keyword, Limb, Location, Stat, Weapon, WeaponKind, street::Eurobucks,
    },
};
use itertools::Itertools;

const OTHER_COLUMNS: [&str; 16] = [
    "BTM",
    "REP",
    "Age",
    "EB",
    "Income",
    "Boost",
    "Humanity lost",
    "Wounds",
    "Bruise",
    "Skills",
    "Armor",
    "Weapons",
    "Cyberware",
    "Chips",
    "Gear",
    "IP",
];

pub fn characters_as_csv(characters: &[Character], lookup: &Lookup, separator: u8) -> Vec<u8> {
    let stats = Stat::ALL.iter().map(|stat| stat.code().to_uppercase());
    let header = ["Name", "Role", "NPC"]
        .map(String::from)
        .into_iter()
        .chain(stats)
        .chain(OTHER_COLUMNS.map(String::from));
    let rows = characters.iter().map(|character| row(character, lookup));
    delimited::write(std::iter::once(header.collect_vec()).chain(rows), separator)
}

fn row(character: &Character, lookup: &Lookup) -> Vec<String> {
    let money = |sum: Eurobucks| sum.to_decimal().normalize().to_string();
    let skills = character
        .skills
        .iter()
        .map(|(name, level)| format!("{name} {level}"));
    let implants = character.implants.iter();
    let armor = character
        .body
        .armor
        .pieces()
        .iter()
        .filter(|piece| {
            !implants
                .clone()
                .any(|it| it.brought(piece) && it.limb().is_some())
        })
        .map(|piece| armor(piece, lookup));
    let weapons = character
        .weapons
        .iter()
        .map(|carried| weapon(carried, lookup));
    let is_recorded = |limb| {
        implants
            .clone()
            .any(|it| it.is_host() && it.limb() == Some(limb))
    };
    let limbs = character
        .body
        .limbs
        .into_iter()
        .filter(|&(limb, _)| !is_recorded(limb));
    let chips = character.chips.iter().filter(|it| it.slotted);
    let mut row = vec![
        guarded(&character.name),
        guarded(character.role.as_deref().unwrap_or_default()),
        if character.is_npc() { "yes" } else { "no" }.to_owned(),
    ];
    row.extend(character.stats.values().map(i32::to_string));
    row.extend([
        character.btm.map(|btm| btm.to_string()).unwrap_or_default(),
        character.reputation.to_string(),
        character.age.to_string(),
        money(character.money),
        money(character.income),
        character.boost.to_string(),
        character.humanity_lost.to_string(),
        character.body.wounds.kill.to_string(),
        character.body.wounds.bruise.to_string(),
        list(skills),
        list(armor),
        list(weapons),
        list(
            implants
                .clone()
                .map(implant)
                .chain(limbs.filter_map(cyberlimb)),
        ),
        list(chips.map(|it| format!("{} {}", it.skill, it.level))),
        list(character.gear.iter().map(|it| stack(it, lookup))),
        character.ip.pool.to_string(),
    ]);
    row
}

fn list(mut entries: impl Iterator<Item = String>) -> String {
    guarded(&entries.join(", "))
}

fn cyberlimb((location, limb): (Location, Limb)) -> Option<String> {
    matches!(limb, Limb::Cyber(_)).then(|| location.code().replace('_', " cyber"))
}

fn implant(installed: &Installed) -> String {
    let side = installed.site.filter(|it| it.host.comes_in_pairs());
    let side = side
        .map(|it| format!("{}, ", it.side.code()))
        .unwrap_or_default();
    format!(
        "{} ({side}HL {})",
        quoted(&installed.implant.name),
        installed.loss
    )
}

fn stack(Stack { gear, count, .. }: &Stack, lookup: &Lookup) -> String {
    let (name, price, kg) = (
        quoted(&gear.name),
        gear.price.to_decimal(),
        gear.weight.in_kg(),
    );
    match lookup.gear.exact(&gear.name) == Some(gear) {
        true => format!("{name} (x{count})"),
        false => format!("{name} (x{count}, {price} eb, {kg} kg)"),
    }
}

/// Only the name, for a piece that is as the catalogue has it.
fn armor(piece: &Armor, lookup: &Lookup) -> String {
    let as_listed =
        |known: &Armor| (known.sp, known.ev, known.hard) == (piece.sp, piece.ev, piece.hard);
    if lookup.armor.exact(&piece.name).is_some_and(as_listed) {
        return piece.name.clone();
    }
    let sp = match piece
        .coverage()
        .iter()
        .all(|location| piece.sp[location] == piece.rating())
    {
        true => format!(
            "SP {} {}",
            piece.rating(),
            piece.coverage().iter().map(Keyword::code).join(" ")
        ),
        false => piece
            .coverage()
            .iter()
            .map(|at| format!("{} {}", at.code(), piece.sp[at]))
            .join(", "),
    };
    format!(
        "{} ({sp}, EV {}, {})",
        quoted(&piece.name),
        piece.ev,
        if piece.hard { "hard" } else { "soft" }
    )
}

fn weapon(carried: &Carried, lookup: &Lookup) -> String {
    let weapon = &carried.weapon;
    let mut details = if lookup.weapons.exact(&weapon.name) == Some(weapon) {
        Vec::new()
    } else {
        numbers(weapon)
    };
    details.extend(
        carried
            .fittings
            .iter()
            .map(|fitting| fitting.code().to_owned()),
    );
    match details.is_empty() {
        true => weapon.name.clone(),
        false => format!("{} ({})", quoted(&weapon.name), details.join(", ")),
    }
}

fn numbers(weapon: &Weapon) -> Vec<String> {
    let mut numbers = vec![
        weapon.kind.code().to_owned(),
        format!("WA {:+}", weapon.accuracy),
        match &weapon.odd_damage {
            Some(odd) => words(odd).join("_"),
            None => format!("damage {}", weapon.damage),
        },
    ];
    let is_melee = weapon.kind == WeaponKind::Melee;
    if is_melee || weapon.damage_kind != DamageKind::Kill {
        numbers.push(weapon.damage_kind.code().to_owned());
    }
    let edge = weapon
        .edge
        .map(Keyword::code)
        .or(is_melee.then_some("blunt"));
    numbers.extend(edge.map(str::to_owned));
    let named = [
        ("skill", weapon.skill.as_ref()),
        ("ammo", weapon.ammo.as_ref().map(|ammo| &ammo.name)),
    ];
    let named = named
        .into_iter()
        .filter_map(|(label, name)| Some(format!("{label} {}", words(name?).join("_"))));
    numbers.extend(named);
    numbers.extend(weapon.blast.map(|blast| format!("blast {blast}")));
    if weapon.is_ranged() {
        numbers.extend([
            format!("shots {}", weapon.shots),
            format!("ROF {}", weapon.rof),
        ]);
        numbers.extend((weapon.range > 0).then(|| format!("range {}", weapon.range)));
        numbers.extend(weapon.caliber.map(|caliber| caliber.to_string()));
        numbers.push(weapon.reliability.code().to_owned());
    }
    numbers
}

/// The words of a name, without the marks that would end it in a list.
fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split([',', ';', '|', ':', '(', ')', '[', ']', ' '])
        .filter(|word| !word.is_empty())
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace("\" (", "\"("))
}
