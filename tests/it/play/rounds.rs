//! Initiative, turns and the tracker.

use super::duel;
use crate::table::{Reply, Table};
use serde_json::json;

/// Nelly always comes before Rook.
fn fight() -> Table {
    let mut table = duel();
    table.run("/character edit skills:Combat Sense 8\n/fight start");
    table
}

fn initiative(reply: &Reply, name: &str) -> i64 {
    let order = reply.data["order"].as_array().unwrap();
    order.iter().find(|entry| entry["name"] == name).unwrap()["initiative"]
        .as_i64()
        .unwrap()
}

#[test]
fn initiative_adds_combat_sense_and_one_off_bonuses_clear() {
    let mut table = fight();
    assert_eq!(
        initiative(&table.ok("/fight initiative roll:4"), "Nelly"),
        21
    );
    assert_eq!(
        initiative(&table.ok("/fight initiative fast_draw:true"), "Nelly"),
        24
    );
    assert_eq!(
        initiative(&table.ok("/fight initiative bonus:20"), "Nelly"),
        44
    );
    table
        .ok("/shoot Rook range:extreme roll:2")
        .says("- fast draw 3");
    table.ok("/fight next");
    let second = table.ok("/fight next");
    assert!(second.data["round"] == 2 && (18..=27).contains(&initiative(&second, "Nelly")));
    table
        .ok("/shoot Rook roll:2")
        .never_says("fast draw")
        .never_says("extra action");
}

#[test]
fn ties_go_to_ref_and_then_the_name() {
    let mut table = duel();
    table.run("/character create Abe stats:REF 6\n/fight start");
    for name in ["Rook", "Abe", "Nelly"] {
        table.ok(&format!("/set {name} what:initiative value:12"));
    }
    let entry = |name| json!({ "name": name, "initiative": 12, "position": null, "squad": null });
    assert_eq!(
        table.ok("/fight show").data["order"],
        json!([entry("Nelly"), entry("Abe"), entry("Rook")])
    );
}

#[test]
fn extra_actions_stack_unless_waived() {
    let mut table = fight();
    let shoot = "/shoot Rook range:extreme roll:2";
    table.ok(shoot).never_says("extra action");
    table.ok("/check Athletics roll:2").says("extra action 3");
    table
        .ok(&format!("{shoot} waive:true"))
        .never_says("extra action");
    table.ok(shoot).says("extra action 6");
    table.ok("/check Awareness character:Rook roll:2");
    table
        .ok("/check Awareness character:Rook roll:2")
        .never_says("extra action");
}

#[test]
fn next_pings_whoever_is_up_and_is_theirs_to_press() {
    let mut table = fight();
    table
        .as_user("bob")
        .refused(":press Next")
        .says("Nelly's turn");
    assert_eq!(
        table.as_user("alice").press("Next").ping.as_deref(),
        Some("bob")
    );
    table.as_user("gm").ok("/fight next");
    table
        .switch(":thread alley")
        .refused("/fight show")
        .says("no fight");
}

#[test]
fn whoever_waits_acts_last_or_steps_in() {
    let mut table = fight();
    assert_eq!(table.press("Wait").data["current"], "Rook");
    assert_eq!(table.press("Next").data["current"], "Nelly");
    table.refused("/fight wait");
    table.run("/fight next\n/fight wait\n/shoot Rook attacker:Nelly range:extreme roll:2");
    assert_eq!(table.ok("/fight next").data["round"], 3);
}

#[test]
fn a_late_arrival_takes_its_place_in_the_order() {
    let mut table = fight();
    table.run("/fight next\n/npc spawn Corporate Solo");
    assert_eq!(table.press("Join the fight").data["current"], "Rook");
    assert_eq!(table.ok("/fight next").data["current"], "Corporate Solo 1");
    table
        .ok("/shoot Rook range:extreme roll:2")
        .says("Corporate Solo 1 misses");
    assert_eq!(table.ok("/fight leave Solo").data["round"], 2);
}

