//! Undo, redo and the log.

use super::duel;
use crate::table::Table;

#[test]
fn one_undo_takes_back_all_that_a_shot_set_off() {
    let mut table = duel();
    table.run("/rules set saves value:auto\n/armor wear Kevlar character:Rook");
    let before = [table.sheet("Nelly"), table.sheet("Rook")];
    table.ok("/shoot Rook mode:auto roll:9 luck:2");
    let after = [table.sheet("Nelly"), table.sheet("Rook")];
    assert!(!table.press("Undo").private);
    assert_eq!([table.sheet("Nelly"), table.sheet("Rook")], before);
    table.press("Redo");
    assert_eq!([table.sheet("Nelly"), table.sheet("Rook")], after);
    assert_ne!(before, after);
    table.refused("/redo");
}

#[test]
fn players_undo_their_own_commands_unless_the_bot_rolled() {
    let mut table = duel();
    table
        .as_user("alice")
        .run("/damage 5 location:torso\n/undo\n/redo\n/damage 1d6 location:torso");
    table.refused("/undo").says("rolled dice");
    table
        .as_user("bob")
        .refused(":press Undo")
        .says("someone else's");
    table.as_user("gm").run("/undo\n/undo");
    table.as_user("alice").refused("/redo");
}

#[test]
fn a_later_command_in_the_way_is_named_and_a_gm_can_go_back() {
    let mut table = duel();
    table.run("/damage 5 location:torso\n/damage 3 target:Rook location:torso\n/armor wear Kevlar");
    let entries = table.ok("/log").data["entries"].take();
    let undo = |back: usize| format!("/undo {}", entries[back]["entry"]);
    table.ok(&undo(1));
    table.refused(&undo(1)).says("already");
    table.refused(&undo(2)).says("Nelly puts on: Kevlar");
    table.press("Undo back to here (2)");
    assert_eq!(
        [
            &table.sheet("Nelly")["kill"],
            &table.sheet("Nelly")["sp"]["torso"]
        ],
        [0, 0]
    );
    table.ok("/redo").says("2 commands");
}

#[test]
fn undo_never_leaves_a_fight_with_someone_who_is_gone_or_two_of_a_name() {
    let mut table = duel();
    table.run("/fight start\n/character create Zed");
    let created = table.ok("/log").data["entries"][0]["entry"].take();
    table.ok("/fight join Zed");
    table
        .refused(&format!("/undo {created}"))
        .says("joins the fight");
    table.run("/fight end\n/character delete Zed");
    let deleted = table.ok("/log").data["entries"][0]["entry"].take();
    table.ok("/character create zed");
    table
        .refused(&format!("/undo {deleted}"))
        .says("in the way");
}

#[test]
fn two_hundred_commands_are_undoable_and_older_ones_are_log_lines() {
    let mut table = duel();
    for round in 0..200 {
        table.ok(&format!("/character edit stats:AGE {}", 30 + round % 2));
    }
    table.refused("/undo 1").says("last 200 changes");
    table.ok("/log before:2").says("saves");
    table.run(&"/undo\n".repeat(200));
    table.refused("/undo").says("nothing");
}

#[test]
fn rolls_push_no_change_out_of_the_journal() {
    let mut table = duel();
    table.ok("/money 5");
    table.run(&"/roll 1d6\n/roll 1d6 secret:true\n".repeat(201));
    table.ok("/undo").says("Nelly gains 5 eb");
}

#[test]
fn a_redone_command_counts_as_the_latest() {
    let mut table = duel();
    table.run("/damage 5 location:torso\n/undo\n/money 5 character:Rook\n/redo");
    table.ok("/undo").says("Nelly").never_says("Rook");

    table.run("/set Nelly what:prone value:true\n/set Nelly what:prone value:false\n/redo");
    table.run("/undo\n/undo\n/undo");
    table.ok("/undo").says("Rook gains 5 eb");
}

#[test]
fn going_back_and_redoing_follow_the_order_in_which_commands_applied() {
    let mut table = duel();
    table.run("/damage 5 location:torso\n/undo\n/set Nelly what:prone value:true");
    let prone = table.ok("/log").data["entries"][0]["entry"].take();
    table.run("/set Nelly what:prone value:false\n/redo");
    let hurt = table.sheet("Nelly");
    table.refused(&format!("/undo {prone}")).says("in the way");
    table.press("Undo back to here (3)");
    assert_eq!(table.sheet("Nelly")["kill"], 0);
    table.ok("/redo").says("3 commands");
    assert_eq!(table.sheet("Nelly"), hurt);
    table.ok("/undo");
    assert_eq!(table.sheet("Nelly")["kill"], 0);
}

#[test]
fn an_undo_that_needs_someone_who_is_gone_offers_to_go_further_back() {
    let mut table = Table::new();
    table.run("/character create A\n/character create B\n/fight start\n/fight end\n/undo 2");
    table.refused("/undo").says("A fight begins (number 3");
    table.press("Undo back to here (2)");
    table.ok("/undo").says("A is ready");
}

fn is_seen(table: &mut Table, name: &str) -> bool {
    let list = table.as_user("alice").ok("/character list");
    table.as_user("gm");
    list.text.contains(name)
}

#[test]
fn an_npc_whom_players_have_seen_stays_seen() {
    for shown in [
        "/fight start Nelly, Mole",
        "/damage 5 target:Mole location:torso",
        "/shoot Nelly attacker:Mole roll:2",
        "/character give bob name:Mole",
    ] {
        let mut table = duel();
        table.run("/character create Mole npc:true weapons:Uzi\n/money 5 character:Mole");
        assert!(!is_seen(&mut table, "Mole"));
        table.run(&format!("{shown}\n/undo"));
        assert!(is_seen(&mut table, "Mole"), "{shown}");
        table.ok("/undo");
        assert!(is_seen(&mut table, "Mole"), "{shown}");
        table.run("/undo\n/redo\n/redo\n/redo");
        assert!(is_seen(&mut table, "Mole"), "{shown}");
    }
}

#[test]
fn undo_hides_an_npc_if_revealing_them_is_all_that_was_done() {
    let mut table = duel();
    table.run("/character create Mole npc:true\n/npc reveal Mole\n/undo");
    assert!(!is_seen(&mut table, "Mole"));
    table.run("/redo\n/npc reveal Mole hide:true\n/undo");
    assert!(is_seen(&mut table, "Mole"));
    table.ok("/redo");
    assert!(!is_seen(&mut table, "Mole"));
}
