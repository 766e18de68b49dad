use super::*;
use crate::{
    campaign::Limit,
    import::note::{Guess, Omission},
    rules::{Location, weapon::Reliability},
};
use rust_xlsxwriter::Workbook;

const WEAPONS: [&str; 4] = [
    "Gutter Hornet: smg +1 2d6+3 40/20 150m, 10 mm",
    "Kestrel Longshot: rifle +2 6d6 5/1 800m, 7.62 mm, ap",
    "Türöffner: shotgun -1 4d6 6/2 50m, 12 gauge",
    "Rebar Machete: melee +0 2d6 0/0 0m, blade",
];

#[test]
fn a_spreadsheet_of_characters_gives_the_stated_sheets() {
    let imported = people(fixture("crew.csv")).unwrap();
    assert_eq!(imported.notes.list, []);
    let [zoe, brick, doc] = &imported.taken[..] else {
        panic!("{imported:?}")
    };
    assert_eq!(
        (zoe.name.as_str(), zoe.money.hundredths()),
        ("Zoë Glass", 125_050)
    );
    assert_eq!(stats(zoe), [8, 7, 5, 9, 7, 6, 5, 4, 8]);
    assert_eq!(
        skills(zoe),
        "Awareness/Notice 6, Forgery 3, Handgun 4, Streetdeal 7"
    );
    assert_eq!((kit(brick).len(), brick.body.armor.ref_penalty()), (4, 2));
    assert_eq!(skills(doc), "Awareness/Notice 5, Medical Tech 8");
}

#[test]
fn a_weapon_and_its_numbers_may_have_columns_of_their_own() {
    let guard = person("NPC,REF,BODY,SP,Weapon,Damage,ROF\nGuard,7,8,14,Riot Gun,3d6,20");
    assert_eq!(
        kit(&guard),
        [
            "Armor: 14/14/14/14/14/14 EV 0",
            "Riot Gun: smg +0 3d6 30/20 150m"
        ]
    );
}

#[test]
fn spreadsheets_of_gear_give_the_stated_items() {
    let weapons = gear(fixture("weapons.csv")).unwrap();
    assert_eq!(
        (listing(&weapons), weapons.notes.list),
        (WEAPONS.map(String::from).into(), vec![])
    );
    assert_eq!(gear(fixture("weapons.xlsx")).unwrap().taken, weapons.taken);
    let armor = gear(fixture("armor-de.csv")).unwrap();
    let expected = [
        "Kurierjacke: 0/12/12/12/0/0 EV 0",
        "Straßenhelm: 16/0/0/0/0/0 EV 0 hard",
        "Schwerer Mantel: 0/18/18/18/18/18 EV 2",
    ];
    assert_eq!(listing(&armor), expected);
    let Item::Armor(coat) = &armor.taken[2] else {
        panic!("{armor:?}")
    };
    assert_eq!(coat.cost.hundredths(), 120_000);
}

#[test]
fn a_spreadsheet_is_the_same_however_it_was_saved() {
    let clean = String::from_utf8(fixture("weapons.csv")).unwrap();
    let (header, rows) = clean.split_once('\n').unwrap();
    let saved = [
        clean
            .replace(',', ";")
            .replace("0.5", "0,5")
            .replace("7.62", "7,62"),
        clean.replace(',', "\t"),
        clean.replace(',', " , ").replace('\n', "\r\n\r\n"),
        format!(
            "sep=,\nOur guns, 2020,,\n\n{}\n{rows}Total,,,,,,51,,,,2725.5",
            header.to_uppercase()
        ),
        clean.lines().map(|line| format!(",{line},")).join("\n"),
        format!("{header}\n---,---\n{rows}")
            .lines()
            .map(|line| format!("| {} |", line.replace(',', " | ")))
            .join("\n"),
        clean
            .replacen("Name", "", 1)
            .replacen("Range", "Range (m)", 1),
    ];
    for text in saved {
        assert_eq!(
            gear(&text).unwrap().taken,
            gear(&clean).unwrap().taken,
            "{text}"
        );
    }
}

