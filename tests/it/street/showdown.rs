use super::{eb, played, street};
use crate::table::Table;

const TWO_PLAYERS: &str = "/campaign start
:as alice
/character create name:Nelly stats:COOL 8 EB 500
:as bob
/character create name:Dex role:Gambler stats:EB 500 skills:Lucky Sense 6, Human Perception 5
";

/// Dex has challenged Nelly, who has accepted. It is Bob's line, and his turn.
fn dealt(table: Table) -> Table {
    let mut table = street(table);
    table.run(":as bob\n/gamble showdown opponent:Nelly ante:20 limit:200\n:as alice\n:press Accept\n:as bob");
    table
}

fn purses(table: &mut Table) -> [String; 2] {
    ["Dex", "Nelly"].map(|name| eb(table, name))
}

#[test]
fn played_to_a_fold() {
    let play = "/gamble showdown opponent:Nelly ante:20 limit:200
:as alice
:press Accept
:press My hand
:press Call
:as bob
:press My hand
:press Read
:press Threaten
/gamble raise amount:150
:as alice
:press Fold
:press My hand
/money
";
    insta::assert_snapshot!(played(1, TWO_PLAYERS, play));
}

#[test]
fn played_to_a_call() {
    let play = "/gamble showdown opponent:Nelly ante:20 limit:200
:as alice
:press Accept
:as bob
:press Raise
:as alice
:press Threaten
:press Raise
:as bob
:press Call
";
    insta::assert_snapshot!(played(2, TWO_PLAYERS, play));
}

#[test]
fn the_higher_private_hand_takes_the_pot() {
    for seed in 1..=4 {
        let mut table = dealt(Table::seeded(seed));
        let [dex, nelly] = ["bob", "alice"].map(|user| {
            let hand = table.as_user(user).press("My hand");
            assert!(hand.private);
            hand.data["hand"].as_i64().unwrap()
        });
        table.run(":as bob\n/gamble raise amount:30\n:as alice\n:press Call");
        let won = 50 * (dex - nelly).signum();
        assert_eq!(
            purses(&mut table),
            [5000 + won, 5000 - won].map(|eb| format!("{eb}.00"))
        );
    }
}

/// If the hands and tells differ while all else reads the same, nothing else can have leaked them.
#[test]
fn nothing_but_my_hand_and_the_read_depends_on_the_hands() {
    let play = |seed| {
        let mut table = dealt(Table::seeded(seed));
        let hand = table.press("My hand").text;
        assert!(table.press("Read").private);
        let mut seen = Vec::new();
        for (user, lines) in [
            ("bob", &[":press Raise", "/undo", "/redo", "/me show"][..]),
            (
                "alice",
                &[
                    "/gamble show",
                    "/log",
                    ":press Details",
                    "/character show name:Dex",
                ],
            ),
            (
                "gm",
                &[":press My hand", ":press Read", ":press Details", "/log"],
            ),
            ("alice", &[":press Fold", "/undo"]),
            ("gm", &["/undo", ":press Call", "/log"]),
            ("alice", &[":press My hand", ":press Call"]),
        ] {
            table.as_user(user);
            seen.extend(
                lines
                    .iter()
                    .map(|line| table.send(line))
                    .map(|reply| (reply.text, reply.data, reply.buttons)),
            );
        }
        (hand, seen)
    };
    let (first, second) = (play(1), play(2));
    assert_ne!(first.0, second.0);
    assert_eq!(first.1, second.1);
}

#[test]
fn not_even_the_gm_sees_a_players_hand() {
    let mut table = dealt(Table::new());
    table
        .as_user("gm")
        .refused(":press My hand")
        .says("Not even a GM");
    let export = table.ok("/campaign export");
    assert!(
        !std::fs::read_to_string(&export.files[0])
            .unwrap()
            .contains("lucky_sense")
    );
    table.ok("/character give name:Dex user:gm");
    table.refused(":press My hand").says("Not even a GM");
    table
        .as_user("carol")
        .refused(":press My hand")
        .says("no seat");
}

#[test]
fn an_undone_ending_does_not_bring_the_hands_back() {
    let mut table = dealt(Table::new());
    table.press("Fold");
    table.refused("/undo").says("Only a GM");
    table.as_user("gm").ok("/undo");
    table
        .as_user("bob")
        .refused(":press Call")
        .says("destroyed");
    table.press("Abandon");
    assert_eq!(purses(&mut table), ["5000.00"; 2]);
}

