//! Conditions, and the one sum of terms that every roll shares.

use super::duel;
use crate::table::Table;
use serde_json::json;

/// The duel, and Alice's Kit, who is under one condition with an effect on everything.
fn with_kit() -> Table {
    let effects = json!([
        { "on": "checks", "add": -1 },
        { "on": "initiative", "add": 40 },
        { "on": { "save": "stun" }, "add": 2 },
        { "on": { "stat": "body" }, "add": 3 },
    ]);
    let kit = json!({
        "name": "Kit",
        "status": { "conditions": [{ "label": { "named": "Glitter" }, "row": { "effects": effects } }] },
    });
    let export = json!({ "format": "firefight", "version": 1, "characters": [kit] });
    let mut table = duel();
    table.write("kit.json", export.to_string()).run(
        ":as alice
        /character import file:kit.json
        /weapon add Uzi
        :as gm
        /character use Kit",
    );
    table
}

#[test]
fn one_condition_counts_in_every_kind_of_roll() {
    let mut table = with_kit();
    table.run("/damage 15 target:Rook location:torso\n/save death character:Rook roll:1");
    let rolls = [
        "/check Stealth roll:5",
        "/check Stealth character:Nelly against:Kit roll:5",
        "/shoot Nelly roll:2",
        "/melee Nelly move:grapple roll:2 defense:9",
        "/melee Kit attacker:Nelly move:grapple roll:2 defense:19",
        "/shield grab Nelly roll:2 defense:9",
        "/suppress 4 width:2 targets:Kit attacker:Nelly roll:9",
        "/facedown Nelly",
        "/stabilize Rook roll:2",
        "/license apply A type:1",
        "/odds check Stealth",
        "/odds shoot Nelly",
    ];
    for roll in rolls {
        table.ok(roll).says("- Glitter 1");
    }
    let save = table.ok("/save stun roll:9");
    save.says("BODY 9 (6, Glitter +3) + Glitter 2 = 11");
    let order = &table.ok("/fight start characters:Kit").data["order"];
    assert!(order[0]["initiative"].as_i64() > Some(46), "{order}");
}

#[test]
fn it_shows_on_the_sheet_and_changes_the_odds() {
    let mut table = with_kit();
    let sheet = table.ok("/character show Kit");
    sheet.says("BODY 9 (6, Glitter +3)").says("Unhurt, Glitter");
    assert_eq!(sheet.data["btm"], 3);
    let chance =
        |table: &mut Table, line: &str, of: &str| table.ok(line).data[of].as_f64().unwrap();
    let success = chance(&mut table, "/odds check REF difficulty:10", "success");
    assert!((success - 0.6).abs() < 1e-9, "{success}");
    // 8 less BTM 3 is Serious, which saves at 9 + 2 - 1. Rook's 6 less 2 does at 5.
    let stun = ["Kit", "Rook"].map(|target| {
        let line = format!("/odds shoot {target} hits:1 damage:8 location:torso");
        (100.0 * chance(&mut table, &line, "stun")).round()
    });
    assert_eq!(stun, [0.0, 50.0]);
}

#[test]
fn the_cowed_take_it_in_every_roll_against_the_winner_but_a_rematch() {
    let mut table = duel();
    table.ok("/facedown Rook roll:9 defense:2");
    let cowed = "- lost facedown 3";
    table
        .ok("/melee Rook move:grapple roll:2 defense:19")
        .says(cowed);
    table
        .ok("/shield grab Nelly holder:Rook roll:39 defense:2")
        .says(cowed);
    table
        .ok("/shield hold holder:Rook roll:39 defense:2")
        .says(cowed);
    table
        .ok("/check Stealth character:Rook roll:5")
        .never_says(cowed);
    table
        .ok("/facedown Rook roll:2 defense:9")
        .never_says(cowed);
    table.ok("/character show Rook").never_says("cowed");
}

#[test]
fn a_blunder_is_spent_by_the_next_emp_roll_even_in_defence() {
    let mut table = duel();
    table.until("/check Seduction roll:1", "next EMP");
    table.ok("/check Stealth roll:5").never_says("blunder");
    let resisting = "/check Seduction character:Rook against:Nelly roll:5 defense:5";
    table.ok(resisting).says("- last blunder 4");
    table.ok(resisting).never_says("blunder");
}