#[test]
fn every_sheet_of_a_workbook_is_read() {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Read me first").unwrap();
    let rifles = book.add_worksheet().set_name("Rifles").unwrap();
    rifles
        .write_row(2, 1, ["Weapon", "Damage", "Shots", "ROF", "Range", "mm"])
        .unwrap();
    rifles
        .write_row(3, 1, ["Kestrel", "6d6"])
        .unwrap()
        .write_row(3, 3, [5.0, 1.0, 800.0, 7.62])
        .unwrap();
    let vests = book.add_worksheet();
    vests
        .write_row(0, 0, ["Name", "Head", "Torso", "Left arm"])
        .unwrap();
    vests
        .write(1, 0, "Half Cape")
        .unwrap()
        .write_row(1, 1, [0, 12, 8])
        .unwrap();
    let imported = gear(book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(
        listing(&imported),
        [
            "Kestrel: rifle +0 6d6 5/1 800m, 7.62 mm",
            "Half Cape: 0/12/0/8/0/0 EV 0"
        ]
    );
    assert_eq!(remarks(&imported), [&Remark::Omission(Omission::Sheet)]);
}

#[test]
fn the_order_of_columns_does_not_matter() {
    for text in [
        "Rüstung;Panzerung\nWeste;8",
        "Panzerung;Rüstung\n8;Weste",
        "SP;Panzerung\n8;Weste",
        "Armor;Name\n8;Weste",
    ] {
        assert_eq!(
            listing(&gear(text).unwrap()),
            ["Weste: 0/8/0/0/0/0 EV 0"],
            "{text}"
        );
    }
    assert_eq!(skills(&person("Pistole;Charakter\n4;Kit")), "Handgun 4");
}

#[test]
fn captions_and_a_second_header_divide_a_sheet() {
    let imported =
        gear("Name,Damage\nHeavy SMGs\nWasp,3d6\nZip Pistol\nArmor\nName,SP,Covers\nBib,8,torso")
            .unwrap();
    assert_eq!(
        listing(&imported),
        ["Wasp: smg +0 3d6 30/25 150m", "Bib: 0/8/0/0/0/0 EV 0"]
    );
    assert_eq!(skipped(&imported), ["Zip Pistol row 4"]);
}

#[test]
fn a_bad_row_is_named_and_the_rest_is_taken() {
    let imported = gear(
        "Name,Damage,ROF\nA,2d6,2\n\nB,2d6,2000\nC,2d6,30-Mar\nD,2d6,1,5\na,3d6,1\n,1d6,1\nE,1d6,",
    )
    .unwrap();
    assert_eq!(
        imported.taken.iter().map(Item::key).collect_vec(),
        ["a", "e"]
    );
    assert_eq!(
        skipped(&imported),
        [" row 8", "B C4", "C C5", "D row 6", "a row 7"]
    );
    let imported = people("Name;REF;BODY\nA;8;7\nB;08. Okt;7\nC;8;99").unwrap();
    assert_eq!(skipped(&imported), ["B B3", "C C4"]);
}

#[test]
fn a_foundry_actor_gives_the_stated_sheet() {
    let imported = people(fixture("actor.json")).unwrap();
    let mara = &imported.taken[0];
    assert_eq!(stats(mara), [7, 9, 4, 9, 5, 4, 6, 8, 6]);
    assert_eq!(
        (mara.role.as_deref(), mara.age, mara.reputation),
        (Some("Corporate"), 31, 2)
    );
    assert_eq!(
        (
            mara.body.points(),
            mara.humanity_lost,
            mara.money.hundredths()
        ),
        (3, crate::rules::Humanity::points(12), 74_000)
    );
    assert_eq!(
        skills(mara),
        "Awareness/Notice 5, Handgun 6, Martial Art (Thai Boxing) 2, Rifle 1"
    );
    assert_eq!(mara.skill("Rifle"), 3);
    let expected = [
        "Silk Undershirt: 0/10/0/0/0/0 EV 0",
        "Street Duster: 0/18/14/14/0/0 EV 1",
        "Vesper Nine: pistol +1 2d6+1 14/2 50m, 9 mm",
    ];
    assert_eq!(kit(mara), expected);
    assert_eq!(
        (
            mara.body.armor.pieces()[1].wear[Location::Torso],
            mara.weapons[0].rounds
        ),
        (2, 9)
    );
    assert_eq!(
        mara.stowed.iter().map(armor).collect_vec(),
        ["Spare Helmet: 14/0/0/0/0/0 EV 0 hard"]
    );
    assert!(remarks(&imported).contains(&&Remark::Guess(Guess::ArmorOrder)));
}

#[test]
fn json_may_be_pasted_in_a_code_fence() {
    let pasted = [
        b"// Mara\n```json\n",
        &fixture("actor.json")[..],
        b"\n```\n",
    ]
    .concat();
    assert_eq!(person(pasted), person(fixture("actor.json")));
}

#[test]
fn an_old_foundry_actor_gives_the_stated_sheet() {
    let tomas = person(fixture("actor-old.json"));
    assert_eq!(
        (stats(&tomas), tomas.is_npc()),
        ([6, 8, 3, 7, 4, 3, 5, 7, 5], true)
    );
    assert_eq!(
        skills(&tomas),
        "Awareness/Notice 4, Martial Art (Thai Boxing) 3, Pilot (Gyro) 2"
    );
}

#[test]
fn a_foundry_pack_gives_the_stated_items() {
    let imported = gear([&fixture("pack.db")[..], b"{\"name\":\"Cut o"].concat()).unwrap();
    let expected = [
        "Dockside Sweeper: shotgun +0 4d6 20/10 50m, 12 gauge",
        "Needle Eye: rifle +0 3d6 30/25 400m, 5.56 mm, ap",
        "Dream Mister: pistol +0 0 10/2 50m, Drugs",
        "Courier Vest: 0/12/0/0/0/0 EV 0",
        "Pocket Torch",
        "Vesper Nine: pistol +1 2d6+1d3+1 10/2 50m, 9.07 mm",
    ];
    assert_eq!(listing(&imported), expected);
    assert_eq!(skipped(&imported), [" row 10"]);
    let Item::Weapon(pistol) = &imported.taken[5] else {
        panic!("{imported:?}")
    };
    assert_eq!(
        (pistol.automatic, pistol.reliability),
        (false, Reliability::VeryReliable)
    );
}

#[test]
fn a_file_for_another_command_says_so() {
    for name in ["weapons.csv", "armor-de.csv", "pack.db"] {
        assert_eq!(
            people(fixture(name)).unwrap_err(),
            Error::Misplaced(Content::Gear),
            "{name}"
        );
    }
    for name in ["crew.csv", "actor.json", "block.txt"] {
        assert_eq!(
            gear(fixture(name)).unwrap_err(),
            Error::Misplaced(Content::Characters),
            "{name}"
        );
    }
}

#[test]
fn limits_are_exact() {
    let list = |count| {
        format!(
            "Name,Damage\n{}",
            (0..count).map(|n| format!("Gun {n},2d6\n")).join("")
        )
    };
    assert_eq!(gear(list(2000)).unwrap().taken.len(), 2000);
    assert_eq!(gear(list(2001)).unwrap_err(), Error::Limit(Limit::Items));
    assert_eq!(gear(vec![b' '; MAX_FILE + 1]).unwrap_err(), Error::TooLarge);
    assert_eq!(gear("\u{feff} \n").unwrap_err(), Error::Empty);
}

#[test]
fn what_would_swell_in_memory_is_refused_before_it_is_parsed() {
    let ours = |characters: &str| {
        format!(r#"{{"format":"firefight","version":1,"characters":[{characters}]}}"#)
    };
    let list = |item: &str, count| vec![item; count].join(",");
    let (arrays, texts) = (list("[]", MAX_OBJECTS), list("\"a\"", MAX_VALUES + 1));
    for (file, expected) in [
        (ours(&arrays), Error::TooManyObjects(MAX_OBJECTS)),
        (
            format!("{{{}}}", list(r#""1": []"#, MAX_OBJECTS)),
            Error::TooManyObjects(MAX_FOREIGN_OBJECTS),
        ),
        (
            ours(&format!(r#"{{"stowed":[{arrays}]}}"#)),
            Error::TooManyObjects(MAX_OBJECTS),
        ),
        (
            ours(&format!(r#"{{"stowed":[{{"aliases":[{texts}]}}]}}"#)),
            Error::TooManyValues,
        ),
        (ours(&list("{}", 501)), Error::Limit(Limit::Characters)),
        (
            format!("[{}]", list(r#"{"a":1}"#, MAX_OBJECTS)),
            Error::TooManyObjects(MAX_FOREIGN_OBJECTS),
        ),
        (
            format!("Name,SP\n{}", ",".repeat(MAX_COLUMNS as usize)),
            Error::TooManyColumns,
        ),
        (
            format!("Name,SP\n{}", "a,1\n".repeat(MAX_RECORDS)),
            Error::TooManyRecords,
        ),
    ] {
        assert_eq!(gear(&file).unwrap_err(), expected, "{}", &file[..80]);
    }
    let widest = format!("Name,SP\nVest,8{}", ",".repeat(MAX_COLUMNS as usize - 2));
    assert_eq!(listing(&gear(widest).unwrap()), ["Vest: 0/8/0/0/0/0 EV 0"]);
}

#[test]
fn a_broken_line_of_a_pack_is_skipped_wherever_it_stands() {
    let pack = [b"{\"name\":\n", &fixture("pack.db")[..]].concat();
    let imported = gear(pack).unwrap();
    assert_eq!(imported.taken, gear(fixture("pack.db")).unwrap().taken);
    assert_eq!(skipped(&imported), [" row 1"]);
    assert_eq!(
        gear("// Vests\n{\n  \"name\" \"Vest\"\n}").unwrap_err(),
        Error::BrokenJson {
            line: 3,
            column: 10
        }
    );
}

#[test]
fn commas_within_values_do_not_hide_the_separator() {
    for separator in [";", "\t", "|"] {
        let with = |text: &str| text.replace(';', separator);
        let kit = person(with("Name;REF;Skills\nKit;8;Handgun 6, Rifle 4, Stealth 3"));
        assert_eq!(skills(&kit), "Handgun 6, Rifle 4, Stealth 3");
        let vests = "Unsere Westen, Stand 2020\n\nName;SP;Preis\nA;8;12,50\nB;9;99,90";
        assert_eq!(gear(with(vests)).unwrap().taken.len(), 2, "{separator}");
    }
}

#[test]
fn each_table_of_a_sheet_stands_by_itself() {
    let imported = gear(
        "Pistols\nName,Damage\n#1 Special,1d6\n\n\
         Name,Damage,Range (km),ROF\nLongshot,5d6,\"0,4\",1\n\n\
         Name,Head,Torso,Arms,Legs\nDuster,0,14,12,8\n\n\
         Name,Speed,Seats\nVan,90,4\n\nName,Cost,Weight\nRope,20,1",
    )
    .unwrap();
    let expected = [
        "#1 Special: pistol +0 1d6 10/2 50m",
        "Longshot: rifle +0 5d6 30/1 400m",
        "Duster: 0/14/12/12/8/8 EV 0",
        "Rope",
    ];
    assert_eq!(listing(&imported), expected);
    assert!(remarks(&imported).contains(&&Omission::Text("Van, 90, 4".into()).into()));

    let untyped = gear("Name,Category,Damage\nFlashlight,Item,\nBeta,pistol,3d6").unwrap();
    assert_eq!(listing(&untyped), ["Beta: pistol +0 3d6 10/2 50m"]);
}
