//! Whole imports, from bytes to the stated sheet.

mod blocks;
mod files;
mod formats;
mod lists;
mod round_trip;
mod values;

use super::{
    note::{Remark, Skip},
    *,
};
use crate::{
    campaign::{Campaign, Character, Installed, Item, UserId},
    rules::{Armor, Humanity, Keyword, Tables, Weapon},
};
use itertools::Itertools;
use std::io::Write;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/fixtures/import/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn gm(user: &UserId) -> Arrival<'_> {
    Arrival {
        user,
        is_gm: true,
        npc: None,
        name: None,
    }
}

fn people(file: impl AsRef<[u8]>) -> Result<Imported<Character>, Error> {
    let document = Document::open(file.as_ref())?;
    characters(
        &document,
        gm(&UserId("gm".into())),
        &Campaign::default(),
        Tables::built_in(),
    )
}

fn person(file: impl AsRef<[u8]>) -> Character {
    people(file)
        .unwrap()
        .taken
        .into_iter()
        .exactly_one()
        .unwrap()
}

fn gear(file: impl AsRef<[u8]>) -> Result<Imported<Item>, Error> {
    items(
        &Document::open(file.as_ref())?,
        &Campaign::default(),
        Tables::built_in(),
    )
}

/// In the order INT, REF, TECH, COOL, ATTR, LUCK, MA, BODY, EMP.
fn stats(character: &Character) -> [i32; 9] {
    character.stats.into_array()
}

fn skills(character: &Character) -> String {
    character
        .skills
        .iter()
        .map(|(name, level)| format!("{name} {level}"))
        .join(", ")
}

fn weapon(weapon: &Weapon) -> String {
    let Weapon {
        name,
        accuracy,
        damage,
        shots,
        rof,
        range,
        ..
    } = weapon;
    let code = format!(
        "{name}: {} {accuracy:+} {damage} {shots}/{rof} {range}m",
        weapon.kind.code()
    );
    let extras = [
        weapon.caliber.map(|caliber| caliber.to_string()),
        weapon.ammo.as_ref().map(|ammo| ammo.name.clone()),
        weapon.edge.map(|edge| edge.code().to_owned()),
        weapon.blast.map(|metres| format!("blast {metres}")),
        weapon.odd_damage.clone(),
    ];
    std::iter::once(code)
        .chain(extras.into_iter().flatten())
        .join(", ")
}

/// The SP in the order head, torso, arms, legs.
fn armor(piece: &Armor) -> String {
    let hard = if piece.hard { " hard" } else { "" };
    format!(
        "{}: {} EV {}{hard}",
        piece.name,
        piece.sp.values().join("/"),
        piece.ev
    )
}

fn kit(character: &Character) -> Vec<String> {
    let worn = character.body.armor.pieces().iter().map(armor);
    worn.chain(
        character
            .weapons
            .iter()
            .map(|carried| weapon(&carried.weapon)),
    )
    .collect()
}

fn listing(imported: &Imported<Item>) -> Vec<String> {
    let line = |item: &Item| match item {
        Item::Weapon(item) => weapon(item),
        Item::Armor(item) => armor(item),
        other => crate::rules::names::Named::name(other).to_owned(),
    };
    imported.taken.iter().map(line).collect()
}

fn remarks<T>(imported: &Imported<T>) -> Vec<&Remark> {
    imported
        .notes
        .list
        .iter()
        .map(|(_, remark)| remark)
        .collect()
}

/// The rows that were skipped, with the cell at fault if there is one.
fn skipped<T>(imported: &Imported<T>) -> Vec<String> {
    let skips = imported
        .notes
        .list
        .iter()
        .filter_map(|(origin, remark)| match remark {
            Remark::Skip(Skip::Value(bad)) if bad.value.cell.is_some() => {
                Some(format!("{} {}", origin.name, bad.value.cell?))
            }
            Remark::Skip(_) => Some(format!("{} row {}", origin.name, origin.row?)),
            _ => None,
        });
    skips.sorted().collect()
}

/// Each with its side and its loss, where it has those.
fn chrome(character: &Character) -> Vec<String> {
    let line = |it: &Installed| {
        let side = it.site.filter(|site| site.host.comes_in_pairs());
        let side = side.map(|site| site.side.code().to_owned());
        let loss = (it.loss > Humanity::ZERO).then(|| it.loss.to_string());
        [Some(it.implant.name.clone()), side, loss]
            .into_iter()
            .flatten()
            .join(" ")
    };
    character.implants.iter().map(line).collect()
}

fn stacks(character: &Character) -> String {
    let stacks = character.gear.iter();
    stacks
        .map(|it| format!("{} {}", it.count, it.gear.name))
        .join(", ")
}

fn zipped<N: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(path.as_ref(), options).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
