//! Plain JSON, the generator's file and ZIPs end in the same rows as a spreadsheet does.

use super::*;
use crate::{
    dice::Formula,
    import::note::{Guess, Omission},
    rules::{Location, Stat, WeaponKind, testing::seeded},
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Map, Value as Json, json};

#[test]
fn a_json_list_of_items_may_lie_under_any_keys() {
    let imported = gear(fixture("items.json")).unwrap();
    let expected = [
        "Dock Shell: 0/20/20/20/0/0 EV 1 hard",
        "Gill Slits",
        "Tow Strap",
        "Wasp: pistol +1 2d6+3 12/2 50m, 10 mm",
        "Gnat: pistol +0 2d6+1 8/2 50m, 9 mm",
    ];
    assert_eq!(listing(&imported), expected);
    assert!(matches!(&imported.taken[1], Item::Implant(it) if it.loss.to_string() == "1d6/2"));
    let expected: [Remark; 2] = [
        Omission::Columns(vec!["source".into()]).into(),
        Guess::UnknownImplants(vec!["Gill Slits".into()]).into(),
    ];
    assert_eq!(remarks(&imported), expected.each_ref());
}

#[test]
fn json_npcs_may_be_a_map_with_blank_templates_among_them() {
    let imported = people(fixture("npcs.json")).unwrap();
    let [moth, vex] = &imported.taken[..] else {
        panic!("{imported:?}")
    };
    assert_eq!(
        (&*moth.name, moth.humanity_lost.to_string()),
        ("Moth", "7.5".into())
    );
    assert_eq!(skills(moth), "Handgun 2, Interface 7, Programming 5");
    assert_eq!(
        (kit(moth), chrome(moth)),
        (
            vec!["Hood: 8/0/0/0/0/0 EV 0".into()],
            vec!["Processor".into()]
        )
    );
    assert_eq!(skills(vex), "Handgun 6, Martial Art (Karate) 3");
    assert_eq!(kit(vex).len(), 2);
    assert_eq!(imported.notes.skipped, 1);
}

#[test]
fn the_generators_character_arrives_whole() {
    let vex = person(fixture("CP2020_Vex.txt"));
    assert_eq!((&*vex.name, vex.role.as_deref()), ("Vex", Some("Solo")));
    assert_eq!(stats(&vex), [6, 9, 4, 8, 5, 6, 7, 8, 7]);
    assert_eq!(
        skills(&vex),
        "Combat Sense 6, Handgun 5, Martial Art (Karate) 3"
    );
    let expected = [
        "Thin Liner: 0/10/0/0/0/0 EV 0",
        "Dock Shell: 0/20/20/20/0/0 EV 1 hard",
        "Wasp: pistol +1 2d6+3 12/2 50m, 10 mm",
    ];
    assert_eq!(kit(&vex), expected);
    assert_eq!(
        (
            vex.body.armor.pieces()[1].wear[Location::Torso],
            vex.weapons[0].rounds
        ),
        (2, 7)
    );
    assert_eq!(
        chrome(&vex),
        ["Cyberoptic right 9", "Infrared right 1", "Tail 2.5"]
    );
    assert_eq!(
        (vex.humanity_lost.to_string(), stacks(&vex)),
        ("12.5".into(), "1 Tow Strap".into())
    );
    let numbers = [
        vex.reputation,
        vex.body.points(),
        vex.ip.pool,
        vex.stowed.len() as i32,
    ];
    assert_eq!((numbers, vex.money.hundredths()), ([3, 2, 15, 1], 120_000));
}

