//! Campaigns, channels, and erasing for good.

use super::duel;
use crate::table::Table;
use std::path::Path;

#[test]
fn threads_share_a_campaign_and_other_channels_do_not() {
    let mut table = duel();
    table.switch(":thread alley").ok("/character show Nelly");
    table
        .switch(":channel docks")
        .refused("/character show Nelly");
}

#[test]
fn a_new_channel_offers_to_join_and_brings_its_characters() {
    let mut table = duel();
    assert!(
        table
            .switch(":channel docks")
            .ok("/character create Zed")
            .has_button("Join campaign")
    );
    table.refused("/campaign link").says("orphan");
    table
        .as_user("alice")
        .refused(":press Join campaign")
        .says("GM of both");
    table.as_user("gm").press("Join campaign");
    table.ok("/character list").says("Nelly").says("Zed");
    table.refused(":press Undo").says("another campaign");
}

#[test]
fn gms_are_added_and_removed() {
    let mut table = duel();
    table
        .as_user("alice")
        .refused("/campaign start")
        .says("already has a GM");
    table
        .as_user("gm")
        .run("/campaign start\n/campaign gm alice\n:as alice\n/campaign gm gm remove:true");
    table.as_user("gm").refused("/luck");
}

fn file_holds(folder: &Path, word: &str) -> bool {
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap());
    files.into_iter().any(|bytes| {
        bytes
            .windows(word.len())
            .any(|window| window == word.as_bytes())
    })
}

#[test]
fn erasing_clears_the_file_and_its_write_ahead_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::open(folder.path().join("table.db"), 1);
    table.run(
        "/character create Keeper stats:EB 100 weapons:Uzi
        :as wilhelmina
        /character create Oldname stats:EB 100
        /me save Lucky Strike dice:1d6
        :as gm
        /shoot Oldname roll:2 range:extreme
        /undo
        /redo
        /roll 1d6 label:does Oldname notice
        /character edit Oldname rename:Vanisher
        /undo
        /redo
        /check Awareness character:Vanisher secret:true
        :press Reveal
        /fight start
        /facedown Vanisher
        :channel docks
        :as wilhelmina
        /character create Elsewhere",
    );
    let hers = [
        "wilhelmina",
        "Oldname",
        "Vanisher",
        "Elsewhere",
        "Lucky Strike",
    ];
    table.ok("/me erase");
    assert!(
        hers.iter().all(|word| file_holds(folder.path(), word)),
        "asking erases nothing"
    );
    table.press("Erase for good");
    for word in hers {
        assert!(!file_holds(folder.path(), word), "{word}");
    }
    table
        .as_user("gm")
        .switch(":channel table")
        .ok("/fight show")
        .says("Keeper");
    table.run("/campaign delete\n:press Delete for good");
    assert!(!file_holds(folder.path(), "Keeper"));
    table.refused(":press Delete for good");
}

#[test]
fn erasing_leaves_other_peoples_log_lines() {
    let mut table = duel();
    table.run(":as eve\n/character create e\n:as alice\n/armor wear Kevlar\n:as eve\n/me erase\n:press Erase for good");
    table
        .as_user("alice")
        .ok("/log")
        .says("Nelly puts on")
        .never_says("eve");
}

#[test]
fn erasing_spares_a_line_that_only_has_the_words_of_a_name() {
    let mut table = duel();
    table.run(
        ":as eve
        /character create ready
        /character create Ganger
        :as gm
        /character create Ganger Boss
        /undo
        :as eve
        /me erase
        :press Erase for good",
    );
    let log = table.as_user("gm").ok("/log");
    log.says("Undone: Ganger Boss is ready")
        .never_says("Ganger is");
}

#[test]
fn two_programs_on_one_file_see_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("table.db");
    let mut one = Table::open(&database, 1);
    one.ok("/character create Nelly");
    let mut other = Table::open(&database, 2);
    other.ok("/damage 3 location:torso");
    one.ok("/damage 3 location:torso").says("Light, 2 damage");
    other.ok("/character list").says("Light");
    one.ok("/character create Zed");
    other.ok("/character list").says("Zed");
}

/// Leaving changes nothing in the campaign that is left, so its revision does not give it away.
#[test]
fn a_command_follows_a_channel_that_another_program_has_moved() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("table.db");
    let mut one = Table::open(&database, 1);
    one.run(
        ":channel docks
        /character create Nelly
        :channel roof
        /character create Rook
        :channel alley
        /campaign link channel:docks
        /character create Kit",
    );
    Table::open(&database, 2).run(":channel alley\n/campaign link channel:roof");
    one.ok("/character create Zed");
    one.switch(":channel roof")
        .ok("/character list")
        .says("Zed");
    one.switch(":channel docks")
        .ok("/character list")
        .never_says("Zed");
}
