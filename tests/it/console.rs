//! `firefight play` itself: scripts, directives, files and completion.

use crate::table::{Table, play, transcript};
use std::{fs, path::Path, process::Output};
use tempfile::TempDir;

fn run(folder: &Path, flags: &[&str], script: impl AsRef<[u8]>) -> Output {
    fs::write(folder.join("script.txt"), script).unwrap();
    play(folder).args(flags).arg("script.txt").output().unwrap()
}

fn run_in_memory(flags: &[&str], script: impl AsRef<[u8]>) -> (Option<i32>, String) {
    let flags = [&["--db", ":memory:"], flags].concat();
    let output = run(TempDir::new().unwrap().path(), &flags, script);
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn a_script_goes_on_after_a_mistake_and_exits_with_1() {
    let (code, printed) = run_in_memory(
        &["--json"],
        "# a comment\n\n/nonsense\n:as alice\n/roll 1d1+2",
    );
    let replies: Vec<serde_json::Value> = printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((code, replies.len()), (Some(1), 2));
    assert_eq!(
        (&replies[0]["ok"], &replies[0]["private"]),
        (&false.into(), &true.into())
    );
    assert_eq!(replies[1]["data"]["total"], 3);
    for leave in [":quit", "exit"] {
        assert_eq!(
            run_in_memory(&[], format!("/roll 1d6\n{leave}\n/nonsense")).0,
            Some(0)
        );
    }
}

#[test]
fn a_seed_fixes_the_dice() {
    let rolled = |seed| run_in_memory(&["--seed", seed], "/roll 20d100").1;
    assert_eq!(rolled("7"), rolled("7"));
    assert_ne!(rolled("7"), rolled("8"));
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let script = "/roll 1d1 Größe\r\n/roll 1d1 €\r\n";
    let marked = format!("\u{feff}{script}");
    let clean = run_in_memory(&[], script.replace('\r', ""));
    assert!(clean.1.contains("Größe"));
    let files: [Vec<u8>; 4] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        b"/roll 1d1 Gr\xf6\xdfe\r\n/roll 1d1 \x80\r\n".into(),
    ];
    for file in files {
        assert_eq!(run_in_memory(&[], file), clean);
    }
}

#[test]
fn the_tables_that_each_release_wrote_out_still_play() {
    let releases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tables");
    let script = "/character create name:Razor stats:REF 8\n\
        /weapon add item:Uzi\n\
        /npc spawn template:Booster name:Ganger\n\
        /check skill:Awareness\n\
        /tailor garment:jacket sp:14\n\
        /fight start\n\
        /shoot attacker:Razor target:Ganger weapon:Uzi\n\
        /set character:Razor what:prone value:true\n\
        /melee attacker:Ganger target:Razor\n\
        /fight end";
    for folder in std::fs::read_dir(releases).unwrap() {
        let tables = folder.unwrap().path();
        let (code, printed) = run_in_memory(
            &["--seed", "1", "--tables", tables.to_str().unwrap()],
            script,
        );
        assert_eq!(code, Some(0), "{tables:?}: {printed}");
        assert!(printed.contains("61.25 eb by the book"), "{printed}");
    }
}

#[test]
fn an_endless_line_is_refused_briefly_and_the_next_one_runs() {
    let (_, printed) = run_in_memory(&[], format!("/roll {}\n/roll 1d1+41", "1+".repeat(500_000)));
    assert!(
        printed.contains("longer than 32768 bytes") && printed.contains("42"),
        "{printed}"
    );
    assert!(printed.len() < 1000);
}

#[test]
fn mistakes_name_their_fix() {
    insta::assert_snapshot!(transcript(
        1,
        r#"/shot target:Nelly
        /armor
        /armour wear item:Kevlar
        /character create name:Bob stat:REF 8
        /character create Bob name:Rob
        /character create name:"Bob
        /campaign show please
        /character import file:nowhere.json
        :press Undo
        :submit name:Bob
        :as
        :lang fr
        :undo
        :help"#
    ));
}