#[test]
fn one_pick_on_the_tracker_is_a_whole_attack() {
    let mut table = fight();
    table.run("/npc spawn Ganger count:2\n:press Join the fight\n:as alice");
    assert_eq!(
        table.press("Ganger 2").data["attacks"][0]["target"],
        "Ganger 2"
    );
    assert!(table.press("Attack").choices.contains(&"Ganger 1".into()));
    table
        .as_user("bob")
        .refused(":press Attack")
        .says("not yours");
}

#[test]
fn a_turn_begins_with_its_chores() {
    let mut table = fight();
    table.run("/set Rook what:damage value:13\n/set Rook what:stunned value:true");
    assert_eq!(
        table.ok("/fight next").buttons[..2],
        ["Death save", "Stun save"]
    );
    table.run("/undo\n/heal Rook\n/melee Rook move:grapple roll:9 defense:2\n/melee Rook move:choke roll:19 defense:2 damage:1");
    table.run("/set Nelly what:jam value:1 item:Uzi\n/fight next");
    table
        .ok("/fight next")
        .says("Rook is being choked")
        .never_says("works again");
    table
        .refused("/shoot Rook weapon:Uzi")
        .says("until their next turn");
    table.run("/shield grab Rook\n/fight next");
    table
        .ok("/fight next")
        .says("works again")
        .says("Nelly: REF 9 + Brawling 4");
}

#[test]
fn those_who_stay_out_are_passed_over() {
    let mut table = fight();
    table.run("/rules set saves value:auto\n/character edit Rook stats:BODY 1\n/set Rook what:damage value:9\n/set Rook what:stunned value:true");
    let reply = table.ok("/fight next");
    assert_eq!(reply.says("Stun save, Rook").data["current"], "Nelly");
    table.ok("/set Nelly what:alive value:false");
    assert_eq!(
        table.ok("/fight next").says("nobody can act").data["round"],
        3
    );
}

#[test]
fn every_template_spawns_and_saved_npcs_copy_fresh() {
    let mut table = Table::new();
    let templates = table.complete("/npc spawn template:");
    assert!(templates.len() >= 8);
    for template in templates.iter().take_while(|it| !it.starts_with("Random")) {
        assert_eq!(
            table.ok(&format!("/npc spawn {template}")).data["names"],
            json!([format!("{template} 1")])
        );
    }
    table.run("/character edit Ganger 1 stats:REF 11\n/damage 5 target:Ganger 1 location:left leg");
    assert_eq!(
        table.ok("/npc spawn Ganger 1 count:2").data["names"],
        json!(["Ganger 2", "Ganger 3"])
    );
    let copy = table.sheet("Ganger 3");
    assert_eq!([&copy["stats"]["ref"], &copy["kill"]], [11, 0]);
}

#[test]
fn a_spawns_button_starts_the_fight_without_other_hidden_npcs() {
    let mut table = duel();
    assert_eq!(
        table.ok("/npc spawn Corporate Solo name:Zorro").data["names"],
        json!(["Zorro"])
    );
    table.ok("/npc spawn Ganger");
    table
        .press("Start the fight")
        .says("Nelly")
        .says("Ganger 1")
        .never_says("Zorro");
}

#[test]
fn the_stunned_get_one_try_a_turn() {
    let mut table = fight();
    table.run("/set Rook what:stunned value:true\n/fight next\n:as bob\n/save stun roll:9");
    table.refused("/save stun").says("one try");
}

#[test]
fn leaving_gives_neither_a_fresh_turn_nor_an_end_to_death_saves() {
    let mut table = super::duel();
    table.run("/fight start\n:as alice\n/fight leave");
    table.refused("/fight join").says("this round");
    table.run(":as gm\n/fight next\n:as alice\n/fight join\n/damage 20 location:torso");
    table.refused("/fight leave").says("dying");
    table.as_user("gm").ok("/fight leave Nelly");
}
