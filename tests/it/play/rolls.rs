//! Rolls, checks, and what is kept for each user.

use super::duel;
use crate::table::Table;
use serde_json::json;

#[test]
fn a_roll_takes_names_from_the_sheet_and_founds_no_campaign() {
    assert_eq!(
        duel()
            .ok("/roll 1d1 + ref + Handgun to hit")
            .says("to hit: 15")
            .data["total"],
        15
    );
    let mut table = Table::new();
    table.ok("/roll 2W6 + 1").never_says("campaign");
    table.refused("/roll 1d10 2d6");
    table
        .ok("/character create Nelly")
        .says("campaign of its own");
}

#[test]
fn a_check_shows_each_term() {
    let mut table = duel();
    table.run("/character edit stats:REF 8 skills:Handgun 6\n/set Nelly what:damage value:5");
    let reply = table.ok("/check handgun difficulty:difficult modifier:2 roll:7");
    reply.says("REF 6 (8, Serious -2) + Handgun 6 + d10 [7, typed] + modifier 2 = 21 against 20");
    let checks = json!([{ "name": "Nelly", "total": 21, "success": true }]);
    assert_eq!(
        reply.data,
        json!({ "total": 21, "success": true, "checks": checks })
    );
    assert_eq!(
        table.ok("/check Handgun difficulty:1 roll:1").data["success"],
        false
    );
    assert_eq!(
        table.ok("/check BODY roll:5").data["checks"],
        json!([{ "name": "Nelly", "total": 13, "success": null }])
    );
    assert_eq!(
        table
            .ok("/check Handgun against:Rook roll:2 defense:8")
            .data["success"],
        false
    );
}

#[test]
fn abilities_add_to_their_skills() {
    let mut table = duel();
    table.ok("/character edit skills:Combat Sense 3, Lucky Sense 5");
    let totals = [
        "Awareness",
        "Gamble",
        "Intimidate",
        "Intimidate at_stake:true",
    ]
    .map(|skill| table.ok(&format!("/check {skill} roll:2")).data["total"].take());
    assert_eq!(totals, [11, 13, 8, 13]);
    table.refused("/check Combat Sense").says("Awareness");
}

#[test]
fn two_dice_offer_a_shift() {
    let mut table = duel();
    table.run("/rules set dice value:2d10\n:press Difficulties +5");
    table
        .ok("/check Handgun difficulty:easy roll:3")
        .says("against 15");
    table.ok("/check Handgun roll:2").says("fumble");
    table
        .refused("/rules set dice value:3d6")
        .says("`d10`, `2d10`");
    table
        .ok("/rules set armor_scale value:Two Thirds")
        .says("two_thirds");
}

#[test]
fn a_fumbled_check_has_its_effect() {
    let mut table = duel();
    table.until("/check Seduction roll:1", "blunder");
    table.ok("/check Social roll:5").says("- last blunder 4");
    table.ok("/check Social roll:5").never_says("blunder");
    assert!(
        table
            .until("/check Athletics roll:1", "stumble")
            .has_button("Stun save")
    );
    assert_eq!(table.sheet("Nelly")["kill"], 1);
}

#[test]
fn rolls_are_saved_and_repeated() {
    let mut table = Table::new();
    table.refused("/again");
    table.ok("/me save Big Gun dice:1d1+40");
    assert_eq!(
        table.ok("/roll big gun").says("Big Gun: 41").data["total"],
        41
    );
    assert_eq!(table.ok("/again").data["total"], 41);
    table.refused("/me save d6 dice:1d4");
    table.as_user("bob").refused("/roll big gun");
    table
        .as_user("gm")
        .run("/me forget big")
        .refused("/roll big gun");
}

#[test]
fn the_tally_counts_open_dice_only() {
    let mut table = duel();
    table
        .as_user("alice")
        .run("/roll 30d6\n/roll 5d6 secret:true\n/roll 5d6 blind:true\n/check Handgun roll:5");
    let reply = table.ok("/me show");
    reply.says("d6: 30 rolled").says("3.5").never_says("d10:");
}

#[test]
fn a_secret_roll_is_revealed_once_and_a_blind_one_is_the_gms() {
    let mut table = duel();
    assert!(
        table
            .as_user("alice")
            .ok("/roll 1d1+776 secret:true")
            .private
    );
    table.as_user("gm").ok("/log").never_says("777");
    assert!(!table.as_user("alice").press("Reveal").says("777").private);
    table.refused(":press Reveal");
    let stub = table.ok("/roll 1d1+887 blind:true");
    assert_eq!(stub.never_says("88").data, json!({}));
    table.refused(":press View");
    assert!(table.as_user("gm").press("View").says("888").private);
    table.ok("/log").never_says("888");
}

#[test]
fn a_skill_with_several_subjects_asks_which() {
    let mut table = duel();
    table.ok("/character edit skills:Language German 5, Language French 4, Karate 3");
    table.refused("/check Language").says("Language (French)");
    table.ok("/check Martial Art roll:5").says("(Karate) 3");
}
