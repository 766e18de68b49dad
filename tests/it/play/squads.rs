//! Squads, groups and prepared scenes.

use super::duel;
use crate::table::{Reply, Table};
use itertools::Itertools;

/// The duel's two at 0, too tough to drop, and a squad of three at 30 that is up.
fn ambush() -> Table {
    let mut table = duel();
    table.run(
        "/character edit Nelly stats:BTM 20
        /character edit Rook stats:BTM 20
        /character create Goon npc:true weapons:Uzi
        /fight prepare Ambush npcs:3x goon distance:30
        :press Start: Ambush
        /set Goon 2 what:initiative value:50",
    );
    table
}

fn pairs(reply: &Reply) -> Vec<String> {
    let attacks = reply.data["attacks"].as_array().unwrap().iter();
    let name = |name: &serde_json::Value| name.as_str().unwrap().to_owned();
    attacks
        .map(|attack| format!("{} {}", name(&attack["attacker"]), name(&attack["target"])))
        .collect()
}

#[test]
fn a_squad_has_one_initiative_and_one_turn_in_every_round() {
    let mut table = ambush();
    assert_eq!(table.ok("/fight show").data["current"], "Goon 1");
    for _ in 0..3 {
        table.ok("/fight next");
    }
    let data = table.ok("/fight show").data;
    let order = data["order"].as_array().unwrap().iter();
    let squad = order.filter(|entry| entry["squad"] == "Goon");
    assert_eq!(
        squad
            .map(|entry| &entry["initiative"])
            .dedup_with_count()
            .exactly_one()
            .ok()
            .unwrap()
            .0,
        3
    );
    assert_eq!(data["round"], 2);
}

#[test]
fn attackers_are_dealt_to_the_targets_in_turn() {
    let mut table = ambush();
    let volley = table.ok("/shoot party attacker:enemies roll:2");
    assert_eq!(
        pairs(&volley),
        ["Goon 1 Nelly", "Goon 2 Rook", "Goon 3 Nelly"]
    );
    table.run("/set Goon 1 what:stunned value:true\n/fight place all at:0");
    let blows = table.ok("/melee Rook, Nelly attacker:Goon 1-3 roll:2 defense:9");
    assert_eq!(
        pairs(blows.says("0 of 2 attacks land")),
        ["Goon 2 Rook", "Goon 3 Nelly"]
    );
}

#[test]
fn one_pick_is_the_whole_squads_attack_and_an_empty_gun_is_reloaded() {
    let mut table = ambush();
    table.ok("/set Goon 2 what:ammo value:0");
    let volley = table.press("Rook · 30 m");
    assert_eq!(
        pairs(volley.says("Goon 2 reloads")),
        ["Goon 1 Rook", "Goon 3 Rook"]
    );
}

#[test]
fn a_squad_moves_together_and_runs_closer_when_out_of_reach() {
    let mut table = ambush();
    table
        .run(":press Move\n:press Step to 24 m\n:press Weapon…\n:press unarmed: kick\n/fight show");
    table.press("Rook · 24 m").says("no attack this turn");
    assert_eq!(
        ["Goon 1", "Goon 3"].map(|name| table.place_of(name)),
        [12, 12]
    );
}

#[test]
fn a_scene_is_secret_until_it_starts_and_comes_back_with_an_undo() {
    let mut table = duel();
    table
        .refused("/fight prepare Roof npcs:2 Gangsta Rapper")
        .says("Gangsta Rapper");
    table
        .refused("/fight prepare Roof npcs:61 Ganger")
        .says("60");
    let scene = "/fight prepare Roof npcs:2 Ganger, Booster behind car door at 40 m distance:15";
    assert!(table.ok(scene).private);
    table.as_user("alice").ok("/log").never_says("Roof");
    assert!(table.complete("/fight start scene:").is_empty());
    table
        .as_user("gm")
        .ok("/fight start scene:roof")
        .says("in cover");
    assert_eq!(
        ["Nelly", "Ganger 2", "Booster 1"].map(|name| table.place_of(name)),
        [0, 15, 40]
    );
    table.ok("/npc list").never_says("Scene");
    table.run("/undo");
    table.ok("/npc list").says("Scene: Roof").says("no NPCs");
}

#[test]
fn a_bare_start_takes_the_party_and_asks_the_gm_in_private() {
    let mut table = duel();
    table.run("/npc spawn Ganger count:2 squad:true\n/npc spawn Booster\n:forms on");
    assert!(table.ok("/fight start distance:12").private);
    table
        .as_user("alice")
        .ok("/character list")
        .never_says("Ganger");
    table
        .as_user("gm")
        .press("Ganger")
        .says("Ganger 1, Ganger 2 join");
    assert_eq!(table.place_of("Ganger 2"), 12);
    table
        .as_user("alice")
        .ok("/character list")
        .never_says("Booster");
}

#[test]
fn a_character_wins_over_a_group_of_their_name() {
    let mut table = duel();
    table.refused("/damage 1 target:enemies").says("nobody");
    table.ok("/character create Party npc:true");
    table.ok("/damage 1 target:party").says("A hit on Party");
}

#[test]
fn someone_who_is_given_to_a_player_leaves_their_squad() {
    let mut table = ambush();
    table.run("/character give bob name:Goon 2\n:as bob");
    table.refused("/fight next").says("Goon");
    let order = table.ok("/fight show").data["order"].take();
    let squad = order.as_array().unwrap().iter();
    assert_eq!(squad.filter(|entry| entry["squad"] == "Goon").count(), 2);
    // An undo is refused if it would leave the campaign unsound.
    table.run(":as gm\n/cover Goon 1 sp:5\n/undo");
}

#[test]
fn an_npcs_moves_are_offered_in_private_and_only_from_where_they_stand() {
    let mut table = ambush();
    assert!(table.press("Move").private);
    table.as_user("alice").refused(":press Step to 24 m");
    assert!(!table.as_user("gm").press("Step to 24 m").private);
    table.press("Step to 36 m").says("out of date");
    assert_eq!(table.place_of("Goon 1"), 24);
}

#[test]
fn an_npcs_weapon_menu_ends_with_its_turn() {
    let mut table = ambush();
    table.run("/set Rook what:initiative value:40\n/character edit Goon 1 weapons:Knife");
    table.run(":press Weapon…\n/fight next");
    table.refused(":press Knife").says("That turn is over");
}
