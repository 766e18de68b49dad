//! Rolls and changes for several characters at once, and checks that the GM calls for.

use super::duel;
use crate::table::{Reply, Table};
use serde_json::{Value, json};

fn column(reply: &Reply, list: &str, field: &str) -> Value {
    let entries = reply.data[list].as_array().unwrap().iter();
    entries.map(|entry| entry[field].clone()).collect()
}

#[test]
fn a_list_is_checked_in_one_message() {
    let mut table = duel();
    let reply = table.ok("/check Handgun character:party difficulty:15 roll:5 label:the bet");
    reply
        .says("the bet: 1 of 2 succeeds at Handgun")
        .says("Nelly: REF 9 + Handgun 5");
    assert_eq!(
        reply.data["checks"],
        json!([
            { "name": "Nelly", "total": 19, "success": true },
            { "name": "Rook", "total": 11, "success": false },
        ])
    );
    assert_eq!(
        column(&table.ok("/again"), "checks", "name"),
        json!(["Nelly", "Rook"])
    );
    let one = table.ok("/check Handgun roll:5");
    assert_eq!(
        (&one.data["total"], column(&one, "checks", "total")),
        (&json!(19), json!([19]))
    );
    table.ok("/set Rook what:alive value:false");
    table
        .ok("/check Handgun character:Nelly, Rook")
        .says("Left out");
    table.refused("/check Handgun character:Rook");
}

#[test]
fn a_called_check_fills_in_as_each_presses() {
    let mut table = Table::new();
    table.run(
        "/campaign start
        /character create Thug npc:true skills:Awareness 7
        :as alice
        /character create Nelly
        :as bob
        /character create Rook",
    );
    table.refused("/check Awareness call:true");
    table
        .as_user("gm")
        .refused("/check Awareness call:true roll:5");
    table.refused("/check Awareness call:true difficulty:tricky");
    let call = table.ok("/check Awareness character:party, Thug difficulty:15 call:true");
    assert!(
        call.says("Still to roll: Nelly, Rook, Thug")
            .has_button("Roll")
            && call.ping.is_some()
    );
    assert_eq!(call.data["checks"], json!([]));

    table.as_user("carol").refused(":press Roll");
    let names = |reply: &Reply| column(reply, "checks", "name");
    assert_eq!(names(&table.as_user("bob").press("Roll")), json!(["Rook"]));
    table.refused(":press Roll").says("Nelly, Thug");
    let npcs = table.as_user("gm").switch(":lang de").press("Roll");
    assert_eq!(
        names(npcs.says("Still to roll: Nelly").never_says("Notice 7")),
        json!(["Rook", "Thug"])
    );
    let all = table.press("Roll");
    assert_eq!(names(&all), json!(["Nelly", "Rook", "Thug"]));
    assert!(!all.never_says("Still to roll").has_button("Roll"));
    assert_eq!(all.data["checks"][1], npcs.data["checks"][0]);
}

#[test]
fn only_what_a_character_does_is_an_action() {
    let mut table = duel();
    table.run("/fight start party\n/set Nelly what:initiative value:50");
    table.run("/check Athletics character:Nelly call:true\n:as alice\n:press Roll");
    table.ok("/check Awareness roll:5");
    table
        .ok("/check Athletics roll:5")
        .never_says("extra action");
    table
        .ok("/check Awareness roll:5")
        .never_says("extra action");
    table.ok("/check Athletics roll:5").says("extra action 3");
}

#[test]
fn saves_take_a_list_and_a_modifier() {
    let mut table = duel();
    assert_eq!(table.ok("/save stun roll:8").data["success"], true);
    let gassed = table.ok("/save stun character:party roll:6 modifier:gas -1");
    assert_eq!(
        column(gassed.says("- gas 1"), "saves", "success"),
        json!([true, false])
    );
    table.refused("/save death character:party");
    table.ok("/set Rook what:damage value:13");
    table
        .ok("/save death character:party roll:7 modifier:+1")
        .says("Rook hangs on")
        .says("Left out");
}

#[test]
fn a_list_is_changed_as_one_and_undone_as_one() {
    let mut table = duel();
    let both = |table: &mut Table, field: &str| {
        ["Nelly", "Rook"].map(|name| table.sheet(name)[field].clone())
    };
    table.ok("/set party what:damage value:6");
    table.ok("/heal party amount:2");
    assert_eq!(both(&mut table, "points"), [4, 4]);
    table.ok("/undo");
    assert_eq!(both(&mut table, "points"), [6, 6]);
    table.ok("/money 100 character:party");
    table.as_user("alice").ok("/money 30 to:party");
    assert_eq!(
        column(&table.ok("/money character:party"), "characters", "eb"),
        json!(["70.00", "130.00"])
    );
    table.refused("/money 5 character:party");
    table
        .as_user("gm")
        .refused("/money -100 character:Rook, Nelly");
    table.refused("/money 1 character:party to:party");
    assert_eq!(both(&mut table, "eb"), ["70.00", "130.00"]);
}

#[test]
fn a_public_reply_for_a_list_keeps_a_hidden_npc_out() {
    let mut table = duel();
    table.ok("/character create Mole npc:true");
    for line in [
        "/set Nelly, Mole what:damage value:3",
        "/heal Mole, Nelly",
        "/money 77 character:Nelly, Mole",
    ] {
        assert!(
            !table.ok(line).says("Nelly").never_says("Mole").private,
            "{line}"
        );
        table.press("Details").says("Mole");
        table.as_user("bob").press("Details").never_says("Mole");
        table.as_user("gm");
    }
    table.as_user("bob").ok("/log").never_says("Mole");
}
