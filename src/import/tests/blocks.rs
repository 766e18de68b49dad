use super::*;
use crate::{
    import::note::{Guess, Omission},
    rules::{Fitting, Limb, Location, names::Miss},
};

#[test]
fn a_stat_block_gives_the_stated_sheet() {
    let razor = person(fixture("block.txt"));
    assert_eq!(
        (razor.name.as_str(), razor.role.as_deref()),
        ("Razor Kovač", Some("Solo"))
    );
    assert_eq!(
        (stats(&razor), razor.btm),
        ([6, 10, 4, 7, 5, 3, 7, 9, 4], None)
    );
    assert_eq!(
        skills(&razor),
        "Basic Tech 3, Combat Sense 5, Handgun 6, Heavy Weapons 2, Martial Art (Karate) 4"
    );
    let expected = [
        "Skinweave: 12/12/12/12/12/12 EV 0",
        "Light Armor Jacket: 0/14/14/14/0/0 EV 0",
        "Riot Cap: 12/0/0/0/0/0 EV 0",
        "Armalite 44: pistol +0 4d6+1 8/1 50m, 12 mm",
        "Gutter Hornet: smg +0 2d6+3 40/20 150m, 10 mm",
        "Knife: melee +0 1d6 0/0 0m, blade",
    ];
    assert_eq!(kit(&razor), expected);
    assert_eq!(razor.weapons[0].fittings, [Fitting::Smartgun].into());
    assert_eq!(razor.body.limbs[Location::RightArm], Limb::Cyber(0));
}

#[test]
fn a_block_flattened_to_one_line_is_the_same() {
    let block = String::from_utf8(fixture("block.txt")).unwrap();
    for joint in [" ", "; ", " | ", " / ", ". ", "\\n", "\r\n\r\n"] {
        assert_eq!(
            person(block.lines().join(joint)),
            person(&block),
            "{joint:?}"
        );
    }
}

#[test]
fn every_usual_layout_is_the_same() {
    let plain = person(
        "Kit\nREF 8 BODY 7\nSkills: Handgun 6, Rifle 2\nArmor: Flak Vest\nWeapons: AKR-20, Knife",
    );
    let layouts = [
        "Name: Kit\nREF: 8\nBOD: 7\nSKILLS\n- Handgun +6\n- Rifle +2\nARMOR\n- Flak Vest\nWEAPONS\n- AKR-20\n- Knife",
        "```\n# Kit\n| REF | BODY |\n|---|---|\n| 8 | 7 |\n**Skills:** Handgun 6 (14); Rifle 2\n**Armour:** flak vest\n**Weapons:** akr 20 and knife.\n```",
        "Kit REF8 BT7 Skills Handgun 6 Rifle 2 Armor Flak Vest Weapons AKR-20, Knife",
        "Kit, REF 8, BODY 7, Skills: Handgun 6, Rifle 2, Armor: Flak Vest, Weapons: AKR-20, Knife",
        "Kit\nWeapons: AKR-20,\nKnife\nArmor: Flak Vest\nREF=8, BODY=7\nHandgun 6, Rifle 2",
        "Kit\nReflexe 8 KPB 7\nFertigkeiten: Pistole 6, Gewehr 2\nPanzerung: Flakweste\nWaffen: AKR-20 und Messer",
        "Name,Kit\nREF,8\nBODY,7\nHandgun,6\nRifle,2\nArmor,Flak Vest\nWeapons,\"AKR-20, Knife\"",
    ];
    for layout in layouts {
        assert_eq!(person(layout), plain, "{layout}");
    }
}

#[test]
fn gear_is_read_with_its_own_numbers() {
    let cases: [(&str, &[&str]); 12] = [
        (
            "Weapons: Uzi",
            &["Uzi Miniauto 9: smg +1 2d6+1 30/35 150m, 9 mm"],
        ),
        (
            "Weapons: Big Revolver 4W6 + 1, 6 shots, ROF 1",
            &["Big Revolver: pistol +0 4d6+1 6/1 50m"],
        ),
        (
            "Weapons: Viper (P +1 J C 3d6 (11mm) 8 2 VR 60m)",
            &["Viper: pistol +1 3d6 8/2 60m, 11 mm"],
        ),
        (
            "Weapons: Smith and Wesson (2d6, .38)",
            &["Smith and Wesson: pistol +0 2d6 10/2 50m, 9.65 mm"],
        ),
        (
            "Weapons: 3x Frag Grenade",
            &["Fragmentation Grenade: thrown +0 7d6 3/1 0m, blast 5"],
        ),
        (
            "Weapons: Kendachi Monoknife",
            &["Monoknife: melee +1 2d6 0/0 0m, mono"],
        ),
        (
            "Weapons: Jericho W8 (2d6)",
            &["Jericho W8: pistol +0 2d6 10/2 50m"],
        ),
        (
            "Armor: Mark 2 Vest (12, EV 1)",
            &["Mark 2 Vest: 0/12/0/0/0/0 EV 1"],
        ),
        ("Armor: SP 14", &["Armor: 14/14/14/14/14/14 EV 0"]),
        (
            "Armor: skinweave 10, Biker Jacket SP8",
            &[
                "Skinweave: 10/10/10/10/10/10 EV 0",
                "Biker Jacket: 0/8/8/8/0/0 EV 0",
            ],
        ),
        (
            "Armor: Head 14, Torso 20, Arms 10",
            &["Armor: 14/20/10/10/0/0 EV 0"],
        ),
        ("Armor: none Weapons: none", &[]),
    ];
    for (list, expected) in cases {
        assert_eq!(
            kit(&person(format!("Kit REF 8 {list}"))),
            expected,
            "{list}"
        );
    }
}

