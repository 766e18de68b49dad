//! One value means the same in every format, and what is left of it is remarked on.

use super::*;
use crate::{
    import::note::{Guess, Omission},
    rules::testing::seeded,
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value as Json, json};

fn one(file: impl AsRef<[u8]>) -> (Item, Vec<Remark>) {
    let Imported { taken, notes } = gear(file).unwrap();
    let is_typical = |it: &Remark| matches!(it, Remark::Guess(Guess::Typical { .. }));
    let remarks = notes.list.into_iter().map(|(_, remark)| remark);
    let item = taken.into_iter().exactly_one().unwrap();
    (item, remarks.filter(|it| !is_typical(it)).collect())
}

/// A weapon with one more field, as a spreadsheet, a JSON list and Foundry give it. They agree.
fn weapon_with(kind: &str, key: &str, value: &str) -> (Weapon, Vec<Remark>) {
    let mut fields = json!({ "weaponType": kind, "damage": "2d6" });
    fields[key] = value.into();
    let foundry = json!({ "name": "Zed", "type": "weapon", "system": fields });
    fields["name"] = "Zed".into();
    let row = fields.as_object().unwrap();
    let csv = format!("{}\n{}", row.keys().join("\t"), row.values().join("\t"));
    let read = [csv, json!([fields]).to_string(), foundry.to_string()].map(one);
    assert!(
        read.iter()
            .map(|(item, remarks)| (item, remarks.len()))
            .all_equal(),
        "{value}: {read:#?}"
    );
    let [(Item::Weapon(weapon), remarks), ..] = read else {
        panic!("{value}: {read:?}")
    };
    (weapon, remarks)
}

#[test]
fn a_value_is_taken_whole_or_with_a_remark() {
    for (kind, key, value, expected, remarks) in [
        ("Melee", "damage", "2d6*", "melee +0 2d6 0/0 0m, blade", 0),
        ("Melee", "damage", "2d6*2", "melee +0 2d6*2 0/0 0m", 0),
        ("Melee", "damage", "1d6+1*3", "melee +0 1d6+3 0/0 0m", 1),
        (
            "Melee",
            "damage",
            "2D6/4D6 (mono)",
            "melee +0 2d6 0/0 0m, mono",
            1,
        ),
        ("Melee", "isEdged", "true", "melee +0 2d6 0/0 0m, blade", 0),
        ("Melee", "isEdged", "false", "melee +0 2d6 0/0 0m", 0),
        ("Melee", "ammoType", "Hard SP/2", "melee +0 2d6 0/0 0m", 1),
        (
            "Grenade",
            "damage",
            "2d6+3 (5m)",
            "thrown +0 2d6+3 1/1 0m, blast 5",
            0,
        ),
        (
            "Heavy",
            "damage",
            "5d10AP + 3d6 (5m)",
            "heavy +0 5d10 1/1 450m, ap",
            2,
        ),
        ("Heavy", "damage", "4d10 (2)", "heavy +0 4d10 1/1 450m", 1),
        ("Heavy", "damage", "3d6 (20kg)", "heavy +0 3d6 1/1 450m", 1),
        ("Heavy", "damage", "4d10HEAT", "heavy +0 4d10 1/1 450m", 1),
        ("Heavy", "rof", "0.5", "heavy +0 2d6 1/1 450m", 1),
        ("Heavy", "rof", "Throw", "heavy +0 2d6 1/1 450m", 1),
        ("Heavy", "range", "17km", "heavy +0 2d6 1/1 10000m", 1),
        ("Rifle", "ammoType", "200m", "rifle +0 2d6 30/2 400m", 1),
        (
            "Rifle",
            "ammoType",
            "7,62×54 мм",
            "rifle +0 2d6 30/2 400m, 7.62 mm",
            0,
        ),
        (
            "Rifle",
            "ammoType",
            "12x70 мм",
            "shotgun +0 2d6 10/2 50m, 12 gauge",
            0,
        ),
        ("Rifle", "rof", "1-3-20", "rifle +0 2d6 30/20 400m", 0),
        ("Rifle", "shots", "20 or 50", "rifle +0 2d6 20/2 400m", 1),
        (
            "Shotgun",
            "ammoType",
            "12x70 mm",
            "shotgun +0 2d6 10/2 50m, 12 gauge",
            0,
        ),
        ("Shotgun", "damage", "4/3/2d6", "shotgun +0 4d6 10/2 50m", 0),
        ("Pistol", "damage", "1/2d6", "pistol +0 1d3 10/2 50m", 0),
        ("Pistol", "damage", "2d6 (5m)", "pistol +0 2d6 10/2 50m", 1),
        (
            "Pistol",
            "damage",
            "2d6 (10mm/12mm)",
            "pistol +0 2d6 10/2 50m, 10 mm",
            1,
        ),
        (
            "Pistol",
            "damage",
            "Drugs",
            "pistol +0 0 10/2 50m, Drugs",
            1,
        ),
        (
            "Pistol",
            "ammoType",
            ".357M",
            "pistol +0 2d6 10/2 50m, 9.07 mm",
            0,
        ),
    ] {
        let (read, said) = weapon_with(kind, key, value);
        assert_eq!(
            (weapon(&read), said.len()),
            (format!("Zed: {expected}"), remarks),
            "{value}: {said:?}"
        );
    }
    assert_eq!(weapon_with("Pistol", "ammoType", "B6").0.min_body, Some(6));
    assert!(weapon_with("Pistol", "burstCapable", "true").0.automatic);
    assert!(weapon_with("SMG", "fullAutoCapable", "false").0.automatic);
}

