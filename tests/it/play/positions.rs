//! The fight's line: moves, reach, blasts and zones of fire.

use super::{alley, attack, duel};

#[test]
fn a_step_is_free_and_a_run_is_an_action() {
    let mut table = alley();
    let shot = |table: &mut crate::table::Table| {
        let reply = table.ok("/shoot Thug roll:2 modifier:running");
        table.as_user("gm").run("/undo\n:as alice");
        (
            attack(&reply)["difficulty"].clone(),
            attack(&reply)["total"].clone(),
        )
    };
    assert_eq!(shot(&mut table), (25.into(), 13.into()));
    assert_eq!(table.ok("/move Thug").data["position"], 6);
    assert_eq!(shot(&mut table), (20.into(), 13.into()));
    assert_eq!(table.ok("/move Thug run:true").data["position"], 18);
    // The action's -3 takes the place of the modifier's.
    assert_eq!(shot(&mut table), (15.into(), 13.into()));
    table
        .refused("/move by:1")
        .says("too far")
        .says("from 18 m to 18 m");
}

#[test]
fn what_is_too_far_or_out_of_turn_is_refused_and_moves_nobody() {
    let mut table = alley();
    table
        .refused("/move 19")
        .says("6 m left")
        .says("18 m at a run");
    table
        .refused("/melee Thug")
        .says("30 m away")
        .says("can step 6 m");
    table
        .as_user("bob")
        .refused("/move 1")
        .says("their own turn");
    table
        .refused("/fight place Rook at:9")
        .says("placed already");
    assert_eq!([table.place_of("Nelly"), table.place_of("Rook")], [0, 0]);
}

#[test]
fn a_blow_steps_into_reach_and_movement_returns_each_round() {
    let mut table = alley();
    table.run(":as gm\n/fight place Thug at:8\n:as alice");
    table
        .ok("/melee Thug move:grapple roll:2")
        .says("from 0 m to 6 m");
    table.run(":as gm\n/set Thug what:held value:false\n/fight next\n/fight next\n/fight next");
    assert_eq!(
        table.ok("/move by:-18 character:Nelly").data["position"],
        -12
    );
}

#[test]
fn the_prone_crawl_and_are_harder_to_shoot_but_easier_to_hit() {
    let mut table = alley();
    table.ok("/move posture:prone");
    table.refused("/move 3").says("from -2 m to 2 m");
    table.run(":as gm\n/fight place Thug at:2");
    table.ok("/shoot Nelly attacker:Thug roll:2");
    table.press("Details").says("- prone 2");
    table
        .ok("/melee Nelly attacker:Rook move:grapple roll:2 defense:9")
        .says("+ prone 2");
    table.run("/undo\n:as alice\n/move posture:standing");
    table.ok("/move 1").says("runs to 1 m");
}

#[test]
fn cover_is_an_action_and_ends_on_moving() {
    let mut table = alley();
    table.refused("/cover sp:50").says("Only a GM");
    table.ok("/cover behind:Car door");
    table.ok("/shoot Thug roll:2").says("- extra action 3");
    table.ok("/move 1").says("has left cover");
    table.ok("/character show").never_says("in cover");
}

#[test]
fn a_blast_catches_whoever_is_within_its_radius() {
    let mut table = alley();
    table.run(":as gm\n/fight place Rook at:25\n/fight place Nelly at:24");
    let blast = table.ok("/shoot Thug attacker:Nelly weapon:Frag roll:9 damage:4");
    blast
        .says("catches 2")
        .says("25–35 m")
        .says("On Rook")
        .never_says("On Nelly");
    table.run("/undo");
    table
        .ok("/shoot attacker:Nelly at:19 roll:9 damage:4")
        .says("Nelly wounds Nelly");
    table
        .refused("/shoot attacker:Nelly weapon:Uzi at:19")
        .says("has none");
}

#[test]
fn a_missed_grenade_explodes_where_it_lands_and_the_odds_count_that() {
    let mut table = alley();
    table.as_user("gm");
    let miss = "/shoot Thug attacker:Nelly weapon:Frag range:extreme roll:2";
    table
        .until(miss, "4 m long")
        .says("29–39 m")
        .says("wounds Thug");
    table.ok("/undo");
    table
        .until(miss, "6 m short")
        .says("19–29 m")
        .says("catches nobody");
    table.ok("/undo");
    // Whatever the direction, it reaches the target if it is no more than 5 m off.
    let hit = table.ok(&miss.replace("/shoot", "/odds shoot")).data["hit"].as_f64();
    assert!((hit.unwrap() - 0.5).abs() < 1e-9, "{hit:?}");
}

