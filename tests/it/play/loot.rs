//! `/loot`.

use super::alley;
use crate::table::Table;

/// The fight is over, and the Thug is dead. The GM is at the keyboard.
fn aftermath() -> Table {
    let mut table = alley();
    table.as_user("gm").run(
        "/character edit Thug stats:EB 120 armor:Skinweave, Kevlar weapons:Wolvers
        /set Thug what:wear value:torso 2
        /set Thug what:ammo value:12 item:Uzi
        /gear add Rope count:2 character:Thug
        /gear add Laptop character:Thug
        /gear stash Laptop character:Thug
        /set Thug what:alive value:false
        /fight end",
    );
    table
}

#[test]
fn the_gm_releases_loot_and_players_take_it_from_one_message() {
    let mut table = aftermath();
    table.as_user("alice").refused(":press Loot");
    table.refused("/loot").says("until the GM");
    let loot = table.as_user("gm").press("Loot");
    assert_eq!(
        loot.choices,
        [
            "Uzi Miniauto 9 (12/30 rounds)",
            "Knife",
            "Kevlar T-Shirt (damaged)",
            "2 × Rope",
            "120 eb"
        ]
    );
    let first = table.as_user("bob").press("Uzi Miniauto 9 (12");
    first.says("Rook takes: Uzi").says("120 eb");
    assert_eq!(table.sheet("Rook")["weapons"][0]["ammo"], 12);
    table.ok("/gun list").says("Thug");
    table
        .as_user("alice")
        .press("Take all")
        .says("nothing left");
    assert_eq!(table.count("Nelly", "Rope"), 2);
    assert_eq!(table.sheet("Nelly")["eb"], "120.00");
    table.refused("/loot");
    table.run("/undo");
    table.ok("/loot").says("2 × Rope");
    table.as_user("gm");
    assert_eq!(table.count("Thug", "Laptop"), 1);
}

#[test]
fn only_the_fallen_are_looted_and_only_until_they_are_up() {
    let mut table = alley();
    table
        .as_user("gm")
        .refused("/loot Thug")
        .says("neither dead nor helpless");
    table.run("/set Thug what:stunned value:true\n/loot Thug\n/set Thug what:stunned value:false");
    table
        .as_user("alice")
        .refused(":press Take all")
        .says("no longer");
    table.as_user("gm").run("/set Thug what:stunned value:true");
    table.as_user("alice").refused(":press Take all");
}
