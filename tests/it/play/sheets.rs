//! Characters and gear.

use super::duel;
use crate::table::Table;

#[test]
fn a_role_offers_its_career_skills_in_the_form() {
    let mut table = Table::new();
    table
        .ok("/character create Doc role:medtechie")
        .says("40 points")
        .says("Diagnose Illness");
    table.press("Fill in the rest").says("Medical Tech 0");
    let sheet = table
        .ok(":submit stats:TECH 9 skills:Medical Tech 7, Zoology 0 armor:Kevlar weapons:Avenger")
        .data;
    assert_eq!(
        [
            &sheet["stats"]["tech"],
            &sheet["skills"]["Medical Tech"],
            &sheet["sp"]["torso"]
        ],
        [9, 7, 10]
    );
}

#[test]
fn bad_sheets_change_nothing() {
    let mut table = duel();
    let cases = [
        ("nelly", "already a character"),
        ("Zed stats:REF 99", "1 to 20"),
        ("Zed stats:STR 5", "not a stat"),
        ("Zed skills:Hangdun 4", "Did you mean: Handgun"),
        (
            "Zed armor:Flak Vest, MetalGear",
            "second hard layer on the torso",
        ),
        ("!!!", "letter or digit"),
    ];
    for (options, reason) in cases {
        table
            .refused(&format!("/character create {options}"))
            .says(reason);
    }
    table
        .refused(&format!("/character create {}", "x".repeat(61)))
        .says("60");
    table.ok("/character list").says("2 characters");
}

#[test]
fn removed_armor_keeps_its_wear_until_repaired() {
    let mut table = duel();
    table.run("/armor wear Kevlar\n/damage 11 location:torso\n/armor remove kevlar");
    assert_eq!(
        table.ok("/armor wear Kevlar T-Shirt").data["sp"]["torso"],
        9
    );
    assert_eq!(table.ok("/armor repair").data["sp"]["torso"], 10);
    let coat = table
        .ok("/armor wear Duster sp:14 ev:1 covers:torso, legs")
        .data;
    assert_eq!(
        [
            &coat["sp"]["torso"],
            &coat["sp"]["left_leg"],
            &coat["sp"]["head"],
            &coat["ref_penalty"]
        ],
        [19, 14, 0, 2]
    );
    assert_eq!(
        table.ok("/layer outer:20 character:Nelly").data["sp"]["torso"],
        25
    );
    assert_eq!(table.sheet("Nelly")["sp"]["torso"], 19);
}

#[test]
fn the_active_character_is_the_newest_or_the_chosen() {
    let mut table = duel();
    table.as_user("alice").ok("/character create Zed");
    assert_eq!(table.ok("/character show").data["name"], "Zed");
    table.ok("/character use nel");
    assert_eq!(table.ok("/character show").data["name"], "Nelly");
    table.ok("/character give bob");
    assert_eq!(table.ok("/character show").data["name"], "Zed");
    table.refused("/heal Nelly").says("not yours");
}

#[test]
fn locked_sheets_still_let_players_act() {
    let mut table = duel();
    table.run("/rules set sheets value:locked\n:as alice");
    for line in [
        "/heal",
        "/character edit stats:REF 10",
        "/armor wear Kevlar",
        "/weapon add Knife",
        "/character delete Nelly",
    ] {
        table.refused(line).says("locked");
    }
    table.run("/damage 4\n/shoot Rook roll:2 range:extreme\n/weapon reload");
}

#[test]
fn lists_complete_without_losing_what_is_typed() {
    let mut table = duel();
    assert_eq!(table.complete("/shoot target:Nelly, r"), ["Nelly, Rook"]);
    assert_eq!(
        table.complete("/shoot target:Rook weapon:"),
        ["Uzi Miniauto 9", "Militech Arms Avenger"]
    );
}

#[test]
fn a_range_of_numbers_is_not_taken_for_one_name() {
    let mut table = duel();
    table.ok("/npc spawn Ganger count:15");
    table.ok("/character delete Ganger 1-5");
    table
        .ok("/character list")
        .says("12 characters")
        .says("Ganger 15");
    table
        .refused("/damage 5 target:Ganger 1-3")
        .says("Nobody here is called \"Ganger 1\"");
    table
        .refused("/facedown Ganger 1-5")
        .says("several characters");
}

#[test]
fn a_campaign_stops_at_its_limit_of_characters() {
    let mut table = Table::new();
    table.run(&"/npc spawn Bystander count:50\n".repeat(10));
    table.refused("/character create One More").says("500");
    table.refused("/fight start").says("60");
}

#[test]
fn what_is_typed_beats_a_similar_piece_or_weapon() {
    let mut table = duel();
    table.run("/armor wear Skinweave\n/armor remove Skinweave\n/armor wear Flak Vest\n/armor remove Flak Vest");
    assert_eq!(table.ok("/armor wear skinweave 16").data["sp"]["head"], 16);
    table.ok("/armor wear Vest sp:6").never_says("hard");
    table.ok("/weapon add Katana damage:3d6").never_says("mono");
    table
        .ok("/weapon add Armalite damage:5d6")
        .says("Armalite 44 (5d6");
}

#[test]
fn a_reply_says_what_really_changed() {
    let mut table = super::duel();
    table.ok("/humanity 2");
    table.ok("/humanity 5 restore:true").says("regains 2");
    table
        .ok("/character edit rename:Nell")
        .says("Nelly is now called Nell");
    table.run("/rules set dice value:2d10\n:press Difficulties +5");
    table.ok("/rules set dice value:d10").says("still 5 higher");
    table
        .press("Usual difficulties")
        .says("`difficulty_shift` is now 0");
}