#[test]
fn a_zip_is_read_through_its_folders_and_names_what_it_leaves() {
    let item = |name, kind, system| {
        json!({ "_id": "1", "name": name, "type": kind, "system": system }).to_string()
    };
    let chip = json!({ "CyberWorkType": { "Types": ["Chip"], "ChipSkills": { "Rifle": 2 } } });
    let imported = gear(zipped([
        (
            "pack/a/Thorn.json",
            item(
                "Thorn",
                "weapon",
                json!({ "weaponType": "Melee", "damage": "2d6*" }),
            ),
        ),
        (
            "pack/b/Strap.JSON",
            item("Tow Strap", "misc", json!({ "cost": 20 })),
        ),
        (
            "pack/b/Hound.json",
            item("Hound", "pet", json!({ "power": 4 })),
        ),
        ("pack/b/Rifle.json", item("Rifle +2", "cyberware", chip)),
        ("pack/cut.json", "{\"name\":".into()),
        ("pack/LICENSE", "Take it.".into()),
        ("__MACOSX/pack/._Thorn.json", "\0\0".into()),
    ]))
    .unwrap();
    assert_eq!(
        listing(&imported),
        ["Thorn: melee +0 2d6 0/0 0m, blade", "Tow Strap"]
    );
    let expected: [Remark; 4] = [
        Skip::Chip.into(),
        Skip::BrokenJson.into(),
        Omission::Files(vec!["pack/LICENSE".into()]).into(),
        Omission::Untracked(vec!["Hound (pet)".into()]).into(),
    ];
    assert_eq!(remarks(&imported), expected.each_ref());
}