#[test]
fn a_game_is_kept_in_the_data_folder_and_memory_keeps_nothing() {
    let home = TempDir::new().unwrap();
    run(
        home.path(),
        &["--db", ":memory:"],
        "/character create name:Nelly",
    );
    assert_eq!(
        fs::read_dir(home.path()).unwrap().count(),
        1,
        "only the script"
    );
    run(home.path(), &[], "/character create name:Rogue");
    let listed = String::from_utf8(run(home.path(), &[], "/character list").stdout).unwrap();
    assert!(
        listed.contains("Rogue") && !listed.contains("Nelly"),
        "{listed}"
    );
}

#[test]
fn a_path_that_cannot_be_used_is_named_with_its_flag() {
    let home = TempDir::new().unwrap();
    let output = run(home.path(), &["--db", "script.txt/game.db"], "/roll 1d6");
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(
        error.contains("script.txt/game.db") && error.contains("--db"),
        "{error}"
    );
}

#[test]
fn no_file_is_overwritten() {
    let mut table = Table::new();
    table.write("layers.png", "mine");
    let files = [(); 2].map(|()| table.ok("/layer inner:10 middle:14").files.remove(0));
    assert!(
        files[0].ends_with("layers-2.png") && files[1].ends_with("layers-3.png"),
        "{files:?}"
    );
    assert_eq!(
        fs::read(files[0].with_file_name("layers.png")).unwrap(),
        b"mine"
    );
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let mut table = Table::new();
    table.write("huge.csv", vec![b'a'; (8 << 20) + 1]);
    table
        .refused("/character import file:huge.csv")
        .says("8 MiB");
}

#[test]
fn a_private_button_is_only_its_owners_to_press() {
    let mut table = Table::new();
    table.as_user("alice").ok("/roll 1d1+41 secret:true");
    table
        .as_user("bob")
        .refused(":press Reveal")
        .says("no button");
    assert!(!table.as_user("alice").press("reveal").says("42").private);
}

#[test]
fn a_button_is_pressed_in_the_channel_of_its_message() {
    let mut table = Table::new();
    table.run("/character create name:Nelly\n:channel alley\n:press Undo\n:channel table");
    table.ok("/character list").says("No characters");
}

#[test]
fn a_thread_shares_its_channels_campaign_and_nowhere_else_does() {
    let mut table = Table::new();
    table.ok("/character create name:Nelly");
    for (place, found) in [
        (":thread ambush", true),
        (":channel alley", false),
        (":dm", false),
        (":server other", false),
        (":server console", true),
    ] {
        assert_eq!(
            table.switch(place).send("/character show name:Nelly").ok,
            found,
            "{place}"
        );
    }
}

#[test]
fn a_form_stays_open_until_it_is_accepted() {
    let mut table = Table::new();
    assert_eq!(table.ok("/character import").data["fields"][0], "text");
    table.refused(":submit");
    table.ok(r":submit text:Nelly\nREF 9 BODY 7");
    assert_eq!(
        table.ok("/character show name:Nelly").data["stats"]["ref"],
        9
    );
    table
        .refused(":submit text:Rogue REF 8")
        .says("No form is open");
}

#[test]
fn completion_offers_commands_options_values_and_buttons() {
    let mut table = Table::new();
    table
        .write("my gang.csv", "")
        .ok("/character create name:Nelly");
    let cases = [
        ("/armor we", "/armor wear "),
        ("/armor wear item:Light Ar", "Light Armor Jacket"),
        ("/armor wear kevl", "Kevlar T-Shirt"),
        ("/armor wear item:Flak Vest ch", "character:"),
        ("/armor wear item:Flak Vest character:", "Nelly"),
        ("/shoot mode:b", "burst"),
        ("/shoot n", "Nelly"),
        ("/shoot att", "attacker:"),
        ("/character import file:my g", "my gang.csv"),
        (":press u", "Undo"),
        (":th", ":thread "),
    ];
    for (typed, first) in cases {
        assert_eq!(
            table.complete(typed).first().map(String::as_str),
            Some(first),
            "{typed}"
        );
    }
}

#[test]
fn the_demo_plays_through_and_saves_nothing() {
    let printed = transcript(1, ":demo\n/character list");
    let (demo, after) = printed.split_once("> /character list").unwrap();
    // The story speaks of both hits.
    assert!(
        demo.contains("Nelly kills Ganger 1") && demo.contains("Ganger 2 wounds Nelly"),
        "{demo}"
    );
    assert!(!after.contains("Ganger"), "{after}");
    assert_eq!(run_in_memory(&["--lang", "de"], ":demo").0, Some(0));
}
