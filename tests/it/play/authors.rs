//! The rule authors' own examples.

use crate::table::Table;
use serde_json::json;

#[test]
fn ripperjack_wears_three_layers() {
    let mut table = Table::new();
    table.run(
        "/character create Ripperjack stats:REF 8
        /armor wear Kevlar T-Shirt
        /armor wear Light Armor Jacket
        /armor wear Heavy Armor Jacket",
    );
    let sheet = table.sheet("Ripperjack");
    assert_eq!(
        [
            &sheet["sp"]["torso"],
            &sheet["sp"]["left_arm"],
            &sheet["ref_penalty"],
            &sheet["stats"]["ref"]
        ],
        [25, 24, 5, 3]
    );
    table
        .refused("/armor wear Flak Vest")
        .says("fourth layer on the torso");
}

#[test]
fn nelly_loses_no_ref_to_skinweave() {
    let reply = Table::new().ok("/layer inner:skinweave 10 middle:Light Armor Jacket ref:8");
    assert_eq!(
        [&reply.data["sp"]["torso"], &reply.data["ref_penalty"]],
        [19, 0]
    );
}

#[test]
fn a_bystander_takes_the_bullet_for_john_doe() {
    let mut table = Table::new();
    table.run(
        "/rules set saves value:ask
        /character create Bystander stats:BODY 8 BTM 2 npc:true armor:Kevlar
        /character create Punk Boy stats:REF 7 skills:Submachinegun 5 npc:true weapons:Sternmeyer SMG 21
        /character create John Doe stats:REF 8 skills:Brawling 6
        /shield grab Bystander roll:8 defense:3",
    );
    assert_eq!(
        table.sheet("John")["shield"],
        json!({ "name": "Bystander", "sp": 14, "sdp": 32 })
    );
    table.ok("/shoot John attacker:Punk roll:7 damage:17 location:torso");
    let john = table.sheet("John");
    assert_eq!(
        [
            &john["shield"]["sp"],
            &john["shield"]["sdp"],
            &john["points"]
        ],
        [13, 29, 0]
    );
    let calculated = table.ok("/shield calc body:8 btm:2 armor:10 damage:17");
    assert_eq!(
        calculated.data,
        json!({ "sp": 14, "sdp": 29, "through": 0 })
    );
}

#[test]
fn realityhacks_hit_ends_as_four_bruise() {
    let mut table = Table::new();
    table.run("/rules preset realityhack\n/character create Scrawny stats:BODY 2 armor:Skinweave");
    table.ok("/damage 6 location:torso").says("o... ....");
    let sheet = table.sheet("Scrawny");
    assert_eq!(
        [
            &sheet["kill"],
            &sheet["bruise"],
            &sheet["sp"]["torso"],
            &sheet["sp"]["head"]
        ],
        [0, 4, 7, 8]
    );
}

#[test]
fn blackhands_minimum_bodies() {
    let mut table = Table::new();
    let examples = [
        ("damage:6d6 grip:one_hand", 12),
        ("damage:7d6+3 grip:one_hand", 15),
        ("damage:4d6 kind:shotgun grip:one_hand", 12),
        ("damage:5d6 grip:two_hands rof:25", 10),
        ("damage:4d10 grip:stock", 4),
        ("damage:8d6 kind:shotgun grip:stock rof:4", 11),
    ];
    for (options, min_body) in examples {
        assert_eq!(
            table.ok(&format!("/recoil {options}")).data["min_body"],
            min_body,
            "{options}"
        );
    }
}
