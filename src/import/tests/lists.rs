//! The lists of a stat block: weapons, gear, cyberware and chips.

use super::*;
use crate::{
    import::note::Guess,
    rules::{Settings, Stat},
};

fn vex(lists: &str) -> Character {
    person(format!("Vex\nREF 8 BODY 7\n{lists}"))
}

#[test]
fn a_weapon_is_read_in_each_of_its_forms() {
    let wasp = "Wasp: pistol +1 2d6+3 12/2 50m";
    let sliver = "Sliver: melee +0 2d6 0/0 0m, blade";
    for (entry, expected) in [
        ("Shiv (melee, 1d6+1*3)", "Shiv: melee +0 1d6+3 0/0 0m"),
        ("Stomp (melee, 2d6*2)", "Stomp: melee +0 2d6*2 0/0 0m"),
        (
            "**Stomp** (melee, *2d6 * 2*)",
            "Stomp: melee +0 2d6*2 0/0 0m",
        ),
        ("Stomp (melee, 2d6 x2)", "Stomp: melee +0 2d6*2 0/0 0m"),
        (
            "Tube (HVY 0 N R 4d10 (2) 1 0.5 VR 17km)",
            "Tube: heavy +0 4d10 1/1 10000m",
        ),
        (
            "Egg (grenade, 3d6 (10 m))",
            "Egg: thrown +0 3d6 1/1 0m, blast 10",
        ),
        ("Stomp (melee, **2d6**)", "Stomp: melee +0 2d6 0/0 0m"),
        ("Stomp (melee, *2d6*)", "Stomp: melee +0 2d6 0/0 0m"),
        ("Sliver (MEL 0 J P 2d6* NA NA VR)", sliver),
        ("**Sliver (MEL 0 J P 2d6* NA NA VR)**", sliver),
        ("Sliver [MEL/0/P/-/2d6*/-/-/ST]", sliver),
        ("Wasp (P/+1/J/C/2d6+3/12/2/VR)", wasp),
        ("Wasp (P +1 P J 2d6+3 12 2 VR 50m)", wasp),
        (
            "Wasp (P 0 J C 2d6+3 20 1/3 VR 50m)",
            "Wasp: pistol +0 2d6+3 20/3 50m",
        ),
        (
            "Wasp (SMG/0/J/C/2d6 (9mm)/30/1/3/20/VR/90m)",
            "Wasp: smg +0 2d6 30/20 90m, 9 mm",
        ),
        ("Wasp (P/0/J/C/1d6/2/8/2/VR)", "Wasp: pistol +0 1d3 8/2 50m"),
        ("Wasp (P 0 J C 2d6 NA 1 VR)", "Wasp: pistol +0 2d6 10/1 50m"),
        ("Brick (Heavy Pistol, 3d6)", "Brick: pistol +0 3d6 10/2 50m"),
        (
            "Brick (Very Heavy Pistol, 4d6)",
            "Brick: pistol +0 4d6 10/2 50m",
        ),
        (
            "Thud (grenade launcher, 4d6)",
            "Thud: heavy +0 4d6 1/1 450m",
        ),
        (
            "Egg (grenade, 3d6 (5m))",
            "Egg: thrown +0 3d6 1/1 0m, blast 5",
        ),
        (
            "Spit (P 0 J P Venom 5 1 VR)",
            "Spit: pistol +0 0 5/1 50m, Venom",
        ),
    ] {
        assert_eq!(
            kit(&vex(&format!("Weapons: {entry}"))),
            [expected],
            "{entry}"
        );
    }
}

#[test]
fn skills_are_read_as_people_name_them() {
    let read = person("Vex\nREF 8 MA 7\nSkills: MA: Karate 4, Japanese 2, Rifle 3 (chipped)");
    assert_eq!(
        skills(&read),
        "Language (Japanese) 2, Martial Art (Karate) 4"
    );
    assert_eq!((read.stats[Stat::Ma], read.skill("Rifle")), (7, 3));
}

#[test]
fn gear_holds_things_of_every_sort() {
    let read = vex(
        "Gear: Courier Coat (SP 14), Wasp (P +1 J C 2d6+3 12 2 VR 50m), 2x Rope, \
        Lucky Coin (bent), 9mm ammo x50, Infrared Goggles, Biomonitor, 200 eb",
    );
    assert_eq!(
        kit(&read),
        [
            "Courier Coat: 0/14/14/14/0/0 EV 0",
            "Wasp: pistol +1 2d6+3 12/2 50m"
        ]
    );
    assert_eq!(
        stacks(&read),
        "2 Rope, 1 Lucky Coin (bent), 50 9 mm ammo, 1 Infrared Goggles"
    );
    assert_eq!(
        (chrome(&read), read.money.hundredths()),
        (vec!["Biomonitor".into()], 20_000)
    );
}

#[test]
fn cyberware_arrives_with_its_limbs_weapons_and_armor() {
    let read = vex("Cyberware: Right Cyberarm (holster), 2 Cyberlegs, Wolvers (3d6)");
    assert_eq!(
        chrome(&read),
        [
            "Cyberarm right",
            "holster",
            "Cyberleg right",
            "Cyberleg left",
            "Wolvers"
        ]
    );
    assert_eq!(kit(&read), ["Wolvers: melee +0 3d6 0/0 0m, blade"]);
    assert_eq!(
        chrome(&vex("Cyberware: Cyberoptics (2), Kerenzikov")),
        ["Cyberoptic right", "Cyberoptic left", "Kerenzikov 1"]
    );
    for (lists, expected) in [
        (
            "Gear: 3 frag grenades",
            "Fragmentation Grenade: thrown +0 7d6 3/1 0m, blast 5",
        ),
        (
            "Cyberware: Subdermal armor-Head(SP10)",
            "Subdermal Armor: 10/0/0/0/0/0 EV 0",
        ),
        (
            "Cyberware: Skinweave SP14",
            "Skinweave: 14/14/14/14/14/14 EV 0",
        ),
        (
            "Armor: Skinweave 10\nCyberware: Skinweave",
            "Skinweave: 10/10/10/10/10/10 EV 0",
        ),
        (
            "Weapons: Rippers\nCyberware: Rippers",
            "Rippers: melee +0 1d6+3 0/0 0m, blade",
        ),
        ("Cyberware: Tusks (1d6+2)", "Tusks: melee +0 1d6+2 0/0 0m"),
    ] {
        assert_eq!(kit(&vex(lists)), [expected], "{lists}");
    }
}

#[test]
fn losses_add_up_with_their_halves_and_nothing_counts_twice() {
    let block = "Vex\nBODY 8/10 EMP 6/4\nCyberware: Low-Lite (HL 0.5), Cyberoptic (left, HL 9), \
        Muscle and Bone Lace (HL 3), Tail (HL 7.5)";
    let imported = people(block).unwrap();
    let (read, settings) = (&imported.taken[0], Settings::default());
    assert_eq!(
        chrome(read),
        [
            "Cyberoptic left 9",
            "Low-Lite left 0.5",
            "Muscle and Bone Lace 3",
            "Tail 7.5"
        ]
    );
    assert_eq!(
        [Stat::Body, Stat::Emp].map(|it| read.stat(it, &settings).value),
        [10, 4]
    );
    assert_eq!(read.humanity().to_string(), "40");
    assert!(remarks(&imported).contains(&&Guess::UnknownImplants(vec!["Tail".into()]).into()));
    assert_eq!(
        person("Vex REF 8 EMP 6 HL 7.5").humanity().to_string(),
        "52.5"
    );
}
