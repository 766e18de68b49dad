//! Shooting.

use super::{attack, duel};
use serde_json::json;

/// Nelly's REF 9 + Submachinegun 6 + accuracy 1, with a typed 2.
const BASE: i64 = 18;

#[test]
fn modifiers_add_up() {
    let mut table = duel();
    let cases = [
        ("mode:auto", 3),
        ("mode:auto range:point blank", 3),
        ("mode:auto range:medium", -3),
        ("mode:burst range:75 m", 3),
        ("mode:burst range:76", 0),
        ("aim:head", -4),
        ("aim:head, 3", -1),
        ("modifier:Ambush, running, -1, smoke -2, aiming 2", 1),
        ("modifier:scope range:long", 2),
        ("modifier:+2 -3, -2 darkness", -3),
        ("modifier:ambush, ambush, moving target 12", 1),
        ("luck:4", 4),
    ];
    for (options, modifier) in cases {
        let range = if options.contains("range") {
            ""
        } else {
            "range:close"
        };
        assert_eq!(
            attack(&table.ok(&format!("/shoot Rook roll:2 {options} {range}")))["total"],
            BASE + modifier,
            "{options}"
        );
        table.ok("/undo");
    }
}

#[test]
fn fittings_apply_by_themselves_and_only_once() {
    let mut table = duel();
    table.ok("/weapon fit smartgun, laser sight, scope");
    table
        .ok("/shoot Rook roll:2 range:medium modifier:smartgun damage:3")
        .says("+ smartgun 2 + laser sight 1 + scope 1 = 22");
}

#[test]
fn full_auto_is_divided_evenly() {
    let mut table = duel();
    table.run("/weapon add MPK-9\n/npc spawn Ganger count:2");
    let reply = table.ok("/shoot Ganger 1-2 weapon:MPK mode:auto roll:2 damage:3 location:torso");
    let each = |name| json!({ "attacker": "Nelly", "target": name, "total": BASE + 1, "difficulty": 15, "hits": 4, "rounds": 12 });
    assert_eq!(
        reply.data["attacks"],
        json!([each("Ganger 1"), each("Ganger 2")])
    );
    table.refused("/shoot Ganger 1, Ganger 2").says("mode:auto");
}

#[test]
fn ammunition_is_spent_reloaded_or_not_tracked() {
    let mut table = duel();
    let shoot = "/shoot Rook range:extreme roll:2";
    table.ok(shoot).says("29/30");
    assert_eq!(
        attack(&table.ok(&format!("{shoot} mode:auto")))["rounds"],
        29
    );
    assert!(table.refused(shoot).says("is empty").has_button("Reload"));
    table.press("Reload");
    table.ok("/rules set ammo value:untracked");
    assert_eq!(
        attack(&table.ok(&format!("{shoot} mode:auto")))["rounds"],
        35
    );
    assert_eq!(table.sheet("Nelly")["weapons"][0]["ammo"], 30);
}

#[test]
fn impossible_shots_are_refused() {
    let mut table = duel();
    let cases = [
        ("range:301", "reaches 300 m"),
        ("range:far", "not a range"),
        ("weapon:Avenger mode:burst", "not automatic"),
        ("rounds:36", "35 rounds"),
        ("mode:burst aim:head", "single shot"),
        ("mode:auto aim:2", "full auto"),
        ("luck:7", "6 Luck left"),
        ("weapon:Knife", "/melee"),
        ("weapon:Avnger", "Did you mean: Militech Arms Avenger"),
        ("modifier:ambsh", "ambush"),
    ];
    for (options, reason) in cases {
        table
            .refused(&format!("/shoot Rook {options}"))
            .says(reason);
    }
    assert_eq!(table.sheet("Nelly")["weapons"][0]["ammo"], 30);
}

#[test]
fn the_last_weapon_and_range_are_remembered_and_again_repeats() {
    let mut table = duel();
    table.ok("/shoot Rook weapon:Avenger range:extreme roll:2");
    assert_eq!(
        attack(table.ok("/shoot Rook roll:2").says("Avenger"))["difficulty"],
        30
    );
    table.ok("/weapon reload Uzi");
    table.press("Again").says("Avenger").never_says("typed");
}

#[test]
fn point_blank_does_the_most_and_a_called_shot_lands_where_called() {
    duel()
        .ok("/shoot Rook range:1 aim:left leg roll:5")
        .says("left leg · 13 (point blank)");
    duel()
        .ok("/shoot base:14 damage:4d6 range:1 roll:5")
        .says("24 (point blank)");
}

#[test]
fn special_ammunition_stays_loaded() {
    let mut table = duel();
    table.run("/armor wear Kevlar character:Rook\n/weapon load armor piercing");
    table
        .ok("/shoot Rook roll:5 damage:13 location:torso")
        .says("SP 5 (10 ×1/2) → 8 · ammunition ×1/2 → 4");
    table.ok("/weapon load standard").never_says("ap");
}