#[test]
fn a_move_that_is_not_allowed_changes_nothing() {
    let mut table = dealt(Table::new());
    for label in ["Raise", "Call", "Fold", "Read", "Threaten"] {
        table
            .as_user("alice")
            .refused(&format!(":press {label}"))
            .says("It is Dex's turn");
    }
    table.refused(":press Accept").says("dealt already");
    table
        .refused("/gamble showdown opponent:Dex")
        .says("in a showdown already");
    table
        .as_user("bob")
        .refused("/gamble raise amount:181")
        .says("180 eb at most");
    table.ok("/money amount:-4975");
    table.refused(":press Raise").says("does not have");
    assert_eq!(purses(&mut table), ["5.00", "4980.00"]);
}

#[test]
fn a_challenge_needs_the_ante_and_the_opponents_consent() {
    let mut table = street(Table::new());
    table
        .as_user("bob")
        .refused("/gamble showdown opponent:Nelly ante:5001")
        .says("has 5,000 eb");
    table
        .refused("/gamble showdown opponent:Nelly ante:50 limit:49")
        .says("below the ante");
    table
        .refused("/gamble showdown opponent:Dex")
        .says("two characters");
    table
        .ok("/gamble showdown opponent:Nelly")
        .says("© Karsten");
    table.refused(":press Accept").says("for Nelly to accept");
    table.as_user("alice").press("Decline").says("called off");
    assert_eq!(purses(&mut table), ["5000.00"; 2]);
}

#[test]
fn abandoning_takes_both_sides_and_returns_the_stakes() {
    let mut table = dealt(Table::new());
    table.press("Raise");
    for _ in 0..2 {
        table.press("Abandon").says("offers to abandon");
    }
    assert_eq!(purses(&mut table), ["4960.00", "4980.00"]);
    table.as_user("alice").press("Abandon");
    assert_eq!(purses(&mut table), ["5000.00"; 2]);
}

#[test]
fn deleting_a_player_returns_the_others_stake() {
    let mut table = dealt(Table::new());
    table.as_user("gm").ok("/character delete name:Dex");
    assert_eq!(eb(&mut table, "Nelly"), "5000.00");
}

#[test]
fn it_survives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("firefight.db");
    let hand = dealt(Table::open(&database, 1)).press("My hand").text;
    let mut table = Table::open(&database, 2);
    table.as_user("bob").ok("/gamble show");
    assert_eq!(table.press("My hand").text, hand);
    table.press("Fold");
    assert_eq!(purses(&mut table), ["4980.00", "5020.00"]);
}

#[test]
fn a_player_can_bluff_the_gm_for_a_stake_in_words() {
    let mut table = street(Table::new());
    table.run("/character create name:Shark skills:Lucky Sense 8 npc:true\n/gamble showdown opponent:Dex character:Shark stake:the car");
    table.refused(":press Accept").says("for Dex to accept");
    table.as_user("bob").press("Accept");
    table.as_user("gm").press("My hand").says("Shark's hand");
    table.ok("/gamble raise stake:the garage");
    table.refused(":press Call").says("It is Dex's turn");
    let end = table.as_user("bob").press("Call");
    end.says("the car + the garage").never_says("Lucky Sense");
    assert_eq!(eb(&mut table, "Dex"), "5000.00");
}

#[test]
fn neither_deleting_nor_dying_is_a_move() {
    let mut table = dealt(Table::new());
    table.refused("/character delete name:Dex").says("showdown");
    table
        .as_user("gm")
        .ok("/damage target:Dex amount:60 location:head");
    for line in [":press Raise", ":press Read", ":press Threaten"] {
        table.as_user("bob").refused(line).says("dead");
    }
    table.press("Fold");
    assert_eq!(purses(&mut table), ["4980.00", "5020.00"]);
}

#[test]
fn it_keeps_the_language_of_the_challenge_but_for_what_is_private() {
    let mut table = dealt(Table::new());
    table.switch(":lang de");
    assert!(table.press("Raise").has_button("Fold"));
    table.press("My hand").never_says("hand");
}