#[test]
fn a_zip_has_its_limits() {
    let half = " ".repeat(MAX_ARCHIVED / 2 + 1);
    let objects = format!("[{}]", vec![r#"{"a":{"b":{},"c":{}}}"#; 9000].join(","));
    let nested = format!(r#"{{"a":{objects}}}"#);
    for (file, expected) in [
        (
            zipped((0..=MAX_ENTRIES).map(|n| (n.to_string(), ""))),
            Error::TooManyEntries,
        ),
        (
            zipped([("a.json", &half), ("b.json", &half)]),
            Error::ArchiveTooLarge,
        ),
        (
            zipped(["a.json", "b.json", "c.json"].map(|it| (it, &nested))),
            Error::TooManyObjects(MAX_FOREIGN_OBJECTS),
        ),
        (zipped([("guns/000005.ldb", "x")]), Error::LevelDb),
        (
            zipped([("guns.csv", "Name,Damage")]),
            Error::NoJsonInArchive,
        ),
    ] {
        assert_eq!(gear(file).unwrap_err(), expected);
    }
}

prop_compose! {
    fn any_gun()(
        name in "Zz[a-z]{5}",
        kind in select(&[WeaponKind::Pistol, WeaponKind::Smg, WeaponKind::Rifle, WeaponKind::Heavy][..]),
        (dice, bonus, accuracy) in (1..9, 0..5, -3..4),
        (shots, rof, range) in (1..100, 1..40, 5..900),
        caliber in select(&["9 mm", "5.56 mm", "11.43 mm"][..]),
    ) -> Weapon {
        let damage: Formula = format!("{dice}d6+{bonus}").parse().unwrap();
        let mut gun = Weapon { accuracy, shots, range, caliber: caliber.parse().ok(), ..Weapon::new(name, kind, damage) };
        gun.set_rof(rof);
        gun
    }
}

/// Under Foundry's keys, or under those of a plain list.
fn fields(gun: &Weapon, keys: [&str; 7]) -> Map<String, Json> {
    let values = [
        json!(gun.kind),
        json!(gun.accuracy),
        json!(gun.damage),
        json!(gun.caliber),
        json!(gun.shots),
        json!(gun.rof.to_string()),
        json!(gun.range),
    ];
    keys.map(String::from).into_iter().zip(values).collect()
}

fn plain(gun: &Weapon) -> Json {
    let mut fields = fields(
        gun,
        ["WpnType", "wa", "dmg", "ammo", "#Shots", "ROF", "range"],
    );
    fields.insert("name".into(), json!(gun.name));
    fields.into()
}

fn foundry(gun: &Weapon) -> Json {
    let keys = [
        "weaponType",
        "accuracy",
        "damage",
        "ammoType",
        "shots",
        "rof",
        "range",
    ];
    json!({ "name": gun.name, "type": "weapon", "system": fields(gun, keys) })
}

fn code(gun: &Weapon, separator: &str) -> String {
    let Weapon {
        name,
        accuracy,
        damage,
        shots,
        rof,
        range,
        ..
    } = gun;
    let (kind, caliber) = (
        gun.kind.code(),
        gun.caliber.unwrap().to_string().replace(' ', ""),
    );
    let code = format!("{kind}|{accuracy:+}|J|C|{damage} ({caliber})|{shots}|{rof}|ST|{range}m");
    format!("{name} ({})", code.replace('|', separator))
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 32, ..seeded() })]

    #[test]
    fn items_come_back_from_each_format(guns in vec(any_gun(), 1..4)) {
        let rows = guns.iter().map(plain).collect_vec();
        let header = rows[0].as_object().unwrap().keys().join(";");
        let lines = rows.iter().map(|row| row.as_object().unwrap().values().join(";"));
        for file in [
            [header].into_iter().chain(lines).join("\n").into_bytes(),
            json!({ "guns": rows }).to_string().into(),
            guns.iter().map(foundry).join("\n").into(),
            zipped(guns.iter().map(|it| (format!("pack/{}.json", it.name), foundry(it).to_string()))),
        ] {
            prop_assert_eq!(gear(file).unwrap().taken, guns.iter().cloned().map(Item::Weapon).collect_vec());
        }
    }

    #[test]
    fn a_character_comes_back_from_each_format(
        values in proptest::array::uniform9(2..=10),
        (skill, level) in (select(&Tables::built_in().skills), 1..=10),
        (implant, halves) in (select(&["Biomonitor", "Toxin Binders", "Zz Tail"][..]), 1..30),
        (gun, money) in (any_gun(), 0..9000_i64),
    ) {
        let (skill, loss) = (&skill.name, f64::from(halves) / 2.0);
        let pairs = || Stat::ALL.iter().map(|it| it.code().to_uppercase()).zip(values);
        let stats_as = |wrap: fn(i32) -> Json| Map::from_iter(pairs().map(|(stat, it)| (stat, wrap(it))));
        let block = |separator| format!(
            "Vex\n{} EB {money}\nSkills: {skill} {level}\nWeapons: {}\nCyberware: {implant} (HL {loss})\nGear: Rope",
            pairs().map(|(stat, it)| format!("{stat} {it}")).join(" "), code(&gun, separator),
        );
        let npc = json!({ "Vex": {
            "stats": stats_as(Json::from), "eb": money, "skills": { skill: level }, "weapons": [plain(&gun)],
            "cybernetics": [{ "name": implant, "hl": loss }], "gear": ["Rope"],
        } });
        let generator = json!({
            "handle": "Vex", "stats": stats_as(|it| json!({ "_value": it, "modifiers": [] })),
            "lifeStyle": { "cash": money }, "skills": { "skills": [{ "name": skill, "value": level }] },
            "weapons": { "items": [plain(&gun), { "name": "" }] },
            "cyberware": { "items": [{ "name": implant, "hl": loss }] }, "gear": { "items": [{ "gear": "Rope" }] },
        });
        let actor = json!({
            "name": "Vex", "type": "character",
            "system": { "stats": stats_as(|it| json!({ "base": it })), "eurobucks": money },
            "items": [
                { "name": skill, "type": "skill", "system": { "level": level } }, foundry(&gun),
                { "name": implant, "type": "cyberware", "system": { "humanityLoss": loss } },
                { "name": "Rope", "type": "misc", "system": {} },
            ],
        });
        let (campaign, first) = (Campaign::default(), person(block(" ")));
        let csv = characters_as_csv(&[first], &Lookup::new(&campaign, Tables::built_in()), b',');
        let csv = String::from_utf8(csv).unwrap();
        for file in [block(" "), block("/"), npc.to_string(), generator.to_string(), actor.to_string(), csv] {
            let read = person(&file);
            prop_assert_eq!(
                (stats(&read), skills(&read), kit(&read), chrome(&read), stacks(&read), read.money.hundredths()),
                (values, format!("{skill} {level}"), vec![weapon(&gun)], vec![format!("{implant} {loss}")], "1 Rope".into(), 100 * money),
                "{}", file
            );
        }
    }
}
