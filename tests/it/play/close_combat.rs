//! Melee, grapples and facedowns.

use super::duel;

const WIN: &str = "roll:9 defense:2";

#[test]
fn a_tie_goes_to_the_defender() {
    let mut table = duel();
    assert_eq!(
        table.ok("/melee Rook move:strike roll:2 defense:9").data["success"],
        false
    );
    assert_eq!(
        table.ok("/melee Rook move:strike roll:2 defense:8").data["success"],
        true
    );
}

#[test]
fn a_knife_halves_a_jacket_and_body_adds_to_it() {
    let mut table = duel();
    table.run("/armor wear Light Armor Jacket character:Rook\n/character edit stats:BODY 14");
    let reply = table.ok(&format!("/melee Rook {WIN} damage:6 location:torso"));
    reply.says("Knife").says("6 = 12 · SP 7 (blade) → 5");
    assert_eq!(table.sheet("Nelly")["btm"], 5);
}

#[test]
fn a_martial_art_kills_where_brawling_bruises() {
    let mut table = duel();
    table.ok("/rules set damage value:kill_bruise");
    let kick = format!("/melee Rook move:kick {WIN} damage:4 location:torso");
    table.ok(&kick).says("Brawling 4").says("3 bruise");
    table.ok("/character edit skills:Savate 2");
    table
        .ok(&kick)
        .says("Martial Art (Savate) 2")
        .says("style 4")
        .says("5 kill, 2 bruise");
    table
        .ok(&format!("{kick} skill:Brawling"))
        .never_says("style");
}

#[test]
fn dodging_and_parrying() {
    let mut table = duel();
    table.run("/character edit Rook skills:Aikido 1\n/defend dodge character:Rook");
    table
        .ok("/melee Rook move:strike roll:2 defense:9")
        .says("target dodging 2")
        .says("style 3");
    table
        .ok("/melee Nelly attacker:Rook roll:2 defense:9")
        .says("- defending 3");
    table.ok("/defend parry character:Rook sp:4");
    table
        .ok(&format!("/melee Rook {WIN} damage:6 location:torso"))
        .says("style 4")
        .says("- parry 4 = 3");
}

#[test]
fn throws_holds_and_chokes_follow_a_grapple() {
    let mut table = duel();
    table
        .refused("/melee Rook move:throw")
        .says("move:grapple")
        .says("GM");
    assert!(
        table
            .ok(&format!("/melee Rook move:grapple {WIN}"))
            .has_button("Choke")
    );
    table.ok(&format!("/melee Rook move:hold {WIN}"));
    table
        .refused("/melee Nelly attacker:Rook")
        .says("move:escape");
    table.run(&format!(
        "/armor wear MetalGear character:Rook\n/melee Rook move:choke {WIN} damage:3"
    ));
    assert_eq!(table.sheet("Rook")["kill"], 2, "past armor");
    table.run("/save stun character:Rook roll:1\n/melee Nelly attacker:Rook move:escape roll:19 defense:2");
    table.refused("/melee Rook move:choke");
    table.run(&format!(
        "/melee Rook move:grapple {WIN}\n/melee Rook move:throw {WIN} damage:1"
    ));
    assert_eq!(
        table
            .ok("/save stun character:Rook roll:5")
            .says("jolt 2")
            .data["success"],
        false
    );
}

#[test]
fn a_grapple_becomes_a_shield_without_another_roll() {
    let mut table = duel();
    table.ok(&format!("/melee Rook move:grapple {WIN}"));
    table.ok("/shield grab Rook").never_says("d10");
    table.ok("/melee Nelly attacker:Rook move:escape roll:19 defense:2");
    assert!(table.sheet("Nelly")["shield"].is_null());
}

#[test]
fn a_sweep_counts_for_the_next_attacks_only() {
    let mut table = duel();
    table.ok(&format!("/melee Rook move:sweep {WIN}"));
    let (hers, his) = (
        "/shoot Rook range:extreme roll:2",
        "/melee Nelly attacker:Rook roll:2 defense:9",
    );
    table.ok(hers).says("+ target swept 2");
    table.ok(his).says("- swept 2");
    table.ok(hers).never_says("prone");
    table.ok(his).never_says("prone");
}

#[test]
fn disarming_and_the_helpless() {
    let mut table = duel();
    table
        .refused("/melee Rook skill:Dodge")
        .says("no skill for close combat");
    table.refused("/melee Rook move:disarm").says("no weapon");
    table
        .ok("/melee Nelly attacker:Rook move:disarm roll:19 defense:2")
        .says("weapon falls");
    table.ok("/set Rook what:stunned value:true");
    table.ok("/melee Rook roll:2").says("cannot defend");
}

#[test]
fn a_lost_facedown_costs_three_until_it_is_won_back() {
    let mut table = duel();
    table.run("/character edit Rook stats:REP 4\n/facedown Rook roll:6 defense:2");
    table
        .ok("/shoot Rook range:extreme roll:2")
        .says("- lost facedown 3");
    table
        .ok("/facedown Rook roll:7 defense:2")
        .says("Nelly stares Rook down");
    table
        .ok("/shoot Rook range:extreme roll:2")
        .never_says("facedown");
}
