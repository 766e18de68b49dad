//! What players may know of NPCs.

use super::{alley, duel};
use crate::table::Table;

/// An evening against one NPC with typed dice, as everyone at the table reads it.
fn public_record(npc: &str, roll: i32) -> Vec<String> {
    let mut table = duel();
    table.run(&format!(
        "/character create Boss npc:true weapons:Uzi {npc}\n/npc reveal Boss"
    ));
    let lines = [
        format!("/shoot Nelly attacker:Boss roll:{roll} damage:3 location:torso"),
        format!("/check Submachinegun character:Boss roll:{roll}"),
        "/shoot Boss attacker:Nelly roll:9 damage:13 location:torso".into(),
        "/save stun character:Boss roll:1".into(),
        "/treat Boss medic:Rook roll:9".into(),
        "/cover Boss behind:Tree".into(),
    ];
    let mut record: Vec<_> = lines
        .iter()
        .map(|line| table.ok(line))
        .inspect(|reply| assert!(!reply.private))
        .map(|reply| reply.text)
        .collect();
    table.as_user("alice");
    for line in [
        ":press Details",
        "/log",
        "/character show Boss",
        "/character list",
    ] {
        let reply = table.ok(line);
        record.push(format!("{} {}", reply.text, reply.data));
    }
    record
}

#[test]
fn different_numbers_with_the_same_outcome_read_the_same() {
    let one = public_record(
        "stats:REF 8 BODY 6 EB 500 skills:Submachinegun 5 armor:Kevlar",
        4,
    );
    let other = public_record(
        "stats:REF 5 BODY 9 EB 9000 skills:Submachinegun 3 armor:Skinweave 7",
        9,
    );
    assert_eq!(one, other);
}

#[test]
fn a_gm_gets_the_working_in_private() {
    let mut table = duel();
    table.ok("/npc spawn Ganger");
    table
        .ok("/shoot Ganger roll:9 damage:13 location:torso")
        .never_says("SP ")
        .never_says("BTM");
    assert!(table.press("Details").says("SP 10 → 3 · BTM 2").private);
    assert!(table.ok("/character show Ganger").private);
    table.as_user("alice").press("Details").never_says("SP ");
    table.refused("/layer character:Ganger");
}

#[test]
fn an_npc_is_unknown_until_it_appears() {
    for appearance in [
        "/npc reveal Mole",
        "/check Stealth character:Mole",
        "/damage 1 target:Mole",
        "/fight start Mole",
    ] {
        let mut table: Table = duel();
        table.run("/character create Mole npc:true\n/check Stealth character:Mole secret:true\n/heal Mole\n/armor wear Kevlar character:Mole\n:as alice");
        assert_eq!(table.complete("/shoot target:Mo"), [""; 0]);
        table.refused("/shoot Mol").never_says("Mole");
        table.ok("/log").never_says("Mole");
        table.ok("/character list").never_says("Mole");
        table.as_user("gm").ok("/undo").never_says("Mole");
        table.ok(appearance);
        assert_eq!(
            table.as_user("alice").complete("/shoot target:Mo"),
            ["Mole"],
            "{appearance}"
        );
    }
}

#[test]
fn a_list_names_a_hidden_npc_in_public_only_by_revealing_them() {
    let lines = [
        "/move character:Thug, Mole by:-2",
        "/move character:Thug, Mole posture:prone",
        "/cover Thug, Mole behind:Tree",
        "/shoot Nelly attacker:Thug, Mole roll:2",
        "/shoot Thug, Mole attacker:Nelly weapon:Uzi mode:auto range:10 roll:2",
        "/shoot Nelly, Rook, Mole attacker:Thug, Nelly roll:2",
        "/melee Rook attacker:Nelly, Mole roll:2",
        "/melee Rook, Mole attacker:Nelly, Thug roll:2",
        "/suppress 10 width:2 targets:Thug, Mole attacker:Nelly roll:9",
        "/damage 1 target:Thug, Mole",
        "/save stun character:Thug, Mole",
        "/save death character:Thug, Mole",
        "/check Awareness character:Nelly, Mole",
        "/check Awareness character:Nelly, Mole call:true",
        "/heal Nelly, Mole",
        "/money 5 character:Nelly, Mole",
        "/money character:Nelly, Mole",
        "/luck Nelly, Mole",
        "/set Nelly, Mole what:actions value:1",
        "/character delete Rook, Mole",
    ];
    for state in ["actions value:0", "stunned value:true", "alive value:false"] {
        let mut table = alley();
        table.run(":as gm\n/character create Mole npc:true weapons:Uzi");
        table.run(&format!("/set Mole what:{state}\n/fight place Thug at:1"));
        for line in lines {
            let reply = table.as_user("gm").send(line);
            let is_known = !table
                .as_user("alice")
                .complete("/shoot target:Mole")
                .is_empty();
            let is_told = !reply.private && reply.text.contains("Mole");
            assert!(is_known || !is_told, "{state}, {line}: {}", reply.text);
            if reply.has_button("Undo") {
                table.as_user("gm").press("Undo");
            }
            table.as_user("gm").ok("/npc reveal Mole hide:true");
        }
    }
}