#[test]
fn money_and_unlabelled_skills_are_not_cut_apart() {
    let kit = person("Kit\nREF (8) EB 1.250,50 INCOME 2k\nBasic Tech 3, Handgun 2");
    assert_eq!(
        (kit.money.hundredths(), kit.income.hundredths()),
        (125_050, 200_000)
    );
    assert_eq!(
        (&stats(&kit)[1..3], skills(&kit).as_str()),
        (&[8, 6][..], "Basic Tech 3, Handgun 2")
    );
}

#[test]
fn several_blocks_are_several_characters() {
    let text =
        "Ma Barker\nREF 5 BODY 4\nWeapons: Club\n\nTech 9\nCop\nREF 7 TECH 3\nRookie REF 6 BODY 6";
    let cast = people(text).unwrap().taken;
    let found = cast
        .iter()
        .map(|c| (c.name.as_str(), stats(c)[1], c.weapons.len()))
        .collect_vec();
    assert_eq!(
        found,
        [("Ma Barker", 5, 1), ("Tech 9", 7, 0), ("Rookie", 6, 0)]
    );
}

#[test]
fn what_is_not_understood_is_listed_and_never_guessed() {
    let imported =
        people("REF 8 STR 5 Skills: Handgnu 4 Weapons: Sternmeyer Armor: Flak Vest, MetalGear")
            .unwrap();
    assert_eq!(
        kit(&imported.taken[0]),
        ["Flak Vest: 0/20/0/0/0/0 EV 1 hard"]
    );
    assert!(
        matches!(
            remarks(&imported)[..],
            [
                Remark::Omission(Omission::Text(_)),
                Remark::Omission(Omission::Skill(Miss::Unknown { .. })),
                Remark::Omission(Omission::Gear(Miss::Ambiguous { .. })),
                Remark::Omission(Omission::NotWorn { .. }),
                Remark::Guess(Guess::AverageStats(_)),
                Remark::Guess(Guess::Unnamed(_)),
            ]
        ),
        "{imported:?}"
    );
}

#[test]
fn a_bad_stat_refuses_the_block() {
    for text in ["Kit REF 80", "Kit REF 7.5", "Kit REF 8 BODY 5 REF 9"] {
        assert!(
            matches!(people(text), Err(Error::NothingUsable(_))),
            "{text}"
        );
    }
    assert_eq!(
        people("Dear diary").unwrap_err(),
        Error::Unrecognized(Content::Characters)
    );
}

#[test]
fn numbers_that_mean_something_else_are_not_taken_at_face_value() {
    let block =
        "Kit\nREF 8 (+2) EB 1 500 INCOME 2.5M\nSkills: Handgun 6, Handgun 2\nWeapons: Uzi (2 mag)";
    let imported = people(block).unwrap();
    let kit = &imported.taken[0];
    assert_eq!((stats(kit)[1], skills(kit)), (10, "Handgun 6".into()));
    assert_eq!(
        (kit.money.hundredths(), kit.income.hundredths()),
        (150_000, 0)
    );
    assert_eq!(kit.weapons[0].weapon.shots, 30);
    for text in ["Handgun 2", "2 mag"] {
        assert!(
            remarks(&imported).contains(&&Omission::Text(text.into()).into()),
            "{text}"
        );
    }
}

#[test]
fn a_detail_does_not_swallow_its_neighbour() {
    let kit = person(
        "Kit\nREF 8\nSkills: Handgun 6 (+1), Rifle +2 (+10)\nWeapons: Armalite 44 (AP ammo, smartgun)",
    );
    assert_eq!(skills(&kit), "Handgun 7, Rifle 2");
    assert_eq!(kit.weapons[0].fittings, [Fitting::Smartgun].into());
    assert!(weapon(&kit.weapons[0].weapon).ends_with(", ap"));
}
