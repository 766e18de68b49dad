//! The panel's controls, which the console has under each reply of a fight.

use super::{alley, attack};

#[test]
fn it_says_what_the_attack_will_be_and_keeps_what_was_chosen() {
    let mut table = alley();
    // 9 + 5 against 25 takes a 10, and then anything.
    table
        .press("Move")
        .says("Avenger → Thug")
        .says("30 m, long: d10+14 against 25 · 10% to hit");
    table.press("Back");
    table
        .press("Uzi Miniauto 9, burst")
        .says("30 m, close: d10+19 against 15 · 90% to hit");
    assert_eq!(attack(&table.press("Fire"))["rounds"], 3);
    table.run(
        ":press End turn\n:as gm\n/fight next\n/fight next\n/set Nelly what:initiative value:60",
    );
    table
        .as_user("alice")
        .press("More…")
        .says("Next: Uzi Miniauto 9, burst");
}

#[test]
fn fists_are_one_pick_away_and_stay_chosen() {
    let mut table = alley();
    table.run(":as gm\n/fight place Thug at:1\n:as alice\n:press unarmed: strike");
    table.ok("/melee Thug roll:2").never_says("Knife");
}

#[test]
fn it_offers_what_makes_sense_now() {
    let mut table = alley();
    let empty = table
        .as_user("gm")
        .ok("/set Nelly what:ammo value:0 item:Avenger");
    assert!(empty.has_button("Reload") && !empty.has_button("Fire"));
    assert!(table.press("Reload").has_button("Fire"));
    assert!(
        table
            .ok("/move character:Nelly posture:prone")
            .has_button("Stand up")
    );
    assert!(
        table
            .ok("/set Rook what:damage value:13")
            .has_button("Stabilise Rook")
    );
    assert!(
        !table
            .ok("/fight place Rook at:3")
            .has_button("Stabilise Rook")
    );
    assert!(
        table
            .ok("/set Thug what:stunned value:true")
            .has_button("End fight")
    );
}

#[test]
fn aiming_takes_a_turn_and_helps_the_next_shot_alone() {
    let mut table = alley();
    table.run(":press More…\n:press Aim");
    assert!(!table.press("More…").has_button("Aim"));
    table.ok("/shoot Thug roll:2").says("+ aiming 1");
    table.ok("/shoot Thug roll:2").never_says("aiming");
}

#[test]
fn a_press_out_of_turn_or_on_an_old_panel_changes_nothing() {
    let mut table = alley();
    table
        .as_user("bob")
        .refused(":press Fire")
        .says("It is Nelly's turn");
    table.run(":as alice\n:press End turn");
    // Rook has no gun, so this is the button of Nelly's panel.
    let stale = table.press("Fire");
    assert!(stale.says("out of date").says("Rook is up").private);
    assert_eq!(table.sheet("Nelly")["weapons"][0]["ammo"], 10);
}

#[test]
fn again_never_fires_after_its_turn_or_the_fight() {
    let mut table = alley();
    table.run("/shoot Thug roll:2\n/fight next");
    table.refused(":press Again").says("That turn is over");
    table.ok("/shoot Thug roll:2");
    table.refused(":press Again").says("not Nelly's turn");
    table.as_user("gm").ok("/fight end");
    table.refused(":press Again").says("That turn is over");
}

#[test]
fn a_turn_does_not_pass_an_owed_save_unasked() {
    let mut table = alley();
    table.run(":as gm\n/rules set saves value:ask\n/damage 25 target:Nelly location:torso\n:as alice\n:forms on");
    table.ok("/fight next").says("Nelly owes a save");
    assert_eq!(table.ok("/fight show").data["current"], "Nelly");
    assert_eq!(table.press("End the turn anyway").data["current"], "Rook");
}

#[test]
fn the_turn_passes_on_when_whoever_is_up_is_deleted() {
    let mut table = alley();
    table.ok("/character delete Nelly");
    assert_eq!(table.ok("/fight show").data["current"], "Rook");
}

#[test]
fn the_panel_of_an_npc_tells_players_nothing_of_its_numbers() {
    let seen = |edit: &str| {
        let mut table = alley();
        table.run(&format!(":as gm\n{edit}\n/fight next\n/fight next"));
        let turn = table.as_user("alice").ok("/fight show");
        let more = table.as_user("gm").press("More…");
        [turn, more].map(|reply| (reply.text, reply.buttons, reply.choices))
    };
    let other = "/character edit Thug skills:Submachinegun 9 weapons:Frag\n/set Thug what:ammo value:0 item:Uzi";
    assert_eq!(seen(""), seen(other));
}

#[test]
fn a_fight_elsewhere_can_be_left_from_the_refusal() {
    let mut table = alley();
    table.run(":as gm\n:thread side");
    table.refused("/fight start Nelly").says("another channel");
    table.press("Take Nelly out of it");
    table.ok("/fight start Nelly");
    assert_eq!(
        table.switch(":channel table").ok("/fight show").data["current"],
        "Rook"
    );
}

#[test]
fn a_script_attacks_by_name_again_and_from_the_menus_of_each_mode() {
    let mut table = alley();
    table.run("/fight show\n:press Thug");
    table.press("Again").says("- extra action 3");
    table.run("/shoot Thug weapon:Uzi roll:2\n/fight show");
    let menus = table.press("Attack");
    assert!(menus.private);
    assert_eq!(menus.choices, ["Thug", "Rook"].repeat(4));
}
