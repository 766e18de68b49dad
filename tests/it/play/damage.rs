//! Wounds, saves, cover and shields.

use super::duel;
use crate::table::{Table, transcript};
use serde_json::{Value, json};

#[test]
fn replies_show_every_step() {
    insta::assert_snapshot!(transcript(
        7,
        "/character create Nelly stats:REF 9 BODY 8 armor:skinweave 10, Light Armor Jacket
        /damage 30 location:torso ammo:ap
        /damage 12 location:head
        /cover Nelly behind:Brick wall
        /damage 25 location:right leg
        /heal
        /rules preset realityhack
        /damage 3d6+9 location:left arm ammo:blade
        /character show"
    ));
}

#[test]
fn wounds_lower_ref_and_the_sheet_says_why() {
    let mut table = duel();
    for (damage, reflexes, why) in [
        (5, 7, "REF 7 (9, Serious -2)"),
        (9, 5, "REF 5 (9, Critical -4)"),
        (13, 3, "REF 3 (9, Mortal 0 -6)"),
    ] {
        table.ok(&format!("/set Nelly what:damage value:{damage}"));
        assert_eq!(
            table.ok("/character show").says(why).data["stats"]["ref"],
            reflexes
        );
    }
}

#[test]
fn the_sheets_modifiers_follow_the_damage_model() {
    let mut table = duel();
    table.ok("/set Nelly what:damage value:9");
    let modifiers = |sheet: Value| {
        json!([
            sheet["skill_penalty"],
            sheet["stun_modifier"],
            sheet["death_modifier"]
        ])
    };
    assert_eq!(modifiers(table.sheet("Nelly")), json!([0, -2, null]));
    table.run("/rules preset realityhack\n/set Nelly what:bruise value:9");
    assert_eq!(modifiers(table.sheet("Nelly")), json!([5, -2, -10]));
    table.ok("/rules preset book");
    assert_eq!(
        table.sheet("Nelly")["points"],
        11,
        "bruise goes on counting"
    );
}

#[test]
fn nine_points_cost_an_arm_and_one_death_save() {
    let mut table = duel();
    assert!(
        !table
            .ok("/damage 10 target:Rook location:left arm")
            .has_button("Death save")
    );
    table.ok("/heal Rook");
    assert!(
        table
            .ok("/damage 11 target:Rook location:left arm")
            .says("limb destroyed")
            .has_button("Death save")
    );
    assert_eq!(
        table.ok("/save death character:Rook roll:6").data["success"],
        true,
        "a tie passes"
    );
    table.refused(":press Death save").says("owes no such save");
    table
        .refused("/save death character:Rook")
        .says("calls for no such save");
}

#[test]
fn a_failed_save_takes_someone_out() {
    let mut table = duel();
    table.run("/damage 9 location:torso\n/save stun roll:8");
    table.refused("/shoot Rook").says("stunned").says("/set");
    table.ok("/save stun roll:7").says("comes round");
    table.run("/damage 12 location:torso\n/save death roll:9");
    table.refused("/shoot Rook").says("is dead").says("/set");
    table.run("/set Nelly what:alive value:true\n/shoot Rook roll:2");
}

#[test]
fn a_burst_calls_for_one_stun_save_and_wears_armor_between_rounds() {
    let mut table = duel();
    table.ok("/armor wear Kevlar character:Rook");
    let reply = table.ok("/shoot Rook mode:auto rounds:4 roll:9 damage:13 location:torso");
    assert_eq!(reply.text.matches("Stun save").count(), 1);
    let sheet = table.sheet("Rook");
    assert_eq!([&sheet["kill"], &sheet["sp"]["torso"]], [1 + 2 + 3 + 4, 6]);
}

#[test]
fn a_cyberarm_takes_structure_points() {
    let mut table = duel();
    table.ok("/set Rook what:cyberlimb value:right arm");
    let reply = table.ok("/damage 21 target:Rook location:right arm");
    reply
        .says("21 structure")
        .says("cyberlimb useless")
        .never_says("save");
    assert_eq!(table.sheet("Rook")["points"], 0);
}

fn shielded() -> Table {
    let mut table = duel();
    table.run("/character create Clerk stats:BODY 2 npc:true\n/shield grab Clerk holder:Rook roll:9 defense:2");
    table
}

#[test]
fn rounds_pass_a_shield_once_it_is_spent() {
    let mut table = shielded();
    // SP 0 and SDP 8: the first round takes 6, the second 2 with 4 going on, the third goes on whole.
    table
        .ok("/shoot Rook mode:auto rounds:3 roll:9 damage:6 location:torso")
        .says("no shield any more");
    assert_eq!(
        [&table.sheet("Rook")["kill"], &table.sheet("Clerk")["kill"]],
        [2 + 4, 8]
    );
    assert_eq!(table.sheet("Clerk")["dead"], true);
    table
        .refused("/shield grab Clerk holder:Rook")
        .says("too far gone");
}

#[test]
fn a_flank_or_a_head_shot_passes_a_shield_and_a_near_miss_does_not() {
    let mut table = shielded();
    let mut shoot = |options: &str| {
        table.ok(&format!("/shoot Rook range:long damage:3 {options}"));
        let marks = [
            table.sheet("Rook")["kill"].take(),
            table.sheet("Clerk")["kill"].take(),
        ];
        table.ok("/undo");
        marks
    };
    assert_eq!(shoot("roll:9 location:torso flank:true"), [1, 0]);
    assert_eq!(shoot("roll:13 aim:head"), [4, 0]);
    assert_eq!(shoot("roll:9 aim:head"), [0, 3]);
    assert_eq!(shoot("roll:8 aim:head"), [0, 0]);
}

#[test]
fn a_shield_is_lost_with_a_grapple_and_the_helpless_need_none() {
    let mut table = shielded();
    table.run("/damage 3 target:Rook\n/shield hold Rook roll:2 defense:9");
    assert_eq!(table.sheet("Rook")["shield"], Value::Null);
    table.ok("/set Clerk what:stunned value:true");
    table.ok("/shield grab Clerk holder:Rook").never_says("d10");
    assert_eq!(
        table.sheet("Rook")["shield"]["sdp"],
        5,
        "lost SDP stays lost"
    );
}

#[test]
fn calculators_save_nothing() {
    let mut table = Table::new();
    for line in [
        "/shoot weapon:Uzi base:14 sp:14 btm:2 mode:auto roll:9",
        "/damage 15 sp:14 btm:3",
        "/layer 10 middle:14",
        "/shield calc 8",
    ] {
        assert!(!table.ok(line).has_button("Undo"), "{line}");
    }
    assert_eq!(
        table.ok("/damage 15 sp:14 btm:3 location:torso").data["kill"],
        1
    );
    table.press("Details").says("Uzi");
    table.ok("/log").says("Nothing");
    table.ok("/campaign show").says("No campaign");
    for line in ["/shoot", "/layer", "/recoil", "/damage 5"] {
        table
            .refused(line)
            .says(&format!("`{} ", line.split(' ').next().unwrap()));
    }
}

#[test]
fn a_shield_does_not_stop_its_own_attack_on_the_holder() {
    let mut table = shielded();
    table.run("/weapon add Avenger character:Clerk\n/shoot Rook attacker:Clerk roll:9 damage:5 location:torso");
    assert_eq!(
        [&table.sheet("Rook")["kill"], &table.sheet("Clerk")["kill"]],
        [3, 0]
    );
}