#[test]
fn a_zone_of_fire_is_saved_against_once_until_the_shooters_next_turn() {
    let mut table = alley();
    table.run(":as gm\n/fight place Rook at:20");
    let fire = "/suppress 4 width:4 attacker:Nelly at:20 roll:9";
    table.ok(fire).says("Rook dives").never_says("Thug dives");
    table.ok("/move 25 character:Thug").never_says("dives");
    table.ok("/move 19 character:Thug").says("Thug dives");
    table.ok("/move 20 character:Thug").never_says("dives");
    table.run("/undo\n/undo\n/fight next\n/fight next\n/fight next");
    table.run("/set Nelly what:initiative value:60");
    table.ok("/move 19 character:Thug").never_says("dives");
}

#[test]
fn with_nobody_placed_a_typed_range_holds_both_ways() {
    let mut table = duel();
    table.run("/weapon add Avenger character:Rook\n/shoot Rook weapon:Avenger range:40 roll:2");
    let back = table.ok("/shoot Nelly attacker:Rook roll:2");
    assert_eq!(attack(&back)["difficulty"], 25);
    table.ok("/shoot Nelly attacker:Rook range:close roll:2");
    assert_eq!(attack(&table.ok("/shoot Rook roll:2"))["difficulty"], 15);
}

#[test]
fn a_second_shot_is_free_where_the_table_plays_it_so() {
    let mut table = alley();
    table.run(":as gm\n/rules set rof_shots value:free\n:as alice");
    let totals = [(); 3].map(|()| attack(&table.ok("/shoot Thug roll:2"))["total"].clone());
    assert_eq!(totals, [16, 16, 13]);
}

#[test]
fn places_and_scenes_are_exported_and_imported() {
    let mut table = alley();
    table.run("/move 4\n:as gm\n/fight prepare Roof npcs:2 Ganger at 9");
    let file = table.ok("/campaign export").files.remove(0);
    table.switch(":channel copy");
    table.ok(&format!("/campaign import file:{}", file.display()));
    assert_eq!([table.place_of("Nelly"), table.place_of("Thug")], [4, 30]);
    table.ok("/npc list").says("2 Ganger · 9 m");
}

#[test]
fn those_who_are_out_cannot_drop_prone() {
    for (what, why) in [
        ("stunned value:true", "stunned"),
        ("alive value:false", "dead"),
    ] {
        let mut table = alley();
        table.run(&format!(":as gm\n/set Nelly what:{what}\n:as alice"));
        table.refused("/move posture:prone").says(why);
    }
}

#[test]
fn only_dropping_on_the_spot_is_free_out_of_turn() {
    let mut table = alley();
    table.as_user("bob");
    for way in ["by:18", "to:Thug"] {
        let line = format!("/move {way} posture:prone");
        table.refused(&line).says("on their own turn");
    }
    table.ok("/move posture:prone");
}

#[test]
fn rising_takes_a_whole_step_or_with_a_leg_out_a_whole_crawl() {
    let mut table = alley();
    table.ok("/move by:17 posture:prone");
    table.refused("/move posture:standing");
    table.run(":as gm\n/set Rook what:limb value:left leg lost\n/set Rook what:prone value:true\n/fight next\n:as bob");
    table.ok("/move posture:standing");
    table.refused("/move by:1");
}

#[test]
fn a_player_cannot_carry_a_shield_off_by_taking_a_place() {
    let mut table = alley();
    table.run(":as gm\n/set Thug what:stunned value:true\n:as carol\n/character create Doc\n/shield grab Thug");
    table.refused("/fight join at:500").says("`at:30`");
    table.ok("/fight join");
    table.refused("/fight place Doc at:500").says("`at:30`");
    table.ok("/fight place Doc at:30");
}

#[test]
fn a_blast_names_the_place_that_it_is_aimed_at() {
    alley().ok("/shoot at:12 roll:9").says("At 12 m, ");
}

#[test]
fn the_gm_lays_the_placed_prone_and_sweeps_the_others() {
    let mut table = alley();
    let prone = table.as_user("gm").ok("/set Nelly what:prone value:true");
    assert!(prone.has_button("Stand up"));
    table.ok("/fight end");
    table.ok("/set Nelly what:prone value:true").says("swept");
}
