//! Ammunition from a stock, spare magazines, and grenades that are used up.

use super::{alley, duel};
use crate::table::Table;
use serde_json::Value;

fn loaded(table: &mut Table, slot: usize) -> Value {
    table.sheet("Nelly")["weapons"][slot]["ammo"].take()
}

#[test]
fn three_left_of_ten_and_a_stock_of_five_give_eight() {
    let mut table = duel();
    table.run(
        "/rules set ammo value:stock
        /set Nelly what:ammo value:3 item:Avenger
        /gear add item:9 mm ammo count:5
        /gear add item:10 mm ammo
        /weapon reload Avenger",
    );
    assert_eq!(loaded(&mut table, 1), 8);
    assert_eq!(table.count("Nelly", "9 mm ammo"), 0);
    table.run("/gear add item:9 mm ammo\n/gear stash item:9 mm ammo");
    table.refused("/weapon reload Avenger").says("no 9 mm ammo");
}

#[test]
fn without_a_stock_reloads_are_endless_as_before() {
    let mut table = duel();
    table.run(
        "/set Nelly what:ammo value:0 item:Avenger
        /gear add item:9 mm ammo count:5
        /weapon load ap item:Avenger",
    );
    assert_eq!(loaded(&mut table, 1), 10);
    assert_eq!(table.count("Nelly", "9 mm ammo"), 5);
}

#[test]
fn changing_the_kind_returns_the_old_rounds() {
    let mut table = duel();
    table.run("/rules set ammo value:stock");
    table
        .refused("/weapon load ap item:Avenger")
        .says("9 mm ammo (ap)");
    table.run("/gear add item:9 mm ap ammo count:7\n/weapon load ap item:Avenger");
    assert_eq!(loaded(&mut table, 1), 7);
    assert_eq!(table.count("Nelly", "9 mm ammo"), 10);
    table.run("/weapon load standard item:Avenger");
    assert_eq!(table.count("Nelly", "9 mm ammo (ap)"), 7);
    assert_eq!(table.count("Nelly", "9 mm ammo"), 0);
}

#[test]
fn a_fight_has_two_spare_magazines_and_those_bought_and_then_five_rounds_an_action() {
    let mut table = alley();
    table.as_user("gm").run(
        "/character use Nelly
        /rules set ammo value:stock
        /gear add item:9 mm ammo count:500 character:Nelly
        /gear add Spare Magazine character:Nelly",
    );
    let reload = |table: &mut Table, gun: &str, slot| {
        table.ok(&format!("/set Nelly what:ammo value:0 item:{gun}"));
        table.ok(&format!("/weapon reload {gun} character:Nelly"));
        loaded(table, slot)
    };
    assert_eq!(
        [(); 4].map(|()| reload(&mut table, "Uzi", 1)),
        [30, 30, 30, 5]
    );
    assert_eq!(
        [(); 3].map(|()| reload(&mut table, "Avenger", 0)),
        [10, 10, 5]
    );
    table.run("/fight end");
    assert_eq!([(); 4].map(|()| reload(&mut table, "Uzi", 1)), [30; 4]);
    table.run("/fight start party");
    assert_eq!(reload(&mut table, "Uzi", 1), 30);
    assert_eq!(table.count("Nelly", "9 mm ammo"), 500 - 95 - 25 - 150);
}

#[test]
fn a_thrown_grenade_is_gone_only_where_there_is_a_stock() {
    let throw = "/shoot Thug weapon:Frag roll:9 damage:7";
    let mut table = alley();
    table.run(&format!("{throw}\n/weapon reload Frag\n/gear add Frag"));
    table.as_user("gm").ok("/rules set ammo value:stock");
    table.as_user("alice").ok(throw);
    table.refused("/weapon reload Frag").says("gone for good");
    assert_eq!(table.count("Nelly", "Fragmentation Grenade"), 1);
    assert!(!table.ok(throw).has_button("Reload"));
    table.refused(throw);
    table.refused("/weapon reload Frag");
    table.ok("/character show").never_says("Grenade");
}

#[test]
fn an_npc_goes_on_with_what_is_left() {
    let mut table = alley();
    table.as_user("gm").run(
        "/rules set ammo value:stock
        /weapon add Frag character:Thug
        /weapon add Avenger character:Thug
        /set Thug what:ammo value:0 item:Uzi
        /shoot Nelly attacker:Thug weapon:Frag roll:9 damage:7
        /fight place Thug at:1
        /weapon remove Knife character:Thug
        /fight next
        /fight next",
    );
    table.press("Nelly").never_says("reloads");
    table.ok("/gear list Thug").says("Avenger (9/10 rounds)");
}

#[test]
fn templates_come_with_rounds_where_those_are_stocked() {
    let mut table = Table::new();
    table.run(
        "/npc spawn Ganger name:Early\n/rules set ammo value:stock\n/npc spawn Ganger name:Late",
    );
    assert_eq!(
        ["Early", "Late"].map(|name| table.count(name, "10 mm ammo")),
        [0, 24]
    );
    table.run("/character create Doc template:Medtech");
    assert_eq!(table.count("Doc", "Breathing Mask"), 1);
}
