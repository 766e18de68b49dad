//! Doors, walls and turrets.

use super::{alley, attack, duel};
use crate::table::Table;

#[test]
fn a_door_adds_to_armor_wears_away_and_then_covers_no_more() {
    let mut table = duel();
    table.run("/armor wear Light Armor Jacket character:Rook\n/object add Wood door\n/cover Rook behind:Wood door");
    table
        .ok("/damage 19 target:Rook location:torso")
        .says("SP 17 (14 & cover 5) → 2");
    assert_eq!(table.ok("/object show Wood door").data["sdp"], 1);
    let second = table.ok("/damage 8 target:Rook location:torso");
    assert_eq!(second.says("Wood door is destroyed").data["kill"], 0);
    table
        .ok("/damage 8 target:Rook location:torso")
        .never_says("cover");
    table.run("/undo");
    assert_eq!(table.ok("/object show Wood door").data["sdp"], 1);
}

#[test]
fn an_object_is_hit_alike_under_any_rules() {
    for preset in ["book", "realityhack"] {
        let mut table = duel();
        table.run(&format!("/rules preset {preset}\n/object add Steel door"));
        let hits = [
            ("25 location:head", 55),
            ("25 kind:bruise", 50),
            ("25 kind:stun", 50),
            ("30 ammo:ap", 40),
            ("20", 40),
        ];
        for (hit, left) in hits {
            table.ok(&format!("/damage {hit} target:Steel door"));
            assert_eq!(
                table.ok("/object show Steel door").data["sdp"],
                left,
                "{preset}: {hit}"
            );
        }
    }
}

#[test]
fn attacks_add_size_and_immobility_and_a_blow_needs_ten() {
    let mut table = duel();
    table.run("/object add Brick wall\n/object add Spy drone\n/object add Camera");
    for (target, total) in [("Brick wall", 27), ("Spy drone", 15), ("Camera", 19)] {
        let shot = table.ok(&format!("/shoot {target} weapon:Avenger roll:5 damage:3"));
        assert_eq!(attack(&shot)["total"], total, "{target}");
    }
    for (roll, success) in [(3, false), (4, true)] {
        let blow = table.ok(&format!("/melee Camera attacker:Rook roll:{roll} damage:1"));
        assert_eq!(blow.data["success"], success);
    }
    table
        .refused("/melee Camera move:grapple")
        .says("no person");
}

#[test]
fn a_shut_door_stops_moves_and_blows_and_covers_its_other_side() {
    let mut table = alley();
    table.run(":as gm\n/object add Steel door at:4\n/fight place Thug at:5\n:as alice");
    assert_eq!(table.ok("/move 6").says("in the way").data["position"], 3);
    table.refused_cleanly("/move 5").says("Steel door");
    table.refused_cleanly("/melee Thug").says("Steel door");
    table
        .ok("/shoot Thug weapon:Avenger roll:9 damage:13 location:head")
        .says("cover stops");
    table.ok("/object open Steel door");
    table
        .ok("/shoot Thug weapon:Avenger roll:9 damage:3 location:torso")
        .says("wounds Thug");
    table.run(":as gm\n/object set Steel door door:locked\n:as alice");
    table.refused("/object open Steel door").says("locked");
}

#[test]
fn a_blast_hits_the_cover_of_two_once() {
    let mut table = duel();
    table.run("/object add Tree\n/cover Nelly, Rook behind:Tree\n/damage 31 target:Nelly, Rook blast:true");
    assert_eq!(table.ok("/object show Tree").data["sdp"], 89);
}

#[test]
fn a_turret_has_a_turn_and_a_door_is_no_character() {
    let mut table = alley();
    table.run(":as gm\n/object add Turret at:20\n/object add Wood door");
    let order = table.ok("/fight show").data["order"].to_string();
    assert!(order.contains("Turret") && !order.contains("door"));
    let shot = table.ok("/shoot Nelly attacker:Turret roll:1");
    assert_eq!(attack(shot.never_says("Reliability"))["total"], 12);
    for line in [
        "/heal Wood door",
        "/money 5 character:Turret",
        "/character show Wood door",
    ] {
        table.refused(line).says("no person");
    }
    table.ok("/character list").never_says("door");
    let seen = table.as_user("alice").ok("/object show Turret");
    assert!(seen.never_says("SDP").data["sdp"].is_null());
}

#[test]
fn the_odds_count_an_object_as_target_and_as_cover_that_wears() {
    let mut table = duel();
    table.run("/object add Wood door\n/cover Rook behind:Wood door");
    let door = table
        .ok("/odds shoot target:Wood door damage:1d6+14 hits:1")
        .data;
    assert!(
        (door["kill"].as_f64().unwrap() - 1.0 / 6.0).abs() < 1e-9,
        "{door}"
    );
    // The first hit of 20 destroys the door, so the second meets nothing: 13 and 18.
    let rook = table
        .ok("/odds shoot target:Rook damage:20 location:torso hits:2")
        .data;
    assert_eq!(
        (&rook["mean"], &rook["exact"]),
        (&31.0.into(), &true.into())
    );
}

#[test]
fn the_panel_names_a_door_in_the_line_of_fire_and_the_only_object_needs_no_name() {
    let mut table = Table::new();
    table.run(
        "/character create name:Nelly weapons:Uzi
         /npc spawn template:Ganger
         /object add Steel door at:10
         /fight start characters:Nelly, Ganger 1 distance:20",
    );
    if !table.ok("/fight show").text.contains("Nelly is up") {
        table.ok("/fight next");
    }
    let choices = table.ok("/fight show").choices;
    let warns =
        |it: &String| it.starts_with("Ganger 1") && it.ends_with("Steel door is in the way");
    assert!(choices.iter().any(warns), "{choices:?}");
    assert_eq!(table.ok("/object show").data["sdp"], 60);
}

#[test]
fn one_press_shows_the_players_someone_to_talk_to() {
    let mut table = Table::new();
    table.as_user("alice").ok("/character create name:Vex");
    table
        .as_user("gm")
        .ok("/npc spawn template:Ganger name:Dex");
    table.press("Show the players");
    table.as_user("alice").ok("/check Persuasion against:Dex");
}