#[test]
fn patterns_and_blasts_hit_everyone_named() {
    let mut table = duel();
    table.run("/character edit skills:Rifle 9, Athletics 9 weapons:Stakeout, Frag\n/npc spawn Bystander count:2");
    let pattern = table.ok("/shoot Bystander 1-2 weapon:Stakeout range:medium roll:9");
    assert_eq!(pattern.says("pattern 2 m").text.matches("3d6 [").count(), 2);
    table.run("/undo\n/shoot Rook weapon:Frag roll:9 damage:12");
    assert_eq!(table.sheet("Rook")["kill"], 10);
    table.run("/weapon reload");
    table
        .ok("/shoot Rook range:extreme roll:2")
        .says("(direction ");
    table.ok("/weapon reload");
    table.refused("/shoot Rook range:161").says("160 m");
}

#[test]
fn suppressive_fire_never_lands_more_than_was_fired() {
    let mut table = duel();
    table.run("/npc spawn Bystander count:6\n/rules set difficulty_shift value:10");
    let reply =
        table.ok("/suppress 4 width:2 targets:Bystander 1-6 roll:2 damage:3 location:torso");
    assert_eq!(reply.data["save_number"], 12);
    let marked: i64 = (1..=6)
        .map(|n| {
            table.sheet(&format!("Bystander {n}"))["kill"]
                .as_i64()
                .unwrap()
        })
        .sum();
    assert_eq!(marked, 4);
    table
        .ok("/suppress 2 width:2 targets:Rook roll:5")
        .says("success");
    table
        .ok("/suppress 2 width:2 targets:Rook roll:1")
        .says("Fumble table");
}

#[test]
fn an_automatic_jams_instead_of_fumbling() {
    let mut table = duel();
    table
        .until("/shoot Rook roll:1", "jammed for")
        .never_says("Fumble table");
    table.refused("/shoot Rook").says("is jammed").says("/set");
    table.run("/weapon reload\n/shoot Rook roll:2 range:extreme");
}

#[test]
fn fumbles_have_their_effects() {
    let mut table = duel();
    let fumble = "/shoot Rook weapon:Avenger roll:1";
    table.until(fumble, "hit themselves");
    assert_ne!(table.sheet("Nelly")["kill"], 0);
    table.run("/undo\n/fight start");
    table.until(fumble, "hit an ally");
    assert_ne!(table.sheet("Rook")["kill"], 0);
    table.ok("/undo");
    table.until(fumble, "weapon in hand falls");
    table
        .ok("/shoot Rook attacker:Nelly roll:2")
        .says("picks the weapon up")
        .says("extra action 6");
}

#[test]
fn recoil_bites_only_when_it_is_on() {
    let mut table = duel();
    table.ok("/weapon add Hand Cannon damage:6d6");
    let shoot = "/shoot Rook weapon:Cannon range:extreme roll:2";
    table.ok(shoot).never_says("ecoil");
    table.ok("/rules set recoil value:on");
    table
        .until(shoot, "failure")
        .says("- recoil 8")
        .says("against 24");
    assert_eq!(table.sheet("Nelly")["kill"], 4, "past armor and BTM");
    table
        .ok(&format!("{shoot} grip:two_hands"))
        .never_says("ecoil");
    table.ok("/set Nelly what:cyberlimb value:right arm");
    table.ok(shoot).never_says("ecoil");
    assert_eq!(
        attack(&table.ok("/shoot Rook weapon:Uzi mode:auto grip:one_hand range:extreme roll:2"))["rounds"],
        30
    );
    table.run("/set Nelly what:limb value:right arm lost\n/weapon reload");
    assert_eq!(
        attack(&table.ok("/shoot Rook mode:auto range:extreme roll:2"))["rounds"],
        17,
        "half the ROF"
    );
}

#[test]
fn players_type_only_what_dice_can_give() {
    let mut table = duel();
    table.as_user("alice");
    for options in [
        "roll:10",
        "roll:5 damage:14",
        "roll:5 damage:3d6",
        "flank:true",
        "waive:true",
    ] {
        table.refused(&format!("/shoot Rook {options}"));
    }
    table
        .ok("/shoot Rook roll:13 damage:3 location:4")
        .says("[13, typed]")
        .says("torso (typed) · 3 (typed)");
    table.run(":as gm\n/rules set typed_dice value:gm\n:as alice");
    table.refused("/shoot Rook roll:5").says("only a GM");
}

#[test]
fn a_typed_hit_offers_a_form_and_applies_once() {
    let mut table = duel();
    table.run(":as alice\n:forms on");
    let offer = table.ok("/shoot Rook mode:auto rounds:2 roll:5");
    assert_eq!(offer.buttons, ["Enter my dice", "Roll for me"]);
    assert_eq!(
        table.sheet("Nelly")["weapons"][0]["ammo"],
        30,
        "nothing is saved yet"
    );
    table.press("Enter my dice");
    table.ok(":submit location:3, left leg damage:4, 5");
    assert_eq!(
        [
            &table.sheet("Rook")["kill"],
            &table.sheet("Nelly")["weapons"][0]["ammo"]
        ],
        [5, 28]
    );
    table.refused(":press Roll for me");
    table.ok("/undo");
    assert_eq!(table.sheet("Rook")["kill"], 0);
}

#[test]
fn a_hit_that_has_become_a_miss_says_so() {
    let mut table = duel();
    table.run("/fight start\n:as alice\n:forms on\n/shoot Rook weapon:Avenger modifier:-1 roll:2");
    table.ok("/shoot Rook weapon:Avenger modifier:-9 roll:2");
    table
        .press("Roll for me")
        .says("misses")
        .says("otherwise than announced");
}