#[test]
fn stated_hardness_beats_a_name() {
    let piece = |name: &str, kind: Json| {
        let coverage = json!({ "Torso": { "stoppingPower": "20" } });
        let system = json!({ "armorType": kind, "coverage": coverage });
        listing(
            &gear(json!({ "name": name, "type": "armor", "system": system }).to_string()).unwrap(),
        )
    };
    assert_eq!(
        piece("Dock Shell", "HARD".into()),
        ["Dock Shell: 0/20/0/0/0/0 EV 0 hard"]
    );
    assert_eq!(
        piece("Zed Plate", "Soft".into()),
        ["Zed Plate: 0/20/0/0/0/0 EV 0"]
    );
    assert_eq!(
        piece("Zed Plate", "".into()),
        ["Zed Plate: 0/20/0/0/0/0 EV 0 hard"]
    );
}

#[test]
fn the_more_exact_header_wins_in_any_order() {
    for file in [
        "Name,Category,Type,Damage\nWasp,Heavy Weapons,P,3d6",
        "Type,Name,Class,Damage\nP,Wasp,Heavy Weapons,3d6",
        "Item,Type,Name,Weapon Type,Damage\nA7,Heavy,Wasp,Pistol,3d6",
        "Name,Category,Type,Damage\nWasp,Pistols,EX,3d6",
    ] {
        assert_eq!(
            listing(&gear(file).unwrap()),
            ["Wasp: pistol +0 3d6 10/2 50m"],
            "{file}"
        );
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 400, ..seeded() })]

    /// Whatever follows the dice changes the weapon or gets a remark, and so does each of its pieces.
    #[test]
    fn no_digit_or_operator_of_a_damage_is_dropped_without_a_remark(
        kind in select(&["Pistol", "Shotgun", "Melee", "Grenade"][..]),
        pieces in vec(select(&[
            "+2", "-1", "*", "*3", "x4", "/", "/2", "/5d6", "+", "~", "!", " 7", ",5", "+1d4", " (8)",
            " (6m)", " (9mm)", " (11mm)", " (20kg)", "HEAT", " 12ga", " +", " (1/3)", "kh3",
        ][..]), 1..4),
    ) {
        let read = |pieces: &[&str]| {
            let row = json!([{ "name": "Zed", "type": kind, "damage": format!("3d6{}", pieces.concat()) }]);
            one(row.to_string())
        };
        let (whole, remarks) = read(&pieces);
        let is_told = |it: &Remark| matches!(it,
            Remark::Omission(Omission::Part { .. } | Omission::OddDamage { .. } | Omission::Value(_))
            | Remark::Guess(Guess::Read { .. }));
        for at in (0..pieces.len()).filter(|_| !remarks.iter().any(is_told)) {
            let fewer = [&pieces[..at], &pieces[at + 1..]].concat();
            // A calibre or a radius may be said twice, and `+ +2` is `+2`.
            let is_redundant = fewer.contains(&pieces[at]) && pieces[at].contains(['m', 'g'])
                || pieces[at].ends_with('+') || pieces[at] == "HEAT";
            prop_assert!(is_redundant || read(&fewer).0 != whole, "{} of {pieces:?}", pieces[at]);
        }
    }
}
