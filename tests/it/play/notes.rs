//! `/note`.

use super::duel;
use crate::table::Table;

/// All that a user can get to read of Nelly's notes and the campaign's.
fn readable(table: &mut Table, user: &str) -> String {
    table.as_user(user);
    let lines = [
        "/note list Nelly",
        "/log",
        ":complete /note remove character:Nelly text:",
        ":complete /note list character:Nelly about:",
        "/character export Nelly format:json",
    ];
    let read = |line| {
        let reply = table.ok(line);
        let files = reply
            .files
            .iter()
            .map(|file| std::fs::read_to_string(file).unwrap());
        format!(
            "{} {} {}",
            reply.text,
            reply.data,
            files.collect::<String>()
        )
    };
    lines.map(read).concat()
}

#[test]
fn a_secret_reaches_only_its_writer_and_the_gm() {
    let mut table = duel();
    table
        .as_user("alice")
        .run("/note add Owes me 500 about:Dex");
    assert!(
        table
            .ok("/note add Took the chip about:Yoshi secret:true")
            .private
    );
    table.as_user("gm").run(
        "/note add Is bugged about:Arasaka secret:true character:Nelly
        /note add Dex is a mole secret:true campaign:true",
    );
    for step in ["/undo", "/redo"] {
        table.ok(step).never_says("mole");
    }
    let words = ["Owes me", "the chip", "Yoshi", "bugged", "Arasaka", "mole"];
    for (user, most) in [("bob", 1), ("alice", 3), ("gm", 6)] {
        let read = readable(&mut table, user);
        for (at, word) in words.iter().enumerate() {
            assert_eq!(read.contains(word), at < most, "{user}, {word}: {read}");
        }
    }
    table
        .as_user("alice")
        .refused("/note remove bugged")
        .says("No note");
    assert!(table.ok("/note remove chip").private);
    table.ok("/undo").never_says("chip");
}

#[test]
fn a_note_is_removed_by_its_words_or_its_number() {
    let mut table = duel();
    table.run("/note add Call Dex\n/note add Pay Dex\n/note add **Buy** @everyone 🍜");
    table.refused("/note remove dex").says("1, 2");
    table.ok("/note remove 2").says("Pay Dex");
    table.ok("/note remove 🍜");
    assert_eq!(
        table.ok("/note list").data["notes"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    table.run("/character show").press("Notes").says("Call Dex");
    table
        .refused(&format!("/note add {}", "x".repeat(501)))
        .says("500");
}
